"""The liveness of workers and trainers."""

from traitmark.database import heartbeats
from traitmark.database.connection import Database
from traitmark.schemas import WorkerState, WorkerStatus

HEARTBEAT_TIMEOUT_SECONDS = 15
_RETENTION_SECONDS = 7 * 86_400


def record_heartbeat(database: Database, name: str, state: WorkerState) -> None:
    with database.write() as connection:
        heartbeats.upsert_heartbeat(connection, name, state.model_dump())


def expire_heartbeat(database: Database, name: str) -> None:
    """Backdate the heartbeat instead of deleting it, so that the status can report when the process stopped."""
    with database.write() as connection:
        heartbeats.backdate_heartbeat(connection, name, HEARTBEAT_TIMEOUT_SECONDS)
        heartbeats.delete_old_heartbeats(connection, _RETENTION_SECONDS)


def list_workers(database: Database) -> list[WorkerStatus]:
    with database.read() as connection:
        return [WorkerStatus(**row) for row in heartbeats.list_heartbeats(connection)]


def list_live_workers(database: Database) -> list[WorkerStatus]:
    return [worker for worker in list_workers(database) if is_alive(worker)]


def is_alive(worker: WorkerStatus) -> bool:
    return worker.seconds_ago < HEARTBEAT_TIMEOUT_SECONDS
