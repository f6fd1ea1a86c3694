"""Permanent deletion of essays, on request or after the tenant's retention period."""

from collections.abc import Sequence
from itertools import batched

import sqlalchemy as sa

from traitmark.database import audit, batches, catalog, essays, similar_pairs, tenants, training_runs
from traitmark.database.connection import Database
from traitmark.database.wal import truncate_wal
from traitmark.documents.cleanup import extract_essay_text
from traitmark.domain.essay import compute_essay_digest
from traitmark.services.similarity import withdraw_unpaired_flags
from traitmark_client.schemas import ErasureResult

DELETE_CHUNK_SIZE = 500
SECONDS_PER_DAY = 86_400.0
RETENTION_ACTOR = "retention"
PURGE_TIMEOUT_SECONDS = 10


def delete_essays(connection: sa.Connection, tenant: str, essay_ids: Sequence[str], *, restart_runs: bool) -> int:
    """Delete the essays, their copies in training data and what is left without essays. Return the essay count."""
    tenants.lock_tenant(connection, tenant)
    deleted_count, partner_numbers = 0, set[int]()
    for chunk in batched(essay_ids, DELETE_CHUNK_SIZE, strict=False):
        texts = set(essays.list_texts(connection, tenant, chunk))
        # A run extracts its texts again, which removes the name line from a text that an earlier release stored.
        digests = set(map(compute_essay_digest, texts.union(map(extract_essay_text, texts))))
        run_ids = training_runs.delete_essays_by_digest(connection, tenant, digests)
        if restart_runs:
            training_runs.restart_runs(connection, run_ids)
        batch_ids = batches.get_containing_batch_ids(connection, tenant, chunk)
        identifiers = catalog.list_identifiers(connection, tenant, chunk)
        partner_numbers.update(similar_pairs.list_partner_numbers(connection, tenant, chunk))
        deleted_count += essays.delete_essays(connection, tenant, chunk)
        catalog.delete_unused_entries(connection, tenant, identifiers)
        batches.delete_empty_batches(connection, batch_ids)
    withdraw_unpaired_flags(connection, tenant, partner_numbers)
    return deleted_count


def purge_erased_rows(database: Database, erased_count: int) -> ErasureResult:
    return ErasureResult(erased=erased_count, purge_pending=not truncate_wal(database, PURGE_TIMEOUT_SECONDS))


def delete_expired_essays(database: Database) -> int:
    """Delete one chunk of essays older than their tenant's `retention_days`. Call again until it returns 0."""
    with database.write() as connection:
        deleted_count = _delete_expired_chunk(connection)
    # Unconditional, because this also completes an erasure that returned `purge_pending`.
    truncate_wal(database)
    return deleted_count


def _delete_expired_chunk(connection: sa.Connection) -> int:
    for tenant, retention_days in tenants.get_retention_days(connection).items():
        max_age_seconds = retention_days * SECONDS_PER_DAY
        if essay_ids := essays.list_expired_essay_ids(connection, tenant, max_age_seconds, DELETE_CHUNK_SIZE):
            # Essays expire continually, so a run that restarted for each of them might never finish.
            deleted_count = delete_essays(connection, tenant, essay_ids, restart_runs=False)
            detail = f"{deleted_count} essays older than {retention_days} days"
            audit.insert_entry(connection, tenant, RETENTION_ACTOR, "erase", detail)
            return deleted_count
    return 0
