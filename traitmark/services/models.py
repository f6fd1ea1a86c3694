"""Registering, activating and rolling back a tenant's models."""

import sqlalchemy as sa

from traitmark.checkpoints.manifest import Manifest
from traitmark.checkpoints.store import CheckpointStore
from traitmark.database import audit, model_registry
from traitmark.database.connection import Database
from traitmark.database.essays import EssayFilter, count_essays
from traitmark.database.pins import move_pins
from traitmark.database.tenants import lock_tenant
from traitmark.domain.errors import ConflictError, InputError, NotFoundError
from traitmark.schemas import Model, RollbackResult
from traitmark.services.heartbeats import list_live_workers


def list_models(database: Database, tenant: str) -> list[Model]:
    workers = list_live_workers(database)
    with database.read() as connection:
        active_version, *earlier_versions = model_registry.get_activation_histories(connection, [tenant])[
            tenant
        ].versions
        rows = model_registry.list_models(connection, tenant)
    return [
        Model(
            state="active"
            if row["version"] == active_version
            else "rolled back"
            if row["rolled_back"]
            else "available",
            faults=sorted({worker.faults[row["version"]] for worker in workers if row["version"] in worker.faults}),
            rollback_version=earlier_versions[0] if earlier_versions and row["version"] == active_version else None,
            **row,
        )
        for row in rows
    ]


def import_model(database: Database, tenant: str, actor: str, manifest: Manifest) -> Model:
    """Register a checkpoint that is already in the checkpoint store, without activating it."""
    with database.write() as connection:
        register_model(connection, tenant, manifest, "imported")
        audit.insert_entry(connection, tenant, actor, "import", manifest.version)
    return _get_model(database, tenant, manifest.version)


def activate_model(
    database: Database, checkpoint_store: CheckpointStore, tenant: str, actor: str, version: str
) -> Model:
    with database.read() as connection:
        _require_model(connection, tenant, version)
    checkpoint_store.fetch(version).require_servable()
    with database.write() as connection:
        set_active_version(connection, tenant, version)
        audit.insert_entry(connection, tenant, actor, "activate", version)
    return _get_model(database, tenant, version)


def roll_back_model(database: Database, tenant: str, actor: str, expected_version: str | None = None) -> RollbackResult:
    """Roll back the active model, and move its pinned assignments to the previous one."""
    with database.write() as connection:
        lock_tenant(connection, tenant)
        versions = model_registry.get_activation_histories(connection, [tenant])[tenant].versions
        if expected_version not in (None, versions[0]):
            raise ConflictError(
                f"expected_version={expected_version} is not the active model, {versions[0]}, so nothing was rolled "
                "back. `traitmark admin audit` shows who changed it."
            )
        if len(versions) < 2:
            raise ConflictError(f"Tenant {tenant} has no earlier model to roll back to.")
        rolled_back_version, restored_version = versions[:2]
        model_registry.set_rolled_back(connection, tenant, rolled_back_version, rolled_back=True)
        audit.insert_entry(connection, tenant, actor, "roll back", f"{rolled_back_version} to {restored_version}")
        return RollbackResult(
            rolled_back=rolled_back_version,
            active=restored_version,
            assignments=move_pins(connection, tenant, rolled_back_version, restored_version),
            essays=count_essays(connection, EssayFilter(tenant, scored_by=rolled_back_version)),
        )


def register_model(connection: sa.Connection, tenant: str, manifest: Manifest, origin: str) -> None:
    if model_registry.is_trained_by_other_tenant(connection, tenant, manifest.version):
        raise ConflictError(f"Model {manifest.version} was trained on another tenant's essays.")
    model_registry.insert_model(connection, tenant, manifest, origin)


def set_active_version(connection: sa.Connection, tenant: str, version: str) -> None:
    lock_tenant(connection, tenant)
    _require_model(connection, tenant, version)
    history = model_registry.get_activation_histories(connection, [tenant]).get(tenant)
    if history is None or history.active_version != version:
        model_registry.set_rolled_back(connection, tenant, version, rolled_back=False)
        model_registry.insert_activation(connection, tenant, version)


def validate_model_version(connection: sa.Connection, tenant: str, version: str) -> None:
    """Raise InputError unless a request may specify `version` as its `model_version`."""
    if not model_registry.has_model(connection, tenant, version):
        raise InputError(f"model_version: there is no model {version!r}. Omit it to use the active model.")
    if version in model_registry.get_rolled_back_versions(connection, tenant):
        raise InputError(f"model_version: {version} was rolled back and cannot score essays.")


def _require_model(connection: sa.Connection, tenant: str, version: str) -> None:
    if not model_registry.has_model(connection, tenant, version):
        raise NotFoundError(f"Tenant {tenant} has no model {version}. `traitmark admin models` lists them.")


def _get_model(database: Database, tenant: str, version: str) -> Model:
    return next(model for model in list_models(database, tenant) if model.version == version)
