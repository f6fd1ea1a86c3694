"""The client: submit essays, wait for results, list essays, and read the feed."""

import math
import os
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import IO, Any, Literal, Self, TypedDict, TypeVar, Unpack
from urllib.parse import quote

from pydantic import BaseModel, RootModel

from traitmark_client.feedback_schemas import Feedback
from traitmark_client.gradebook_schemas import (
    Assignment,
    AssignmentPage,
    BatchPage,
    Course,
    CoursePage,
    Student,
    StudentPage,
)
from traitmark_client.report_schemas import AgreementReport, AssignmentReport, StudentReport
from traitmark_client.rubric_schemas import NewRubric, RegradeResult, RubricList, SchoolRubric
from traitmark_client.schemas import (
    Batch,
    BatchResults,
    CursorPage,
    Essay,
    EssayStatus,
    EssayText,
    ExcludedPart,
    Explanation,
    NewEssay,
    Page,
    Rubric,
    Sentence,
)
from traitmark_client.similarity_schemas import Similarity
from traitmark_client.transport import Transport

_LONG_POLL_SECONDS = 20
_REQUEST_TIMEOUT_SECONDS = _LONG_POLL_SECONDS + 40
_FEED_POLL_INTERVAL_SECONDS = 1
_PAGE_SIZE = 1000
_LIST_PAGE_SIZE = 200

_Schema = TypeVar("_Schema", bound=BaseModel)
_ListPage = TypeVar("_ListPage", bound=CursorPage)
FileSource = str | os.PathLike[str] | IO[bytes]


class BatchOptions(TypedDict, total=False):
    external_id: str
    course_id: str
    assignment_id: str
    prompt: str
    model_version: str
    rubric: str


class EssayOptions(BatchOptions, total=False):
    student_id: str
    student_name: str
    student_email: str
    submitted_at: datetime | str


class EssayFilters(TypedDict, total=False):
    assignment_id: str
    student_id: str
    external_id: str
    status: EssayStatus
    needs_review: bool
    course_id: str
    has_course: bool
    batch_id: str
    review: bool
    superseded: bool
    search: str
    order: Literal["oldest", "newest"]


