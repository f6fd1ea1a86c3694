"""Validating and flagging texts: in child processes where one core cannot keep up with the device."""

import logging
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from traitmark.database.jobs import Job
from traitmark_worker.child_tasks import ScreeningResult, screen_texts
from traitmark_worker.process_pool import get_process_pool

logger = logging.getLogger(__name__)

# A smaller batch is screened in the calling thread, so that a single essay never waits for a process.
_MIN_POOL_TOKENS = 4_000


def screen_jobs(jobs: Sequence[Job], process_count: int) -> list[ScreeningResult | None]:
    """Return one entry per job, which is None if screening the job failed."""
    essay_ids = [job.essay_id for job in jobs]
    task = partial(screen_texts, essay_ids, [job.text or "" for job in jobs], [job.prompt for job in jobs])
    if not process_count or sum(job.token_count for job in jobs) < _MIN_POOL_TOKENS:
        return task()
    try:
        return get_process_pool(process_count).run_function(task)
    except BrokenProcessPool:
        logger.error("The process that screened the batch crashed.", extra={"essay_ids": essay_ids})
        return [None] * len(jobs)
