"""Comparing newly scored essays with their classmates', with a bounded share of the time while scoring is busy."""

import threading
import time

from traitmark.database.connection import Database
from traitmark.services import job_queue, similarity

# The comparison shares the GIL with the scoring pipeline.
_MAX_SHARE_WHILE_SCORING = 0.1


def process_pending_comparisons(database: Database, stopping: threading.Event) -> None:
    """Run one pass for each due tenant in turn. Return once every pass has reached the end of its tenant's feed."""
    has_backlog = True
    while has_backlog and not stopping.is_set():
        has_backlog = False
        for tenant in similarity.list_due_tenants(database):
            start_cpu_seconds = time.thread_time()
            if claim := similarity.claim_comparison(database, tenant):
                outcome = similarity.compare_new_essays(database, claim)
                similarity.store_comparison(database, claim, outcome)
                has_backlog |= outcome.position < claim.last_position
            if job_queue.list_due_partitions(database):
                stopping.wait((time.thread_time() - start_cpu_seconds) * (1 / _MAX_SHARE_WHILE_SCORING - 1))
