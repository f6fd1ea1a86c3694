"""The rubric version and the teacher's levels that apply to each revision of an essay."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.integer_lists import match_any
from traitmark.database.schema import CURRENT_RESULT_JOIN, batch_essays, essay_rubrics, essays, results, rubrics
from traitmark.domain.rubric import TRAITS

RUBRIC_COLUMNS = (
    rubrics.c.name.label("rubric"),
    rubrics.c.version.label("rubric_version"),
    rubrics.c.criteria.label("rubric_criteria"),
    essay_rubrics.c.teacher_levels,
)
_IS_CURRENT = essay_rubrics.c.last_revision.is_(None)


@dataclass(frozen=True)
class EssayRubric:
    essay_number: int
    # The first revision that it applies to: one more than the essay's current revision.
    first_revision: int
    rubric_number: int
    teacher_levels: Mapping[str, str] | None = None
    graded_by: str | None = None


def join_current_rubric(source: sa.FromClause) -> sa.Join:
    """Add the tables of RUBRIC_COLUMNS to `source`, which contains `essays`."""
    return _join_rubric(source, (essay_rubrics.c.essay == essays.c.number) & _IS_CURRENT)


def join_revision_rubric(source: sa.FromClause) -> sa.Join:
    """Add the tables of RUBRIC_COLUMNS to `source`, as they were at each row of `results`."""
    last_revision = sa.func.coalesce(essay_rubrics.c.last_revision, results.c.revision)
    covers_revision = results.c.revision.between(essay_rubrics.c.first_revision, last_revision)
    return _join_rubric(source, (essay_rubrics.c.essay == results.c.essay) & covers_revision)


def _join_rubric(source: sa.FromClause, condition: sa.ColumnElement[bool]) -> sa.Join:
    return source.outerjoin(essay_rubrics, condition).outerjoin(rubrics, rubrics.c.number == essay_rubrics.c.rubric)


def insert_essay_rubrics(connection: sa.Connection, entries: Sequence[EssayRubric]) -> None:
    """Insert `entries` for essays that have no current row."""
    rows = [
        {
            "essay": entry.essay_number,
            "first_revision": entry.first_revision,
            "rubric": entry.rubric_number,
            "teacher_levels": entry.teacher_levels or None,
            "graded_by": entry.graded_by,
        }
        for entry in entries
    ]
    insert_rows(connection, essay_rubrics, rows)


def replace_essay_rubrics(connection: sa.Connection, entries: Sequence[EssayRubric]) -> None:
    """Make `entries` current. Past revisions keep their rows. The caller holds `lock_tenant`."""
    parameters = [{"essay_number": entry.essay_number, "new_revision": entry.first_revision} for entry in entries]
    is_replaced = (essay_rubrics.c.essay == sa.bindparam("essay_number")) & _IS_CURRENT
    new_revision = sa.bindparam("new_revision", type_=sa.Integer)
    # A row that no revision has used yet has the primary key of its replacement.
    connection.execute(
        essay_rubrics.delete().where(is_replaced, essay_rubrics.c.first_revision == new_revision), parameters
    )
    connection.execute(essay_rubrics.update().where(is_replaced).values(last_revision=new_revision - 1), parameters)
    insert_essay_rubrics(connection, entries)


def get_current_rubric_number(connection: sa.Connection, essay_number: int) -> int:
    query = sa.select(essay_rubrics.c.rubric).where(essay_rubrics.c.essay == essay_number, _IS_CURRENT)
    return int(connection.execute(query).scalar_one())


def list_rubric_names(connection: sa.Connection, essay_numbers: Collection[int]) -> set[tuple[int, str]]:
    """Return `(essay number, rubric name)` for each rubric that one of the essays has or had."""
    query = sa.select(essay_rubrics.c.essay, rubrics.c.name).join(rubrics)
    rows = connection.execute(query.where(match_any(essay_rubrics.c.essay, "numbers")), {"numbers": essay_numbers})
    return {(essay_number, name) for essay_number, name in rows}


def list_batch_numbers(connection: sa.Connection, batch_id: str) -> Sequence[int]:
    return connection.scalars(sa.select(batch_essays.c.essay).filter_by(batch=batch_id)).all()


def has_assignment(
    connection: sa.Connection, scope_condition: sa.ColumnElement[bool], course_id: str | None, assignment_id: str
) -> bool:
    query = sa.select(essays.c.number).filter_by(course_id=course_id, assignment_id=assignment_id)
    return connection.scalar(query.where(scope_condition).limit(1)) is not None


def select_essays_to_regrade(
    scope_condition: sa.ColumnElement[bool], name: str, version: int, course_id: str | None, assignment_id: str | None
) -> sa.Select[*tuple[object, ...]]:
    """Select the assignment's essays that are not on `version`, or without `assignment_id`, those on older versions."""
    is_outdated = (rubrics.c.name == name) & (rubrics.c.version < version)
    if assignment_id is None:
        conditions = [is_outdated] if course_id is None else [is_outdated, essays.c.course_id == course_id]
    else:
        has_other_rubric = rubrics.c.name.is_distinct_from(name)
        conditions = [essays.c.assignment_id == assignment_id, essays.c.course_id == course_id]
        conditions.append(is_outdated | has_other_rubric)
    return (
        sa.select(*essays.c["number", "revision", "status"], *results.c[TRAITS], *RUBRIC_COLUMNS)
        .add_columns(essay_rubrics.c.graded_by)
        .select_from(join_current_rubric(essays.outerjoin(results, CURRENT_RESULT_JOIN)))
        .where(scope_condition, *conditions)
    )


def count_selected_essays(connection: sa.Connection, selection: sa.Select[*tuple[object, ...]]) -> int:
    return connection.execute(selection.with_only_columns(sa.func.count())).scalar_one()


def list_selected_essays(
    connection: sa.Connection, selection: sa.Select[*tuple[object, ...]], after_number: int, limit: int
) -> Sequence[sa.RowMapping]:
    query = selection.where(essays.c.number > after_number).order_by(essays.c.number).limit(limit)
    return connection.execute(query).mappings().all()
