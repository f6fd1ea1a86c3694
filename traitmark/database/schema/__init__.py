"""The tables, by group. Timestamps are Unix time in seconds, from the database's clock."""

from traitmark.database.schema.base import metadata
from traitmark.database.schema.catalog_tables import catalog
from traitmark.database.schema.essay_tables import (
    CURRENT_RESULT_JOIN,
    batch_essays,
    batches,
    contents,
    essays,
    results,
)
from traitmark.database.schema.feedback_tables import feedback
from traitmark.database.schema.model_tables import activations, models, pins, run_essays, runs
from traitmark.database.schema.queue_tables import explanations, jobs, outbox, workers
from traitmark.database.schema.rubric_tables import essay_rubrics, rubrics
from traitmark.database.schema.similarity_tables import fingerprints, similar_pairs, similarity_cursors
from traitmark.database.schema.tenant_tables import audit, keys, sessions, tenants

__all__ = [
    "CURRENT_RESULT_JOIN",
    "activations",
    "audit",
    "batch_essays",
    "batches",
    "catalog",
    "contents",
    "essay_rubrics",
    "essays",
    "explanations",
    "feedback",
    "fingerprints",
    "jobs",
    "keys",
    "metadata",
    "models",
    "outbox",
    "pins",
    "results",
    "rubrics",
    "run_essays",
    "runs",
    "sessions",
    "similar_pairs",
    "similarity_cursors",
    "tenants",
    "workers",
]
