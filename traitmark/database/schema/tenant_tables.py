"""Tenants, their API keys, their sessions and their audit log."""

import secrets

import sqlalchemy as sa

from traitmark.database.schema.base import Serial, define_foreign_key, define_required, define_timestamp, metadata

tenants = sa.Table(
    "tenants",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    # Cumulative result counts by status. Their sum is the last position in the feed.
    *(define_required(status, sa.BigInteger, default=0) for status in ("scored", "unscorable", "failed")),
    sa.Column("webhook_url", sa.Text),
    sa.Column("webhook_secret", sa.Text),
    # The cause of the last failed delivery, until one succeeds.
    sa.Column("webhook_error", sa.Text),
    # Set by the endpoint's Retry-After.
    define_required("webhook_paused_until", sa.Double, server_default="0"),
    sa.Column("retention_days", sa.Integer),
    define_required("training_consent", sa.Boolean, default=False),
    # Encrypts list cursors.
    define_required("cursor_key", default=lambda: secrets.token_hex(), server_default=""),
    # The highest cursors that release 0.1.0 can have issued.
    define_required("legacy_feed_position", sa.BigInteger, server_default="0"),
    define_required("legacy_essay_number", sa.BigInteger, server_default="0"),
)

keys = sa.Table(
    "keys",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    define_foreign_key("tenant", "tenants.name"),
    define_required("role"),
    sa.Column("label", sa.Text),
    define_required("digest", unique=True),
    define_timestamp(),
    sa.Column("revoked_at", sa.Double),
    # The courses that the key is limited to. Null if it is not limited.
    sa.Column("course_ids", sa.JSON(none_as_null=True)),
)

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    define_foreign_key("tenant", "tenants.name"),
    # Not the key's id, so that rotating the key's secret ends its sessions.
    define_required("key_digest"),
    define_required("expires_at", sa.Double, index=True),
)

audit = sa.Table(
    "audit",
    metadata,
    sa.Column("number", Serial, primary_key=True),
    define_timestamp("at"),
    define_required("tenant"),
    define_required("actor"),
    define_required("action"),
    define_required("detail"),
    sa.Index(None, "tenant", "number"),
)
