"""Pins keep an assignment on the model version that scored its first essay, so that its scores are comparable.

A pin expires when it has been unused for `idle_seconds`, or when its version is in `excluded_versions`.
"""

from collections.abc import Collection, Mapping
from itertools import batched

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.connection import Now, build_upsert
from traitmark.database.schema import pins

_MAX_IDS_PER_STATEMENT = 1_000


def pin_assignments(
    connection: sa.Connection,
    tenant: str,
    proposed_versions: Mapping[str, str],
    *,
    idle_seconds: float,
    excluded_versions: Collection[str] = (),
) -> dict[str, str]:
    """Return each assignment's pinned version, using the proposed version where the pin is missing or expired."""
    if not proposed_versions:
        return {}
    # A consistent lock order prevents a deadlock between workers.
    rows = [
        {"tenant": tenant, "assignment_id": assignment_id, "version": version}
        for assignment_id, version in sorted(proposed_versions.items())
    ]
    insert = build_upsert(connection, pins).values(rows)
    is_expired = _match_expired(idle_seconds, excluded_versions)
    upsert = insert.on_conflict_do_update(
        index_elements=["tenant", "assignment_id"],
        set_={"version": sa.case((is_expired, insert.excluded.version), else_=pins.c.version), "used_at": Now()},
    ).returning(pins.c.assignment_id, pins.c.version)
    return {assignment_id: version for assignment_id, version in connection.execute(upsert)}


def get_active_pins(
    connection: sa.Connection,
    tenant: str,
    assignment_ids: Collection[str],
    *,
    idle_seconds: float,
    excluded_versions: Collection[str],
) -> dict[str, str]:
    """Return the version of each of `assignment_ids` that has an unexpired pin."""
    query = sa.select(pins.c.assignment_id, pins.c.version).where(
        pins.c.tenant == tenant,
        pins.c.assignment_id.in_(assignment_ids),
        ~_match_expired(idle_seconds, excluded_versions),
    )
    return {assignment_id: version for assignment_id, version in connection.execute(query)}


def replace_pins(connection: sa.Connection, tenant: str, assignment_ids: Collection[str], version: str) -> set[str]:
    """Pin `assignment_ids` to `version`, and return the versions that they were pinned to."""
    previous_versions: set[str] = set()
    for chunk in batched(assignment_ids, _MAX_IDS_PER_STATEMENT, strict=False):
        delete = pins.delete().where(pins.c.tenant == tenant, pins.c.assignment_id.in_(chunk))
        previous_versions.update(connection.scalars(delete.returning(pins.c.version)))
        insert_rows(connection, pins, [{"tenant": tenant, "assignment_id": name, "version": version} for name in chunk])
    return previous_versions


def move_pins(connection: sa.Connection, tenant: str, old_version: str, new_version: str) -> list[str]:
    """Move every pin from `old_version` to `new_version`, and return the assignment ids."""
    update = pins.update().filter_by(tenant=tenant, version=old_version).values(version=new_version)
    return sorted(connection.scalars(update.returning(pins.c.assignment_id)))


def _match_expired(idle_seconds: float, excluded_versions: Collection[str]) -> sa.ColumnElement[bool]:
    return (pins.c.used_at <= Now() - idle_seconds) | pins.c.version.in_(excluded_versions)
