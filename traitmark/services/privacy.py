"""Exporting and erasing everything that is stored about an essay or a student."""

import base64
from dataclasses import dataclass

import sqlalchemy as sa

from traitmark.database import audit, essay_views, training_runs
from traitmark.database.connection import Database
from traitmark.database.essays import list_student_essay_ids
from traitmark.database.records import find_document
from traitmark.domain.errors import InputError
from traitmark.services.deletion import delete_essays, purge_erased_rows
from traitmark.services.essays import build_essay, require_content, require_essay_row
from traitmark.services.feedback import find_stored_feedback
from traitmark_client.schemas import ErasureResult, EssayRecord, Export


@dataclass(frozen=True)
class DataSubject:
    """One essay or one student."""

    essay_id: str | None = None
    student_id: str | None = None

    def __post_init__(self) -> None:
        if (self.essay_id is None) == (self.student_id is None):
            raise InputError("Exactly one of essay_id and student_id is required.")


def export_records(database: Database, tenant: str, actor: str, subject: DataSubject) -> Export:
    with database.write() as connection:
        essay_ids = _resolve_essay_ids(connection, tenant, subject)
        records = [_load_record(connection, tenant, essay_id) for essay_id in essay_ids]
        audit.insert_entry(connection, tenant, actor, "export", _describe_subject(subject, essay_ids))
    return Export(essays=records)


def erase_records(database: Database, tenant: str, actor: str, subject: DataSubject) -> ErasureResult:
    with database.write() as connection:
        essay_ids = _resolve_essay_ids(connection, tenant, subject)
        deleted_count = delete_essays(connection, tenant, essay_ids, restart_runs=True)
        if subject.student_id is not None:
            run_ids = training_runs.delete_essays_by_student(connection, tenant, subject.student_id)
            training_runs.restart_runs(connection, run_ids)
        audit.insert_entry(connection, tenant, actor, "erase", _describe_subject(subject, essay_ids))
    return purge_erased_rows(database, deleted_count)


def _resolve_essay_ids(connection: sa.Connection, tenant: str, subject: DataSubject) -> list[str]:
    if subject.essay_id is not None:
        return [require_essay_row(connection, tenant, subject.essay_id)["id"]]
    return list_student_essay_ids(connection, tenant, str(subject.student_id))


def _load_record(connection: sa.Connection, tenant: str, essay_id: str) -> EssayRecord:
    document = find_document(connection, tenant, essay_id)
    return EssayRecord(
        id=essay_id,
        document=None if document is None else base64.b64encode(document).decode(),
        **require_content(connection, tenant, essay_id),
        essay=build_essay(require_essay_row(connection, tenant, essay_id)),
        feedback=find_stored_feedback(connection, tenant, essay_id),
        results=[build_essay(row) for row in essay_views.list_revisions(connection, tenant, essay_id)],
    )


def _describe_subject(subject: DataSubject, essay_ids: list[str]) -> str:
    """The audit log outlives an erasure, so it omits the student id: even its hash could be brute-forced."""
    if subject.student_id is None:
        return f"essay {subject.essay_id}"
    return f"a student's essays: {', '.join(essay_ids) or 'none'}"
