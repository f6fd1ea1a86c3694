"""Word-level feedback: annotations, the printable report, and a teacher's dismissals."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from traitmark.scoring.feedback.report import CONTENT_SECURITY_POLICY
from traitmark.services import feedback
from traitmark_api.auth import AuthenticatedKey, TeacherKey
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.long_polling import WaitTimeout
from traitmark_client.feedback_schemas import Feedback
from traitmark_client.schemas import Name

router = APIRouter(tags=["Feedback"])

_RETRY_HEADERS = {"Retry-After": "1"}


async def _wait_for_feedback(
    id: Name, state: AppStateDependency, key: AuthenticatedKey, timeout_seconds: WaitTimeout
) -> Feedback:
    return await state.result_poller.wait_for_feedback(state.settings, key.tenant, id, timeout_seconds)


RequestedFeedback = Annotated[Feedback, Depends(_wait_for_feedback)]


@router.get("/v1/essays/{id}/feedback", responses={202: {"model": Feedback}})
async def get_feedback(essay_feedback: RequestedFeedback, response: Response, key: AuthenticatedKey) -> Feedback:
    """Return the words to fix, and a summary for the student.

    The first request queues the computation. The status is 202 until a worker has completed it.
    """
    if essay_feedback.annotations is None:
        response.status_code = 202
        response.headers.update(_RETRY_HEADERS)
    return essay_feedback.model_copy(update={"dismissed": []}) if key.role == "scoring" else essay_feedback


@router.get(
    "/v1/essays/{id}/feedback/report",
    response_class=Response,
    responses={200: {"content": {"text/html": {}}}, 202: {"description": "The feedback is not computed yet."}},
)
async def get_feedback_report(
    essay_feedback: RequestedFeedback, state: AppStateDependency, key: AuthenticatedKey
) -> Response:
    """Return the feedback as a printable page, without dismissed annotations. It is queued as for `/feedback`."""
    if essay_feedback.annotations is None:
        return Response(status_code=202, headers=_RETRY_HEADERS)
    page = await run_in_threadpool(feedback.render_feedback_report, state.database, key.tenant, essay_feedback)
    return HTMLResponse(page, headers={"Content-Security-Policy": CONTENT_SECURITY_POLICY})


@router.put("/v1/essays/{id}/feedback/dismissals/{annotation_id}")
def dismiss_annotation(id: Name, annotation_id: int, state: AppStateDependency, key: TeacherKey) -> Feedback:
    """Remove an annotation from the feedback, its summary and its report."""
    return feedback.set_annotation_dismissed(state.database, key.tenant, key.id, id, annotation_id, is_dismissed=True)


@router.delete("/v1/essays/{id}/feedback/dismissals/{annotation_id}")
def restore_annotation(id: Name, annotation_id: int, state: AppStateDependency, key: TeacherKey) -> Feedback:
    """Undo a dismissal."""
    return feedback.set_annotation_dismissed(state.database, key.tenant, key.id, id, annotation_id, is_dismissed=False)
