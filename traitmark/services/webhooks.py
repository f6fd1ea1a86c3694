"""Claiming webhook deliveries, their retry schedule, and the state of each tenant's endpoint."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus

import sqlalchemy as sa

from traitmark.database import audit, outbox, tenants
from traitmark.database.connection import Database, Now
from traitmark.database.essay_views import get_revision
from traitmark.database.outbox import OutboxEntry
from traitmark.schemas import Tenant
from traitmark.services.essays import build_essay
from traitmark.services.tenants import require_tenant
from traitmark_client.schemas import Essay

# About three days in total. After the last attempt the delivery is dropped, and the result remains in the feed.
RETRY_DELAYS_SECONDS = (2, 5, 15, 60, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400)
MAX_ATTEMPTS = len(RETRY_DELAYS_SECONDS) + 1

_MAX_HEALTHY_DELAY_SECONDS = 60


@dataclass(frozen=True)
class Delivery(OutboxEntry):
    # The essay at the entry's revision.
    essay: Essay


@dataclass(frozen=True)
class DeliveryFailure:
    cause: str
    status_code: int | None = None
    retry_after_seconds: float = 0


def list_tenants_with_due_deliveries(database: Database) -> list[str]:
    with database.read() as connection:
        return outbox.list_tenants_with_due_entries(connection)


def claim_deliveries(
    database: Database, tenant: str, limit: int, lease_seconds: float
) -> tuple[Tenant, list[Delivery]]:
    """Return the tenant's webhook settings, and up to `limit` leased deliveries."""
    with database.write() as connection:
        tenant_settings = require_tenant(connection, tenant)
        deliveries = []
        for entry in outbox.claim_entries(connection, tenant, limit, lease_seconds):
            essay = build_essay(get_revision(connection, tenant, entry.essay_number, entry.revision))
            deliveries.append(Delivery(entry.essay_number, entry.revision, entry.attempts, essay))
    return tenant_settings, deliveries


def record_delivery_attempts(
    database: Database, tenant: Tenant, deliveries: Sequence[Delivery], failures: Sequence[DeliveryFailure | None]
) -> None:
    """`tenant` has the settings that the deliveries were sent with. A failure of None is a success."""
    with database.write() as connection:
        tenants.lock_tenant_shared(connection, tenant.name)
        for delivery, failure in zip(deliveries, failures, strict=True):
            if failure is None or delivery.attempts >= MAX_ATTEMPTS:
                outbox.delete_entry(connection, delivery)
            else:
                outbox.schedule_retry(connection, delivery, RETRY_DELAYS_SECONDS[delivery.attempts - 1])
        if require_tenant(connection, tenant.name).webhook_url == tenant.webhook_url:
            _update_endpoint_state(connection, tenant.name, [failure for failure in failures if failure])


def describe_webhook_problems(connection: sa.Connection) -> Iterator[str]:
    for state in outbox.list_endpoint_states(connection):
        subject = f"The webhook of tenant {state.name}"
        if state.webhook_url is None:
            yield (
                f"{subject} was removed after {state.webhook_error}. "
                f"Run `traitmark admin tenant --tenant {state.name} --webhook` with a new URL, or with `none`."
            )
        elif state.webhook_error or state.max_attempts > 1:
            cause = f" Last error: {state.webhook_error}." if state.webhook_error else ""
            yield f"{subject} is failing: {state.pending_count:,} results are pending.{cause}"
        elif state.delay_seconds > _MAX_HEALTHY_DELAY_SECONDS:
            yield f"{subject} is {state.delay_seconds:.0f} seconds behind: {state.pending_count:,} results are pending."


def _update_endpoint_state(connection: sa.Connection, tenant: str, failures: Sequence[DeliveryFailure]) -> None:
    values: dict[str, object] = {"webhook_error": failures[0].cause if failures else None}
    if gone := next((failure for failure in failures if failure.status_code == HTTPStatus.GONE), None):
        values = {"webhook_url": None, "webhook_secret": None, "webhook_error": gone.cause}
        outbox.delete_tenant_entries(connection, tenant)
        audit.insert_entry(connection, tenant, "server", "remove webhook", gone.cause)
    elif pause_seconds := max((failure.retry_after_seconds for failure in failures), default=0):
        values["webhook_paused_until"] = Now() + min(pause_seconds, RETRY_DELAYS_SECONDS[-1])
    tenants.update_tenant(connection, tenant, values)
