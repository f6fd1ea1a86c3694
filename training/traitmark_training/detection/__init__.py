"""Training the word-level error detector."""
