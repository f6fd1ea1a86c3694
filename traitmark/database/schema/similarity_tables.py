"""The state of `similar_to_classmate`. No table holds text: shared passages are computed from the essays on request."""

import sqlalchemy as sa

from traitmark.database.schema.base import define_foreign_key, define_required, metadata

# One row for each essay that has been compared with the others of its assignment.
fingerprints = sa.Table(
    "fingerprints",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    define_required("hashes", sa.LargeBinary),
)

# Each pair is stored in both directions. An essay has the flag exactly if it has a row.
similar_pairs = sa.Table(
    "similar_pairs",
    metadata,
    define_foreign_key("essay", "essays.number", primary_key=True),
    define_foreign_key("other_essay", "essays.number", primary_key=True, index=True),
    define_required("shared_word_count", sa.Integer),
)

# The position in the tenant's feed up to which essays have been compared, and the lease to advance it.
similarity_cursors = sa.Table(
    "similarity_cursors",
    metadata,
    define_foreign_key("tenant", "tenants.name", primary_key=True),
    define_required("position", sa.BigInteger, server_default="0"),
    sa.Column("lease", sa.Text),
    define_required("due_at", sa.Double, server_default="0"),
    define_required("attempts", sa.Integer, server_default="0"),
)
