"""Read and write tables: delimited text, spreadsheets and JSON Lines."""
