"""Extract canonical essay text from documents, archives and tables."""
