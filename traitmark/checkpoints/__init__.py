"""The checkpoint format: its manifest, weights, zip archive and store."""
