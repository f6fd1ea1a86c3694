"""The heartbeats of workers and trainers."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from traitmark.database.connection import Now, build_upsert
from traitmark.database.schema import workers


def upsert_heartbeat(connection: sa.Connection, name: str, state: Mapping[str, object]) -> None:
    values = {**state, "name": name, "seen_at": Now()}
    insert = build_upsert(connection, workers).values(values)
    connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=values))


def backdate_heartbeat(connection: sa.Connection, name: str, age_seconds: float) -> None:
    connection.execute(workers.update().where(workers.c.name == name).values(seen_at=Now() - age_seconds))


def delete_old_heartbeats(connection: sa.Connection, max_age_seconds: float) -> None:
    connection.execute(workers.delete().where(workers.c.seen_at < Now() - max_age_seconds))


def list_heartbeats(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    """Return every row, with its age as `seconds_ago`."""
    query = sa.select(workers, (Now() - workers.c.seen_at).label("seconds_ago")).order_by("name")
    return connection.execute(query).mappings().all()
