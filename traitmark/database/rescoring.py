"""Finding the essays to rescore or requeue, and recording a rescore that failed."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.essays import EssayFilter
from traitmark.database.integer_lists import match_any
from traitmark.database.schema import CURRENT_RESULT_JOIN, contents, essays, jobs, pins, results


@dataclass(frozen=True)
class EssayState:
    """What decides whether an essay is enqueued again, and for which model."""

    number: int
    status: str
    requested_version: str | None
    failed_rescore_version: str | None
    scored_by: str | None
    is_corrected: bool
    has_job: bool
    pinned_version: str | None
    character_count: int | None  # None for a document that has not been extracted


_IS_SELECTED = match_any(essays.c.number, "essay_numbers")
_HAS_FAILED_RESCORE = essays.c.failed_rescore_version.is_not(None)
_IS_PIN_OF_ESSAY = (pins.c.tenant == essays.c.tenant) & (pins.c.assignment_id == essays.c.assignment_id)
_SELECT_STATES: sa.Select[*tuple[Any, ...]] = (
    sa.select(
        *essays.c["number", "status", "named_model", "failed_rescore_version"],
        results.c.model_version,
        results.c.corrected_by.is_not(None),
        jobs.c.essay.is_not(None),
        pins.c.version,
        sa.func.length(contents.c.text),
    )
    .select_from(
        essays.join(contents)
        .outerjoin(results, CURRENT_RESULT_JOIN)
        .outerjoin(jobs, jobs.c.essay == essays.c.number)
        .outerjoin(pins, _IS_PIN_OF_ESSAY)
    )
    .where(_IS_SELECTED)
    .order_by(essays.c.number)
)


def list_essay_numbers(connection: sa.Connection, essay_filter: EssayFilter) -> list[int]:
    query = sa.select(essays.c.number).where(essay_filter.build_condition())
    return sorted(connection.scalars(query))


def list_failed_rescore_numbers(connection: sa.Connection, tenant: str) -> list[int]:
    return sorted(connection.scalars(sa.select(essays.c.number).where(essays.c.tenant == tenant, _HAS_FAILED_RESCORE)))


def list_essay_states(connection: sa.Connection, essay_numbers: Collection[int]) -> list[EssayState]:
    return [EssayState(*row) for row in connection.execute(_SELECT_STATES, {"essay_numbers": essay_numbers})]


def mark_failed_rescore(connection: sa.Connection, essay_number: int, model_version: str | None) -> bool:
    """Record that a rescore with `model_version` failed. Return False if the essay has no scores to keep."""
    update = essays.update().filter_by(number=essay_number, status="scored")
    return connection.execute(update.values(failed_rescore_version=model_version)).rowcount == 1


def clear_failed_rescores(connection: sa.Connection, essay_numbers: Collection[int]) -> None:
    if essay_numbers:
        update = essays.update().where(_IS_SELECTED).values(failed_rescore_version=None)
        connection.execute(update, {"essay_numbers": essay_numbers})


def count_failed_rescores_by_tenant(connection: sa.Connection) -> dict[str, int]:
    query = sa.select(essays.c.tenant, sa.func.count()).where(_HAS_FAILED_RESCORE).group_by(essays.c.tenant)
    return {tenant: count for tenant, count in connection.execute(query)}
