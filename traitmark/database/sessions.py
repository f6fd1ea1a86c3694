"""Sign-in sessions, stored and looked up by digest."""

import sqlalchemy as sa

from traitmark.database.connection import Now
from traitmark.database.schema import keys, sessions

_SELECT_KEY = (
    keys.select()
    .join(sessions, sessions.c.key_digest == keys.c.digest)
    .where(sessions.c.digest == sa.bindparam("digest"), sessions.c.expires_at > Now(), keys.c.revoked_at.is_(None))
)


def insert_session(connection: sa.Connection, tenant: str, key_id: str, digest: str, lifetime_seconds: float) -> float:
    """Return the expiry time."""
    key_digest = sa.select(keys.c.digest).where(keys.c.id == key_id).scalar_subquery()
    insert = sessions.insert().values(
        digest=digest, tenant=tenant, key_digest=key_digest, expires_at=Now() + lifetime_seconds
    )
    return float(connection.execute(insert.returning(sessions.c.expires_at)).scalar_one())


def find_session_key(connection: sa.Connection, digest: str) -> sa.RowMapping | None:
    """Return the key of an unexpired session, unless it is revoked."""
    return connection.execute(_SELECT_KEY, {"digest": digest}).mappings().first()


def delete_session(connection: sa.Connection, digest: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.digest == digest))


def delete_expired_sessions(connection: sa.Connection) -> None:
    expired = sa.select(sessions.c.digest).where(sessions.c.expires_at <= Now()).with_for_update(skip_locked=True)
    connection.execute(sessions.delete().where(sessions.c.digest.in_(expired)))