class Client:
    """Every request is retried on transient errors, for up to `retry_seconds`.

    A submission without an `external_id` gets a random one, so that a retry creates no duplicate.
    """

    def __init__(self, url: str, key: str, *, retry_seconds: float = 60) -> None:
        self._transport = Transport(url, key, timeout=_REQUEST_TIMEOUT_SECONDS)
        self._retry_seconds = retry_seconds

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.http.close()

    def submit(self, text: str | None = None, *, html: str | None = None, **metadata: Unpack[EssayOptions]) -> Essay:
        body = {"text": text, "html": html, **_add_idempotency_key(metadata)}
        return self._send_request(Essay, "POST", "essays", json=body)

    def submit_file(self, path: FileSource, *, file_name: str | None = None, **metadata: Unpack[EssayOptions]) -> Essay:
        """Submit one essay as plain text, HTML, DOCX, ODT or PDF.

        `path` is a path or a binary file object, which is read from its start if it is seekable. `file_name` defaults
        to the file's own name, and is required if it has none.
        """
        files = _read_upload(path, file_name)
        return self._send_request(Essay, "POST", "essays", data=_add_idempotency_key(metadata), files=files)

    def submit_batch(self, essays: Sequence[NewEssay], *, external_id: str | None = None) -> BatchResults:
        body = {
            "essays": [essay.model_dump(mode="json", exclude_none=True) for essay in essays],
            **_add_idempotency_key({"external_id": external_id}),
        }
        return self._send_request(BatchResults, "POST", "batches", json=body)

    def submit_batch_file(
        self, path: FileSource, *, file_name: str | None = None, **metadata: Unpack[BatchOptions]
    ) -> BatchResults:
        """Submit a table of essays, or a Canvas or Moodle zip. `path` and `file_name` are as in `submit_file`."""
        files = _read_upload(path, file_name)
        return self._send_request(BatchResults, "POST", "batches", data=_add_idempotency_key(metadata), files=files)

    def get(self, essay_id: str) -> Essay:
        return self._send_request(Essay, "GET", _build_path("essays", essay_id))

    def get_text(self, essay_id: str) -> str | None:
        """Return the canonical text that was scored."""
        return self._send_request(EssayText, "GET", _build_path("essays", essay_id) + "/text").text

    def get_excluded(self, essay_id: str) -> list[ExcludedPart]:
        """Return the parts of the submission that were not scored, such as a name line or a title."""
        return self._send_request(EssayText, "GET", _build_path("essays", essay_id) + "/text").excluded

    def list_essays(self, **filters: Unpack[EssayFilters]) -> Iterator[Essay]:
        """Yield the essays that match all `filters`, oldest first. Pages are fetched on demand."""
        for page in self._iterate_pages("essays", "", filters, follow=False):
            yield from page.essays

    def export_csv(self, **filters: Unpack[EssayFilters]) -> str:
        """Return the essays that match all `filters` as CSV."""
        params = {**filters, "format": "csv"}
        response = self._transport.send_request("GET", "/v1/essays", retry_seconds=self._retry_seconds, params=params)
        return response.content.decode("utf-8-sig")

    def list_courses(self, *, search: str = "") -> Iterator[Course]:
        """Yield courses, newest first, as do the other lists below."""
        for page in self._iterate_list(CoursePage, "courses", search=search):
            yield from page.courses

    def list_assignments(self, *, course_id: str | None = None, search: str = "") -> Iterator[Assignment]:
        for page in self._iterate_list(AssignmentPage, "assignments", course_id=course_id, search=search):
            yield from page.assignments

    def list_students(self, *, course_id: str | None = None, search: str = "") -> Iterator[Student]:
        for page in self._iterate_list(StudentPage, "students", course_id=course_id, search=search):
            yield from page.students

    def list_batches(
        self, *, course_id: str | None = None, assignment_id: str | None = None, search: str = ""
    ) -> Iterator[Batch]:
        filters = {"course_id": course_id, "assignment_id": assignment_id, "search": search}
        for page in self._iterate_list(BatchPage, "batches", **filters):
            yield from page.batches

    def list_revisions(self, essay_id: str) -> list[Essay]:
        """Return every result of the essay, including corrections and their withdrawals, oldest first."""
        return self._send_request(RootModel[list[Essay]], "GET", _build_path("essays", essay_id) + "/results").root

    def get_prompt(self, essay_id: str) -> str | None:
        return self._send_request(EssayText, "GET", _build_path("essays", essay_id) + "/text").prompt

    def wait(self, essay_id: str, timeout: float = math.inf) -> Essay:
        """Return the essay once it is scored, unscorable or failed. Raise TimeoutError after `timeout` seconds."""
        responses = self._long_poll(Essay, _build_path("essays", essay_id), timeout)
        return next(essay for essay in responses if essay.revision)

    def get_sentences(self, essay_id: str, timeout: float = math.inf) -> list[Sentence]:
        """Return each sentence's effect on the trait scores. Raise TimeoutError after `timeout` seconds."""
        responses = self._long_poll(Explanation, _build_path("essays", essay_id) + "/sentences", timeout)
        return next(explanation.sentences for explanation in responses if explanation.sentences is not None)

    def get_feedback(self, essay_id: str, timeout: float = math.inf) -> Feedback:
        """Return the words to fix, and a summary. Raise TimeoutError after `timeout` seconds."""
        responses = self._long_poll(Feedback, _build_path("essays", essay_id) + "/feedback", timeout)
        return next(feedback for feedback in responses if feedback.annotations is not None)

    def get_feedback_report(self, essay_id: str, timeout: float = math.inf) -> str:
        """Return the feedback as a printable HTML page. Raise TimeoutError after `timeout` seconds."""
        self.get_feedback(essay_id, timeout)
        path = f"/v1/{_build_path('essays', essay_id)}/feedback/report"
        return self._transport.send_request("GET", path, retry_seconds=self._retry_seconds).text

    def dismiss_annotation(self, essay_id: str, annotation_id: int) -> Feedback:
        """Hide an annotation from the student. Requires a teacher key."""
        return self._send_request(Feedback, "PUT", _build_dismissal_path(essay_id, annotation_id))

    def restore_annotation(self, essay_id: str, annotation_id: int) -> Feedback:
        """Undo `dismiss_annotation`."""
        return self._send_request(Feedback, "DELETE", _build_dismissal_path(essay_id, annotation_id))

    def correct(
        self, essay_id: str, *, comment: str | None = None, revision: int | None = None, **scores: float
    ) -> Essay:
        """Override `scores` by trait, or confirm the model's scores if none is given. Requires a teacher key.

        A `comment` of None keeps the current one, and "" removes it. A stale `revision` raises ApiError (409).
        """
        body = {"scores": scores, "revision": revision, **({} if comment is None else {"comment": comment})}
        return self._send_request(Essay, "PUT", _build_path("essays", essay_id) + "/correction", json=body)

    def withdraw_correction(self, essay_id: str, *, revision: int | None = None) -> Essay:
        """Restore the model's result, as a new revision. `revision` is as in `correct`."""
        params = {} if revision is None else {"revision": revision}
        return self._send_request(Essay, "DELETE", _build_path("essays", essay_id) + "/correction", params=params)

    def set_criteria(self, essay_id: str, levels: Mapping[str, str | None], *, revision: int | None = None) -> Essay:
        """Set the level of teacher-judged criteria, by name. None clears one. Requires a teacher key."""
        path = _build_path("essays", essay_id) + "/correction"
        return self._send_request(Essay, "PUT", path, json={"criteria": dict(levels), "revision": revision})

    def get_trait_rubric(self) -> Rubric:
        """Return the descriptions of the traits, the flags and the annotation categories."""
        return self._send_request(Rubric, "GET", "rubric")

    def put_rubric(self, name: str, definition: NewRubric | Mapping[str, Any]) -> SchoolRubric:
        """Store a rubric. A changed `definition` becomes the next version. Requires a teacher key."""
        body = definition.model_dump() if isinstance(definition, NewRubric) else dict(definition)
        return self._send_request(SchoolRubric, "PUT", _build_path("rubrics", name), json=body)

    def get_rubric_version(self, name: str, version: int | None = None) -> SchoolRubric:
        """Return `version` of a rubric, by default the latest."""
        query = {} if version is None else {"version": version}
        return self._send_request(SchoolRubric, "GET", _build_path("rubrics", name), params=query)

    def list_rubrics(self) -> list[SchoolRubric]:
        """Return the latest version of each rubric."""
        return self._send_request(RubricList, "GET", "rubrics").rubrics

    def regrade(
        self, name: str, *, assignment_id: str | None = None, course_id: str | None = None, dry_run: bool = False
    ) -> RegradeResult:
        """Move an assignment's essays, or those on older versions, to the rubric's latest version."""
        body = {"assignment_id": assignment_id, "course_id": course_id, "dry_run": dry_run}
        return self._send_request(RegradeResult, "POST", _build_path("rubrics", name) + "/regrade", json=body)

    def get_similarity(self, essay_id: str) -> Similarity:
        """Return the passages behind the flag `similar_to_classmate`. Requires a teacher key, as the reports do."""
        return self._send_request(Similarity, "GET", _build_path("essays", essay_id) + "/similarity")

    def get_assignment_report(self, assignment_id: str, *, course_id: str | None = None) -> AssignmentReport:
        """Error counts are incomplete until a later call returns a `feedback.pending` of 0."""
        return self._get_report(AssignmentReport, "assignment", assignment_id=assignment_id, course_id=course_id)

    def get_student_report(self, student_id: str, *, course_id: str | None = None) -> StudentReport:
        """Error counts are incomplete until a later call returns a `feedback.pending` of 0."""
        return self._get_report(StudentReport, "student", student_id=student_id, course_id=course_id)

    def get_agreement_report(
        self, *, course_id: str | None = None, assignment_id: str | None = None
    ) -> AgreementReport:
        return self._get_report(AgreementReport, "agreement", course_id=course_id, assignment_id=assignment_id)

    def wait_for_batch(self, batch_id: str, timeout: float = math.inf) -> BatchResults:
        """Return the results once every essay is finished. Raise TimeoutError after `timeout` seconds."""
        path = _build_path("batches", batch_id)
        next(batch for batch in self._long_poll(Batch, path, timeout) if batch.finished == batch.total)
        return self._send_request(BatchResults, "GET", path + "/results")

    def feed(self, after: str = "", *, follow: bool = False) -> Iterator[Page]:
        """Yield pages of results after the cursor `after`, indefinitely if `follow` is true.

        Store each page's cursor after processing the page.
        """
        return self._iterate_pages("results", after, {}, follow=follow)

    def _iterate_pages(self, path: str, cursor: str, filters: Mapping[str, object], *, follow: bool) -> Iterator[Page]:
        while True:
            page = self._send_request(Page, "GET", path, params={**filters, "after": cursor, "limit": _PAGE_SIZE})
            cursor = page.cursor
            if page.essays:
                yield page
            elif follow:
                time.sleep(_FEED_POLL_INTERVAL_SECONDS)
            else:
                return

    def _iterate_list(self, schema: type[_ListPage], path: str, **filters: str | None) -> Iterator[_ListPage]:
        params = {name: value for name, value in filters.items() if value is not None} | {"limit": _LIST_PAGE_SIZE}
        page = self._send_request(schema, "GET", path, params=params)
        yield page
        while page.has_more:
            page = self._send_request(schema, "GET", path, params=params | {"after": page.cursor})
            yield page

    def _get_report(self, schema: type[_Schema], report_name: str, **filters: str | None) -> _Schema:
        params = {name: value for name, value in filters.items() if value is not None}
        return self._send_request(schema, "GET", f"reports/{report_name}", params=params)

    def _long_poll(self, schema: type[_Schema], path: str, timeout: float) -> Iterator[_Schema]:
        deadline = time.monotonic() + timeout
        while True:
            wait_seconds = math.ceil(min(max(deadline - time.monotonic(), 0), _LONG_POLL_SECONDS))
            yield self._send_request(schema, "GET", path, headers={"Prefer": f"wait={wait_seconds}"})
            if time.monotonic() >= deadline:
                raise TimeoutError(f"{path} is not finished after {timeout} seconds.")

    def _send_request(self, schema: type[_Schema], method: str, path: str, **options: Any) -> _Schema:
        response = self._transport.send_request(method, f"/v1/{path}", retry_seconds=self._retry_seconds, **options)
        return schema.model_validate_json(response.content)


