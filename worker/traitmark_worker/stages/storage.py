"""Storing a batch's outcome, with retries while the database is unavailable."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence

import tenacity

from traitmark.database.connection import UNAVAILABLE_ERRORS, Database, describe_database_error
from traitmark.database.jobs import Claim
from traitmark.database.results import ScoringResult

logger = logging.getLogger(__name__)

_RETRY_DELAY_SECONDS = 0.5
# Writes that wait for one tenant's lock must not occupy the whole connection pool.
_MAX_WRITES_PER_TENANT = 4


class StorageStage:
    def __init__(self, database: Database, stopping: threading.Event) -> None:
        self._database, self._stopping = database, stopping
        self._semaphores = defaultdict[str, threading.Semaphore](lambda: threading.Semaphore(_MAX_WRITES_PER_TENANT))

    def store_outcome[Outcome](
        self, store: Callable[[Database, Claim, Outcome], Sequence[ScoringResult]], claim: Claim, outcome: Outcome
    ) -> None:
        """Call `store` until the database is available or `stopping` is set."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(UNAVAILABLE_ERRORS),
            wait=tenacity.wait_fixed(_RETRY_DELAY_SECONDS),
            sleep=tenacity.sleep_using_event(self._stopping),
            stop=tenacity.stop_when_event_set(self._stopping),
            after=_log_store_error,
            retry_error_callback=lambda _: None,
        )
        with self._semaphores[claim.partition.tenant]:
            stored_results = retrying(store, self._database, claim, outcome)
        if stored_results:
            essay_ids = {job.essay_number: job.essay_id for job in claim.jobs}
            stored_ids = [essay_ids[result.essay_number] for result in stored_results]
            logger.info("Stored %d results.", len(stored_ids), extra={"essay_ids": stored_ids})


def _log_store_error(retry_state: tenacity.RetryCallState) -> None:
    error = retry_state.outcome.exception() if retry_state.outcome else None
    assert isinstance(error, UNAVAILABLE_ERRORS)
    logger.warning("%s Results are kept in memory until the database is available.", describe_database_error(error))
