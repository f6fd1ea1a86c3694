"""Schools' rubrics, and the rubric that applies to each revision of an essay."""

import sqlalchemy as sa

from traitmark.database.schema.base import Serial, define_foreign_key, define_required, define_timestamp, metadata

# Rows are never updated: a grade is computed when it is read, from the scores and one of these versions.
rubrics = sa.Table(
    "rubrics",
    metadata,
    sa.Column("number", Serial, primary_key=True),
    define_foreign_key("tenant", "tenants.name"),
    define_required("name"),
    define_required("version", sa.Integer),
    # JSON, kept as text so that it can be the key of a cache.
    define_required("criteria"),
    define_timestamp(),
    sa.UniqueConstraint("tenant", "name", "version"),
)

# A row applies to the essay's revisions from `first_revision` to `last_revision`, so a worker's results inherit it.
essay_rubrics = sa.Table(
    "essay_rubrics",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    sa.Column("first_revision", sa.Integer, primary_key=True),
    # Null in the current row.
    sa.Column("last_revision", sa.Integer),
    define_foreign_key("rubric", "rubrics.number"),
    # The level names of teacher-judged criteria, by criterion name. Null if there are none.
    sa.Column("teacher_levels", sa.JSON(none_as_null=True)),
    # The id of the key that last changed `teacher_levels`.
    sa.Column("graded_by", sa.Text),
    sa.Index(None, "rubric", "essay"),
)
