"""A tenant's keys, settings and audit log."""

from typing import Annotated

from fastapi import APIRouter, Query

from traitmark.database.audit import AuditFilter
from traitmark.schemas import AuditEntry, CreatedKey, Key, KeyChange, NewKey, Tenant, TenantChange, TenantSummary
from traitmark.services import keys, tenants
from traitmark_api.auth import Admin, AdminOfNewOrExistingTenant, ScopedKey
from traitmark_api.dependencies import AppStateDependency
from traitmark_client.schemas import Name, Timestamp

router = APIRouter(tags=["Tenants"])


@router.get("/v1/key", name="get_own_key")
def get_current_key(key: ScopedKey) -> Key:
    """Return the tenant, role and courses of the request's key."""
    return key


@router.post("/v1/admin/keys", status_code=201)
def create_key(new_key: NewKey, state: AppStateDependency, admin: AdminOfNewOrExistingTenant) -> CreatedKey:
    """Create a key, and its tenant if the tenant does not exist."""
    return keys.create_key(state.database, admin.tenant, admin.key.id, new_key, state.checkpoint_store.bundled_manifest)


@router.get("/v1/admin/keys")
def list_keys(state: AppStateDependency, admin: Admin) -> list[Key]:
    return keys.list_keys(state.database, admin.tenant)


@router.patch("/v1/admin/keys/{id}")
def update_key(id: Name, change: KeyChange, state: AppStateDependency, admin: Admin) -> Key:
    """Replace the courses that a key is limited to."""
    return keys.set_key_courses(state.database, admin.tenant, admin.key.id, id, change.course_ids)


@router.delete("/v1/admin/keys/{id}")
def revoke_key(id: Name, state: AppStateDependency, admin: Admin) -> Key:
    return keys.revoke_key(state.database, admin.tenant, admin.key.id, id)


@router.get("/v1/admin/tenants")
def list_tenants(state: AppStateDependency, admin: Admin) -> list[TenantSummary]:
    admin.require_operator("list the tenants")
    return tenants.list_tenants(state.database)


@router.get("/v1/admin/tenant")
def get_tenant(state: AppStateDependency, admin: Admin) -> Tenant:
    return tenants.get_tenant(state.database, admin.tenant)


@router.patch("/v1/admin/tenant", name="change_tenant")
def update_tenant(change: TenantChange, state: AppStateDependency, admin: Admin) -> Tenant:
    """Set the webhook, the retention period or the training consent."""
    if change.webhook_url is not None:
        admin.require_operator("set webhook_url, which makes the server send requests to that URL")
    return tenants.update_tenant(state.database, admin.tenant, admin.key.id, change)


@router.get("/v1/admin/audit", name="audit_trail")
def list_audit_entries(
    state: AppStateDependency,
    admin: Admin,
    actor: Annotated[Name | None, Query(description="A key's id or label.")] = None,
    action: Name | None = None,
    search: Annotated[Name | None, Query(description="Text in `detail`, such as an essay's id.")] = None,
    since: Timestamp | None = None,
    until: Annotated[Timestamp | None, Query(description="Exclusive. The last `at` gives the next page.")] = None,
    limit: Annotated[int, Query(ge=1, le=100_000)] = 100,
) -> list[AuditEntry]:
    """List audit log entries, newest first."""
    audit_filter = AuditFilter(admin.tenant, actor, action, search, since, until)
    return tenants.list_audit_entries(state.database, audit_filter, limit)
