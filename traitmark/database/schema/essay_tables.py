"""Essays, their contents, their results and batches."""

import sqlalchemy as sa

from traitmark.database.schema.base import Serial, define_foreign_key, define_required, define_timestamp, metadata
from traitmark.database.schema.compressed_binary import CompressedBinary
from traitmark.domain.rubric import TRAITS


def _define_partial_index(name: str, column_names: tuple[str, ...], condition: str) -> sa.Index:
    return sa.Index(name, *column_names, postgresql_where=sa.text(condition), sqlite_where=sa.text(condition))


essays = sa.Table(
    "essays",
    metadata,
    sa.Column("number", Serial, primary_key=True),
    define_required("id", unique=True),
    define_foreign_key("tenant", "tenants.name"),
    # Copied from the current result; "queued" and 0 until there is one.
    define_required("status", default="queued"),
    define_required("revision", sa.Integer, default=0),
    sa.Column("external_id", sa.Text),
    # A table row's id, if it cannot be the external_id because an earlier table used it.
    sa.Column("row_id", sa.Text),
    sa.Column("student_id", sa.Text),
    sa.Column("student_name", sa.Text),
    sa.Column("course_id", sa.Text),
    sa.Column("assignment_id", sa.Text),
    sa.Column("file_name", sa.Text),
    sa.Column("named_model", sa.Text),
    define_required("content_digest"),
    # For a file that was uploaded to an assignment: a digest without the prompt, to recognize a repeated upload.
    sa.Column("upload_digest", sa.Text),
    # True if the current result has flags or no scores, and is not a teacher's correction.
    define_required("needs_review", sa.Boolean, server_default=sa.false()),
    # The model version of a rescore that failed and left the current result in place.
    sa.Column("failed_rescore_version", sa.Text),
    define_timestamp(),
    define_required("submitted_at", sa.Double, server_default="0"),
    sa.UniqueConstraint("tenant", "external_id"),
    sa.Index(None, "tenant", "number"),
    sa.Index(None, "tenant", "needs_review", "number"),
    sa.Index(None, "tenant", "created_at"),
    sa.Index(None, "tenant", "status", "number"),
    sa.Index(None, "tenant", "student_id", "number"),
    sa.Index(None, "tenant", "assignment_id", "number"),
    _define_partial_index("essays_failed_rescore_ix", ("tenant",), "failed_rescore_version IS NOT NULL"),
    _define_partial_index("essays_course_ix", ("tenant", "course_id", "number"), "course_id IS NOT NULL"),
    _define_partial_index("essays_upload_ix", ("tenant", "upload_digest"), "upload_digest IS NOT NULL"),
    _define_partial_index("essays_row_id_ix", ("tenant", "row_id"), "row_id IS NOT NULL"),
    _define_partial_index(
        "essays_draft_ix",
        ("tenant", "student_id", "assignment_id", "submitted_at"),
        "student_id IS NOT NULL AND assignment_id IS NOT NULL",
    ),
    sqlite_autoincrement=True,  # cursors and leases reference essay numbers, so they must never be reused
)

# Separate from `essays`, so that lists and updates never read the text.
contents = sa.Table(
    "contents",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    # The uploaded file. Cleared once a worker has extracted `text`.
    sa.Column("document", CompressedBinary),
    sa.Column("text", sa.Text),
    sa.Column("prompt", sa.Text),
    # The parts that were not scored, as [{"type", "text"}]. Null if there are none.
    sa.Column("excluded", sa.JSON(none_as_null=True)),
    # Flags that cannot be computed from `text`, which every result of the model repeats. Null if there are none.
    sa.Column("flags", sa.JSON(none_as_null=True)),
)

results = sa.Table(
    "results",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    define_required("tenant"),
    define_required("position", sa.BigInteger),
    define_required("status"),
    *(sa.Column(trait, sa.Double) for trait in TRAITS),
    sa.Column("model_version", sa.Text),
    sa.Column("reason", sa.Text),
    *(sa.Column(name, sa.JSON(none_as_null=True)) for name in ("flags", "margins", "model_scores")),
    # The id of a teacher's key. If set, the trait columns are the teacher's scores and `model_scores` the model's.
    sa.Column("corrected_by", sa.Text),
    sa.Column("comment", sa.Text),
    # The id of the key that withdrew the previous revision's correction.
    sa.Column("withdrawn_by", sa.Text),
    define_timestamp(),
    sa.UniqueConstraint("tenant", "position"),
    sa.Index(None, "created_at"),
)

# Joins an essay to its current (latest) result.
CURRENT_RESULT_JOIN = (results.c.essay == essays.c.number) & (results.c.revision == essays.c.revision)

batches = sa.Table(
    "batches",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    define_foreign_key("tenant", "tenants.name"),
    sa.Column("external_id", sa.Text),
    define_required("content_digest"),
    sa.Column("file_name", sa.Text),
    # Null unless all of the batch's essays share the value.
    sa.Column("course_id", sa.Text),
    sa.Column("assignment_id", sa.Text),
    # The number of essays that the batch created. Release 0.1.0 did not record it.
    sa.Column("added", sa.Integer),
    define_required("search_text", server_default=""),
    define_timestamp(),
    sa.UniqueConstraint("tenant", "external_id"),
    sa.Index(None, "tenant", "created_at", "id"),
    sa.Index(None, "tenant", "course_id", "created_at"),
    sa.Index(None, "tenant", "assignment_id", "created_at"),
)

# Many-to-many: an essay that is resubmitted with the same external_id belongs to both batches.
batch_essays = sa.Table(
    "batch_essays",
    metadata,
    define_foreign_key("batch", "batches.id", primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    define_foreign_key("essay", "essays.number", index=True),
)
