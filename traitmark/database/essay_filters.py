"""The filters of an essay list, as SQL conditions that use the most selective index."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from traitmark.database.catalog import select_student_ids
from traitmark.database.course_scope import match_scope
from traitmark.database.drafts import match_superseded
from traitmark.database.filtering import exclude_from_index_choice
from traitmark.database.schema import batch_essays, essays
from traitmark.domain.course_scope import CourseScope

# A search that matches more students finds a page sooner by scanning the essays in order.
_MAX_INDEXED_STUDENTS = 100
_CANDIDATES = essays.alias("candidates")


@dataclass(frozen=True)
class EssayListFilter:
    """A field that is None does not filter."""

    course_id: str | None = None
    assignment_id: str | None = None
    student_id: str | None = None
    external_id: str | None = None
    batch_id: str | None = None
    status: str | None = None
    needs_review: bool | None = None
    review: bool | None = None
    superseded: bool | None = None
    search: str = ""
    has_course: bool | None = None

    @property
    def is_more_selective_than_course(self) -> bool:
        return any((self.assignment_id, self.student_id, self.external_id, self.batch_id))


def build_list_conditions(
    connection: sa.Connection, scope: CourseScope, filters: EssayListFilter
) -> list[sa.ColumnElement[bool]]:
    scope = scope.narrow(filters.course_id)
    conditions, number_queries = _resolve_search(connection, scope, filters)
    number_queries += _select_numbers(scope.tenant, filters)
    conditions += [essays.c.number.in_(query) for query in number_queries]
    has_selective_filter = bool(number_queries)

    def get_column(name: str) -> sa.ColumnElement[Any]:
        return exclude_from_index_choice(essays.c[name]) if has_selective_filter else essays.c[name]

    for name, value in (("student_id", filters.student_id), ("assignment_id", filters.assignment_id)):
        if value is not None:
            conditions.append(get_column(name) == value)
            has_selective_filter = True
    conditions.append(match_scope(scope, use_course_index=not has_selective_filter))
    has_selective_filter |= scope.course_ids is not None
    if filters.status is not None:
        # The column stores "queued" for a leased essay too.
        conditions.append(get_column("status") == ("queued" if filters.status == "scoring" else filters.status))
    is_unreviewed = get_column("needs_review") == sa.true()
    for expected, condition in (
        (filters.needs_review, is_unreviewed & (exclude_from_index_choice(essays.c.status) == "scored")),
        (filters.review, is_unreviewed & ~match_superseded(essays)),
        (filters.has_course, exclude_from_index_choice(essays.c.course_id).is_not(None)),
        (filters.superseded, match_superseded(essays)),
    ):
        if expected is not None:
            conditions.append(condition if expected else ~condition)
    return conditions


def _select_numbers(tenant: str, filters: EssayListFilter) -> list[sa.SelectBase]:
    queries: list[sa.SelectBase] = []
    if filters.external_id is not None:
        numbers = sa.select(_CANDIDATES.c.number).where(_CANDIDATES.c.tenant == tenant)
        queries.append(
            sa.union_all(
                *(numbers.where(column == filters.external_id) for column in _CANDIDATES.c["external_id", "row_id"])
            )
        )
    if filters.batch_id is not None:
        queries.append(sa.select(batch_essays.c.essay).where(batch_essays.c.batch == filters.batch_id))
    return queries


def _resolve_search(
    connection: sa.Connection, scope: CourseScope, filters: EssayListFilter
) -> tuple[list[sa.ColumnElement[bool]], list[sa.SelectBase]]:
    """Return the search as conditions on `essays`, or as queries of essay numbers."""
    if not (search := filters.search.strip()):
        return [], []
    matching_students = select_student_ids(scope, search)
    matches_student = exclude_from_index_choice(essays.c.student_id).in_(matching_students)
    if filters.assignment_id or filters.batch_id:
        return [matches_student | essays.c.file_name.icontains(search, autoescape=True)], []
    student_ids = connection.scalars(matching_students.limit(_MAX_INDEXED_STUDENTS + 1)).all()
    if len(student_ids) > _MAX_INDEXED_STUDENTS:
        return [matches_student], []
    is_match = (_CANDIDATES.c.tenant == scope.tenant) & _CANDIDATES.c.student_id.in_(student_ids)
    return [], [sa.select(_CANDIDATES.c.number).where(is_match)]
