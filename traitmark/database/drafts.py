"""Whether an essay has a later draft. It is computed on read, so neither a post nor an erasure updates other essays."""

import sqlalchemy as sa

from traitmark.database.filtering import match_null_safe
from traitmark.database.schema import essays

_LATER_DRAFTS = essays.alias("later_drafts")


def match_superseded(table: sa.FromClause) -> sa.ColumnElement[bool]:
    """`table` has the columns of `essays` that identify a draft."""
    has_later_draft = sa.exists().where(
        *(_LATER_DRAFTS.c[name] == table.c[name] for name in ("tenant", "student_id", "assignment_id")),
        _LATER_DRAFTS.c.submitted_at > table.c.submitted_at,
        match_null_safe(_LATER_DRAFTS.c.course_id, table.c.course_id),
    )
    # CASE keeps this one index lookup per row. PostgreSQL could otherwise hash the whole table for an anti-join.
    return sa.case((table.c.student_id.is_(None), sa.false()), else_=has_later_draft.correlate(table))
