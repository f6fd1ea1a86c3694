"""Word-level feedback: one row per essay, which is first a queued request and then its result."""

import sqlalchemy as sa

from traitmark.database.schema.base import define_foreign_key, define_required, metadata
from traitmark.scoring.feedback.edit_tags import CATEGORIES

feedback = sa.Table(
    "feedback",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    define_required("tenant"),
    # The earliest time of the next claim. NULL once the result is stored; until then, every column below is NULL.
    sa.Column("due_at", sa.Double),
    define_required("attempts", sa.Integer),
    sa.Column("detector_version", sa.Text),
    sa.Column("word_count", sa.Integer),
    # The annotations that are not dismissed, so that reports can sum them without reading `annotations`.
    *(sa.Column(f"{category.replace(' ', '_')}_count", sa.Integer, key=category) for category in CATEGORIES),
    sa.Column("dismissed_ids", sa.JSON(none_as_null=True)),
    sa.Column("annotations", sa.JSON(none_as_null=True)),
    sa.Index(None, "tenant", "due_at"),
)
