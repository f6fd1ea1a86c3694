"""Queries for comparing an assignment's essays: the feed cursor that drives it, and the stored fingerprints."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import batched
from typing import NamedTuple

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.connection import build_upsert
from traitmark.database.filtering import exclude_from_index_choice
from traitmark.database.integer_lists import match_any
from traitmark.database.leases import LeaseQueue, generate_lease_token
from traitmark.database.results import LAST_POSITION
from traitmark.database.schema import (
    CURRENT_RESULT_JOIN,
    contents,
    essays,
    fingerprints,
    results,
    similarity_cursors,
    tenants,
)

_TEXTS_PER_QUERY = 200
_LEASES = LeaseQueue(similarity_cursors)
_POSITION = sa.func.coalesce(similarity_cursors.c.position, 0)
# Without a student_id, a classmate's essay cannot be told from the student's own earlier draft.
_HAS_CLASSMATES = essays.c.assignment_id.is_not(None) & essays.c.student_id.is_not(None)
_IS_SCORED = exclude_from_index_choice(essays.c.status) == "scored"
_HAS_NO_FINGERPRINTS = ~sa.exists().where(fingerprints.c.essay == essays.c.number)


@dataclass(frozen=True)
class CursorClaim:
    tenant: str
    position: int
    last_position: int
    lease_token: str


class Assignment(NamedTuple):
    course_id: str | None
    assignment_id: str


class IndexEntry(NamedTuple):
    number: int
    student_id: str
    fingerprints: bytes | None


def list_due_tenants(connection: sa.Connection) -> list[str]:
    """Return the tenants whose feed has results after the cursor, and whose cursor is not leased."""
    query = sa.select(tenants.c.name).outerjoin(similarity_cursors)
    is_due = similarity_cursors.c.tenant.is_(None) | _LEASES.match_due()
    return list(connection.scalars(query.where(_POSITION < LAST_POSITION, is_due)))


def claim_cursor(connection: sa.Connection, tenant: str, lease_seconds: float) -> CursorClaim | None:
    """Return None if another worker has the lease, or the tenant was deleted."""
    if (last_position := connection.scalar(sa.select(LAST_POSITION).where(tenants.c.name == tenant))) is None:
        return None
    connection.execute(build_upsert(connection, similarity_cursors).values(tenant=tenant).on_conflict_do_nothing())
    token = generate_lease_token()
    claim = _LEASES.build_claim(lease_seconds, token).where(similarity_cursors.c.tenant == tenant, _LEASES.match_due())
    position = connection.scalar(claim.returning(similarity_cursors.c.position))
    return None if position is None else CursorClaim(tenant, position, max(position, last_position), token)


def release_cursor(connection: sa.Connection, claim: CursorClaim, position: int) -> bool:
    """Move the cursor to `position`. Return False, and change nothing, if another worker has taken the lease."""
    update = _LEASES.build_reset().values(position=position).where(similarity_cursors.c.tenant == claim.tenant)
    return connection.execute(update.where(_LEASES.match_token(claim.lease_token))).rowcount > 0


def list_changed_assignments(connection: sa.Connection, claim: CursorClaim, end_position: int) -> list[Assignment]:
    """Return the assignments of the uncompared essays that have a result after the cursor, up to `end_position`."""
    query = (
        sa.select(essays.c.course_id, essays.c.assignment_id)
        .select_from(results.join(essays))
        .where(results.c.tenant == claim.tenant, results.c.position.between(claim.position + 1, end_position))
        .where(_IS_SCORED, _HAS_CLASSMATES, _HAS_NO_FINGERPRINTS)
        .order_by(results.c.position)
    )
    return list(dict.fromkeys(Assignment(*row) for row in connection.execute(query)))


def list_index_entries(connection: sa.Connection, tenant: str, assignment: Assignment) -> list[IndexEntry]:
    """Return the assignment's scored essays, in order of submission. An uncompared one has no fingerprints."""
    query = (
        sa.select(essays.c.number, essays.c.student_id, fingerprints.c.hashes)
        .outerjoin(fingerprints)
        .where(essays.c.tenant == tenant, essays.c.assignment_id == assignment.assignment_id, _HAS_CLASSMATES)
        .where(sa.func.coalesce(essays.c.course_id, "") == (assignment.course_id or ""), _IS_SCORED)
        .order_by(essays.c.submitted_at, essays.c.number)
    )
    return list(map(IndexEntry._make, connection.execute(query).all()))


def iterate_texts(connection: sa.Connection, essay_numbers: Collection[int]) -> Iterator[tuple[int, str, str | None]]:
    """Yield the number, text and prompt of each of `essay_numbers` that still exists."""
    query = sa.select(contents.c.essay, sa.func.coalesce(contents.c.text, ""), contents.c.prompt)
    query = query.where(match_any(contents.c.essay, "essay_numbers"))
    for chunk in batched(essay_numbers, _TEXTS_PER_QUERY, strict=False):
        yield from connection.execute(query, {"essay_numbers": chunk}).all()


def get_existing_numbers(connection: sa.Connection, essay_numbers: Collection[int]) -> set[int]:
    query = sa.select(essays.c.number).where(match_any(essays.c.number, "essay_numbers"))
    return set(connection.scalars(query, {"essay_numbers": essay_numbers}))


def insert_fingerprints(connection: sa.Connection, hashes_by_number: Mapping[int, bytes]) -> None:
    rows = [{"essay": number, "hashes": hashes} for number, hashes in hashes_by_number.items()]
    insert_rows(connection, fingerprints, rows)


def delete_fingerprints(connection: sa.Connection, essay_numbers: Collection[int]) -> None:
    delete = fingerprints.delete().where(match_any(fingerprints.c.essay, "essay_numbers"))
    connection.execute(delete, {"essay_numbers": essay_numbers})


def is_comparison_pending(connection: sa.Connection, essay_number: int) -> bool:
    is_after_cursor = _IS_SCORED & (results.c.position > _POSITION)
    query = (
        sa.select(essays.c.number)
        .outerjoin(results, CURRENT_RESULT_JOIN)
        .outerjoin(similarity_cursors, similarity_cursors.c.tenant == essays.c.tenant)
        .where(essays.c.number == essay_number, _HAS_CLASSMATES, _HAS_NO_FINGERPRINTS)
        .where((essays.c.revision == 0) | is_after_cursor)
    )
    return connection.scalar(query) is not None
