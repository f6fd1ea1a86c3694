"""Fingerprints, pairs of similar essays, and each tenant's cursor for comparing them."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "fingerprints",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("hashes", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="fingerprints_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", name="fingerprints_pk"),
    )
    op.create_table(
        "similar_pairs",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("other_essay", SERIAL, nullable=False),
        sa.Column("shared_word_count", sa.Integer(), nullable=False),
        *(
            sa.ForeignKeyConstraint([name], ["essays.number"], name=f"similar_pairs_{name}_fk", ondelete="CASCADE")
            for name in ("essay", "other_essay")
        ),
        sa.PrimaryKeyConstraint("essay", "other_essay", name="similar_pairs_pk"),
    )
    op.create_index("similar_pairs_other_essay_ix", "similar_pairs", ["other_essay"])
    op.create_table(
        "similarity_cursors",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False, server_default="0"),
        sa.Column("lease", sa.Text()),
        sa.Column("due_at", sa.Double(), nullable=False, server_default="0"),
        sa.Column("attempts", sa.Integer(), nullable=False, server_default="0"),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="similarity_cursors_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", name="similarity_cursors_pk"),
    )
    # From the end of the feed, so that an upgrade adds no revisions to past assignments.
    op.execute(
        "INSERT INTO similarity_cursors (tenant, position) SELECT name, scored + unscorable + failed FROM tenants"
    )
