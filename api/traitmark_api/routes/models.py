"""A tenant's model versions, and rescoring."""

import tempfile
from pathlib import Path
from typing import IO

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from traitmark.checkpoints.archive import unpack_checkpoint
from traitmark.domain.limits import MAX_CHECKPOINT_BYTES
from traitmark.schemas import Model, QueuedCount, RescoreRequest, RescoreResult, RollbackRequest, RollbackResult
from traitmark.services import models, rescoring
from traitmark_api.auth import Admin
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.request_parsing import build_openapi_body, open_upload
from traitmark_client.schemas import Name, StrictModel

router = APIRouter(tags=["Models"])


@router.get("/v1/admin/models")
def list_models(state: AppStateDependency, admin: Admin) -> list[Model]:
    return models.list_models(state.database, admin.tenant)


@router.post("/v1/admin/models", status_code=201, openapi_extra=build_openapi_body(StrictModel))
async def import_model(request: Request, state: AppStateDependency, admin: Admin) -> Model:
    """Import a checkpoint, as a zip of its files, without activating it."""
    admin.require_operator("import a model, which the workers will run")

    def import_archive(archive: IO[bytes]) -> Model:
        with tempfile.TemporaryDirectory() as directory:
            checkpoint = unpack_checkpoint(archive, Path(directory))
            state.checkpoint_store.publish(checkpoint)
        return models.import_model(state.database, admin.tenant, admin.key.id, checkpoint.manifest)

    async with open_upload(request, StrictModel, MAX_CHECKPOINT_BYTES) as upload:
        return await run_in_threadpool(import_archive, upload.file)


@router.post("/v1/admin/models/{version}/activate", name="activate")
def activate_model(version: Name, state: AppStateDependency, admin: Admin) -> Model:
    """Make `version` the active model, regardless of its gate result."""
    return models.activate_model(state.database, state.checkpoint_store, admin.tenant, admin.key.id, version)


@router.post("/v1/admin/rollback", name="roll_back")
def roll_back_model(
    state: AppStateDependency, admin: Admin, rollback_request: RollbackRequest | None = None
) -> RollbackResult:
    """Roll back the active model, and restore the previous one."""
    expected_version = rollback_request.expected_version if rollback_request else None
    return models.roll_back_model(state.database, admin.tenant, admin.key.id, expected_version)


@router.post("/v1/admin/rescore", name="rescore", status_code=202)
def rescore_essays(rescore_request: RescoreRequest, state: AppStateDependency, admin: Admin) -> RescoreResult:
    """Rescore essays with another model. Each essay gets a new revision, and keeps its earlier results."""
    result = rescoring.rescore_essays(state.database, admin.tenant, admin.key.id, rescore_request)
    state.scoring_notifier.notify()
    return result


@router.post("/v1/admin/requeue", name="requeue", status_code=202)
def requeue_failed_essays(state: AppStateDependency, admin: Admin) -> QueuedCount:
    """Requeue the tenant's failed essays and failed rescores."""
    queued_count = rescoring.requeue_failed_essays(state.database, admin.tenant, admin.key.id)
    state.scoring_notifier.notify()
    return queued_count
