"""Export and erasure of the data stored about an essay, a student or a tenant."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response

from traitmark.schemas import TenantName
from traitmark.services import privacy, tenant_deletion
from traitmark_api.auth import Admin
from traitmark_api.dependencies import AppStateDependency
from traitmark_client.schemas import ErasureResult, Export, Name

router = APIRouter(tags=["Records"])

_PURGE_PENDING_RESPONSES: dict[int | str, dict[str, Any]] = {
    202: {"model": ErasureResult, "description": "Deleted, but not yet overwritten."}
}


async def _parse_data_subject(essay_id: Name | None = None, student_id: Name | None = None) -> privacy.DataSubject:
    # Query parameters, not path parameters, because student_id may contain a slash.
    return privacy.DataSubject(essay_id=essay_id, student_id=student_id)


DataSubjectQuery = Annotated[privacy.DataSubject, Depends(_parse_data_subject)]


@router.get("/v1/admin/records")
def export_records(state: AppStateDependency, admin: Admin, subject: DataSubjectQuery) -> Export:
    """Return the text, metadata and every result of one essay, or of all of a student's essays."""
    return privacy.export_records(state.database, admin.tenant, admin.key.id, subject)


@router.delete("/v1/admin/records", response_model_exclude_defaults=True, responses=_PURGE_PENDING_RESPONSES)
def erase_records(
    state: AppStateDependency, admin: Admin, subject: DataSubjectQuery, response: Response
) -> ErasureResult:
    """Permanently erase one essay, or all of a student's essays."""
    return _set_erasure_status(response, privacy.erase_records(state.database, admin.tenant, admin.key.id, subject))


@router.delete("/v1/admin/tenants/{name}", response_model_exclude_defaults=True, responses=_PURGE_PENDING_RESPONSES)
def delete_tenant(name: TenantName, state: AppStateDependency, admin: Admin, response: Response) -> ErasureResult:
    """Permanently delete a tenant, with its essays, keys, models and audit log."""
    admin.require_operator("delete a tenant")
    result = tenant_deletion.delete_tenant(state.database, state.checkpoint_store, name, admin.key.id)
    return _set_erasure_status(response, result)


def _set_erasure_status(response: Response, result: ErasureResult) -> ErasureResult:
    response.status_code = 202 if result.purge_pending else 200
    return result
