"""Essays and their contents."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import batched
from typing import Any

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_new_rows, insert_rows
from traitmark.database.connection import Now
from traitmark.database.schema import CURRENT_RESULT_JOIN, contents, essays, jobs, results, tenants
from traitmark.domain.errors import InputError
from traitmark.domain.extraction import ExcludedPart, ExtractedText

_MAX_IDS_PER_QUERY = 1_000
_HAS_NO_JOB = ~sa.exists().where(jobs.c.essay == essays.c.number)
_STORE_EXTRACTED_TEXT = (
    contents.update().where(contents.c.essay == sa.bindparam("essay_number")).values(document=sa.null())
)


@dataclass(frozen=True)
class EssayFilter:
    """Selects a tenant's essays. A field that is None does not filter."""

    tenant: str
    status: str | None = None
    assignment_id: str | None = None
    # The current result must be from this model version, and not a correction.
    scored_by: str | None = None

    def build_condition(self) -> sa.ColumnElement[bool]:
        conditions = [essays.c.tenant == self.tenant]
        has_model_result = sa.exists().where(CURRENT_RESULT_JOIN, results.c.corrected_by.is_(None))
        if self.status is not None:
            conditions.append(essays.c.status == self.status)
        if self.assignment_id is not None:
            conditions.append(essays.c.assignment_id == self.assignment_id)
        if self.scored_by is not None:
            conditions.append(has_model_result.where(results.c.model_version == self.scored_by))
        return sa.and_(*conditions)


def insert_essays(connection: sa.Connection, rows: Sequence[Mapping[str, Any]]) -> dict[str, int]:
    """Insert the rows whose external_id is unused, and return their numbers by id."""
    # A consistent lock order prevents a deadlock between batches that share external ids.
    sorted_rows = sorted(rows, key=lambda row: row["external_id"] or "")
    return {essay_id: number for essay_id, number in insert_new_rows(connection, essays, sorted_rows, ("id", "number"))}


def insert_contents(connection: sa.Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    insert_rows(connection, contents, rows)


def build_text_columns(text: str | None, excluded: Sequence[ExcludedPart], flags: Sequence[str]) -> dict[str, Any]:
    return {"text": text, "excluded": [asdict(part) for part in excluded] or None, "flags": list(flags) or None}


def store_extracted_texts(connection: sa.Connection, texts_by_number: Mapping[int, ExtractedText]) -> None:
    """Replace each essay's uploaded document with its extracted text."""
    if texts_by_number:
        rows = [
            {"essay_number": number, **build_text_columns(extracted.text, extracted.excluded, extracted.flags)}
            for number, extracted in texts_by_number.items()
        ]
        connection.execute(_STORE_EXTRACTED_TEXT, rows)


def find_by_external_ids(
    connection: sa.Connection, tenant: str, external_ids: Collection[str | None]
) -> dict[str | None, sa.RowMapping]:
    query = essays.select().where(essays.c.tenant == tenant, essays.c.external_id.in_(external_ids))
    return {row["external_id"]: row for row in connection.execute(query).mappings()}


def find_content(connection: sa.Connection, tenant: str, essay_id: str) -> sa.RowMapping | None:
    """Return the essay's `text`, `excluded` and `prompt`."""
    query = sa.select(*contents.c["text", "excluded", "prompt"]).join(essays)
    return connection.execute(query.where(essays.c.tenant == tenant, essays.c.id == essay_id)).mappings().first()


def find_texts(connection: sa.Connection, tenant: str, identifiers: Sequence[str]) -> dict[str, str]:
    """Return texts by identifier. An identifier is an id or an external id, and an id takes precedence."""
    # PostgreSQL rejects a NUL in a parameter.
    printable_identifiers = [identifier for identifier in identifiers if identifier.isprintable()]
    for chunk in batched(printable_identifiers, _MAX_IDS_PER_QUERY, strict=False):
        reused_ids = sa.select(essays.c.row_id).where(essays.c.tenant == tenant, essays.c.row_id.in_(chunk))
        if reused_id := connection.scalar(reused_ids.limit(1)):
            raise InputError(f"Several uploaded tables have the id {reused_id!r}. Use the essays' own `id` instead.")
    texts: dict[str, str] = {}
    for column in (essays.c.external_id, essays.c.id):
        query = sa.select(column, contents.c.text).select_from(essays.join(contents)).where(essays.c.tenant == tenant)
        for chunk in batched(printable_identifiers, _MAX_IDS_PER_QUERY, strict=False):
            texts |= {identifier: text or "" for identifier, text in connection.execute(query.where(column.in_(chunk)))}
    return texts


def list_texts(connection: sa.Connection, tenant: str, essay_ids: Collection[str]) -> list[str]:
    """Return the non-empty texts of `essay_ids`."""
    query = sa.select(contents.c.text).join(essays).where(essays.c.tenant == tenant, essays.c.id.in_(essay_ids))
    return [text for text in connection.scalars(query) if text]


def list_student_essay_ids(connection: sa.Connection, tenant: str, student_id: str) -> list[str]:
    query = sa.select(essays.c.id).filter_by(tenant=tenant, student_id=student_id).order_by(essays.c.number)
    return list(connection.scalars(query))


def list_expired_essay_ids(connection: sa.Connection, tenant: str, max_age_seconds: float, limit: int) -> list[str]:
    """Return essays that are older than `max_age_seconds` and have no pending job."""
    query = sa.select(essays.c.id).where(
        essays.c.tenant == tenant, essays.c.created_at < Now() - max_age_seconds, _HAS_NO_JOB
    )
    return list(connection.scalars(query.limit(limit)))


def has_essays(connection: sa.Connection, essay_filter: EssayFilter) -> bool:
    return connection.scalar(sa.select(essays.c.number).where(essay_filter.build_condition()).limit(1)) is not None


def count_essays(connection: sa.Connection, essay_filter: EssayFilter) -> int:
    return connection.execute(sa.select(sa.func.count()).where(essay_filter.build_condition())).scalar_one()


def count_failed_by_tenant(connection: sa.Connection) -> dict[str, int]:
    # The condition on `tenant` lets the planner use the index on (tenant, status).
    query = sa.select(essays.c.tenant, sa.func.count()).where(
        essays.c.tenant.in_(sa.select(tenants.c.name)), essays.c.status == "failed"
    )
    return {tenant: count for tenant, count in connection.execute(query.group_by(essays.c.tenant))}


def list_assignment_ids(connection: sa.Connection, essay_filter: EssayFilter) -> list[str]:
    query = sa.select(essays.c.assignment_id).where(essay_filter.build_condition(), essays.c.assignment_id.is_not(None))
    return sorted(connection.scalars(query.distinct()))


def delete_essays(connection: sa.Connection, tenant: str, essay_ids: Collection[str]) -> int:
    """Return the row count. The deletion cascades to contents, results, jobs, explanations and the outbox."""
    return connection.execute(essays.delete().where(essays.c.tenant == tenant, essays.c.id.in_(essay_ids))).rowcount
