"""Each tenant's models and their activations."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from traitmark.checkpoints.manifest import Manifest
from traitmark.database.connection import Now, build_upsert
from traitmark.database.schema import activations, models


@dataclass(frozen=True)
class ActivationHistory:
    """A tenant's activated versions, newest first, excluding those that were rolled back."""

    versions: list[str]
    seconds_active: float

    @property
    def active_version(self) -> str:
        return self.versions[0]


_SELECT_ACTIVATIONS = (
    sa.select(activations.c.tenant, activations.c.version, Now() - activations.c.created_at)
    .join(models, (models.c.tenant == activations.c.tenant) & (models.c.version == activations.c.version))
    .where(~models.c.rolled_back)
    .order_by(activations.c.number.desc())
)
_SELECT_TENANT_ACTIVATIONS = _SELECT_ACTIVATIONS.where(activations.c.tenant.in_(sa.bindparam("tenant_names")))
_SELECT_ROLLED_BACK = sa.select(models.c.version).where(models.c.tenant == sa.bindparam("tenant"), models.c.rolled_back)


def get_activation_histories(
    connection: sa.Connection, tenant_names: Collection[str] | None = None
) -> dict[str, ActivationHistory]:
    """Return the histories of `tenant_names` (default: all tenants), by tenant."""
    if tenant_names is None:
        rows = connection.execute(_SELECT_ACTIVATIONS)
    else:
        rows = connection.execute(_SELECT_TENANT_ACTIVATIONS, {"tenant_names": list(tenant_names)})
    histories: dict[str, ActivationHistory] = {}
    for tenant, version, age_seconds in rows:
        versions = histories.setdefault(tenant, ActivationHistory([], age_seconds)).versions
        if version not in versions:
            versions.append(version)
    return histories


def get_active_version(connection: sa.Connection, tenant: str) -> str:
    return get_activation_histories(connection, [tenant])[tenant].active_version


def get_rolled_back_versions(connection: sa.Connection, tenant: str) -> set[str]:
    return set(connection.scalars(_SELECT_ROLLED_BACK, {"tenant": tenant}))


def has_model(connection: sa.Connection, tenant: str, version: str) -> bool:
    return connection.execute(models.select().filter_by(tenant=tenant, version=version)).first() is not None


def is_trained_by_other_tenant(connection: sa.Connection, tenant: str, version: str) -> bool:
    query = models.select().where(models.c.version == version, models.c.tenant != tenant, models.c.origin == "trained")
    return connection.execute(query).first() is not None


def list_models(connection: sa.Connection, tenant: str) -> Sequence[sa.RowMapping]:
    return connection.execute(models.select().filter_by(tenant=tenant).order_by(models.c.created_at)).mappings().all()


def insert_model(connection: sa.Connection, tenant: str, manifest: Manifest, origin: str) -> None:
    """Insert the model, unless the tenant already has its version."""
    insert = build_upsert(connection, models).values(
        tenant=tenant, origin=origin, version=manifest.version, base=manifest.base, metrics=manifest.metrics
    )
    connection.execute(insert.on_conflict_do_nothing())


def insert_activation(connection: sa.Connection, tenant: str, version: str) -> None:
    connection.execute(activations.insert().values(tenant=tenant, version=version))


def set_rolled_back(connection: sa.Connection, tenant: str, version: str, *, rolled_back: bool) -> None:
    connection.execute(models.update().filter_by(tenant=tenant, version=version).values(rolled_back=rolled_back))


def list_all_versions(connection: sa.Connection) -> set[str]:
    """Return the versions that are registered with any tenant."""
    return set(connection.scalars(sa.select(models.c.version)))


def list_private_versions(connection: sa.Connection, tenant: str) -> list[str]:
    """Return the tenant's trained and imported versions that no other tenant has."""
    query = sa.select(models.c.version).where(models.c.tenant == tenant, models.c.origin != "bundled")
    return list(connection.scalars(query.except_(sa.select(models.c.version).where(models.c.tenant != tenant))))


def get_unused_bundled_versions(connection: sa.Connection) -> dict[str, str]:
    """Return each tenant's newest bundled version, if the tenant has never activated it."""
    was_activated = sa.exists().where(
        activations.c.tenant == models.c.tenant, activations.c.version == models.c.version
    )
    query = sa.select(models.c.tenant, models.c.version, was_activated).where(models.c.origin == "bundled")
    newest_rows = {row.tenant: row for row in connection.execute(query.order_by(models.c.tenant, models.c.created_at))}
    return {tenant: version for tenant, version, is_used in newest_rows.values() if not is_used}
