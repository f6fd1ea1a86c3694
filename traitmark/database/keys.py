"""API keys, stored and looked up by digest."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from traitmark.database.connection import Now, build_upsert
from traitmark.database.schema import keys

_SELECT_ACTIVE = keys.select().where(keys.c.digest == sa.bindparam("digest"), keys.c.revoked_at.is_(None))


def find_active_key(connection: sa.Connection, digest: str) -> sa.RowMapping | None:
    return connection.execute(_SELECT_ACTIVE, {"digest": digest}).mappings().first()


def find_key_id(connection: sa.Connection, digest: str) -> str | None:
    """Return the id of the key with `digest`, even if it is revoked."""
    key_id: str | None = connection.scalar(sa.select(keys.c.id).where(keys.c.digest == digest))
    return key_id


def insert_key(
    connection: sa.Connection, tenant: str, key_id: str, digest: str, fields: Mapping[str, object]
) -> sa.RowMapping:
    insert = keys.insert().values(id=key_id, tenant=tenant, digest=digest, **fields)
    return connection.execute(insert.returning(keys)).mappings().one()


def upsert_key(connection: sa.Connection, tenant: str, key_id: str, digest: str, role: str) -> None:
    """Insert the key or replace its digest. Only a different digest clears a revocation."""
    insert = build_upsert(connection, keys).values(id=key_id, tenant=tenant, role=role, digest=digest)
    rotation = {"digest": digest, "revoked_at": None}
    connection.execute(
        insert.on_conflict_do_update(index_elements=["id"], set_=rotation, where=keys.c.digest != digest)
    )


def list_keys(connection: sa.Connection, tenant: str) -> Sequence[sa.RowMapping]:
    return connection.execute(keys.select().filter_by(tenant=tenant).order_by(keys.c.created_at)).mappings().all()


def revoke_key(connection: sa.Connection, tenant: str, key_id: str) -> sa.RowMapping | None:
    update = keys.update().values(revoked_at=sa.func.coalesce(keys.c.revoked_at, Now())).returning(keys)
    return connection.execute(update.filter_by(tenant=tenant, id=key_id)).mappings().first()


def set_course_ids(
    connection: sa.Connection, tenant: str, key_id: str, course_ids: Sequence[str] | None
) -> sa.RowMapping | None:
    update = keys.update().values(course_ids=course_ids).returning(keys)
    return connection.execute(update.filter_by(tenant=tenant, id=key_id)).mappings().first()
