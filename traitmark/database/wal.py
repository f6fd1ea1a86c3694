"""Purging deleted rows from SQLite's write-ahead log (WAL), without blocking writers."""

from tenacity import Retrying, retry_if_result, stop_after_delay, wait_fixed

from traitmark.database.connection import Database

# Writers are blocked for this long while a truncation waits for readers.
_BUSY_TIMEOUT_MILLISECONDS = 100
_RETRY_INTERVAL_SECONDS = 0.2


def truncate_wal(database: Database, timeout_seconds: float = 0) -> bool:
    """Overwrite deleted rows and empty the WAL. Return False if a reader still needs them after `timeout_seconds`."""
    if not database.is_sqlite:
        return True
    retrying = Retrying(
        retry=retry_if_result(lambda is_truncated: not is_truncated),
        stop=stop_after_delay(timeout_seconds),
        wait=wait_fixed(_RETRY_INTERVAL_SECONDS),
        retry_error_callback=lambda _: False,
    )
    return retrying(_try_truncate_wal, database)


def _try_truncate_wal(database: Database) -> bool:
    with database.read() as connection:
        # A passive checkpoint takes no write lock, and stops at the snapshot of the oldest reader.
        is_busy, frame_count, checkpointed_count = connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
        if is_busy or checkpointed_count < frame_count:
            return False
        default_timeout = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
        connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_TIMEOUT_MILLISECONDS}")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={default_timeout}")
