"""The queries that validate a cursor."""

from typing import Any

import sqlalchemy as sa

from traitmark.database.connection import Now
from traitmark.database.schema import essays, results, tenants

_SELECT_STATE = sa.select(
    *tenants.c["cursor_key", "legacy_feed_position", "legacy_essay_number"], Now().label("now")
).where(tenants.c.name == sa.bindparam("tenant"))
_SELECT_LAST_RESULT = (
    sa.select(results.c.position, results.c.created_at)
    .where(results.c.tenant == sa.bindparam("tenant"), results.c.position <= sa.bindparam("max_position"))
    .order_by(results.c.position.desc())
    .limit(1)
)


def get_cursor_state(connection: sa.Connection, tenant: str) -> sa.Row[*tuple[Any, ...]]:
    """Return the tenant's `cursor_key`, `legacy_feed_position` and `legacy_essay_number`, and the time as `now`."""
    return connection.execute(_SELECT_STATE, {"tenant": tenant}).one()


def find_last_result_up_to(connection: sa.Connection, tenant: str, max_position: int) -> sa.Row[int, float] | None:
    """Return `position` and `created_at` of the last result at or before `max_position`."""
    return connection.execute(_SELECT_LAST_RESULT, {"tenant": tenant, "max_position": max_position}).first()


def find_last_essay_time_up_to(connection: sa.Connection, tenant: str, max_number: int) -> float | None:
    """Return `created_at` of the last essay at or before `max_number`."""
    query = sa.select(essays.c.created_at).where(essays.c.tenant == tenant, essays.c.number <= max_number)
    created_at: float | None = connection.scalar(query.order_by(essays.c.number.desc()).limit(1))
    return created_at
