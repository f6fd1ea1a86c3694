"""The state file: which submissions were collected and written. It holds ids and digests, and no name or essay."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.site import Marks

EPOCH = datetime.fromtimestamp(0, UTC)
_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS properties (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS assignments (id INTEGER PRIMARY KEY, progress TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS submissions (
    assignment_id INTEGER, user_id INTEGER, status TEXT NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
);
CREATE INDEX IF NOT EXISTS submissions_by_status ON submissions (assignment_id, status);
"""


class AssignmentProgress(BaseModel):
    listed_until: datetime = EPOCH
    fully_listed_at: datetime = EPOCH
    mapping_digest: str = ""


class SubmissionRecord(BaseModel):
    assignment_id: int
    user_id: int
    # `pending` is written at the next sync, and `deferred` at the next full one. `erased` is never posted again.
    status: Literal["pending", "deferred", "done", "erased"] = "pending"
    version: str | None = None
    revisions: dict[str, int] = {}  # the last revision that was processed, by essay id
    problem: str | None = None  # why there is no essay
    fingerprint: str | None = None  # of the LMS's entry after the connector's last write
    draft_digest: str | None = None
    # Set from before a write until it has been read back: the marks that the entry may have meanwhile.
    in_flight_marks: list[Marks] = []


class StateStore:
    """Each call commits on its own, and any thread may make it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._lock = connection, threading.Lock()

    def get_property(self, name: str) -> str:
        return "".join(self._execute("SELECT value FROM properties WHERE name = ?", name))

    def set_property(self, name: str, value: str) -> None:
        self._execute("REPLACE INTO properties VALUES (?, ?)", name, value)

    def get_progress(self, assignment_id: int) -> AssignmentProgress:
        rows = self._execute("SELECT progress FROM assignments WHERE id = ?", assignment_id)
        return AssignmentProgress.model_validate_json(rows[0]) if rows else AssignmentProgress()

    def update_progress(self, assignment_id: int, **changes: object) -> None:
        progress = self.get_progress(assignment_id).model_copy(update=changes)
        self._execute("REPLACE INTO assignments VALUES (?, ?)", assignment_id, progress.model_dump_json())

    def find_record(self, assignment_id: int, user_id: int) -> SubmissionRecord | None:
        query = "SELECT record FROM submissions WHERE assignment_id = ? AND user_id = ?"
        return next(iter(self._select_records(query, assignment_id, user_id)), None)

    def list_records(self, assignment_id: int, status: str) -> list[SubmissionRecord]:
        query = "SELECT record FROM submissions WHERE assignment_id = ? AND status = ? ORDER BY rowid"
        return self._select_records(query, assignment_id, status)

    def save_record(self, record: SubmissionRecord, **changes: object) -> SubmissionRecord:
        record = record.model_copy(update=changes)
        values = record.assignment_id, record.user_id, record.status, record.model_dump_json()
        self._execute("REPLACE INTO submissions VALUES (?, ?, ?, ?)", *values)
        return record

    def mark_pending(self, assignment_id: int, statuses: Iterable[str]) -> None:
        for record in [record for status in statuses for record in self.list_records(assignment_id, status)]:
            self.save_record(record, status="pending")

    def forget_essays(self) -> None:
        """Make the next listing post every submission again. The fingerprints of the drafts are kept."""
        for record in self._select_records("SELECT record FROM submissions WHERE status != 'erased'"):
            self.save_record(record, status="done", version=None, revisions={})
        self._execute("DELETE FROM assignments")

    def _select_records(self, query: str, *parameters: object) -> list[SubmissionRecord]:
        return [SubmissionRecord.model_validate_json(text) for text in self._execute(query, *parameters)]

    def _execute(self, statement: str, *parameters: object) -> list[Any]:
        with self._lock:
            return [row[0] for row in self._connection.execute(statement, parameters)]


@contextmanager
def open_state(path: Path, site_url: str, *, in_memory: bool) -> Iterator[StateStore]:
    """With `in_memory`, open a copy of the file whose changes are discarded."""
    try:
        with closing(
            sqlite3.connect(":memory:" if in_memory else path, autocommit=True, check_same_thread=False)
        ) as connection:
            if in_memory and path.exists():
                with closing(sqlite3.connect(path)) as source:
                    source.backup(connection)
            connection.executescript(_SCHEMA)
            store = StateStore(connection)
            if (recorded_url := store.get_property("site_url")) not in ("", site_url):
                raise ConnectorError(f"{path} belongs to {recorded_url}, not {site_url}. Pass another file as --state.")
            store.set_property("site_url", site_url)
            yield store
    except sqlite3.Error as error:
        raise ConnectorError(f"Cannot use the state file {path}: {error}. Pass a writable file as --state.") from None
