"""Enqueueing finished essays again, in short transactions. Their earlier results are kept."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import batched
from time import monotonic, sleep

import sqlalchemy as sa

from traitmark.database import audit, essays, jobs, rescoring
from traitmark.database.connection import Database
from traitmark.database.essays import EssayFilter
from traitmark.database.model_registry import get_active_version
from traitmark.database.pins import replace_pins
from traitmark.database.rescoring import EssayState
from traitmark.database.tenants import lock_tenant
from traitmark.domain.errors import InputError, NotFoundError
from traitmark.schemas import QueuedCount, RescoreRequest, RescoreResult, SkippedCounts
from traitmark.services.models import validate_model_version

_CHUNK_SIZE = 1_000
_QUEUED = "queued"


def rescore_essays(database: Database, tenant: str, actor: str, request: RescoreRequest) -> RescoreResult:
    """Enqueue the matching essays that another model scored. Repeating an interrupted request completes it."""
    if request.assignment_id is None and request.scored_by is None:
        raise InputError("At least one of assignment_id and scored_by is required.")
    essay_filter = EssayFilter(tenant, assignment_id=request.assignment_id, scored_by=request.scored_by)
    version = _pin_target_version(database, essay_filter, request.model_version)
    # Listed after the pins are committed, so an essay that is not listed is scored by `version`.
    with database.read() as connection:
        essay_numbers = rescoring.list_essay_numbers(connection, essay_filter)
    outcome_counts: Counter[str] = Counter()

    def rescore_chunk(connection: sa.Connection, states: Sequence[EssayState]) -> None:
        new_jobs = []
        pending_numbers: defaultdict[str, list[int]] = defaultdict(list)
        for state in states:
            # The pin is `version`, unless a later rescore or rollback has moved it. The later one must win.
            target_version = state.pinned_version or version
            outcome_counts[outcome := _decide_rescore(state, target_version)] += 1
            if outcome == _QUEUED:
                new_jobs.append(_build_job(state, target_version))
            elif state.has_job:
                pending_numbers[target_version].append(state.number)
        for target_version, numbers in pending_numbers.items():
            jobs.reassign_jobs(connection, numbers, target_version)
        jobs.enqueue_jobs(connection, tenant, new_jobs, jobs.PRIORITY_BULK)

    try:
        _process_in_chunks(database, tenant, essay_numbers, rescore_chunk)
    finally:
        detail = f"{outcome_counts[_QUEUED]} essays: {request.model_dump_json(exclude_none=True)}"
        _record_action(database, tenant, actor, "rescore", detail)
    return RescoreResult(queued=outcome_counts.pop(_QUEUED, 0), skipped=SkippedCounts(**outcome_counts))


def requeue_failed_essays(database: Database, tenant: str, actor: str) -> QueuedCount:
    """Enqueue the failed essays and the failed rescores, each for the model that was requested for it."""
    with database.read() as connection:
        essay_numbers = rescoring.list_essay_numbers(connection, EssayFilter(tenant, status="failed"))
        essay_numbers += rescoring.list_failed_rescore_numbers(connection, tenant)
    result = QueuedCount(queued=0)

    def requeue_chunk(connection: sa.Connection, states: Sequence[EssayState]) -> None:
        new_jobs = [
            _build_job(state, state.failed_rescore_version or state.requested_version)
            for state in states
            if not state.has_job and (state.status == "failed" or state.failed_rescore_version)
        ]
        jobs.enqueue_jobs(connection, tenant, new_jobs, jobs.PRIORITY_BULK)
        result.queued += len(new_jobs)

    try:
        _process_in_chunks(database, tenant, essay_numbers, requeue_chunk)
    finally:
        _record_action(database, tenant, actor, "requeue", f"{result.queued} essays")
    return result


def enqueue_missed_rescore(connection: sa.Connection, tenant: str, essay_number: int) -> None:
    """Enqueue an essay whose assignment moved to another model while a correction excluded it from rescores."""
    (state,) = rescoring.list_essay_states(connection, [essay_number])
    if state.pinned_version and not state.requested_version and _decide_rescore(state, state.pinned_version) == _QUEUED:
        jobs.enqueue_jobs(connection, tenant, [_build_job(state, state.pinned_version)], jobs.PRIORITY_SINGLE)


def _pin_target_version(database: Database, essay_filter: EssayFilter, requested_version: str | None) -> str:
    """Pin the matching essays' assignments to `requested_version` or the active version, and return that version."""
    tenant = essay_filter.tenant
    with database.read() as connection:
        has_essays = essays.has_essays(connection, essay_filter)
        assignment_ids = essays.list_assignment_ids(connection, essay_filter)
    with database.write() as connection:
        lock_tenant(connection, tenant)
        version = requested_version or get_active_version(connection, tenant)
        validate_model_version(connection, tenant, version)
        if not has_essays:
            raise NotFoundError(f"Tenant {tenant} has no such essays.")
        for previous_version in replace_pins(connection, tenant, assignment_ids, version) - {version}:
            jobs.clear_pinned_prerequisite(connection, tenant, previous_version)
    return version


def _decide_rescore(state: EssayState, target_version: str) -> str:
    """Return _QUEUED, or the field of SkippedCounts that counts the essay."""
    if state.has_job:
        return "pending"
    if state.is_corrected:
        return "corrected"
    if state.status != "scored":
        return state.status
    return "up_to_date" if state.scored_by == target_version else _QUEUED


def _build_job(state: EssayState, version: str | None) -> jobs.NewJob:
    token_count = jobs.estimate_tokens(state.character_count)
    return jobs.NewJob(state.number, token_count, version, has_document=state.character_count is None)


def _process_in_chunks(
    database: Database,
    tenant: str,
    essay_numbers: Sequence[int],
    process_chunk: Callable[[sa.Connection, Sequence[EssayState]], None],
) -> None:
    """Call `process_chunk` with the current state of each chunk of essays, in one transaction per chunk."""
    locked_seconds = 0.0
    for chunk in batched(essay_numbers, _CHUNK_SIZE, strict=False):
        # Claims and SQLite's writers poll for the lock, so it must be free for as long as it was held.
        sleep(locked_seconds)
        with database.write() as connection:
            lock_tenant(connection, tenant)
            start_time = monotonic()
            states = rescoring.list_essay_states(connection, chunk)
            process_chunk(connection, states)
            rescoring.clear_failed_rescores(connection, [item.number for item in states if item.failed_rescore_version])
        locked_seconds = monotonic() - start_time


def _record_action(database: Database, tenant: str, actor: str, action: str, detail: str) -> None:
    with database.write() as connection:
        audit.insert_entry(connection, tenant, actor, action, detail)
