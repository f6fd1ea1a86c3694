"""Metrics, the activation gate, dataset exploration and reports."""