def _add_idempotency_key(metadata: Mapping[str, object]) -> dict[str, object]:
    fields = {name: value.isoformat() if isinstance(value, datetime) else value for name, value in metadata.items()}
    return {**fields, "external_id": metadata.get("external_id") or str(uuid.uuid4())}


def _read_upload(source: FileSource, file_name: str | None) -> dict[str, tuple[str, bytes]]:
    """Read `source` into memory once, so that a retry sends the same bytes."""
    if isinstance(source, str | os.PathLike):
        return {"file": (file_name or Path(source).name, Path(source).read_bytes())}
    source_name = getattr(source, "name", None)  # BytesIO has no name, and TemporaryFile's is an integer.
    if not file_name and isinstance(source_name, str):
        file_name = Path(source_name).name
    if not file_name:
        raise ValueError("The file object has no name. Pass file_name with the file's extension, such as 'essay.docx'.")
    # A caller that has already read part of the file must not get a score for the remainder.
    if source.seekable():
        source.seek(0)
    return {"file": (file_name, source.read())}


def _build_dismissal_path(essay_id: str, annotation_id: int) -> str:
    return f"{_build_path('essays', essay_id)}/feedback/dismissals/{annotation_id:d}"


def _build_path(collection: str, resource_id: str) -> str:
    return f"{collection}/{quote(resource_id, safe='')}"
