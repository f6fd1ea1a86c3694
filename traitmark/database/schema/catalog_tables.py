"""The catalog of courses, assignments and students, so that listing them never scans `essays`."""

import sqlalchemy as sa

from traitmark.database.schema.base import Serial, define_foreign_key, define_required, define_timestamp, metadata

# Rows are never updated, so concurrent posts to one assignment share no row lock. A student has one row for each
# course and name. A row is deleted with the last essay that refers to it.
catalog = sa.Table(
    "catalog",
    metadata,
    sa.Column("number", Serial, primary_key=True),
    define_foreign_key("tenant", "tenants.name"),
    define_required("kind"),
    define_required("identifier"),
    sa.Column("course_id", sa.Text),
    sa.Column("student_name", sa.Text),
    define_required("digest"),
    define_required("search_text"),
    define_timestamp(),
    sa.UniqueConstraint("tenant", "kind", "identifier", "digest"),
    sa.Index(None, "tenant", "kind", "number"),
    sa.Index(None, "tenant", "kind", "course_id", "number"),
)
