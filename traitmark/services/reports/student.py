"""The student report: scores and error rates over time, with a break wherever the model or the detector changed."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from traitmark.database import reports
from traitmark.database.connection import Database
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import NotFoundError
from traitmark.domain.rubric import TRAITS, compute_overall, compute_score_range, round_to_level
from traitmark.scoring.feedback.edit_tags import CATEGORIES
from traitmark.services.essays import key_by_trait
from traitmark.services.reports.error_counts import (
    compute_error_rate,
    count_categories,
    describe_coverage,
    format_essay_count,
    queue_missing_feedback,
)
from traitmark.settings import Settings
from traitmark_client.report_schemas import CategoryCount, ProgressPoint, StudentReport

# A smaller difference between two essays is within the model's error.
_MIN_CHANGE = 0.3
_NAMED_CATEGORY_COUNT = 3


def build_student_report(
    database: Database, settings: Settings, scope: CourseScope, student_id: str, course_id: str | None
) -> StudentReport:
    with database.read() as connection:
        rows = reports.list_student_drafts(connection, scope, student_id, course_id)
    if not rows:
        raise NotFoundError("There are no essays with this student_id" + (" in this course_id." if course_id else "."))
    scored_rows = [row for row in rows if row["status"] == "scored"]
    coverage = queue_missing_feedback(database, settings, scope.tenant, scored_rows)
    changes = (_mark_changes([row[name] for row in scored_rows]) for name in ("model_version", "detector_version"))
    points = list(map(_build_point, scored_rows, *changes, strict=True))
    categories = count_categories(scored_rows)
    return StudentReport(
        student_id=student_id,
        student_name=next((row["student_name"] for row in reversed(rows) if row["student_name"]), None),
        points=points,
        unscored_count=len(rows) - len(scored_rows),
        feedback=coverage,
        error_categories=categories,
        summary=list(_summarize_progress(points, categories)),
        notes=[*_describe_limitations(points), *describe_coverage(coverage, len(points))],
    )


def _mark_changes(versions: Sequence[str | None]) -> list[bool]:
    """Return whether each of `versions` differs from the last one before it. None is neither a change nor a version."""
    changes, last_version = [], None
    for version in versions:
        changes.append(None not in (version, last_version) and version != last_version)
        last_version = version or last_version
    return changes


def _build_point(row: sa.RowMapping, model_changed: bool, detector_changed: bool) -> ProgressPoint:
    scores, word_count = [row[trait] for trait in TRAITS], row["word_count"]
    derived_fields = {
        "scores": key_by_trait(scores),
        "ranges": row["margins"] and key_by_trait(map(compute_score_range, scores, row["margins"], strict=True)),
        "overall": compute_overall(row),
        "corrected": row["corrected_by"] is not None,
        "model_changed": model_changed,
        "detector_changed": detector_changed,
        "errors_per_100_words": None,
        "category_rates": None,
    }
    if word_count:
        derived_fields["errors_per_100_words"] = compute_error_rate(sum(row[name] for name in CATEGORIES), word_count)
        derived_fields["category_rates"] = {name: compute_error_rate(row[name], word_count) for name in CATEGORIES}
    return ProgressPoint.model_validate({**row, **derived_fields})


def _summarize_progress(points: Sequence[ProgressPoint], categories: Sequence[CategoryCount]) -> Iterator[str]:
    if not points:
        yield "No essay has scores yet."
        return
    latest = points[-1]
    yield f"The latest essay scored {latest.overall:.1f} overall, on a scale from 1 to 5."
    scores = latest.scores.model_dump()
    strongest, weakest = max(TRAITS, key=scores.__getitem__), min(TRAITS, key=scores.__getitem__)
    if round_to_level(scores[strongest]) > round_to_level(scores[weakest]):
        yield f"Its strongest area is {strongest}, and the area with the most room to grow is {weakest}."
    start_index = max((index for index, point in enumerate(points) if point.model_changed), default=0)
    if len(comparable := points[start_index:]) > 1:
        yield _describe_trend(comparable)
    elif start_index:
        yield "The scoring model changed before this essay, so its scores cannot be compared with the earlier ones."
    if categories:
        names = ", ".join(item.category for item in categories[:_NAMED_CATEGORY_COUNT])
        yield f"The most frequent kinds of error: {names}."


def _describe_trend(points: Sequence[ProgressPoint]) -> str:
    first, last = points[0].overall, points[-1].overall
    subject = f"Over the last {format_essay_count(len(points))}, the overall score"
    if abs(last - first) >= _MIN_CHANGE:
        return f"{subject} {'rose' if last > first else 'fell'} from {first:.1f} to {last:.1f}."
    return f"{subject} ended about where it began ({first:.1f}, then {last:.1f})."


def _describe_limitations(points: Sequence[ProgressPoint]) -> Iterator[str]:
    if not all(point.corrected for point in points):
        yield "Scores that a teacher has not corrected are a computer's estimates, and vary from essay to essay."
    if any(point.model_changed for point in points):
        yield "The scoring model changed during this period. A step at that point is not a change in the student."
    if any(point.detector_changed for point in points):
        yield "The error detector changed during this period. Error rates before and after that are not comparable."
