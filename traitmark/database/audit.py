"""The audit log."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from traitmark.database.schema import audit, keys

# A response rounds `at` to microseconds, and a bound that is copied from one must compare as equal.
_ROUNDING_SECONDS = 0.6e-6


@dataclass(frozen=True)
class AuditFilter:
    """A field that is None does not filter."""

    tenant: str
    actor: str | None = None
    action: str | None = None
    search: str | None = None
    since: datetime | None = None
    until: datetime | None = None

    def build_condition(self) -> sa.ColumnElement[bool]:
        conditions = [audit.c.tenant == self.tenant]
        if self.actor is not None:
            conditions.append((audit.c.actor == self.actor) | (keys.c.label == self.actor))
        if self.action is not None:
            conditions.append(audit.c.action == self.action)
        if self.search is not None:
            conditions.append(audit.c.detail.icontains(self.search, autoescape=True))
        if self.since is not None:
            conditions.append(audit.c.at >= self.since.timestamp() - _ROUNDING_SECONDS)
        if self.until is not None:
            conditions.append(audit.c.at < self.until.timestamp() - _ROUNDING_SECONDS)
        return sa.and_(*conditions)


def insert_entry(connection: sa.Connection, tenant: str, actor: str, action: str, detail: str) -> None:
    connection.execute(audit.insert().values(tenant=tenant, actor=actor, action=action, detail=detail))


def count_entries(connection: sa.Connection, tenant: str, action: str, *, excluded_actor: str) -> int:
    query = sa.select(sa.func.count()).select_from(audit).filter_by(tenant=tenant, action=action)
    return connection.execute(query.where(audit.c.actor != excluded_actor)).scalar_one()


def list_latest_entries(connection: sa.Connection, audit_filter: AuditFilter, limit: int) -> Sequence[sa.RowMapping]:
    query = sa.select(audit, keys.c.label.label("actor_label")).outerjoin(keys, keys.c.id == audit.c.actor)
    query = query.where(audit_filter.build_condition()).order_by(audit.c.number.desc()).limit(limit)
    return connection.execute(query).mappings().all()
