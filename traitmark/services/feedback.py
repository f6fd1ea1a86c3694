"""Word-level feedback: requested through the API, computed once by a worker, and reviewed by a teacher."""

from collections.abc import Iterable
from itertools import batched

import sqlalchemy as sa

from traitmark.checkpoints.detector import require_detector_directory
from traitmark.database import audit, feedback
from traitmark.database.connection import Database
from traitmark.domain.errors import ConflictError, NotFoundError
from traitmark.domain.rubric import TRAITS
from traitmark.scoring.feedback.report import render_report
from traitmark.scoring.feedback.summary import summarize_feedback
from traitmark.services.essays import require_content, require_essay_row
from traitmark.settings import Settings
from traitmark_client.feedback_schemas import Annotation, Feedback

_ENQUEUE_CHUNK_SIZE = 500


def request_feedback(database: Database, settings: Settings, tenant: str, essay_id: str) -> Feedback:
    """Like `get_feedback`, and enqueue a request if the annotations are not stored."""
    essay_feedback = get_feedback(database, tenant, essay_id)
    if essay_feedback.annotations is None:
        require_detector_directory(settings)
        with database.write() as connection:
            feedback.enqueue_requests(connection, tenant, [essay_id], interactive=True)
    return essay_feedback


def queue_feedback(database: Database, settings: Settings, tenant: str, essay_ids: Iterable[str]) -> int:
    """Enqueue background requests for those of `essay_ids` that are scored and have none. Return their count."""
    require_detector_directory(settings)
    queued_count = 0
    for chunk in batched(essay_ids, _ENQUEUE_CHUNK_SIZE, strict=False):
        with database.write() as connection:
            queued_count += feedback.enqueue_requests(connection, tenant, chunk, interactive=False)
    return queued_count


def get_feedback(database: Database, tenant: str, essay_id: str) -> Feedback:
    """`annotations` and `summary` are None until a worker has stored the annotations."""
    with database.read() as connection:
        essay_row = require_essay_row(connection, tenant, essay_id)
        text = require_content(connection, tenant, essay_id)["text"]
        row = feedback.find_feedback(connection, essay_row["number"])
    if essay_row["status"] != "scored" or not text:
        raise ConflictError(
            f"Only a scored essay with text has feedback. This essay's status is {essay_row['status']}."
        )
    if row is not None and row["has_failed"]:
        raise ConflictError(
            f"Computing this essay's feedback failed {row['attempts']} times. Its scores are not affected."
        )
    return _build_feedback(essay_row, text, row)


def find_stored_feedback(connection: sa.Connection, tenant: str, essay_id: str) -> Feedback | None:
    essay_row = require_essay_row(connection, tenant, essay_id)
    row = feedback.find_feedback(connection, essay_row["number"])
    if row is None or row["annotations"] is None:
        return None
    return _build_feedback(essay_row, require_content(connection, tenant, essay_id)["text"], row)


def render_feedback_report(database: Database, tenant: str, essay_feedback: Feedback) -> str:
    with database.read() as connection:
        row = require_essay_row(connection, tenant, essay_feedback.id)
    title = row.get("student_name") or row["student_id"] or row["file_name"] or "your essay"
    return render_report(title, essay_feedback.text, essay_feedback.annotations or [], _get_scores(row))


def set_annotation_dismissed(
    database: Database, tenant: str, actor: str, essay_id: str, annotation_id: int, *, is_dismissed: bool
) -> Feedback:
    with database.write() as connection:
        essay_number = require_essay_row(connection, tenant, essay_id)["number"]
        row = feedback.find_feedback(connection, essay_number, lock=True)
        if row is None or annotation_id not in (annotation["id"] for annotation in row["annotations"] or ()):
            raise NotFoundError(f"This essay's feedback has no annotation with id {annotation_id}.")
        if is_dismissed != (annotation_id in row["dismissed_ids"]):
            dismissed_ids = set(row["dismissed_ids"]) ^ {annotation_id}
            feedback.update_dismissed_ids(connection, essay_number, row["annotations"], dismissed_ids)
            action = "dismiss annotation" if is_dismissed else "restore annotation"
            audit.insert_entry(connection, tenant, actor, action, f"essay {essay_id}, annotation {annotation_id}")
    return get_feedback(database, tenant, essay_id)


def _build_feedback(essay_row: sa.RowMapping, text: str, row: sa.RowMapping | None) -> Feedback:
    if row is None or row["annotations"] is None:
        return Feedback(id=essay_row["id"], text=text, annotations=None, summary=None)
    annotations, dismissed_ids = [Annotation(**fields) for fields in row["annotations"]], set(row["dismissed_ids"])
    visible = [annotation for annotation in annotations if annotation.id not in dismissed_ids]
    return Feedback(
        id=essay_row["id"],
        text=text,
        annotations=visible,
        summary=summarize_feedback(text, visible, _get_scores(essay_row)) if essay_row["status"] == "scored" else None,
        dismissed=[annotation for annotation in annotations if annotation.id in dismissed_ids],
        detector_version=row["detector_version"],
    )


def _get_scores(essay_row: sa.RowMapping) -> dict[str, float]:
    return {trait: essay_row[trait] for trait in TRAITS}
