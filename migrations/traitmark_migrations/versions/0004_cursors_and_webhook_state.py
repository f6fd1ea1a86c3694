"""Each tenant's cursor key, the bounds of its earlier cursors, and the state of its webhook."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SELECT_LAST_ESSAY_NUMBER = {
    "sqlite": "SELECT seq FROM sqlite_sequence WHERE name = 'essays'",
    "postgresql": "SELECT last_value FROM essays_number_seq WHERE is_called",
}


def upgrade() -> None:
    op.add_column("tenants", sa.Column("cursor_key", sa.Text(), nullable=False, server_default=""))
    for name in ("legacy_feed_position", "legacy_essay_number"):
        op.add_column("tenants", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("tenants", sa.Column("webhook_error", sa.Text()))
    op.add_column("tenants", sa.Column("webhook_paused_until", sa.Double(), nullable=False, server_default="0"))

    connection = op.get_bind()
    last_essay_number = connection.scalar(sa.text(SELECT_LAST_ESSAY_NUMBER[connection.dialect.name])) or 0
    update = sa.text(
        "UPDATE tenants SET cursor_key = :key, legacy_essay_number = :number,"
        " legacy_feed_position = scored + unscorable + failed WHERE name = :name"
    )
    for name in connection.scalars(sa.text("SELECT name FROM tenants")).all():
        connection.execute(update, {"key": secrets.token_hex(), "number": last_essay_number, "name": name})
