"""Add schools' rubrics, and the rubric of each essay revision."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "rubrics",
        sa.Column("number", _SERIAL, nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("criteria", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("number", name="rubrics_pk"),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="rubrics_tenant_fk", ondelete="CASCADE"),
        sa.UniqueConstraint("tenant", "name", "version", name="rubrics_tenant_name_version_uq"),
    )
    op.create_table(
        "essay_rubrics",
        sa.Column("essay", _SERIAL, nullable=False),
        sa.Column("first_revision", sa.Integer(), nullable=False),
        sa.Column("last_revision", sa.Integer()),
        sa.Column("rubric", _SERIAL, nullable=False),
        sa.Column("teacher_levels", sa.JSON(none_as_null=True)),
        sa.Column("graded_by", sa.Text()),
        sa.PrimaryKeyConstraint("essay", "first_revision", name="essay_rubrics_pk"),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="essay_rubrics_essay_fk", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["rubric"], ["rubrics.number"], name="essay_rubrics_rubric_fk", ondelete="CASCADE"),
    )
    op.create_index("essay_rubrics_rubric_essay_ix", "essay_rubrics", ["rubric", "essay"])
