"""Flags, ranges, corrections, sentence effects and loss curves."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("essays", sa.Column("needs_review", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("essays_tenant_needs_review_number_ix", "essays", ["tenant", "needs_review", "number"])
    for name in ("flags", "margins", "model_scores"):
        op.add_column("results", sa.Column(name, sa.JSON()))
    op.add_column("results", sa.Column("corrected_by", sa.Text()))
    op.add_column("runs", sa.Column("losses", sa.JSON(), nullable=False, server_default="[]"))
    op.create_table(
        "explanations",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("model_version", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("effects", sa.JSON()),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="explanations_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", "model_version", name="explanations_pk"),
    )
    op.create_index("explanations_due_at_ix", "explanations", ["due_at"])
