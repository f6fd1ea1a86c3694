"""The queue logic that sentence effects and feedback share. A row is a request until its result is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.leases import LeaseQueue
from traitmark.database.schema import contents, tenants

MAX_ATTEMPTS = 3


@dataclass(frozen=True)
class ClaimedRequest:
    primary_key: Mapping[str, Any]
    text: str


class RequestQueue:
    """For a table with `essay`, `tenant`, `due_at` and `attempts`.

    There is no lease token, because every worker computes the same result, and only the first is stored.
    """

    def __init__(self, table: sa.Table) -> None:
        self._table, self._leases = table, LeaseQueue(table)
        self._has_attempts_left = table.c.attempts < MAX_ATTEMPTS
        self.has_failed = (~self._has_attempts_left & self._leases.match_due()).label("has_failed")
        # One index probe per tenant, whatever the length of its queue.
        is_due = sa.exists().where(table.c.tenant == tenants.c.name, self._leases.match_due(), self._has_attempts_left)
        self._select_due_tenants = sa.select(tenants.c.name).where(is_due)

    def list_due_tenants(self, connection: sa.Connection) -> list[str]:
        return list(connection.scalars(self._select_due_tenants))

    def claim_request(self, connection: sa.Connection, tenant: str, lease_seconds: float) -> ClaimedRequest | None:
        """Lease the request of `tenant` with the earliest `due_at`."""
        query = (
            self._leases.select_claimable(*self._table.primary_key)
            .where(self._table.c.tenant == tenant, self._has_attempts_left)
            .order_by(self._table.c.due_at)
            .limit(1)
        )
        if (row := connection.execute(query).mappings().first()) is None:
            return None
        text = connection.scalar(sa.select(contents.c.text).where(contents.c.essay == row["essay"]))
        request = ClaimedRequest(dict(row), text or "")
        self._update_request(connection, request, self._leases.build_claim(lease_seconds))
        return request

    def renew_lease(self, connection: sa.Connection, request: ClaimedRequest, lease_seconds: float) -> bool:
        """Return False if the essay was deleted, or another worker stored the result."""
        return self._update_request(connection, request, self._leases.build_renewal(lease_seconds))

    def release_request(
        self, connection: sa.Connection, request: ClaimedRequest, delay_seconds: float, *, count_attempt: bool
    ) -> None:
        release = self._leases.build_release(count_attempt=count_attempt, delay_seconds=delay_seconds)
        self._update_request(connection, request, release)

    def store_result(self, connection: sa.Connection, request: ClaimedRequest, values: Mapping[str, Any]) -> None:
        self._update_request(connection, request, self._table.update().values({**values, "due_at": None}))

    def _update_request(self, connection: sa.Connection, request: ClaimedRequest, update: sa.Update) -> bool:
        pending_update = update.filter_by(**request.primary_key).where(self._table.c.due_at.is_not(None))
        return connection.execute(pending_update).rowcount > 0
