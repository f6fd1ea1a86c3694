"""Word-level feedback, and a queue per tenant for sentence effects."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
CATEGORIES = (
    "spelling",
    "capitals",
    "punctuation",
    "article",
    "preposition",
    "verb_form",
    "agreement",
    "plural",
    "word_choice",
    "word_order",
    "missing_word",
    "extra_word",
)


def upgrade() -> None:
    op.create_table(
        "feedback",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("detector_version", sa.Text()),
        sa.Column("word_count", sa.Integer()),
        *(sa.Column(f"{category}_count", sa.Integer()) for category in CATEGORIES),
        sa.Column("dismissed_ids", sa.JSON()),
        sa.Column("annotations", sa.JSON()),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="feedback_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", name="feedback_pk"),
    )
    op.create_index("feedback_tenant_due_at_ix", "feedback", ["tenant", "due_at"])

    op.add_column("explanations", sa.Column("tenant", sa.Text(), nullable=False, server_default=""))
    op.execute("UPDATE explanations SET tenant = (SELECT tenant FROM essays WHERE essays.number = explanations.essay)")
    op.drop_index("explanations_due_at_ix", "explanations")
    op.create_index("explanations_tenant_due_at_ix", "explanations", ["tenant", "due_at"])
