"""The queue and cache of sentence effects, keyed by essay and model version."""

import sqlalchemy as sa

from traitmark.database.connection import Now, build_upsert
from traitmark.database.request_queue import RequestQueue
from traitmark.database.schema import essays, explanations

EXPLANATION_QUEUE = RequestQueue(explanations)


def find_explanation(connection: sa.Connection, essay_id: str, model_version: str) -> sa.RowMapping | None:
    """Return `effects` (None until they are stored), `attempts` and `has_failed`."""
    query = (
        sa.select(explanations.c.effects, explanations.c.attempts, EXPLANATION_QUEUE.has_failed)
        .join(essays)
        .where(essays.c.id == essay_id, explanations.c.model_version == model_version)
    )
    return connection.execute(query).mappings().first()


def enqueue_request(connection: sa.Connection, essay_id: str, model_version: str) -> None:
    """Insert a request, unless it already exists or the essay was deleted."""
    source = (
        sa.select(essays.c.number, essays.c.tenant, sa.literal(model_version), Now(), sa.literal(0))
        .where(essays.c.id == essay_id)
        .with_for_update(read=True, key_share=True)
    )
    columns = ["essay", "tenant", "model_version", "due_at", "attempts"]
    connection.execute(build_upsert(connection, explanations).from_select(columns, source).on_conflict_do_nothing())
