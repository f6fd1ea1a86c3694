"""On PostgreSQL, store a text that fits a page without compression."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    # A typical essay is just over the default target of 2 kB, so most inserts would attempt a compression.
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE contents SET (toast_tuple_target = 8160)")
