"""The Celery worker that scores essays."""
