"""Leases and attempt counting for every queue: jobs, explanations, the outbox and training runs.

A row can be claimed once `due_at` has passed. Claiming it increments `attempts` and sets `due_at` to the lease's
expiry, so after a crash the row becomes due again with the attempt already counted.
"""

import secrets
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.connection import Now

# A value, or a bind parameter for a prebuilt statement.
type Seconds = float | sa.BindParameter[float]
type Token = str | sa.BindParameter[str]


def generate_lease_token() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class LeaseQueue:
    """Builds the lease statements for a table with `due_at` and `attempts` columns. The caller selects the rows.

    A table that must reject writes from a previous holder also has a `lease` column for the holder's token.
    """

    table: sa.Table

    def match_due(self) -> sa.ColumnElement[bool]:
        return self.table.c.due_at <= Now()

    def match_token(self, token: Token) -> sa.ColumnElement[bool]:
        return self.table.c.lease == token

    def match_leased(self) -> sa.ColumnElement[bool]:
        return self.table.c.lease.is_not(None) & (self.table.c.due_at > Now())

    def select_claimable(self, *columns: Any) -> sa.Select[*tuple[Any, ...]]:
        """Select and lock due rows, skipping those that another transaction has locked."""
        return sa.select(*columns).where(self.match_due()).with_for_update(skip_locked=True)

    def build_claim(self, lease_seconds: Seconds, token: Token | None = None) -> sa.Update:
        return self._build_update(token, due_at=Now() + lease_seconds, attempts=self.table.c.attempts + 1)

    def build_renewal(self, lease_seconds: Seconds) -> sa.Update:
        return self.table.update().values(due_at=Now() + lease_seconds)

    def build_release(self, *, count_attempt: bool, delay_seconds: float = 0) -> sa.Update:
        """End the lease and make the row due in `delay_seconds`. Decrement `attempts` unless `count_attempt`."""
        attempts = self.table.c.attempts - int(not count_attempt)
        return self._build_update(None, due_at=Now() + delay_seconds, attempts=attempts)

    def build_reset(self) -> sa.Update:
        """Revoke any lease, clear `attempts` and make the row due immediately."""
        return self._build_update(None, due_at=0, attempts=0)

    def _build_update(self, token: Token | None, **values: Any) -> sa.Update:
        update = self.table.update().values(values)
        return update.values(lease=token) if "lease" in self.table.c else update
