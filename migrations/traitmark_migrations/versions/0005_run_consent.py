"""Record which runs depend on the tenant's training consent."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("runs", sa.Column("needs_consent", sa.Boolean(), nullable=False, server_default=sa.false()))
    # Earlier runs did not record their source. An open run needs consent if its first essay is a submitted one.
    op.execute(
        """
        UPDATE runs SET needs_consent = true WHERE state IN ('queued', 'running') AND EXISTS (
            SELECT 1 FROM essays JOIN contents ON contents.essay = essays.number
            WHERE essays.tenant = runs.tenant
            AND contents.text = (SELECT text FROM run_essays WHERE run = runs.id ORDER BY position LIMIT 1)
        )
        """
    )
