"""Connectors for Moodle and Canvas: they collect submissions, and return draft grades and feedback."""
