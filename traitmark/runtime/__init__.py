"""Process infrastructure: the supervisor, the broker, periodic threads, heartbeats and logging."""
