"""Pairs of essays that share a long passage."""

from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sa

from traitmark.database.connection import build_upsert
from traitmark.database.essay_views import IS_SUPERSEDED
from traitmark.database.schema import contents, essays, similar_pairs


def insert_pairs(connection: sa.Connection, word_counts_by_pair: Mapping[tuple[int, int], int]) -> None:
    rows = [
        {"essay": essay, "other_essay": other_essay, "shared_word_count": word_count}
        for pair, word_count in word_counts_by_pair.items()
        for essay, other_essay in (pair, pair[::-1])
    ]
    if rows:
        connection.execute(build_upsert(connection, similar_pairs).on_conflict_do_nothing(), rows)


def list_partner_numbers(connection: sa.Connection, tenant: str, essay_ids: Collection[str]) -> list[int]:
    """Return the essays that are paired with any of `essay_ids`."""
    query = sa.select(similar_pairs.c.other_essay).join(essays, essays.c.number == similar_pairs.c.essay)
    return list(connection.scalars(query.where(essays.c.tenant == tenant, essays.c.id.in_(essay_ids))))


def list_partners(connection: sa.Connection, essay_number: int, limit: int) -> Sequence[sa.RowMapping]:
    """Return the essays that are paired with `essay_number`, with their texts, the most shared words first."""
    query = (
        sa.select(essays.c.id.label("essay_id"), *essays.c["student_id", "student_name", "file_name"])
        .add_columns(IS_SUPERSEDED.label("superseded"), contents.c.text, contents.c.prompt)
        .select_from(similar_pairs.join(essays, essays.c.number == similar_pairs.c.other_essay).join(contents))
        .where(similar_pairs.c.essay == essay_number)
        .order_by(similar_pairs.c.shared_word_count.desc(), similar_pairs.c.other_essay)
    )
    return connection.execute(query.limit(limit)).mappings().all()
