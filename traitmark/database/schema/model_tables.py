"""Models, their activations, assignment pins and training runs."""

import sqlalchemy as sa

from traitmark.database.schema.base import Serial, define_foreign_key, define_required, define_timestamp, metadata

models = sa.Table(
    "models",
    metadata,
    define_foreign_key("tenant", "tenants.name", primary_key=True),
    sa.Column("version", sa.Text, primary_key=True),
    define_required("origin"),
    define_required("base"),
    define_required("metrics", sa.JSON),
    define_required("rolled_back", sa.Boolean, default=False),
    define_timestamp(),
)

# A tenant's active model is that of its latest activation, excluding models that were rolled back.
activations = sa.Table(
    "activations",
    metadata,
    sa.Column("number", Serial, primary_key=True),
    define_foreign_key("tenant", "tenants.name", index=True),
    define_required("version"),
    define_timestamp(),
)

pins = sa.Table(
    "pins",
    metadata,
    define_foreign_key("tenant", "tenants.name", primary_key=True),
    sa.Column("assignment_id", sa.Text, primary_key=True),
    define_required("version"),
    define_timestamp("used_at"),
)

runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    define_foreign_key("tenant", "tenants.name"),
    define_required("state", default="queued", index=True),
    define_required("recipe", sa.JSON),
    define_required("activate", sa.Boolean),
    define_required("essays", sa.Integer),
    # True if the training data is submitted essays, rather than an upload.
    define_required("needs_consent", sa.Boolean, server_default=sa.false()),
    # The active model version at the first claim, so that a resumed run has the same base.
    sa.Column("started_from", sa.Text),
    sa.Column("lease", sa.Text),
    define_required("due_at", sa.Double, default=0),
    define_required("attempts", sa.Integer, default=0),
    define_required("step", sa.Integer, default=0),
    sa.Column("steps", sa.Integer),
    sa.Column("loss", sa.Double),
    define_required("losses", sa.JSON, server_default="[]"),
    sa.Column("seconds_left", sa.Double),
    sa.Column("plan", sa.Text),
    sa.Column("error", sa.Text),
    sa.Column("model_version", sa.Text),
    sa.Column("gate", sa.JSON),
    define_required("activated", sa.Boolean, default=False),
    define_timestamp(),
    sa.Column("finished_at", sa.Double),
)

# A run's training data. Deleted when the run ends.
run_essays = sa.Table(
    "run_essays",
    metadata,
    define_foreign_key("run", "runs.id", primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("student_id", sa.Text),
    define_required("digest", sa.LargeBinary),
    define_required("text"),
    define_required("scores", sa.JSON),
)
