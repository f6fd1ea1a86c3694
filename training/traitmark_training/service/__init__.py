"""The trainer process, which executes the training runs queued in the database."""
