"""The SQL conditions that enforce a key's courses."""

import sqlalchemy as sa

from traitmark.database.filtering import exclude_from_index_choice
from traitmark.database.schema import batch_essays, essays
from traitmark.domain.course_scope import CourseScope


def match_scope(
    scope: CourseScope, table: sa.FromClause = essays, *, use_course_index: bool = False
) -> sa.ColumnElement[bool]:
    """Return the condition that a row of `table`, which has `tenant` and `course_id`, is in `scope`.

    Set `use_course_index` if the query has no more selective filter.
    """
    is_in_tenant = table.c.tenant == scope.tenant
    if scope.course_ids is None:
        return is_in_tenant
    course_id = table.c.course_id if use_course_index else exclude_from_index_choice(table.c.course_id)
    return is_in_tenant & course_id.in_(scope.course_ids)


def is_essay_in_scope(connection: sa.Connection, scope: CourseScope, essay_id: str) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(essays.c.id == essay_id, match_scope(scope)))))


def is_batch_in_scope(connection: sa.Connection, scope: CourseScope, batch_id: str) -> bool:
    """Return whether the batch exists, and all of its essays are in `scope`."""
    query = sa.select(essays.c.tenant, essays.c.course_id).join(batch_essays).where(batch_essays.c.batch == batch_id)
    rows = connection.execute(query.distinct()).all()
    return bool(rows) and all(tenant == scope.tenant and scope.includes(course_id) for tenant, course_id in rows)
