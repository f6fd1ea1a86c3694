"""Finding the essays that earlier uploads to an assignment stored."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from traitmark.database.filtering import exclude_from_index_choice
from traitmark.database.schema import essays
from traitmark.database.tenants import acquire_advisory_lock


def lock_uploads(connection: sa.Connection, tenant: str) -> None:
    """Serialize the tenant's uploads to assignments. Take it after the tenant's lock, and before any essay's."""
    acquire_advisory_lock(connection, "pg_advisory_xact_lock", f"{tenant}/uploads")


def list_uploaded_essays(
    connection: sa.Connection, tenant: str, upload_digests: Collection[str | None]
) -> Sequence[sa.Row[int, str]]:
    """Return `number` and `upload_digest`, oldest first."""
    query = sa.select(essays.c.number, essays.c.upload_digest)
    query = query.where(essays.c.tenant == tenant, essays.c.upload_digest.in_(upload_digests))
    return connection.execute(query.order_by(exclude_from_index_choice(essays.c.number))).all()


def list_legacy_essays(
    connection: sa.Connection, tenant: str, assignment_ids: Collection[str | None]
) -> Sequence[sa.Row[int, str, str]]:
    """Return `number`, `content_digest` and `file_name` of release 0.1.0's uploads, which have no upload digest."""
    if not assignment_ids:
        return []
    query = sa.select(essays.c.number, essays.c.content_digest, essays.c.file_name).where(
        essays.c.tenant == tenant,
        essays.c.assignment_id.in_(assignment_ids),
        essays.c.file_name.is_not(None),
        *(
            exclude_from_index_choice(column).is_(None)
            for column in essays.c["upload_digest", "course_id", "external_id"]
        ),
    )
    return connection.execute(query.order_by(exclude_from_index_choice(essays.c.number))).all()
