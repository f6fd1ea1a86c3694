"""Submitting essays and batches. Unique constraints on external_id make concurrent retries idempotent."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from traitmark.database import batches, catalog, essays
from traitmark.database.connection import Database, get_current_time
from traitmark.database.essay_views import get_essay_by_number
from traitmark.database.jobs import PRIORITY_BULK, PRIORITY_SINGLE, NewJob, enqueue_jobs
from traitmark.database.results import ScoringResult, insert_results
from traitmark.database.tenants import lock_tenant_shared
from traitmark.domain.catalog import build_search_text, list_catalog_entries
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import ConflictError
from traitmark.services.batches import load_batch_results
from traitmark.services.essays import build_essay
from traitmark.services.grades import bind_rubrics, require_batch_rubrics
from traitmark.services.models import validate_model_version
from traitmark.services.submission_matching import (
    is_same_course,
    match_repeated_uploads,
    resolve_duplicate,
    select_identities,
)
from traitmark.services.submission_staging import (
    EssaySubmission,
    StagedEssay,
    StagedSubmissions,
    compute_batch_digest,
    stage_submissions,
)
from traitmark_client.schemas import BatchResults, Essay


class StoredSubmissions(NamedTuple):
    essay_numbers: list[int]  # of every submission, in order
    added_count: int


def submit_essay(database: Database, scope: CourseScope, submission: EssaySubmission, max_backlog: int) -> Essay:
    with stage_submissions(scope, [submission], {}) as staged, database.write(staged.contents.byte_count) as connection:
        lock_tenant_shared(connection, scope.tenant)  # erasure prunes the catalog
        now = get_current_time(connection)
        (essay_number,), _ = _store_submissions(connection, scope, staged, now, PRIORITY_SINGLE, max_backlog)
        return build_essay(get_essay_by_number(connection, scope.tenant, essay_number))


def submit_batch(
    database: Database,
    scope: CourseScope,
    external_id: str | None,
    submissions: Iterable[EssaySubmission],
    max_backlog: int,
    file_name: str | None = None,
) -> BatchResults:
    """Store all of `submissions` or none. Resubmitting `external_id` with the same content returns the same batch."""
    tenant, stored_student_ids = scope.tenant, {}
    if external_id is not None:
        with database.read() as connection:
            stored_student_ids = batches.get_student_ids_by_file_name(connection, tenant, external_id)
    with (
        stage_submissions(scope, submissions, stored_student_ids) as staged,
        database.write(staged.contents.byte_count) as connection,
    ):
        lock_tenant_shared(connection, tenant)  # a batch may reference existing essays, which erasure deletes
        row = _build_batch_row(tenant, external_id, file_name, staged.essays, get_current_time(connection))
        if not batches.insert_batch(connection, row):
            return _load_repeated_batch(connection, scope, row, staged.essays)
        stored = _store_submissions(connection, scope, staged, row["created_at"], PRIORITY_BULK, max_backlog)
        batches.insert_members(connection, row["id"], stored.essay_numbers)
        if stored.added_count != row["added"]:
            batches.set_added_count(connection, row["id"], stored.added_count)
        return load_batch_results(connection, tenant, row["id"])


def _build_batch_row(
    tenant: str, external_id: str | None, file_name: str | None, staged_essays: Sequence[StagedEssay], now: float
) -> dict[str, Any]:
    course_id = _get_shared_value({essay.course_id for essay in staged_essays})
    assignment_id = _get_shared_value({essay.identity.assignment_id for essay in staged_essays})
    return {
        "id": uuid.uuid7().hex,
        "tenant": tenant,
        "external_id": external_id,
        "content_digest": compute_batch_digest(essay.identity for essay in staged_essays),
        "file_name": file_name,
        "course_id": course_id,
        "assignment_id": assignment_id,
        "added": len(staged_essays),
        "search_text": build_search_text(file_name, course_id, assignment_id, external_id),
        "created_at": now,
    }


def _get_shared_value(values: set[str | None]) -> str | None:
    return values.pop() if len(values) == 1 else None


def _load_repeated_batch(
    connection: sa.Connection, scope: CourseScope, row: Mapping[str, Any], staged_essays: Sequence[StagedEssay]
) -> BatchResults:
    legacy_digest = compute_batch_digest(essay.legacy_identity for essay in staged_essays if essay.legacy_identity)
    for digest in (row["content_digest"], legacy_digest):
        if batch_id := batches.find_batch_id(connection, scope.tenant, row["external_id"], digest):
            batch = load_batch_results(connection, scope.tenant, batch_id)
            if all(is_same_course(scope, essay.course_id, row["course_id"]) for essay in batch.essays):
                rubric_names = {essay.rubric for essay in staged_essays if essay.rubric}
                require_batch_rubrics(connection, batch_id, rubric_names)
                return batch
    raise ConflictError(f"The batch's external_id {row['external_id']!r} was already used for other content.")


def _store_submissions(
    connection: sa.Connection,
    scope: CourseScope,
    staged: StagedSubmissions,
    now: float,
    priority: int,
    max_backlog: int,
) -> StoredSubmissions:
    """Store and enqueue the new essays. They share one default `submitted_at`, so none supersedes another."""
    tenant = scope.tenant
    numbers = match_repeated_uploads(connection, tenant, staged.essays, is_batch=priority == PRIORITY_BULK)
    identities = select_identities(connection, scope, staged.essays)
    rows = {
        index: {
            "id": uuid.uuid7().hex,
            "tenant": tenant,
            "named_model": essay.model_version,
            "file_name": essay.file_name,
            "course_id": essay.course_id,
            "student_name": essay.student_name,
            "upload_digest": essay.upload_digest,
            "created_at": now,
            "submitted_at": essay.submitted_at or now,
            **identities[index]._asdict(),
        }
        for index, essay in enumerate(staged.essays)
        if index not in numbers
    }
    numbers_by_id = essays.insert_essays(connection, list(rows.values())) if rows else {}
    new_numbers = {index: number for index, row in rows.items() if (number := numbers_by_id.get(row["id"]))}
    if duplicates := {index: identities[index] for index in rows if index not in new_numbers}:
        stored_rows = essays.find_by_external_ids(
            connection, tenant, {item.external_id for item in duplicates.values()}
        )
        for index, identity in duplicates.items():
            stored_row = stored_rows.get(identity.external_id)
            numbers[index] = resolve_duplicate(scope, stored_row, identity, staged.essays[index].course_id)
    if new_numbers:
        catalog.insert_entries(connection, tenant, list_catalog_entries(rows[index] for index in new_numbers))
        _enqueue_new_essays(connection, tenant, staged, new_numbers, priority, max_backlog)
    essay_numbers = [number for _, number in sorted((numbers | new_numbers).items())]
    bind_rubrics(connection, tenant, essay_numbers, [essay.rubric for essay in staged.essays], new_numbers)
    return StoredSubmissions(essay_numbers, len(new_numbers))


def _enqueue_new_essays(
    connection: sa.Connection,
    tenant: str,
    staged: StagedSubmissions,
    numbers_by_index: Mapping[int, int],
    priority: int,
    max_backlog: int,
) -> None:
    new_essays = {number: staged.essays[index] for index, number in numbers_by_index.items()}
    for version in {essay.model_version for essay in new_essays.values()}:
        if version is not None:
            validate_model_version(connection, tenant, version)
    new_jobs, unscorable_results = [], []
    for number, essay in new_essays.items():
        if essay.reason:
            unscorable_results.append(ScoringResult(number, "unscorable", reason=essay.reason))
        else:
            new_jobs.append(NewJob(number, essay.token_count, essay.model_version, essay.has_document))
    enqueue_jobs(connection, tenant, new_jobs, priority, max_backlog)
    for chunk in staged.contents.iterate_chunks():
        rows = [{"essay": numbers_by_index[index], **row} for index, row in chunk if index in numbers_by_index]
        essays.insert_contents(connection, rows)
    insert_results(connection, tenant, unscorable_results)
