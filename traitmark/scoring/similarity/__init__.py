"""Finding long passages that two essays share. No model and no I/O."""
