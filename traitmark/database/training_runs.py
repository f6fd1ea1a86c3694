"""Training runs: their training data, leases and progress."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.connection import Now
from traitmark.database.leases import LeaseQueue, generate_lease_token
from traitmark.database.schema import run_essays, runs
from traitmark.domain.essay import LabeledEssay
from traitmark.domain.recipes import Recipe
from traitmark.schemas import OPEN_RUN_STATES, RunState

_QUEUE = LeaseQueue(runs)
_IS_OPEN = runs.c.state.in_(OPEN_RUN_STATES)


@dataclass(frozen=True)
class RunLease:
    run_id: str
    token: str


def insert_run(
    connection: sa.Connection,
    tenant: str,
    run_id: str,
    recipe: Recipe,
    essays: Sequence[LabeledEssay],
    *,
    activate: bool,
    needs_consent: bool,
) -> None:
    values = {
        "recipe": recipe.model_dump(),
        "activate": activate,
        "needs_consent": needs_consent,
        "essays": len(essays),
    }
    connection.execute(runs.insert().values(id=run_id, tenant=tenant, **values))
    rows = [
        {"run": run_id, "position": position, **vars(essay), "digest": essay.digest}
        | {"scores": [None if math.isnan(score) else score for score in essay.scores]}  # JSON has no NaN
        for position, essay in enumerate(essays)
    ]
    insert_rows(connection, run_essays, rows)


def find_run(connection: sa.Connection, tenant: str, run_id: str) -> sa.RowMapping | None:
    return connection.execute(runs.select().filter_by(tenant=tenant, id=run_id)).mappings().first()


def get_leased_run(connection: sa.Connection, lease: RunLease) -> sa.RowMapping:
    return connection.execute(runs.select().filter_by(id=lease.run_id)).mappings().one()


def list_runs(connection: sa.Connection, tenant: str) -> Sequence[sa.RowMapping]:
    return connection.execute(runs.select().filter_by(tenant=tenant).order_by(runs.c.created_at)).mappings().all()


def list_open_runs(connection: sa.Connection) -> Sequence[sa.RowMapping]:
    return connection.execute(runs.select().where(_IS_OPEN).order_by(runs.c.created_at)).mappings().all()


def list_run_essays(connection: sa.Connection, run_id: str) -> list[LabeledEssay]:
    rows = connection.execute(run_essays.select().filter_by(run=run_id).order_by(run_essays.c.position))
    return [LabeledEssay(row.text, tuple(math.nan if score is None else score for score in row.scores)) for row in rows]


def lock_next_run(connection: sa.Connection) -> sa.RowMapping | None:
    """Lock the oldest due run whose tenant has no earlier open run: each starts from its predecessor's model."""
    earlier = runs.alias()
    has_predecessor = sa.exists().where(
        earlier.c.tenant == runs.c.tenant,
        earlier.c.state.in_(OPEN_RUN_STATES),
        earlier.c.created_at < runs.c.created_at,
    )
    query = _QUEUE.select_claimable(runs).where(_IS_OPEN, ~has_predecessor).order_by(runs.c.created_at).limit(1)
    return connection.execute(query).mappings().first()


def lease_run(connection: sa.Connection, run_id: str, started_from: str, lease_seconds: float) -> RunLease:
    """Lease a run that `lock_next_run` returned in this transaction."""
    lease = RunLease(run_id, generate_lease_token())
    claim = _QUEUE.build_claim(lease_seconds, lease.token).filter_by(id=run_id)
    connection.execute(claim.values(state="running", started_from=started_from))
    return lease


def renew_lease(connection: sa.Connection, lease: RunLease, lease_seconds: float) -> bool:
    return connection.execute(_QUEUE.build_renewal(lease_seconds).where(_match_lease(lease))).rowcount > 0


def release_run(connection: sa.Connection, lease: RunLease, *, count_attempt: bool) -> None:
    release = _QUEUE.build_release(count_attempt=count_attempt).where(_match_lease(lease))
    connection.execute(release.values(state="queued"))


def update_leased_run(connection: sa.Connection, lease: RunLease, /, **values: Any) -> bool:
    """Set the columns in `values`. Return False, without writing, if the lease was lost."""
    return connection.execute(runs.update().where(_match_lease(lease)).values(values)).rowcount > 0


def update_progress(connection: sa.Connection, lease: RunLease, step: int, **values: Any) -> bool:
    """Store the highest step reached. A new maximum resets `attempts`, because the run is not in a crash loop."""
    has_advanced = runs.c.step < step
    attempts = sa.case((has_advanced, 1), else_=runs.c.attempts)
    highest_step = sa.case((has_advanced, step), else_=runs.c.step)
    return update_leased_run(connection, lease, step=highest_step, attempts=attempts, **values)


def end_run(connection: sa.Connection, tenant: str, run_id: str, state: RunState, **values: Any) -> bool:
    """End the run, revoke its lease and delete its training data. Return False if there is no such open run."""
    return _end_open_run(connection, run_id, runs.c.tenant == tenant, state, **values)


def end_leased_run(connection: sa.Connection, lease: RunLease, state: RunState, **values: Any) -> bool:
    """Like `end_run`, but only while the lease is held."""
    return _end_open_run(connection, lease.run_id, _QUEUE.match_token(lease.token), state, **values)


def cancel_open_runs(connection: sa.Connection, tenant: str, reason: str, **filters: Any) -> None:
    """Cancel the tenant's open runs whose columns equal `filters`."""
    query = sa.select(runs.c.id).filter_by(tenant=tenant, **filters).where(_IS_OPEN)
    for run_id in connection.scalars(query).all():
        end_run(connection, tenant, run_id, "cancelled", error=reason)


def delete_essays_by_digest(connection: sa.Connection, tenant: str, digests: Collection[bytes]) -> set[str]:
    """Return the ids of the runs that contained one of the essays."""
    return _delete_essays(connection, tenant, run_essays.c.digest.in_(digests))


def delete_essays_by_student(connection: sa.Connection, tenant: str, student_id: str) -> set[str]:
    """Return the ids of the runs that contained one of the essays."""
    return _delete_essays(connection, tenant, run_essays.c.student_id == student_id)


def restart_runs(connection: sa.Connection, run_ids: Collection[str]) -> None:
    """Revoke the leases, which stops the trainers that hold the essays in memory."""
    restart = _QUEUE.build_reset().values(state="queued", step=0, losses=[])
    connection.execute(restart.where(runs.c.id.in_(run_ids), runs.c.state == "running"))


def _delete_essays(connection: sa.Connection, tenant: str, condition: sa.ColumnElement[bool]) -> set[str]:
    is_tenant_run = run_essays.c.run.in_(sa.select(runs.c.id).where(runs.c.tenant == tenant))
    return set(connection.scalars(run_essays.delete().where(is_tenant_run, condition).returning(run_essays.c.run)))


def _end_open_run(
    connection: sa.Connection, run_id: str, condition: sa.ColumnElement[bool], state: RunState, **values: Any
) -> bool:
    update = (
        runs.update()
        .where(runs.c.id == run_id, _IS_OPEN, condition)
        .values(state=state, lease=None, seconds_left=None, finished_at=Now(), **values)
    )
    if not connection.execute(update).rowcount:
        return False
    connection.execute(run_essays.delete().filter_by(run=run_id))
    return True


def _match_lease(lease: RunLease) -> sa.ColumnElement[bool]:
    return (runs.c.id == lease.run_id) & _QUEUE.match_token(lease.token)
