"""The stages of the scoring pipeline: extraction, screening, inference and storage."""
