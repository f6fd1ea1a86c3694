"""Structured pruning of an encoder and its vocabulary."""
