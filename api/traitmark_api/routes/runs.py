"""Training runs."""

from fastapi import APIRouter, Request

from traitmark.domain.limits import MAX_UPLOAD_BYTES
from traitmark.schemas import NewRun, Run, RunOptions
from traitmark.services import retraining
from traitmark_api.auth import Admin
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.request_parsing import Upload, build_openapi_body, open_upload
from traitmark_client.schemas import Name

router = APIRouter(tags=["Runs"])


@router.post("/v1/admin/runs", status_code=202, openapi_extra=build_openapi_body(NewRun))
async def start_run(request: Request, state: AppStateDependency, admin: Admin) -> Run:
    """Retrain on a table of labeled essays. Every row is validated before the run is queued."""

    def enqueue_run(upload: Upload[NewRun]) -> Run:
        run = retraining.start_run_from_table(
            state.database,
            admin.tenant,
            admin.key.id,
            upload.fields,
            upload.open_reader,
            upload.file_name,
            admin.require_operator,
        )
        state.training_notifier.notify()
        return run

    async with open_upload(request, NewRun, MAX_UPLOAD_BYTES) as upload, state.body_executors.training_lock:
        return await state.body_executors.large.run(admin.tenant, lambda: enqueue_run(upload))


@router.post("/v1/admin/runs/from-corrections", status_code=202)
def start_run_on_corrections(options: RunOptions, state: AppStateDependency, admin: Admin) -> Run:
    """Retrain on the essays whose current scores are a teacher's. Requires the tenant's `training_consent`."""
    run = retraining.start_run_from_corrections(
        state.database, admin.tenant, admin.key.id, options, admin.require_operator
    )
    state.training_notifier.notify()
    return run


@router.get("/v1/admin/runs")
def list_runs(state: AppStateDependency, admin: Admin) -> list[Run]:
    return retraining.list_runs(state.database, admin.tenant)


@router.get("/v1/admin/runs/{id}")
def get_run(id: Name, state: AppStateDependency, admin: Admin) -> Run:
    return retraining.get_run(state.database, admin.tenant, id)


@router.post("/v1/admin/runs/{id}/cancel")
def cancel_run(id: Name, state: AppStateDependency, admin: Admin) -> Run:
    return retraining.cancel_run(state.database, admin.tenant, admin.key.id, id)
