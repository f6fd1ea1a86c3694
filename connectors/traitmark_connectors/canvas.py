"""Canvas assignments. A draft is a grade that is not yet posted, under the manual posting policy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import Any

import httpx

from traitmark_connectors.errors import ConnectorError, SiteError
from traitmark_connectors.html_text import extract_text
from traitmark_connectors.site import (
    COMMENT_PREFIX,
    Assignment,
    Attachment,
    Criterion,
    Draft,
    GradeEntry,
    Level,
    Marks,
    Submission,
    compute_digest,
)
from traitmark_connectors.transport import Transport

_PAGE_SIZE = 100
_POLICY_BLOCKER = "students would see a draft at once. In the Gradebook, set its Grade Posting Policy to Manually"
_NUMERIC_GRADING_TYPES = ("points", "percent", "letter_grade", "gpa_scale")
_ENTRY_INCLUDES = ["assignment", "full_rubric_assessment", "rubric_assessment", "submission_comments"]
_SCHEDULE_QUERY = "query($id: ID!) { assignment(id: $id) { scheduledPost { postCommentsAt } } }"
# Canvas renders a comment as HTML if it contains a tag and as text otherwise, so entities are not safe either.
_MARKUP_REPLACEMENTS = str.maketrans(
    "<>&", "\N{FULLWIDTH LESS-THAN SIGN}\N{FULLWIDTH GREATER-THAN SIGN}\N{FULLWIDTH AMPERSAND}"
)


@dataclass(frozen=True)
class CanvasEntry(GradeEntry):
    own_comments: Mapping[int, str]  # text by id, oldest first


class CanvasSite:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._headers = {"Authorization": f"Bearer {transport.token}"}

    @cached_property
    def _user_id(self) -> int:
        return int(self._get("users/self")["id"])

    def list_assignments(self, course_id: int) -> list[Assignment]:
        return [
            _parse_assignment(course_id, record) for record in self._iterate_pages(f"courses/{course_id}/assignments")
        ]

    def check_access(self, assignment: Assignment) -> str | None:
        url = self._build_url(f"courses/{assignment.course_id}/permissions")
        if self._fetch_optional("GET", url, params={"permissions[]": "manage_grades"}).get("manage_grades") is False:
            raise ConnectorError("The token's user cannot grade in this course. Give it the permission Grades - edit.")
        # Only GraphQL has the release schedule. A site without that feature reports an unknown field, and no data.
        query = {"query": _SCHEDULE_QUERY, "variables": {"id": str(assignment.id)}}
        match self._fetch_optional("POST", f"{self._transport.url}/api/graphql", json=query):
            case {"data": {"assignment": {"scheduledPost": {"postCommentsAt": str()}}}}:
                return (
                    "its release is scheduled, so students would see a draft without a teacher's approval. Remove the "
                    "release dates from its Grade Posting Policy"
                )
        return None

    def list_submissions(self, assignments: Sequence[Assignment], since: datetime) -> Iterator[Submission]:
        query = {
            "student_ids[]": "all",
            "assignment_ids[]": [assignment.id for assignment in assignments],
            "submitted_since": since.strftime("%Y-%m-%dT%H:%M:%SZ"),
            "include[]": "user",
        }
        for record in self._iterate_pages(f"courses/{assignments[0].course_id}/students/submissions", query):
            if version := _compute_version(record):
                files = record.get("attachments", ()) if record["submission_type"] == "online_upload" else ()
                yield Submission(
                    assignment_id=record["assignment_id"],
                    user_id=record["user_id"],
                    version=version,
                    submitted_at=datetime.fromisoformat(record["submitted_at"]),
                    student_name=record.get("user", {}).get("name"),
                    html=record.get("body") if record["submission_type"] == "online_text_entry" else None,
                    attachments=tuple(
                        Attachment(file["display_name"], file["url"], file["size"] or 0) for file in files
                    ),
                )

    def download_attachment(self, attachment: Attachment) -> bytes:
        download = partial(self._transport.download_file, "GET", attachment.url, headers=self._headers)
        return self._transport.call_with_backoff(download)[1]

    def read_entry(self, assignment: Assignment, user_id: int) -> CanvasEntry:
        record = self._get(_build_submission_path(assignment, user_id), {"include[]": _ENTRY_INCLUDES})
        points = record.get("entered_score", record["score"])  # `score` is net of a late penalty
        assessment = record.get("rubric_assessment") or {}
        ratings = {
            id: item for id, item in assessment.items() if item.get("points") is not None or item.get("comments")
        }
        level_ids = {id: item.get("rating_id") or "" for id, item in ratings.items()}
        own_comments = {
            comment["id"]: comment["comment"]
            for comment in sorted(record["submission_comments"], key=lambda comment: comment["id"])
            if comment["author_id"] == self._user_id
            and comment["comment"].startswith(COMMENT_PREFIX)
            and not comment.get("edited_at")
        }
        has_grade = points is not None or bool(record.get("grade") or record.get("excused"))
        authors = {record.get("grader_id")} if has_grade else set()
        if ratings:
            authors.add(record.get("full_rubric_assessment", {}).get("assessor_id", self._user_id))
        is_rubric_total = assignment.rubric_sets_grade and ratings and points == assignment.sum_points(level_ids)
        newest_comment_id = max(own_comments, default=None)
        return CanvasEntry(
            user_id=user_id,
            attempt=record["attempt"],
            version=_compute_version(record),
            marks=Marks(None if is_rubric_total else points, level_ids),
            fingerprint=compute_digest(points, ratings, newest_comment_id) if authors or own_comments else None,
            has_other_author=bool(authors - {self._user_id} or record.get("excused")),
            visibility_reason=_find_visibility_reason(record),
            own_comments=own_comments,
        )

    def is_own_draft(self, assignment: Assignment, entry: CanvasEntry, draft: Draft) -> bool:
        return self.contains_draft(entry, draft) or (entry.marks.matches(Marks()) and bool(entry.own_comments))

    def contains_draft(self, entry: CanvasEntry, draft: Draft) -> bool:
        newest_comment = entry.own_comments[max(entry.own_comments)] if entry.own_comments else ""
        return entry.marks.matches(draft.marks) and newest_comment.split() == _format_comment(draft).split()

    def write_draft(self, assignment: Assignment, entry: CanvasEntry, draft: Draft) -> None:
        form = {"comment[text_comment]": _format_comment(draft), "comment[attempt]": str(entry.attempt)}
        points, level_ids = draft.marks.points, draft.marks.level_ids
        if level_ids and assignment.rubric_sets_grade:
            points = assignment.sum_points(level_ids)
        if points is not None or not entry.marks.matches(Marks()):  # an empty value clears the previous draft
            form["submission[posted_grade]"] = "" if points is None else f"{points:f}"
            form["prefer_points_over_scheme"] = "true"
        for criterion in assignment.criteria:
            level = next((level for level in criterion.levels if level.id == level_ids.get(criterion.id)), None)
            if level or criterion.id in entry.marks.level_ids:
                form[f"rubric_assessment[{criterion.id}][rating_id]"] = level.id if level else ""
                form[f"rubric_assessment[{criterion.id}][points]"] = str(level.points) if level else ""
        self._send_request("PUT", self._build_url(_build_submission_path(assignment, entry.user_id)), data=form)

    def remove_outdated_drafts(
        self, assignment: Assignment, entry: CanvasEntry, recorded_fingerprint: str | None
    ) -> bool:
        """Each write appends a comment. Keeping the newest makes concurrent and interrupted syncs converge."""
        outdated_ids = [] if entry.visibility_reason else list(entry.own_comments)[:-1]
        for comment_id in outdated_ids:
            path = f"{_build_submission_path(assignment, entry.user_id)}/comments/{comment_id}"
            self._send_request("DELETE", self._build_url(path), missing_ok=True)
        return bool(outdated_ids)

    def _build_url(self, path: str) -> str:
        return f"{self._transport.url}/api/v1/{path}"

    def _get(self, path: str, query: Mapping[str, Any] | None = None) -> Any:
        send_request = partial(self._send_request, "GET", self._build_url(path), params=query)
        return self._transport.parse_json(self._transport.call_with_backoff(send_request))

    def _fetch_optional(self, method: str, url: str, **options: Any) -> Any:
        """Return an empty object if the site does not have the endpoint."""
        send_request = partial(self._send_request, method, url, missing_ok=True, **options)
        response = self._transport.call_with_backoff(send_request)
        return self._transport.parse_json(response) if response.is_success else {}

    def _iterate_pages(self, path: str, query: Mapping[str, Any] | None = None) -> Iterator[Any]:
        url: str | None = str(httpx.URL(self._build_url(path), params={**(query or {}), "per_page": _PAGE_SIZE}))
        while url:
            response = self._transport.call_with_backoff(partial(self._send_request, "GET", url))
            yield from self._transport.parse_json(response)
            url = response.links.get("next", {}).get("url")

    def _send_request(self, method: str, url: str, *, missing_ok: bool = False, **options: Any) -> httpx.Response:
        response = self._transport.send_request(method, url, headers=self._headers, **options)
        if response.is_success or (missing_ok and response.status_code == 404):
            return response
        # Canvas also uses 401 for a missing permission, but without this header.
        if response.status_code == 401 and "WWW-Authenticate" in response.headers:
            raise SiteError("Canvas rejected the token. Check that it is complete and has not expired.")
        advice = "Check the id, and the user's enrollment and permissions, and that the grading period is open."
        raise ConnectorError(f"Canvas returned {response.status_code} for {method} {response.url.path}. {advice}")


def _build_submission_path(assignment: Assignment, user_id: int) -> str:
    return f"courses/{assignment.course_id}/assignments/{assignment.id}/submissions/{user_id}"


def _compute_version(record: Mapping[str, Any]) -> str | None:
    return compute_digest(record["attempt"], record["submitted_at"]) if record.get("submitted_at") else None


def _format_comment(draft: Draft) -> str:
    return "\n\n".join(draft.paragraphs).translate(_MARKUP_REPLACEMENTS)


def _find_visibility_reason(record: Mapping[str, Any]) -> str | None:
    if record.get("assignment", {}).get("post_manually") is False:  # the policy was changed during the sync
        return _POLICY_BLOCKER
    if record["posted_at"]:
        return "the student's grade is posted, so a draft would be visible at once"
    return None


def _parse_assignment(course_id: int, record: Mapping[str, Any]) -> Assignment:
    is_numeric = record.get("grading_type") in _NUMERIC_GRADING_TYPES and (record.get("points_possible") or 0) > 0
    criteria = tuple(map(_parse_criterion, record.get("rubric") or ()))
    return Assignment(
        id=record["id"],
        course_id=course_id,
        name=record["name"],
        prompt=extract_text(record.get("description")),
        max_points=record["points_possible"] if is_numeric else None,
        criteria=criteria,
        rubric_sets_grade=bool(criteria and record.get("use_rubric_for_grading")),
        skip_reason=_find_skip_reason(record),
        write_blocker=_find_write_blocker(record),
    )


def _parse_criterion(record: Mapping[str, Any]) -> Criterion:
    levels = (Level(item["id"], item["description"] or "", item["points"] or 0) for item in record["ratings"])
    sorted_levels = tuple(sorted(levels, key=lambda level: level.points))
    return Criterion(record["id"], record["description"].strip(), sorted_levels, not record.get("ignore_for_scoring"))


def _find_skip_reason(record: Mapping[str, Any]) -> str | None:
    if not {"online_text_entry", "online_upload"} & set(record["submission_types"]):
        return "it accepts neither text entries nor files"
    if not record.get("published", True):
        return "it is not published"
    if record.get("group_category_id"):
        return "it is a group assignment, and a group's text does not show one student's English"
    if record.get("anonymize_students", record.get("anonymous_grading")):
        return "it is graded anonymously, and Traitmark would identify the authors"
    return None


def _find_write_blocker(record: Mapping[str, Any]) -> str | None:
    if record.get("moderated_grading"):
        return "it is moderated, so Canvas accepts only provisional grades. Turn off Moderated Grading"
    return None if record.get("post_manually") else _POLICY_BLOCKER
