"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "audit",
        sa.Column("number", SERIAL, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("number", name="audit_pk"),
    )
    op.create_index("audit_tenant_number_ix", "audit", ["tenant", "number"])

    op.create_table(
        "tenants",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("scored", sa.BigInteger(), nullable=False),
        sa.Column("unscorable", sa.BigInteger(), nullable=False),
        sa.Column("failed", sa.BigInteger(), nullable=False),
        sa.Column("webhook_url", sa.Text(), nullable=True),
        sa.Column("webhook_secret", sa.Text(), nullable=True),
        sa.Column("retention_days", sa.Integer(), nullable=True),
        sa.Column("training_consent", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="tenants_pk"),
    )
    op.create_table(
        "workers",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("engine", sa.Text(), nullable=True),
        sa.Column("models", sa.JSON(), nullable=False),
        sa.Column("faults", sa.JSON(), nullable=False),
        sa.Column("last_batch", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="workers_pk"),
    )
    op.create_table(
        "activations",
        sa.Column("number", SERIAL, nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="activations_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("number", name="activations_pk"),
    )
    op.create_index("activations_tenant_ix", "activations", ["tenant"])

    op.create_table(
        "batches",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=True),
        sa.Column("content_digest", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="batches_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="batches_pk"),
        sa.UniqueConstraint("tenant", "external_id", name="batches_tenant_external_id_uq"),
    )
    op.create_table(
        "essays",
        sa.Column("number", SERIAL, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=True),
        sa.Column("student_id", sa.Text(), nullable=True),
        sa.Column("assignment_id", sa.Text(), nullable=True),
        sa.Column("file_name", sa.Text(), nullable=True),
        sa.Column("named_model", sa.Text(), nullable=True),
        sa.Column("content_digest", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="essays_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("number", name="essays_pk"),
        sa.UniqueConstraint("id", name="essays_id_uq"),
        sa.UniqueConstraint("tenant", "external_id", name="essays_tenant_external_id_uq"),
        sqlite_autoincrement=True,
    )
    op.create_index("essays_tenant_assignment_id_number_ix", "essays", ["tenant", "assignment_id", "number"])
    op.create_index("essays_tenant_created_at_ix", "essays", ["tenant", "created_at"])
    op.create_index("essays_tenant_number_ix", "essays", ["tenant", "number"])
    op.create_index("essays_tenant_status_number_ix", "essays", ["tenant", "status", "number"])
    op.create_index("essays_tenant_student_id_number_ix", "essays", ["tenant", "student_id", "number"])

    op.create_table(
        "keys",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=True),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("revoked_at", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="keys_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="keys_pk"),
        sa.UniqueConstraint("digest", name="keys_digest_uq"),
    )
    op.create_table(
        "models",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("base", sa.Text(), nullable=False),
        sa.Column("metrics", sa.JSON(), nullable=False),
        sa.Column("rolled_back", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="models_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "version", name="models_pk"),
    )
    op.create_table(
        "pins",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("assignment_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="pins_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "assignment_id", name="pins_pk"),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("recipe", sa.JSON(), nullable=False),
        sa.Column("activate", sa.Boolean(), nullable=False),
        sa.Column("essays", sa.Integer(), nullable=False),
        sa.Column("started_from", sa.Text(), nullable=True),
        sa.Column("lease", sa.Text(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("steps", sa.Integer(), nullable=True),
        sa.Column("loss", sa.Double(), nullable=True),
        sa.Column("seconds_left", sa.Double(), nullable=True),
        sa.Column("plan", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("model_version", sa.Text(), nullable=True),
        sa.Column("gate", sa.JSON(), nullable=True),
        sa.Column("activated", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["tenant"], ["tenants.name"], name="runs_tenant_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="runs_pk"),
    )
    op.create_index("runs_state_ix", "runs", ["state"])

    op.create_table(
        "batch_essays",
        sa.Column("batch", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("essay", SERIAL, nullable=False),
        sa.ForeignKeyConstraint(["batch"], ["batches.id"], name="batch_essays_batch_fk", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="batch_essays_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("batch", "position", name="batch_essays_pk"),
    )
    op.create_index("batch_essays_essay_ix", "batch_essays", ["essay"])

    op.create_table(
        "contents",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("document", sa.LargeBinary(), nullable=True),
        sa.Column("text", sa.Text(), nullable=True),
        sa.Column("prompt", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="contents_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", name="contents_pk"),
    )
    op.create_table(
        "jobs",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("lane", sa.Integer(), nullable=False),
        sa.Column("turn", sa.BigInteger(), nullable=False),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sa.Column("model_version", sa.Text(), nullable=True),
        sa.Column("lease", sa.Text(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="jobs_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", name="jobs_pk"),
    )
    op.create_index("jobs_lane_turn_ix", "jobs", ["lane", "turn"])
    op.create_index("jobs_tenant_lane_turn_ix", "jobs", ["tenant", "lane", "turn"])

    op.create_table(
        "outbox",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="outbox_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", "revision", name="outbox_pk"),
    )
    op.create_index("outbox_tenant_due_at_ix", "outbox", ["tenant", "due_at"])

    op.create_table(
        "results",
        sa.Column("essay", SERIAL, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("cohesion", sa.Double(), nullable=True),
        sa.Column("syntax", sa.Double(), nullable=True),
        sa.Column("vocabulary", sa.Double(), nullable=True),
        sa.Column("phraseology", sa.Double(), nullable=True),
        sa.Column("grammar", sa.Double(), nullable=True),
        sa.Column("conventions", sa.Double(), nullable=True),
        sa.Column("model_version", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["essay"], ["essays.number"], name="results_essay_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("essay", "revision", name="results_pk"),
        sa.UniqueConstraint("tenant", "position", name="results_tenant_position_uq"),
    )
    op.create_index("results_created_at_ix", "results", ["created_at"])

    op.create_table(
        "run_essays",
        sa.Column("run", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("student_id", sa.Text(), nullable=True),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("scores", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["run"], ["runs.id"], name="run_essays_run_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("run", "position", name="run_essays_pk"),
    )
