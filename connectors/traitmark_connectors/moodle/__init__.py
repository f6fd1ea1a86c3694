"""The Moodle connector."""
