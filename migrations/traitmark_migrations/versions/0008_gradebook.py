"""Courses, names, drafts, comments, the catalog, course-limited keys and sessions."""

from itertools import batched

import sqlalchemy as sa
from alembic import op

from traitmark.domain.catalog import CatalogEntry, EntryKind

revision = "0008"
down_revision = "0007"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _upgrade_essays()
    _upgrade_batches()
    _create_catalog()
    op.add_column("results", sa.Column("comment", sa.Text()))
    op.add_column("results", sa.Column("withdrawn_by", sa.Text()))
    op.add_column("keys", sa.Column("course_ids", sa.JSON()))
    op.create_table(
        "sessions",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("key_digest", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="sessions_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("digest", name="sessions_pk"),
    )
    op.create_index("sessions_expires_at_ix", "sessions", ["expires_at"])


def _upgrade_essays() -> None:
    for name in ("course_id", "student_name", "row_id", "upload_digest"):
        op.add_column("essays", sa.Column(name, sa.Text()))
    op.add_column("essays", sa.Column("submitted_at", sa.Double(), nullable=False, server_default="0"))
    op.execute(
        "UPDATE essays SET submitted_at = created_at, "
        "needs_review = (needs_review OR status IN ('unscorable', 'failed'))"
    )
    for name, columns, condition in (
        ("essays_course_ix", ["tenant", "course_id", "number"], "course_id IS NOT NULL"),
        ("essays_upload_ix", ["tenant", "upload_digest"], "upload_digest IS NOT NULL"),
        ("essays_row_id_ix", ["tenant", "row_id"], "row_id IS NOT NULL"),
        (
            "essays_draft_ix",
            ["tenant", "student_id", "assignment_id", "submitted_at"],
            "student_id IS NOT NULL AND assignment_id IS NOT NULL",
        ),
    ):
        op.create_index(name, "essays", columns, postgresql_where=sa.text(condition), sqlite_where=sa.text(condition))


def _upgrade_batches() -> None:
    for name in ("file_name", "course_id", "assignment_id"):
        op.add_column("batches", sa.Column(name, sa.Text()))
    op.add_column("batches", sa.Column("added", sa.Integer()))
    op.add_column("batches", sa.Column("search_text", sa.Text(), nullable=False, server_default=""))
    op.execute(
        """UPDATE batches SET assignment_id = (
            SELECT CASE WHEN count(assignment_id) = count(*) AND min(assignment_id) = max(assignment_id)
                THEN min(assignment_id) END
            FROM batch_essays JOIN essays ON essays.number = batch_essays.essay WHERE batch_essays.batch = batches.id
        )"""
    )
    op.execute(
        "UPDATE batches SET search_text = lower(coalesce(assignment_id, '') || ' ' || coalesce(external_id, ''))"
    )
    op.create_index("batches_tenant_created_at_id_ix", "batches", ["tenant", "created_at", "id"])
    op.create_index("batches_tenant_course_id_created_at_ix", "batches", ["tenant", "course_id", "created_at"])
    op.create_index("batches_tenant_assignment_id_created_at_ix", "batches", ["tenant", "assignment_id", "created_at"])


def _create_catalog() -> None:
    catalog = op.create_table(
        "catalog",
        sa.Column("number", SERIAL, nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("identifier", sa.Text(), nullable=False),
        sa.Column("course_id", sa.Text()),
        sa.Column("student_name", sa.Text()),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="catalog_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("number", name="catalog_pk"),
        sa.UniqueConstraint("tenant", "kind", "identifier", "digest", name="catalog_tenant_kind_identifier_digest_uq"),
    )
    kinds: tuple[EntryKind, ...] = ("assignment", "student")
    for kind in kinds:
        query = sa.text(
            f"SELECT tenant, {kind}_id, min(created_at) FROM essays WHERE {kind}_id IS NOT NULL "
            f"GROUP BY tenant, {kind}_id ORDER BY min(number)"
        )
        for chunk in batched(op.get_bind().execute(query).all(), 5_000, strict=False):
            rows = [
                CatalogEntry(kind, identifier, None).build_row(tenant) | {"created_at": created_at}
                for tenant, identifier, created_at in chunk
            ]
            op.get_bind().execute(catalog.insert(), rows)
    op.create_index("catalog_tenant_kind_number_ix", "catalog", ["tenant", "kind", "number"])
    op.create_index("catalog_tenant_kind_course_id_number_ix", "catalog", ["tenant", "kind", "course_id", "number"])
