"""Posting one submission to Traitmark. Deterministic external ids make it idempotent."""

import io
import re
from collections.abc import Callable
from functools import partial
from typing import Unpack

from traitmark_client import ApiError, Essay
from traitmark_client.client import EssayOptions
from traitmark_client.limits import MAX_DOCUMENT_BYTES, MAX_NAME_CHARACTERS, MAX_PROMPT_CHARACTERS
from traitmark_connectors.config import LmsConfig
from traitmark_connectors.connection import Connection
from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.html_text import extract_text
from traitmark_connectors.planning import AssignmentPlan
from traitmark_connectors.report import Outcome
from traitmark_connectors.site import Attachment, Submission, compute_digest
from traitmark_connectors.state import StateStore, SubmissionRecord

_MAX_FILES = 10
_MAX_HTML_CHARACTERS = MAX_DOCUMENT_BYTES // 4
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f]")


def collect_submission(
    connection: Connection, state: StateStore, plan: AssignmentPlan, submission: Submission
) -> Outcome | None:
    assignment_id, user_id = submission.assignment_id, submission.user_id
    # The fingerprint carries over, because it identifies the connector's draft for the previous version.
    record = state.find_record(assignment_id, user_id) or SubmissionRecord(assignment_id=assignment_id, user_id=user_id)
    if submission.version is None:
        state.save_record(record, status="pending", version=None, revisions={}, problem=None)
        return None
    html = submission.html if extract_text(submission.html) or "<img" in (submission.html or "") else None
    problem = _find_problem(html, submission.attachments)
    essays = [] if problem else _post_parts(connection, plan, submission, html)
    revisions = dict.fromkeys((essay.id for essay in essays), 0)
    state.save_record(record, status="pending", version=submission.version, revisions=revisions, problem=problem)
    return Outcome("Not collected", problem) if problem else Outcome("Collected")


def parse_external_id(lms: LmsConfig, external_id: str | None) -> tuple[int, int] | None:
    """Return the assignment id and user id, if the essay was collected from the site of `lms`."""
    match = re.match(rf"{_format_site_id(lms)}/([0-9]{{1,18}})/([0-9]{{1,18}})/", external_id or "")
    return (int(match[1]), int(match[2])) if match else None


def _format_site_id(lms: LmsConfig) -> str:
    return f"{lms.type}-{compute_digest(lms.url)[:8]}"


def _find_problem(html: str | None, attachments: tuple[Attachment, ...]) -> str | None:
    if not html and not attachments:
        return "The submission has no text and no file."
    if len(attachments) > _MAX_FILES:
        return f"The submission has more than {_MAX_FILES} files."
    if any(attachment.byte_count > MAX_DOCUMENT_BYTES for attachment in attachments):
        return f"A file is larger than {MAX_DOCUMENT_BYTES // 1_000_000} MB."
    if len(html or "") > _MAX_HTML_CHARACTERS:
        return f"The text, with its markup and images, is longer than {_MAX_HTML_CHARACTERS:,} characters."
    return None


def _post_parts(connection: Connection, plan: AssignmentPlan, submission: Submission, html: str | None) -> list[Essay]:
    options = EssayOptions(
        course_id=connection.format_id(plan.assignment.course_id),
        assignment_id=connection.format_id(plan.assignment.id),
        student_id=connection.format_id(submission.user_id),
        submitted_at=submission.submitted_at.isoformat(),
    )
    if student_name := _sanitize_name(submission.student_name or ""):
        options["student_name"] = student_name
    if plan.assignment.prompt:
        options["prompt"] = plan.assignment.prompt[:MAX_PROMPT_CHARACTERS]
    if plan.mapping.rubric_name:
        options["rubric"] = plan.mapping.rubric_name
    posts: dict[str, Callable[..., Essay]] = {"text": partial(connection.client.submit, html=html)} if html else {}
    for index, attachment in enumerate(sorted(submission.attachments, key=lambda item: (item.name, item.byte_count))):
        posts[f"file{index + 1}"] = partial(_post_file, connection, attachment)
    prefix = f"{_format_site_id(connection.config.lms)}/{plan.assignment.id}/{submission.user_id}/{submission.version}"
    return [_post_once(connection, partial(post, **options), f"{prefix}/{part}") for part, post in posts.items()]


def _post_file(connection: Connection, attachment: Attachment, **options: Unpack[EssayOptions]) -> Essay:
    content = connection.site.download_attachment(attachment)
    # A login page or a truncated download must not be scored as the student's essay.
    if attachment.byte_count and len(content) != attachment.byte_count:
        raise ConnectorError(f"A download has {len(content):,} bytes, but the LMS lists {attachment.byte_count:,}.")
    return connection.client.submit_file(
        io.BytesIO(content), file_name=_sanitize_name(attachment.name) or "file", **options
    )


def _post_once(connection: Connection, post: Callable[..., Essay], external_id: str) -> Essay:
    try:
        return post(external_id=external_id)
    except ApiError as error:
        # An earlier sync posted it with a prompt or rubric that has changed since.
        if error.status == 409 and (essay := next(connection.client.list_essays(external_id=external_id), None)):
            return essay
        raise


def _sanitize_name(name: str) -> str:
    """Keep the end of a long name, because a file's extension is there."""
    return _CONTROL_CHARACTERS.sub(" ", name).strip()[-MAX_NAME_CHARACTERS:]
