"""The erasures and revocations that a database has recorded. Every schema revision has the columns that this reads."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from traitmark.database.schema import audit, keys


class Entry(NamedTuple):
    at: float
    tenant: str
    actor: str
    action: str
    detail: str


def list_entries(connection: sa.Connection, actions: Sequence[str]) -> list[Entry]:
    """Return the audit entries of `actions`, oldest first."""
    query = sa.select(*audit.c[Entry._fields]).where(audit.c.action.in_(actions)).order_by(audit.c.at, audit.c.number)
    return [Entry(*row) for row in connection.execute(query)]


def copy_entry(connection: sa.Connection, entry: Entry) -> None:
    connection.execute(audit.insert().values(entry._asdict()))


def list_revoked_keys(connection: sa.Connection) -> list[dict[str, Any]]:
    query = sa.select(*keys.c["id", "digest", "revoked_at"]).where(keys.c.revoked_at.is_not(None))
    return [dict(row) for row in connection.execute(query).mappings()]


def copy_revocation(connection: sa.Connection, key: Mapping[str, Any]) -> int:
    """Return 1 if the key was active. The digest is copied too, because the initial admin key's may have rotated."""
    update = keys.update().where(keys.c.id == key["id"], keys.c.revoked_at.is_(None))
    return connection.execute(update.values(digest=key["digest"], revoked_at=key["revoked_at"])).rowcount
