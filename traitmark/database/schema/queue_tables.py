"""The work queues, and the heartbeats of the processes that consume them."""

import sqlalchemy as sa

from traitmark.database.schema.base import define_foreign_key, define_required, define_timestamp, metadata

# The scoring queue: one row per pending essay, so its size is independent of the number of stored essays.
jobs = sa.Table(
    "jobs",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    define_required("tenant"),
    # The jobs with one (tenant, priority, prerequisite) are a partition, which is claimed in order of sequence.
    define_required("lane", sa.Integer, key="priority"),
    define_required("prerequisite", server_default=""),
    define_required("turn", sa.BigInteger, key="sequence"),
    define_required("tokens", sa.Integer),
    sa.Column("model_version", sa.Text),
    sa.Column("lease", sa.Text),
    # The earliest time of the next claim: the lease's expiry, if the job is leased.
    define_required("due_at", sa.Double, default=0),
    define_required("attempts", sa.Integer, default=0),
    define_timestamp(),
    sa.Index(None, "tenant", "priority", "prerequisite", "sequence"),
    sa.Index(None, "tenant", "priority", "sequence"),
)

explanations = sa.Table(
    "explanations",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    sa.Column("model_version", sa.Text, primary_key=True),
    # The earliest time of the next claim. NULL once `effects` is stored.
    sa.Column("due_at", sa.Double),
    define_required("attempts", sa.Integer),
    # Per sentence: [start offset, end offset, effect on each trait, error count]. Release 0.1.0 stored no count.
    sa.Column("effects", sa.JSON(none_as_null=True)),
    define_required("tenant", server_default=""),
    sa.Index(None, "tenant", "due_at"),
)

# Results that are pending delivery to the tenant's webhook.
outbox = sa.Table(
    "outbox",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    define_required("tenant"),
    define_required("attempts", sa.Integer, default=0),
    define_timestamp("due_at"),
    sa.Index(None, "tenant", "due_at"),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    define_required("role"),
    sa.Column("engine", sa.Text),
    define_required("models", sa.JSON),
    define_required("faults", sa.JSON),
    define_required("last_batch", sa.Integer),
    define_timestamp("seen_at"),
)
