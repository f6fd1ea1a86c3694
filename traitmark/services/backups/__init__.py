"""Backup and restore. A backup is a zip of a data directory: one SQLite database, and the checkpoints."""
