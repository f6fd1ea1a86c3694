"""Moving stored essays to a rubric's latest version. This is the only way that a rubric changes a past grade."""

from collections.abc import Sequence

import sqlalchemy as sa

from traitmark.database import audit, essay_rubrics
from traitmark.database.connection import Database
from traitmark.database.course_scope import match_scope
from traitmark.database.essay_rubrics import EssayRubric
from traitmark.database.results import repeat_current_results
from traitmark.database.tenants import lock_tenant
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import NotFoundError
from traitmark.domain.grading import filter_teacher_levels, grade_criteria
from traitmark.domain.rubric import TRAITS
from traitmark.services.grades import build_grade, get_teacher_levels
from traitmark.services.rubrics import parse_criteria, require_rubric
from traitmark_client.rubric_schemas import RegradeRequest, RegradeResult

_CHUNK_SIZE = 500


def regrade_essays(
    database: Database, scope: CourseScope, actor: str, name: str, request: RegradeRequest
) -> RegradeResult:
    """Work in short transactions. After a failure, the same call moves the remaining essays."""
    with database.read() as connection:
        rubric = require_rubric(connection, scope.tenant, name)
        # Otherwise a forgotten course_id would look like an assignment that is up to date.
        if request.assignment_id and not essay_rubrics.has_assignment(
            connection, match_scope(scope), request.course_id, request.assignment_id
        ):
            raise NotFoundError(
                f"There are no essays with assignment_id={request.assignment_id!r} and course_id={request.course_id!r}."
            )
    selection = essay_rubrics.select_essays_to_regrade(
        match_scope(scope), name, rubric["version"], request.course_id, request.assignment_id
    )
    result = RegradeResult(rubric=name, version=rubric["version"], regraded=0, changed=0, cleared=0)
    last_number = 0
    while True:
        with database.read() if request.dry_run else database.write() as connection:
            if not request.dry_run:
                lock_tenant(connection, scope.tenant)
            if not (rows := essay_rubrics.list_selected_essays(connection, selection, last_number, _CHUNK_SIZE)):
                return result
            entries = _plan_regrade(rows, rubric, result)
            if not request.dry_run:
                if not last_number:
                    essay_count = essay_rubrics.count_selected_essays(connection, selection)
                    detail = _describe_regrade(result, request, essay_count)
                    audit.insert_entry(connection, scope.tenant, actor, "regrade", detail)
                essay_rubrics.replace_essay_rubrics(connection, entries)
                scored_numbers = [row["number"] for row in rows if row["status"] == "scored"]
                repeat_current_results(connection, scope.tenant, scored_numbers)
            last_number = rows[-1]["number"]


def _plan_regrade(rows: Sequence[sa.RowMapping], rubric: sa.RowMapping, result: RegradeResult) -> list[EssayRubric]:
    """Return the new entry of each of `rows`, and add them to the counts in `result`."""
    criteria = parse_criteria(rubric["criteria"])
    entries = []
    for row in rows:
        teacher_levels = filter_teacher_levels(criteria, get_teacher_levels(row))
        scores = {trait: row[trait] for trait in TRAITS} if row["status"] == "scored" else None
        if scores and (old_grade := build_grade(row, scores)):
            result.changed += old_grade.criteria != grade_criteria(criteria, scores, teacher_levels)
        result.cleared += teacher_levels != get_teacher_levels(row)
        result.regraded += 1
        graded_by = row["graded_by"] if teacher_levels else None
        entries.append(EssayRubric(row["number"], row["revision"] + 1, rubric["number"], teacher_levels, graded_by))
    return entries


def _describe_regrade(result: RegradeResult, request: RegradeRequest, essay_count: int) -> str:
    fields = {"course": request.course_id, "assignment": request.assignment_id}
    filters = "".join(f", {name} {value}" for name, value in fields.items() if value)
    return f"rubric {result.rubric}, version {result.version}{filters}, {essay_count} essays"
