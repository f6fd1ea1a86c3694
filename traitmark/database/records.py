"""Queries for the export and erasure of essays."""

import sqlalchemy as sa

from traitmark.database.schema import contents, essays


def find_document(connection: sa.Connection, tenant: str, essay_id: str) -> bytes | None:
    """Return the uploaded file, which is kept only until its text is extracted."""
    query = sa.select(contents.c.document).join(essays).where(essays.c.tenant == tenant, essays.c.id == essay_id)
    document: bytes | None = connection.scalar(query)
    return document


def list_essay_ids(
    connection: sa.Connection, tenant: str, limit: int, created_before: float | None = None
) -> list[str]:
    query = sa.select(essays.c.id).filter_by(tenant=tenant).limit(limit)
    return list(
        connection.scalars(query if created_before is None else query.where(essays.c.created_at < created_before))
    )
