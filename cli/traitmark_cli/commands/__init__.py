"""The top-level commands, one module per command or group of commands."""
