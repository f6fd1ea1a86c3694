"""Background tasks that run alongside scoring."""
