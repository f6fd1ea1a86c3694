"""An essay's grade: binding the essay to a rubric version, computing the grade, and storing a teacher's levels."""

from collections.abc import Collection, Mapping, Sequence

import sqlalchemy as sa

from traitmark.database import essay_rubrics
from traitmark.database.essay_rubrics import EssayRubric
from traitmark.domain import grading
from traitmark.domain.errors import ConflictError, InputError, NotFoundError
from traitmark.services.rubrics import parse_criteria, require_rubric
from traitmark_client.schemas import Grade


def build_grade(row: sa.RowMapping, scores: Mapping[str, float] | None) -> Grade | None:
    """`row` has RUBRIC_COLUMNS and `graded_by`."""
    if row["rubric"] is None or scores is None:
        return None
    criteria = parse_criteria(row["rubric_criteria"])
    criterion_grades = grading.grade_criteria(criteria, scores, row["teacher_levels"] or {})
    return Grade(
        rubric=row["rubric"],
        version=row["rubric_version"],
        points=grading.compute_total_points(criterion_grades.values()),
        max_points=grading.compute_max_points(criteria),
        criteria=criterion_grades,
        graded_by=row["graded_by"],
    )


def bind_rubrics(
    connection: sa.Connection,
    tenant: str,
    essay_numbers: Sequence[int],
    rubric_names: Sequence[str | None],
    new_indexes: Collection[int],
) -> None:
    """Bind each new essay to the latest version of its rubric. An essay that already existed must not change."""
    names_by_index = {index: name for index, name in enumerate(rubric_names) if name is not None}
    if not names_by_index:
        return
    try:
        rubric_rows = {name: require_rubric(connection, tenant, name) for name in set(names_by_index.values())}
    except NotFoundError as error:
        raise InputError(f"rubric: {error}") from None
    entries = [
        EssayRubric(essay_numbers[index], 0, rubric_rows[name]["number"])
        for index, name in names_by_index.items()
        if index in new_indexes
    ]
    essay_rubrics.insert_essay_rubrics(connection, entries)
    if reposted := {(essay_numbers[index], name) for index, name in names_by_index.items() if index not in new_indexes}:
        stored = essay_rubrics.list_rubric_names(connection, {number for number, _ in reposted})
        if mismatches := reposted - stored:
            raise _build_repost_error(min(mismatches)[1])


def require_batch_rubrics(connection: sa.Connection, batch_id: str, rubric_names: set[str]) -> None:
    """Raise ConflictError if a batch is posted again with a rubric that none of its essays ever had."""
    if rubric_names:
        stored = essay_rubrics.list_rubric_names(connection, essay_rubrics.list_batch_numbers(connection, batch_id))
        if new_names := rubric_names - {name for _, name in stored}:
            raise _build_repost_error(min(new_names))


def _build_repost_error(rubric_name: str) -> ConflictError:
    return ConflictError(
        f"At least one essay was already posted without the rubric {rubric_name!r}. "
        "Regrade its assignment on that rubric first, or post it without the rubric."
    )


def store_teacher_levels(
    connection: sa.Connection, row: sa.RowMapping, actor: str, teacher_levels: Mapping[str, str]
) -> None:
    """Apply `teacher_levels` from the next revision of the essay in `row`, which the caller then inserts."""
    if teacher_levels != get_teacher_levels(row):
        rubric_number = essay_rubrics.get_current_rubric_number(connection, row["number"])
        graded_by = actor if teacher_levels else None
        entry = EssayRubric(row["number"], row["revision"] + 1, rubric_number, teacher_levels, graded_by)
        essay_rubrics.replace_essay_rubrics(connection, [entry])


def get_teacher_levels(row: sa.RowMapping) -> Mapping[str, str]:
    return row["teacher_levels"] or {}


def merge_teacher_levels(
    row: sa.RowMapping, changes: Mapping[str, str | None], *, has_scores: bool
) -> Mapping[str, str]:
    """Return the teacher's levels of the essay in `row` after `changes`. Raise InputError if a change is invalid."""
    if not changes:
        return get_teacher_levels(row)
    if row["rubric"] is None:
        raise InputError("criteria: the essay has no rubric. Regrade its assignment on one first.")
    if not has_scores:
        raise InputError("criteria: the essay has no scores, so it has no grade. Set all six scores too.")
    return grading.update_teacher_levels(parse_criteria(row["rubric_criteria"]), get_teacher_levels(row), changes)
