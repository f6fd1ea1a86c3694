"""The library that the API, the worker, the trainer and the command line share."""
