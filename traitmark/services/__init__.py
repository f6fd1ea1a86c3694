"""Use cases and their policy.

A function that takes a `Database` runs its own transaction. One that takes a connection joins the caller's.
`actor` is the id of the API key, which the audit log records.
"""
