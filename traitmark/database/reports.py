"""The rows that reports summarize: current drafts with their current results, within a key's courses."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from traitmark.database.course_scope import match_scope
from traitmark.database.drafts import match_superseded
from traitmark.database.essay_views import IS_SUPERSEDED
from traitmark.database.feedback import FEEDBACK_QUEUE
from traitmark.database.schema import CURRENT_RESULT_JOIN, essays, feedback, keys, results
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.rubric import TRAITS
from traitmark.scoring.feedback.edit_tags import CATEGORIES

_SELECT_DRAFTS = (
    sa.select(
        essays.c.id.label("essay_id"),
        *essays.c["student_id", "student_name", "file_name", "course_id", "assignment_id", "submitted_at", "status"],
        *results.c["model_version", "reason", "flags", "margins", "corrected_by", "comment", *TRAITS],
        *feedback.c["detector_version", "word_count"],
        *(feedback.c[category].label(category) for category in CATEGORIES),
        feedback.c.essay.is_not(None).label("has_feedback_request"),
        FEEDBACK_QUEUE.has_failed.label("has_feedback_failed"),
    )
    .select_from(
        essays.outerjoin(results, CURRENT_RESULT_JOIN).outerjoin(feedback, feedback.c.essay == essays.c.number)
    )
    .where(~IS_SUPERSEDED)
    .order_by(essays.c.submitted_at, essays.c.number)
)


def list_assignment_courses(connection: sa.Connection, scope: CourseScope, assignment_id: str) -> list[str | None]:
    query = sa.select(essays.c.course_id).where(match_scope(scope), essays.c.assignment_id == assignment_id)
    return list(connection.scalars(query.distinct()))


def list_assignment_drafts(
    connection: sa.Connection, scope: CourseScope, course_id: str | None, assignment_id: str
) -> Sequence[sa.RowMapping]:
    """`previous_overall` is that of the student's preceding essay in the course, if the same model scored both."""
    earlier, earlier_result = essays.alias("earlier"), results.alias("earlier_result")
    overall = sum((earlier_result.c[trait] for trait in TRAITS), sa.literal(0.0)) / len(TRAITS)
    previous_overall = (
        sa.select(sa.case((earlier_result.c.model_version == results.c.model_version, overall)))
        .select_from(earlier.join(earlier_result))
        .where(earlier.c.tenant == essays.c.tenant, earlier.c.student_id == essays.c.student_id)
        .where(_match_course(earlier, course_id), earlier.c.submitted_at < essays.c.submitted_at)
        .where(earlier_result.c.revision == earlier.c.revision, earlier_result.c.status == "scored")
        .where(~match_superseded(earlier))
        .order_by(earlier.c.submitted_at.desc(), earlier.c.number.desc())
        .limit(1)
        .correlate(essays, results)
    )
    query = _SELECT_DRAFTS.add_columns(previous_overall.scalar_subquery().label("previous_overall"))
    query = query.where(match_scope(scope), essays.c.assignment_id == assignment_id, _match_course(essays, course_id))
    return connection.execute(query).mappings().all()


def list_student_drafts(
    connection: sa.Connection, scope: CourseScope, student_id: str, course_id: str | None
) -> Sequence[sa.RowMapping]:
    """Return the oldest first. A `course_id` of None does not filter."""
    query = _SELECT_DRAFTS.where(match_scope(scope), essays.c.student_id == student_id)
    if course_id is not None:
        query = query.where(_match_course(essays, course_id))
    return connection.execute(query).mappings().all()


def iterate_corrections(
    connection: sa.Connection, scope: CourseScope, course_id: str | None, assignment_id: str | None
) -> Iterator[tuple[str, Sequence[float], Sequence[float]]]:
    """Yield the teacher, the teacher's scores and the model's, for each essay with both. None does not filter."""
    query = (
        sa.select(sa.func.coalesce(keys.c.label, results.c.corrected_by), results.c.model_scores, *results.c[TRAITS])
        .select_from(essays.join(results, CURRENT_RESULT_JOIN).outerjoin(keys, keys.c.id == results.c.corrected_by))
        .where(match_scope(scope), results.c.corrected_by.is_not(None), results.c.model_scores.is_not(None))
        .where(results.c.status == "scored", ~IS_SUPERSEDED)
    )
    for column, value in ((essays.c.course_id, course_id), (essays.c.assignment_id, assignment_id)):
        if value is not None:
            query = query.where(column == value)
    for teacher, model_scores, *scores in connection.execute(query):
        yield teacher, scores, model_scores


def _match_course(table: sa.FromClause, course_id: str | None) -> sa.ColumnElement[bool]:
    return sa.func.coalesce(table.c.course_id, "") == (course_id or "")
