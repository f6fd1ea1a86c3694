"""The score bounds and size limits of the public schemas. The server enforces the same values."""

MIN_SCORE = 1.0
MAX_SCORE = 5.0

MAX_ESSAY_CHARACTERS = 100_000
MAX_PROMPT_CHARACTERS = 20_000
MAX_NAME_CHARACTERS = 255
MAX_BATCH_ESSAYS = 1_000
MAX_DOCUMENT_BYTES = 20_000_000
