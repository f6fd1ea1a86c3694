"""The trainer's use cases: claiming a run, recording its progress and ending it."""

from dataclasses import dataclass

from traitmark.checkpoints.manifest import Manifest
from traitmark.database import audit, model_registry, training_runs
from traitmark.database.connection import Database
from traitmark.database.tenants import lock_tenant
from traitmark.database.training_runs import RunLease
from traitmark.domain.essay import LabeledEssay
from traitmark.domain.recipes import Recipe
from traitmark.schemas import GateResult
from traitmark.services.models import register_model, set_active_version
from traitmark.services.tenants import cancel_runs_without_consent, require_tenant

_MAX_ATTEMPTS = 5


@dataclass(frozen=True)
class RunSpecification:
    tenant: str
    recipe: Recipe
    activate: bool
    # The active model version when the run was first claimed.
    started_from: str
    essays: list[LabeledEssay]
    # The [step, loss] pairs that previous attempts recorded.
    losses: list[list[float]]
    # Whether `recipe.base` is one of the tenant's model versions, rather than an external encoder.
    base_is_model_version: bool


def claim_run(database: Database, lease_seconds: float) -> RunLease | None:
    """Lease the next due run. If that run has no attempts left or lacks consent, end it and return None."""
    with database.write() as connection:
        if (row := training_runs.lock_next_run(connection)) is None:
            return None
        if row["attempts"] >= _MAX_ATTEMPTS:
            error = f"Training was killed {row['attempts']} times in a row. The machine may be out of memory."
            training_runs.end_run(connection, row["tenant"], row["id"], "failed", error=error)
            return None
        if row["needs_consent"] and not require_tenant(connection, row["tenant"]).training_consent:
            cancel_runs_without_consent(connection, row["tenant"])
            return None
        started_from = row["started_from"] or model_registry.get_active_version(connection, row["tenant"])
        return training_runs.lease_run(connection, row["id"], started_from, lease_seconds)


def renew_run_lease(database: Database, lease: RunLease, lease_seconds: float) -> bool:
    """Return False if the lease was lost."""
    with database.write() as connection:
        return training_runs.renew_lease(connection, lease, lease_seconds)


def release_run(database: Database, lease: RunLease, *, count_attempt: bool) -> None:
    with database.write() as connection:
        training_runs.release_run(connection, lease, count_attempt=count_attempt)


def list_open_run_ids(database: Database) -> set[str]:
    with database.read() as connection:
        return {row["id"] for row in training_runs.list_open_runs(connection)}


def list_registered_versions(database: Database) -> set[str]:
    with database.read() as connection:
        return model_registry.list_all_versions(connection)


def load_run_specification(database: Database, lease: RunLease) -> RunSpecification:
    with database.read() as connection:
        row = training_runs.get_leased_run(connection, lease)
        tenant, recipe = row["tenant"], Recipe(**row["recipe"])
        return RunSpecification(
            tenant=tenant,
            recipe=recipe,
            activate=row["activate"],
            started_from=row["started_from"],
            essays=training_runs.list_run_essays(connection, lease.run_id),
            losses=row["losses"],
            base_is_model_version=recipe.base is not None and model_registry.has_model(connection, tenant, recipe.base),
        )


def get_active_version(database: Database, tenant: str) -> str:
    with database.read() as connection:
        return model_registry.get_active_version(connection, tenant)


def record_plan(database: Database, lease: RunLease, plan: str) -> None:
    with database.write() as connection:
        training_runs.update_leased_run(connection, lease, plan=plan)


def record_progress(
    database: Database,
    lease: RunLease,
    step: int,
    *,
    steps: int,
    loss: float,
    losses: list[list[float]],
    seconds_left: float | None,
) -> bool:
    """Return False if the lease was lost."""
    with database.write() as connection:
        return training_runs.update_progress(
            connection, lease, step, steps=steps, loss=loss, losses=losses, seconds_left=seconds_left
        )


def finish_run(
    database: Database, lease: RunLease, specification: RunSpecification, manifest: Manifest, gate_result: GateResult
) -> bool:
    """End the run, register its model, and activate that if it passed the gate. A lost lease writes nothing.

    Returns False if the active model is no longer `gate_result.active_version`: the gate must then be run again.
    """
    tenant, version, gate = specification.tenant, manifest.version, gate_result.model_dump()
    should_activate = gate_result.passed and specification.activate
    with database.write() as connection:
        lock_tenant(connection, tenant)
        if model_registry.get_active_version(connection, tenant) != gate_result.active_version:
            return False
        if training_runs.end_leased_run(
            connection, lease, "finished", model_version=version, gate=gate, activated=should_activate
        ):
            metrics = manifest.metrics | {"gate": gate}
            register_model(connection, tenant, manifest.model_copy(update={"metrics": metrics}), "trained")
            if should_activate:
                set_active_version(connection, tenant, version)
                audit.insert_entry(connection, tenant, f"run {lease.run_id}", "activate", version)
    return True


def fail_run(database: Database, lease: RunLease, error: str) -> None:
    with database.write() as connection:
        training_runs.end_leased_run(connection, lease, "failed", error=error)
