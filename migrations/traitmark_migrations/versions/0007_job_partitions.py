"""Partition the job queue by prerequisite, and record the rescores that failed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    # A worker moves an existing job to its partition at the first claim.
    op.add_column("jobs", sa.Column("prerequisite", sa.Text(), nullable=False, server_default=""))
    op.drop_index("jobs_lane_turn_ix", "jobs")
    op.create_index("jobs_tenant_lane_prerequisite_turn_ix", "jobs", ["tenant", "lane", "prerequisite", "turn"])
    op.add_column("essays", sa.Column("failed_rescore_version", sa.Text()))
    condition = sa.text("failed_rescore_version IS NOT NULL")
    op.create_index(
        "essays_failed_rescore_ix", "essays", ["tenant"], postgresql_where=condition, sqlite_where=condition
    )
