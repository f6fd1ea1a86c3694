"""The queue and store of word-level feedback."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from traitmark.database.connection import Now, build_upsert
from traitmark.database.request_queue import RequestQueue
from traitmark.database.schema import essays, feedback
from traitmark.scoring.feedback.edit_tags import CATEGORIES

FEEDBACK_QUEUE = RequestQueue(feedback)

# Subtracted from `due_at`, so that a request that someone waits for precedes the tenant's background requests.
_INTERACTIVE_ADVANCE_SECONDS = 365 * 86_400


def find_feedback(connection: sa.Connection, essay_number: int, *, lock: bool = False) -> sa.RowMapping | None:
    """`annotations` is None until the result is stored."""
    columns = feedback.c["annotations", "dismissed_ids", "detector_version", "attempts"]
    query = sa.select(*columns, FEEDBACK_QUEUE.has_failed).where(feedback.c.essay == essay_number)
    return connection.execute(query.with_for_update() if lock else query).mappings().first()


def enqueue_requests(connection: sa.Connection, tenant: str, essay_ids: Collection[str], *, interactive: bool) -> int:
    """Insert a request for each scored essay that has none, and return their count.

    An `interactive` request also moves an unclaimed background request ahead.
    """
    due_at = Now() - (_INTERACTIVE_ADVANCE_SECONDS if interactive else 0)
    source = (
        sa.select(essays.c.number, essays.c.tenant, due_at, sa.literal(0))
        .where(essays.c.tenant == tenant, essays.c.id.in_(essay_ids), essays.c.status == "scored")
        .order_by(essays.c.number)
        .with_for_update(read=True, key_share=True)
    )
    insert = build_upsert(connection, feedback).from_select(["essay", "tenant", "due_at", "attempts"], source)
    if interactive:
        is_behind = (feedback.c.attempts == 0) & (feedback.c.due_at > due_at)
        insert = insert.on_conflict_do_update(index_elements=["essay"], set_={"due_at": due_at}, where=is_behind)
    else:
        insert = insert.on_conflict_do_nothing()
    return len(connection.execute(insert.returning(feedback.c.essay)).all())


def build_result(detector_version: str, word_count: int, annotations: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Return the column values of a finished request."""
    values = {"detector_version": detector_version, "word_count": word_count, "annotations": annotations}
    return values | _build_dismissal_values(annotations, ())


def update_dismissed_ids(
    connection: sa.Connection,
    essay_number: int,
    annotations: Sequence[Mapping[str, Any]],
    dismissed_ids: Collection[int],
) -> None:
    values = _build_dismissal_values(annotations, dismissed_ids)
    connection.execute(feedback.update().where(feedback.c.essay == essay_number).values(values))


def _build_dismissal_values(annotations: Sequence[Mapping[str, Any]], dismissed_ids: Collection[int]) -> dict[str, Any]:
    counts = Counter(annotation["category"] for annotation in annotations if annotation["id"] not in dismissed_ids)
    return {"dismissed_ids": sorted(dismissed_ids)} | {category: counts[category] for category in CATEGORIES}
