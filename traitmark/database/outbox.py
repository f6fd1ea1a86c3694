"""The queue of results that are pending delivery to a webhook."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.connection import Now
from traitmark.database.leases import LeaseQueue
from traitmark.database.schema import outbox, tenants

_QUEUE = LeaseQueue(outbox)
_ACCEPTS_DELIVERIES = tenants.c.webhook_url.is_not(None) & (tenants.c.webhook_paused_until <= Now())


@dataclass(frozen=True)
class OutboxEntry:
    essay_number: int
    revision: int
    # Includes the current attempt.
    attempts: int


def list_tenants_with_due_entries(connection: sa.Connection) -> list[str]:
    has_due_entry = sa.exists().where(outbox.c.tenant == tenants.c.name, _QUEUE.match_due())
    return list(connection.scalars(sa.select(tenants.c.name).where(_ACCEPTS_DELIVERIES, has_due_entry)))


def claim_entries(connection: sa.Connection, tenant: str, limit: int, lease_seconds: float) -> list[OutboxEntry]:
    if not connection.scalar(sa.select(_ACCEPTS_DELIVERIES).where(tenants.c.name == tenant)):
        return []
    query = _QUEUE.select_claimable(outbox).where(outbox.c.tenant == tenant).order_by(outbox.c.due_at).limit(limit)
    entries = [OutboxEntry(row.essay, row.revision, row.attempts + 1) for row in connection.execute(query)]
    for entry in entries:
        connection.execute(_QUEUE.build_claim(lease_seconds).where(_match_entry(entry)))
    return entries


def schedule_retry(connection: sa.Connection, entry: OutboxEntry, delay_seconds: float) -> None:
    connection.execute(_QUEUE.build_release(count_attempt=True, delay_seconds=delay_seconds).where(_match_entry(entry)))


def delete_entry(connection: sa.Connection, entry: OutboxEntry) -> None:
    connection.execute(outbox.delete().where(_match_entry(entry)))


def delete_tenant_entries(connection: sa.Connection, tenant: str) -> None:
    connection.execute(outbox.delete().where(outbox.c.tenant == tenant))


def list_endpoint_states(connection: sa.Connection) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    """Return a row for each webhook that has pending entries, or that was removed after an error."""
    pending_count = sa.func.count(outbox.c.essay)
    has_url = tenants.c.webhook_url.is_not(None)
    query = (
        sa.select(
            *tenants.c["name", "webhook_url", "webhook_error"],
            pending_count.label("pending_count"),
            sa.func.max(outbox.c.attempts).label("max_attempts"),
            (Now() - sa.func.min(outbox.c.due_at)).label("delay_seconds"),
        )
        .select_from(tenants.outerjoin(outbox, outbox.c.tenant == tenants.c.name))
        .group_by(tenants.c.name)
        .having((has_url & (pending_count > 0)) | (~has_url & tenants.c.webhook_error.is_not(None)))
        .order_by(tenants.c.name)
    )
    return connection.execute(query).all()


def _match_entry(entry: OutboxEntry) -> sa.ColumnElement[bool]:
    return (outbox.c.essay == entry.essay_number) & (outbox.c.revision == entry.revision)
