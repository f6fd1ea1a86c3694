"""Creating tenants, changing their settings and reading their audit log."""

import base64
import secrets

import sqlalchemy as sa

from traitmark.checkpoints.manifest import Manifest
from traitmark.database import audit, model_registry, outbox, tenants, training_runs
from traitmark.database.connection import Database
from traitmark.domain.errors import NotFoundError
from traitmark.schemas import AuditEntry, Tenant, TenantChange, TenantSummary
from traitmark.services.models import register_model, set_active_version


def ensure_tenant(connection: sa.Connection, tenant: str, bundled: Manifest) -> bool:
    """Return whether the tenant is new. Only then is the bundled model activated: an upgrade must not change scores."""
    is_new = tenants.insert_tenant(connection, tenant)
    register_model(connection, tenant, bundled, "bundled")
    if is_new:
        set_active_version(connection, tenant, bundled.version)
    return is_new


def list_tenants(database: Database) -> list[TenantSummary]:
    with database.read() as connection:
        rows = tenants.list_tenant_sizes(connection)
        histories = model_registry.get_activation_histories(connection)
    return [
        TenantSummary(active_model=histories[row["name"]].active_version, **row)
        for row in rows
        if row["name"] in histories
    ]


def cancel_runs_without_consent(connection: sa.Connection, tenant: str) -> None:
    if not require_tenant(connection, tenant).training_consent:
        reason = "The tenant withdrew its consent to training on submitted essays."
        training_runs.cancel_open_runs(connection, tenant, reason, needs_consent=True)


def get_tenant(database: Database, tenant: str) -> Tenant:
    with database.read() as connection:
        return require_tenant(connection, tenant)


def require_tenant(connection: sa.Connection, tenant: str) -> Tenant:
    if (row := tenants.find_tenant(connection, tenant)) is None:
        raise NotFoundError(f"There is no tenant {tenant}. `traitmark admin keys create --tenant {tenant}` creates it.")
    return Tenant(**row)


def update_tenant(database: Database, tenant: str, actor: str, change: TenantChange) -> Tenant:
    """A new webhook URL gets a new secret. Clearing it deletes the secret and the pending deliveries."""
    values = change.model_dump(mode="json", exclude_unset=True)
    with database.write() as connection:
        if "webhook_url" in values:
            values |= _reset_webhook_columns(connection, tenant, values["webhook_url"])
        tenants.lock_tenant(connection, tenant)
        audit.insert_entry(connection, tenant, actor, "change settings", _describe_change(change))
        tenants.update_tenant(connection, tenant, values)
        cancel_runs_without_consent(connection, tenant)
        updated_tenant = require_tenant(connection, tenant)
        if updated_tenant.webhook_url is None:
            outbox.delete_tenant_entries(connection, tenant)
    return updated_tenant


def list_audit_entries(database: Database, audit_filter: audit.AuditFilter, limit: int) -> list[AuditEntry]:
    with database.read() as connection:
        return [AuditEntry(**row) for row in audit.list_latest_entries(connection, audit_filter, limit)]


def _reset_webhook_columns(connection: sa.Connection, tenant: str, url: str | None) -> dict[str, object]:
    """Return the other webhook columns for `url`. The previous URL's receiver must not be able to sign for it."""
    tenants.lock_tenant(connection, tenant)
    current = require_tenant(connection, tenant)
    secret = current.webhook_secret
    if url != current.webhook_url:
        secret = url and "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
    return {"webhook_secret": secret, "webhook_error": None, "webhook_paused_until": 0}


def _describe_change(change: TenantChange) -> str:
    values = change.model_dump(exclude_unset=True)
    if change.webhook_url is not None:
        values["webhook_url"] = change.webhook_url.host  # the full URL may contain credentials
    return ", ".join(f"{name}={value}" for name, value in values.items())
