"""Batches and their membership."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.connection import build_upsert
from traitmark.database.course_scope import match_scope
from traitmark.database.filtering import match_search
from traitmark.database.schema import batch_essays, batches, essays
from traitmark.domain.course_scope import CourseScope


@dataclass(frozen=True)
class BatchFilter:
    scope: CourseScope
    assignment_id: str | None = None
    has_course: bool | None = None
    search: str = ""


def insert_batch(connection: sa.Connection, row: Mapping[str, Any]) -> bool:
    """Return False, without inserting, if the tenant already has a batch with the row's `external_id`."""
    insert = build_upsert(connection, batches).on_conflict_do_nothing().returning(batches.c.id)
    return connection.scalar(insert, row) is not None


def set_added_count(connection: sa.Connection, batch_id: str, added_count: int) -> None:
    connection.execute(batches.update().filter_by(id=batch_id).values(added=added_count))


def insert_members(connection: sa.Connection, batch_id: str, essay_numbers: Sequence[int]) -> None:
    rows = [{"batch": batch_id, "position": position, "essay": number} for position, number in enumerate(essay_numbers)]
    insert_rows(connection, batch_essays, rows)


def find_batch(connection: sa.Connection, tenant: str, batch_id: str) -> sa.RowMapping | None:
    return connection.execute(batches.select().filter_by(tenant=tenant, id=batch_id)).mappings().first()


def find_batch_id(connection: sa.Connection, tenant: str, external_id: str | None, digest: str) -> str | None:
    query = sa.select(batches.c.id).filter_by(tenant=tenant, external_id=external_id, content_digest=digest)
    batch_id: str | None = connection.scalar(query)
    return batch_id


def get_student_ids_by_file_name(
    connection: sa.Connection, tenant: str, external_id: str | None
) -> dict[str | None, str | None]:
    query = sa.select(essays.c.file_name, essays.c.student_id).select_from(essays.join(batch_essays).join(batches))
    rows = connection.execute(query.where(batches.c.tenant == tenant, batches.c.external_id == external_id))
    return {file_name: student_id for file_name, student_id in rows}


def find_last_unfinished_essay_id(connection: sa.Connection, tenant: str, batch_id: str) -> str | None:
    unfinished_id = _select_member_value(sa.case(((essays.c.tenant == tenant) & (essays.c.revision == 0), essays.c.id)))
    query = sa.select(unfinished_id).select_from(batch_essays).where(batch_essays.c.batch == batch_id)
    query = query.where(unfinished_id.is_not(None)).order_by(batch_essays.c.position.desc()).limit(1)
    essay_id: str | None = connection.scalar(query)
    return essay_id


def list_batches(
    connection: sa.Connection, batch_filter: BatchFilter, before: tuple[float, str] | None, limit: int
) -> Sequence[sa.RowMapping]:
    """Return the newest batches whose (created_at, id) is less than `before`."""
    query = batches.select().where(
        match_scope(batch_filter.scope, batches, use_course_index=batch_filter.assignment_id is None),
        match_search(batches.c.search_text, batch_filter.search),
    )
    if batch_filter.assignment_id is not None:
        query = query.where(batches.c.assignment_id == batch_filter.assignment_id)
    if batch_filter.has_course is not None:
        query = query.where(batches.c.course_id.is_not(None) == batch_filter.has_course)
    if before is not None:
        query = query.where(sa.tuple_(batches.c.created_at, batches.c.id) < before)
    query = query.order_by(batches.c.created_at.desc(), batches.c.id.desc()).limit(limit)
    return connection.execute(query).mappings().all()


def count_members_by_status(connection: sa.Connection, batch_ids: Collection[str]) -> dict[str, Counter[str]]:
    status = _select_member_value(essays.c.status)
    members = (
        sa.select(batch_essays.c.batch, status.label("status")).where(batch_essays.c.batch.in_(batch_ids)).subquery()
    )
    status_counts: dict[str, Counter[str]] = {batch_id: Counter() for batch_id in batch_ids}
    for batch_id, status_name, count in connection.execute(sa.select(members, sa.func.count()).group_by(*members.c)):
        status_counts[batch_id][status_name] = count
    return status_counts


def get_containing_batch_ids(connection: sa.Connection, tenant: str, essay_ids: Collection[str]) -> set[str]:
    query = sa.select(batch_essays.c.batch).join(essays).where(essays.c.tenant == tenant, essays.c.id.in_(essay_ids))
    return set(connection.scalars(query))


def delete_empty_batches(connection: sa.Connection, batch_ids: Collection[str]) -> None:
    is_empty = ~sa.exists().where(batch_essays.c.batch == batches.c.id)
    connection.execute(batches.delete().where(batches.c.id.in_(batch_ids), is_empty))


def _select_member_value(value: sa.ColumnElement[Any]) -> sa.ScalarSelect[Any]:
    """A subquery is one lookup per member. For a join, the planners may scan all of a tenant's `essays`."""
    return sa.select(value).where(essays.c.number == batch_essays.c.essay).correlate(batch_essays).scalar_subquery()
