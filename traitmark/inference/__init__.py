"""Running a checkpoint on text: tokenization, the engine and sentence attribution."""
