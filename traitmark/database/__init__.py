"""The schema and its queries, by table. Functions take a connection: the caller owns the transaction."""
