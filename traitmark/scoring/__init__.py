"""From text or document to a result: validation, scores and flags."""
