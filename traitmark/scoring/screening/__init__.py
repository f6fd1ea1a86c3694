"""Rejecting text that cannot be scored, and flagging essays for human review."""
