"""Queries that return essays joined to their results, all with the same columns and scoped to one tenant."""

from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

import sqlalchemy as sa

from traitmark.database.course_scope import match_scope
from traitmark.database.drafts import match_superseded
from traitmark.database.essay_filters import EssayListFilter, build_list_conditions
from traitmark.database.essay_rubrics import RUBRIC_COLUMNS, join_current_rubric, join_revision_rubric
from traitmark.database.jobs import JOB_QUEUE
from traitmark.database.schema import (
    CURRENT_RESULT_JOIN,
    batch_essays,
    essay_rubrics,
    essays,
    jobs,
    keys,
    results,
    rubrics,
)
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.rubric import TRAITS

_IS_LEASED = sa.exists().where(jobs.c.essay == essays.c.number, JOB_QUEUE.match_leased())
_STATUS = sa.func.coalesce(results.c.status, sa.case((_IS_LEASED, "scoring"), else_="queued"))


def _select_key_label(key_id: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
    label = sa.select(keys.c.label).where(keys.c.id == key_id).scalar_subquery()
    return sa.case((key_id.is_not(None), sa.func.coalesce(label, key_id)))


IS_SUPERSEDED = match_superseded(essays)
_SELECT_COLUMNS = sa.select(
    *essays.c["number", "id", "student_id", "student_name", "course_id", "assignment_id", "file_name"],
    *essays.c["created_at", "submitted_at"],
    sa.func.coalesce(essays.c.external_id, essays.c.row_id).label("external_id"),
    IS_SUPERSEDED.label("superseded"),
    _select_key_label(results.c.corrected_by).label("corrected_by"),
    _select_key_label(results.c.withdrawn_by).label("withdrawn_by"),
    *results.c["position", "model_version", "reason", "flags", "margins", "model_scores", "comment", *TRAITS],
    *RUBRIC_COLUMNS,
    _select_key_label(essay_rubrics.c.graded_by).label("graded_by"),
    _STATUS.label("status"),
    sa.func.coalesce(results.c.revision, 0).label("revision"),
    results.c.created_at.label("finished_at"),
).where(essays.c.tenant == sa.bindparam("tenant"))

# One row per essay with its current result, and one row per result.
_SELECT_CURRENT = _SELECT_COLUMNS.select_from(join_current_rubric(essays.outerjoin(results, CURRENT_RESULT_JOIN)))
_SELECT_REVISIONS = _SELECT_COLUMNS.select_from(join_revision_rubric(results.join(essays)))

_SELECT_BY_NUMBER = _SELECT_CURRENT.where(essays.c.number == sa.bindparam("number"))
_SELECT_BY_ID = _SELECT_CURRENT.where(essays.c.id == sa.bindparam("id"))


def find_essay(connection: sa.Connection, tenant: str, essay_id: str) -> sa.RowMapping | None:
    return _execute_for_tenant(connection, _SELECT_BY_ID, tenant, id=essay_id).first()


def get_essay_by_number(connection: sa.Connection, tenant: str, essay_number: int) -> sa.RowMapping:
    return _execute_for_tenant(connection, _SELECT_BY_NUMBER, tenant, number=essay_number).one()


def get_revision(connection: sa.Connection, tenant: str, essay_number: int, revision: int) -> sa.RowMapping:
    query = _SELECT_REVISIONS.where(results.c.essay == essay_number, results.c.revision == revision)
    return _execute_for_tenant(connection, query, tenant).one()


def list_revisions(connection: sa.Connection, tenant: str, essay_id: str) -> Sequence[sa.RowMapping]:
    query = _SELECT_REVISIONS.where(essays.c.id == essay_id).order_by(results.c.revision)
    return _execute_for_tenant(connection, query, tenant).all()


def list_essays(
    connection: sa.Connection,
    scope: CourseScope,
    filters: EssayListFilter,
    after_number: int | None,
    limit: int,
    *,
    is_descending: bool,
) -> Sequence[sa.RowMapping]:
    scope = scope.narrow(filters.course_id)
    if scope.course_ids and len(scope.course_ids) > 1 and not filters.is_more_selective_than_course:
        # The index is ordered only within one course. Given several, both planners scan all essays in order instead.
        pages = [
            list_essays(connection, scope.narrow(course_id), filters, after_number, limit, is_descending=is_descending)
            for course_id in set(scope.course_ids)
        ]
        return sorted(chain.from_iterable(pages), key=itemgetter("number"), reverse=is_descending)[:limit]
    number = essays.c.number
    query = _SELECT_CURRENT.where(*build_list_conditions(connection, scope, filters))
    if after_number is not None:
        query = query.where(number < after_number if is_descending else number > after_number)
    if filters.status in ("queued", "scoring"):
        query = query.where(_STATUS.in_([filters.status]))
    query = query.order_by(number.desc() if is_descending else number).limit(limit)
    return _execute_for_tenant(connection, query, scope.tenant).all()


def list_rubric_criteria(connection: sa.Connection, scope: CourseScope, filters: EssayListFilter) -> Sequence[str]:
    """Return the stored criteria of each rubric version that an essay of the list is on."""
    uses_rubric = sa.exists().where(essay_rubrics.c.rubric == rubrics.c.number, essay_rubrics.c.last_revision.is_(None))
    uses_rubric = uses_rubric.select_from(essay_rubrics.join(essays).outerjoin(results, CURRENT_RESULT_JOIN))
    uses_rubric = uses_rubric.where(*build_list_conditions(connection, scope, filters))
    query = sa.select(rubrics.c.criteria).where(rubrics.c.tenant == scope.tenant, uses_rubric)
    return connection.scalars(query.order_by(rubrics.c.number)).all()


def list_feed(
    connection: sa.Connection, scope: CourseScope, after_position: int, limit: int
) -> Sequence[sa.RowMapping]:
    query = _SELECT_REVISIONS.where(
        results.c.tenant == scope.tenant, results.c.position > after_position, match_scope(scope)
    )
    return _execute_for_tenant(connection, query.order_by(results.c.position).limit(limit), scope.tenant).all()


def list_batch_essays(connection: sa.Connection, tenant: str, batch_id: str) -> Sequence[sa.RowMapping]:
    query = (
        _SELECT_CURRENT.join(batch_essays, batch_essays.c.essay == essays.c.number)
        .where(batch_essays.c.batch == batch_id)
        .order_by(batch_essays.c.position)
    )
    return _execute_for_tenant(connection, query, tenant).all()


def _execute_for_tenant(
    connection: sa.Connection, query: sa.Executable, tenant: str, **parameters: object
) -> sa.MappingResult:
    return connection.execute(query, {"tenant": tenant, **parameters}).mappings()
