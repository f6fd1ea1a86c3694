"""The HTTP API. It stores essays and reads results, and never loads a model."""
