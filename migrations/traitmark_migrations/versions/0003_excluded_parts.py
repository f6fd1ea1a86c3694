"""The parts of a submission that were not scored, and the flags that its extraction raised."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("excluded", "flags"):
        op.add_column("contents", sa.Column(name, sa.JSON()))
