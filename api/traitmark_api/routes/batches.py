"""Batch submission, progress and results."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from traitmark.database.batches import BatchFilter
from traitmark.database.connection import UNAVAILABLE_ERRORS
from traitmark.domain.limits import MAX_UPLOAD_BYTES
from traitmark.services import batches
from traitmark.services.submission_staging import EssaySubmission
from traitmark.services.submissions import submit_batch
from traitmark_api.auth import AuthenticatedKey, ScopedKey
from traitmark_api.csv_responses import OPENAPI_CSV_RESPONSE, build_csv_response
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.ingestion import convert_json_essay, read_batch_upload
from traitmark_api.list_parameters import Cursor, ListSize, Search
from traitmark_api.long_polling import WaitTimeout
from traitmark_api.request_parsing import build_openapi_body, is_multipart, open_json_body, open_upload
from traitmark_client.gradebook_schemas import BatchPage
from traitmark_client.schemas import Batch, BatchMetadata, BatchResults, Name, NewBatch

router = APIRouter(tags=["Batches"])


@router.post("/v1/batches", status_code=202, openapi_extra=build_openapi_body(BatchMetadata, NewBatch))
async def post_batch(
    request: Request, response: Response, state: AppStateDependency, key: ScopedKey, timeout_seconds: WaitTimeout
) -> BatchResults:
    """Queue up to 1,000 essays, as JSON, a table or a zip. Either all are stored or none is."""

    def store_batch(
        external_id: str | None, submissions: Iterable[EssaySubmission], file_name: str | None = None
    ) -> BatchResults:
        return submit_batch(state.database, key.scope, external_id, submissions, state.settings.max_backlog, file_name)

    def store_json_batch(new_batch: NewBatch) -> BatchResults:
        return store_batch(new_batch.external_id, map(convert_json_essay, new_batch.essays))

    if is_multipart(request):
        async with open_upload(request, BatchMetadata, MAX_UPLOAD_BYTES) as upload:
            batch = await state.body_executors.large.run(
                key.tenant, lambda: store_batch(upload.fields.external_id, read_batch_upload(upload), upload.file_name)
            )
    else:
        async with open_json_body(request) as body:
            executor = state.body_executors.select_by_size(body.byte_count)
            batch = await executor.run(key.tenant, lambda: store_json_batch(body.parse(NewBatch)))
    state.scoring_notifier.notify()
    request.state.log_fields["batch_id"] = batch.id
    response.headers["Location"] = f"/v1/batches/{batch.id}"
    if timeout_seconds:
        # The batch is committed, so a database outage during the long poll must not produce a 503.
        with suppress(*UNAVAILABLE_ERRORS):
            await state.result_poller.wait_for_batch(key.tenant, batch.id, timeout_seconds)
            batch = await run_in_threadpool(batches.get_batch_results, state.database, key.tenant, batch.id)
    return batch


@router.get("/v1/batches")
def list_batches(
    state: AppStateDependency,
    key: ScopedKey,
    course_id: Name | None = None,
    assignment_id: Name | None = None,
    has_course: bool | None = None,
    search: Search = "",
    after: Cursor = "",
    limit: ListSize = 50,
) -> BatchPage:
    """List batches, newest first. `search` matches the file name, the course, the assignment and the external_id."""
    batch_filter = BatchFilter(key.scope.narrow(course_id), assignment_id, has_course, search)
    return batches.list_batches(state.database, batch_filter, after, limit)


@router.get("/v1/batches/{id}")
async def get_batch(
    id: Name, response: Response, state: AppStateDependency, key: AuthenticatedKey, timeout_seconds: WaitTimeout
) -> Batch:
    """Return the batch's progress. `Retry-After` is set until every essay has a result."""
    batch = await state.result_poller.wait_for_batch(key.tenant, id, timeout_seconds)
    if batch.finished < batch.total:
        response.headers["Retry-After"] = "1"
    return batch


@router.get("/v1/batches/{id}/results", response_model=BatchResults, responses=OPENAPI_CSV_RESPONSE)
async def get_batch_results(
    id: Name,
    state: AppStateDependency,
    key: AuthenticatedKey,
    timeout_seconds: WaitTimeout,
    response_format: Annotated[Literal["json", "csv"] | None, Query(alias="format")] = None,
    accept: Annotated[str, Header(include_in_schema=False)] = "",
) -> BatchResults | Response:
    """Return the batch's essays in submission order. `format=csv` or `Accept: text/csv` selects CSV."""
    if timeout_seconds:
        await state.result_poller.wait_for_batch(key.tenant, id, timeout_seconds)
    batch = await run_in_threadpool(batches.get_batch_results, state.database, key.tenant, id)
    if response_format == "json" or (response_format is None and not accept.startswith("text/csv")):
        return batch
    return await run_in_threadpool(build_csv_response, batch.id, batch.essays)
