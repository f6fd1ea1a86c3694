"""Request limits that only the server enforces. The limits of the public schemas are in `traitmark_client.limits`."""

MAX_PAGE_ESSAYS = 1_000
MAX_WAIT_SECONDS = 60
MIN_TRAINING_ESSAYS = 100
MAX_TRAINING_ESSAYS = 100_000
MAX_JSON_VALUES = 100_000

MAX_JSON_BYTES = 32_000_000
MAX_UPLOAD_BYTES = 200_000_000
# After decompression of a table. The margin is for the prompt, which is stored with each essay.
MAX_STORED_BATCH_BYTES = 250_000_000
# In memory, where one character outside Latin-1 doubles the size of its essay.
MAX_TRAINING_TEXT_BYTES = 300_000_000
MAX_CHECKPOINT_BYTES = 4_000_000_000
