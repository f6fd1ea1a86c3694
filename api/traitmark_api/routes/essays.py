"""Essay submission and retrieval, and the result feed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response

from traitmark.database.connection import UNAVAILABLE_ERRORS
from traitmark.database.essay_filters import EssayListFilter
from traitmark.domain.limits import MAX_PAGE_ESSAYS
from traitmark.services import essays, feed
from traitmark.services.submission_staging import EssaySubmission
from traitmark.services.submissions import submit_essay
from traitmark_api.auth import AuthenticatedKey, ScopedKey
from traitmark_api.csv_responses import OPENAPI_CSV_RESPONSE, build_csv_response
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.ingestion import convert_json_essay, read_essay_upload
from traitmark_api.list_parameters import Cursor, Search
from traitmark_api.long_polling import WaitTimeout
from traitmark_api.request_parsing import build_openapi_body, is_multipart, open_json_body, open_upload
from traitmark_client.limits import MAX_DOCUMENT_BYTES
from traitmark_client.schemas import Essay, EssayMetadata, EssayStatus, EssayText, Name, NewEssay, Page

router = APIRouter(tags=["Essays"])

PageSize = Annotated[int, Query(ge=1, le=MAX_PAGE_ESSAYS)]


@router.post("/v1/essays", status_code=202, openapi_extra=build_openapi_body(EssayMetadata, NewEssay))
async def post_essay(
    request: Request, response: Response, state: AppStateDependency, key: ScopedKey, timeout_seconds: WaitTimeout
) -> Essay:
    """Queue one essay, as text, HTML or a file. A 202 means that it is stored and will get a result."""

    async def store_essay(byte_count: int, read_submission: Callable[[], EssaySubmission]) -> Essay:
        return await state.body_executors.select_by_size(byte_count).run(
            key.tenant, lambda: submit_essay(state.database, key.scope, read_submission(), state.settings.max_backlog)
        )

    if is_multipart(request):
        async with open_upload(request, EssayMetadata, MAX_DOCUMENT_BYTES) as upload:
            essay = await store_essay(upload.byte_count, lambda: read_essay_upload(upload))
    else:
        async with open_json_body(request) as body:
            essay = await store_essay(body.byte_count, lambda: convert_json_essay(body.parse(NewEssay)))
    state.scoring_notifier.notify()
    response.headers["Location"] = f"/v1/essays/{essay.id}"
    if timeout_seconds:
        # The essay is committed, so a database outage during the long poll must not produce a 503.
        with suppress(*UNAVAILABLE_ERRORS):
            essay = await state.result_poller.wait_for_essay(key.tenant, essay.id, timeout_seconds)
    return _finalize_response(essay, request, response)


@router.get("/v1/essays/{id}")
async def get_essay(
    id: Name,
    request: Request,
    response: Response,
    state: AppStateDependency,
    key: AuthenticatedKey,
    timeout_seconds: WaitTimeout,
) -> Essay:
    """Return the essay with its current scores. `Retry-After` is set until it has a result."""
    essay = await state.result_poller.wait_for_essay(key.tenant, id, timeout_seconds)
    return _finalize_response(essay, request, response)


@router.get("/v1/essays/{id}/text")
def get_text(id: Name, state: AppStateDependency, key: AuthenticatedKey) -> EssayText:
    """Return the text that was scored, the parts that were not, and the prompt."""
    return essays.get_essay_text(state.database, key.tenant, id)


@router.get("/v1/essays/{id}/results")
def get_results(id: Name, state: AppStateDependency, key: AuthenticatedKey) -> list[Essay]:
    """Return every revision of the essay's result."""
    return essays.list_revisions(state.database, key.tenant, id)


async def _parse_essay_filters(
    course_id: Name | None = None,
    assignment_id: Name | None = None,
    student_id: Name | None = None,
    external_id: Name | None = None,
    batch_id: Name | None = None,
    status: EssayStatus | None = None,
    needs_review: Annotated[bool | None, Query(description="Flagged, and not yet reviewed by a teacher.")] = None,
    review: Annotated[
        bool | None, Query(description="Flagged, unscorable or failed, and neither reviewed nor superseded.")
    ] = None,
    superseded: bool | None = None,
    search: Search = "",
    has_course: bool | None = None,
) -> EssayListFilter:
    return EssayListFilter(
        course_id,
        assignment_id,
        student_id,
        external_id,
        batch_id,
        status,
        needs_review,
        review,
        superseded,
        search,
        has_course,
    )


@router.get("/v1/essays", response_model=Page, responses=OPENAPI_CSV_RESPONSE)
def list_essays(
    state: AppStateDependency,
    key: ScopedKey,
    filters: Annotated[EssayListFilter, Depends(_parse_essay_filters)],
    order: Literal["oldest", "newest"] = "oldest",
    after: Cursor = "",
    limit: PageSize = 100,
    response_format: Annotated[Literal["json", "csv"], Query(alias="format")] = "json",
) -> Page | Response:
    """List essays in insertion order. `format=csv` returns every match, regardless of `limit`.

    `search` matches students' names and ids, and within an assignment or a batch also file names.
    """
    read_page = partial(essays.list_essays, state.database, key.scope, filters, is_descending=order == "newest")
    if response_format == "json":
        return read_page(after, limit)

    def iterate_pages_after(page: Page) -> Iterator[list[Essay]]:
        while page.has_more:
            page = read_page(page.cursor, MAX_PAGE_ESSAYS)
            yield page.essays

    first_page = read_page(after, MAX_PAGE_ESSAYS)
    later_pages = iterate_pages_after(first_page) if first_page.has_more else None
    criterion_names = essays.list_criterion_names(state.database, key.scope, filters) if later_pages else ()
    return build_csv_response("essays", first_page.essays, later_pages, criterion_names)


@router.get("/v1/results")
def read_feed(state: AppStateDependency, key: ScopedKey, after: Cursor = "", limit: PageSize = 100) -> Page:
    """Return each result exactly once, in insertion order."""
    return feed.read_feed(state.database, key.scope, after, limit)


def _finalize_response(essay: Essay, request: Request, response: Response) -> Essay:
    """Add the essay's id to the access log, and set Retry-After if the essay has no result."""
    request.state.log_fields["essay_ids"] = [essay.id]
    if not essay.revision:
        response.headers["Retry-After"] = "1"
    return essay
