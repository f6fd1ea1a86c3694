"""The class report: trait distributions, error categories, and the students who need attention."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

import sqlalchemy as sa

from traitmark.database import reports
from traitmark.database.connection import Database
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.descriptions import FLAG_DESCRIPTIONS, SIMILARITY_FLAG
from traitmark.domain.errors import InputError, NotFoundError
from traitmark.domain.rubric import LEVELS, SCORE_DECIMALS, TRAITS, compute_overall, round_to_level
from traitmark.services.reports.error_counts import count_categories, describe_coverage, queue_missing_feedback
from traitmark.settings import Settings
from traitmark_client.report_schemas import (
    AssignmentReport,
    AttentionItem,
    AttentionReason,
    LevelCount,
    TraitDistribution,
)

_LOW_LEVEL = 2.0
# About twice the model's typical error on one essay.
_MIN_GAP = 0.75
_MIN_CLASS_SIZE = 5


def build_assignment_report(
    database: Database, settings: Settings, scope: CourseScope, assignment_id: str, course_id: str | None
) -> AssignmentReport:
    with database.read() as connection:
        course_id = course_id or _resolve_course_id(connection, scope, assignment_id)
        rows = reports.list_assignment_drafts(connection, scope, course_id, assignment_id)
    if not rows:
        course = f" in course_id {course_id!r}" if course_id else ""
        raise NotFoundError(f"There are no essays with assignment_id {assignment_id!r}{course}.")
    scored_rows = [row for row in rows if row["status"] == "scored"]
    coverage = queue_missing_feedback(database, settings, scope.tenant, scored_rows)
    model_versions = Counter(row["model_version"] for row in scored_rows if row["model_version"])
    notes = describe_coverage(coverage, len(scored_rows))
    if len(model_versions) > 1:
        notes.append(
            f"{len(model_versions)} different models scored these essays, and one may be stricter than another. "
            "Ask your administrator to rescore the assignment before you compare students."
        )
    return AssignmentReport(
        assignment_id=assignment_id,
        course_id=course_id,
        essay_count=len(rows),
        scored_count=len(scored_rows),
        corrected_count=sum(row["corrected_by"] is not None for row in scored_rows),
        pending_count=sum(row["status"] == "queued" for row in rows),
        model_versions=model_versions,
        overall=_build_distribution([compute_overall(row) for row in scored_rows]),
        traits={trait: _build_distribution([row[trait] for row in scored_rows]) for trait in TRAITS},
        feedback=coverage,
        error_categories=count_categories(scored_rows),
        attention=_list_attention_items(rows),
        notes=notes,
    )


def _resolve_course_id(connection: sa.Connection, scope: CourseScope, assignment_id: str) -> str | None:
    course_ids = reports.list_assignment_courses(connection, scope, assignment_id)
    if not course_ids or None in course_ids:
        return None
    if len(course_ids) > 1:
        raise InputError(f"course_id: assignment_id {assignment_id!r} is in {len(course_ids)} courses. Set course_id.")
    return course_ids[0]


def _build_distribution(scores: Sequence[float]) -> TraitDistribution:
    counts = Counter(map(round_to_level, scores))
    return TraitDistribution(
        mean=round(fmean(scores), SCORE_DECIMALS) if scores else None,
        levels=[LevelCount(level=level, count=counts[level]) for level in LEVELS],
    )


def _list_attention_items(rows: Sequence[sa.RowMapping]) -> list[AttentionItem]:
    # By model, so that an essay is not below its class merely because a stricter model scored it.
    overalls_by_model: dict[str | None, list[float]] = {}
    for row in rows:
        if row["status"] == "scored":
            overalls_by_model.setdefault(row["model_version"], []).append(compute_overall(row))
    means = {model: fmean(scores) for model, scores in overalls_by_model.items() if len(scores) >= _MIN_CLASS_SIZE}
    items = []
    for row in rows:
        overall = compute_overall(row) if row["status"] == "scored" else None
        messages = [*_describe_review_reasons(row)]
        if overall is not None:
            messages += _describe_score_reasons(row, overall, means.get(row["model_version"]))
        if reasons := [AttentionReason(type=reason_type, message=message) for reason_type, message in messages]:
            items.append(AttentionItem.model_validate({**row, "overall": overall, "reasons": reasons}))
    return sorted(items, key=lambda item: item.overall or 0)


def _describe_review_reasons(row: sa.RowMapping) -> Iterator[tuple[str, str]]:
    if row["status"] in ("unscorable", "failed"):
        yield "no_score", f"It has no scores. {row['reason'] or ''}".strip()
    for flag in row["flags"] or ():
        # A correction settles the flags about the scores, but may predate the discovery of a shared passage.
        if flag in FLAG_DESCRIPTIONS and (row["corrected_by"] is None or flag == SIMILARITY_FLAG):
            yield "flagged", FLAG_DESCRIPTIONS[flag]


def _describe_score_reasons(row: sa.RowMapping, overall: float, class_mean: float | None) -> Iterator[tuple[str, str]]:
    if class_mean is not None and class_mean - overall >= _MIN_GAP:
        yield "low_score", f"The overall score, {overall:.1f}, is well below the class's average of {class_mean:.1f}."
    elif round_to_level(overall) <= _LOW_LEVEL:
        yield "low_score", f"The overall score is low: {overall:.1f} out of 5."
    elif low_traits := [trait for trait in TRAITS if round_to_level(row[trait]) <= _LOW_LEVEL]:
        yield "low_trait", f"At level {_LOW_LEVEL:.0f} or below in {', '.join(low_traits)}."
    if (previous := row["previous_overall"]) is not None and previous - overall >= _MIN_GAP:
        yield "decline", f"The overall score fell from {previous:.1f} in the previous essay to {overall:.1f}."
