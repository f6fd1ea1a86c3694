"""Listing batches, and reading a batch's progress and results."""

from collections import Counter
from typing import Any

import sqlalchemy as sa

from traitmark.database import batches, essay_views
from traitmark.database.connection import Database
from traitmark.domain.errors import NotFoundError
from traitmark.services.cursors import decode_batch_cursor, encode_batch_cursor
from traitmark.services.essays import build_essay
from traitmark_client.gradebook_schemas import BatchPage
from traitmark_client.schemas import FINISHED_STATUSES, Batch, BatchResults


def list_batches(database: Database, batch_filter: batches.BatchFilter, after: str, limit: int) -> BatchPage:
    with database.read() as connection:
        rows = batches.list_batches(connection, batch_filter, decode_batch_cursor(after), limit + 1)
        page_rows = rows[:limit]
        status_counts = batches.count_members_by_status(connection, [row["id"] for row in page_rows])
    return BatchPage(
        batches=[Batch(**_build_batch_fields(row, status_counts[row["id"]])) for row in page_rows],
        cursor=encode_batch_cursor(page_rows[-1]["created_at"], page_rows[-1]["id"]) if rows else after,
        has_more=len(rows) > limit,
    )


def get_batch_progress(database: Database, tenant: str, batch_id: str) -> tuple[str | None, Batch]:
    """Return the id of the batch's last essay without a result (None if all have one), and the batch."""
    with database.read() as connection:
        unfinished_essay_id = batches.find_last_unfinished_essay_id(connection, tenant, batch_id)
        status_counts = batches.count_members_by_status(connection, [batch_id])[batch_id]
        return unfinished_essay_id, Batch(**_load_batch_fields(connection, tenant, batch_id, status_counts))


def get_batch_results(database: Database, tenant: str, batch_id: str) -> BatchResults:
    with database.read() as connection:
        return load_batch_results(connection, tenant, batch_id)


def load_batch_results(connection: sa.Connection, tenant: str, batch_id: str) -> BatchResults:
    essays = [build_essay(row) for row in essay_views.list_batch_essays(connection, tenant, batch_id)]
    status_counts: Counter[str] = Counter(essay.status for essay in essays)
    return BatchResults(essays=essays, **_load_batch_fields(connection, tenant, batch_id, status_counts))


def _load_batch_fields(
    connection: sa.Connection, tenant: str, batch_id: str, status_counts: Counter[str]
) -> dict[str, Any]:
    if (row := batches.find_batch(connection, tenant, batch_id)) is None:
        raise NotFoundError("There is no batch with this id.")
    return _build_batch_fields(row, status_counts)


def _build_batch_fields(row: sa.RowMapping, status_counts: Counter[str]) -> dict[str, Any]:
    finished_counts = {status: status_counts[status] for status in FINISHED_STATUSES}
    return {**row, **finished_counts, "total": status_counts.total(), "finished": sum(finished_counts.values())}
