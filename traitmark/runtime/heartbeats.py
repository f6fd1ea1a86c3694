"""Periodic heartbeats, which show the operator that a worker or trainer is running."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from traitmark.database.connection import Database
from traitmark.runtime.processes import get_process_name, run_logging_errors, start_periodic_thread
from traitmark.schemas import WorkerState
from traitmark.services import heartbeats

_HEARTBEAT_INTERVAL_SECONDS = 1


@contextmanager
def publish_heartbeats(database: Database, get_state: Callable[[], WorkerState]) -> Iterator[None]:
    """Record `get_state()` periodically while the block runs, and expire the heartbeat when it exits."""

    def record_heartbeat() -> None:
        heartbeats.record_heartbeat(database, get_process_name(), get_state())

    def expire_heartbeat() -> None:
        heartbeats.expire_heartbeat(database, get_process_name())

    stopping = threading.Event()
    heartbeat_thread = start_periodic_thread(_HEARTBEAT_INTERVAL_SECONDS, record_heartbeat, stopping)
    try:
        yield
    finally:
        stopping.set()
        heartbeat_thread.join()
        run_logging_errors(expire_heartbeat)
