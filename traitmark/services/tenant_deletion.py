"""Permanent deletion of a tenant and all of its data."""

from traitmark.checkpoints.store import CheckpointStore
from traitmark.database import audit, essays, keys, model_registry, records, tenants, training_runs
from traitmark.database.connection import Database
from traitmark.domain.errors import ConflictError
from traitmark.schemas import DEFAULT_TENANT
from traitmark.services.deletion import DELETE_CHUNK_SIZE, purge_erased_rows
from traitmark.services.tenants import require_tenant
from traitmark_client.schemas import ErasureResult

DELETE_TENANT_ACTION = "delete tenant"


def delete_tenant(database: Database, checkpoint_store: CheckpointStore, tenant: str, actor: str) -> ErasureResult:
    """Delete in short transactions, which block no other tenant. After a failure, the same call continues."""
    if tenant == DEFAULT_TENANT:
        raise ConflictError(f"The tenant {DEFAULT_TENANT} holds the operator's keys, so it cannot be deleted.")
    with database.write() as connection:
        tenants.lock_tenant(connection, tenant)
        require_tenant(connection, tenant)
        for key in keys.list_keys(connection, tenant):
            keys.revoke_key(connection, tenant, key["id"])
        training_runs.cancel_open_runs(connection, tenant, "Its tenant was deleted.")
    erased_count = 0
    while chunk_count := _delete_essay_chunk(database, tenant):
        erased_count += chunk_count
    with database.read() as connection:
        private_versions = model_registry.list_private_versions(connection, tenant)
    for version in private_versions:
        checkpoint_store.delete(version)
    with database.write() as connection:
        tenants.delete_tenant(connection, tenant)
        # In the operator's log, because the tenant's own log is deleted with it.
        audit.insert_entry(connection, DEFAULT_TENANT, actor, DELETE_TENANT_ACTION, tenant)
    return purge_erased_rows(database, erased_count)


def _delete_essay_chunk(database: Database, tenant: str) -> int:
    with database.write() as connection:
        tenants.lock_tenant(connection, tenant)
        return essays.delete_essays(connection, tenant, records.list_essay_ids(connection, tenant, DELETE_CHUNK_SIZE))
