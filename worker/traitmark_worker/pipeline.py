"""The dispatcher: it claims batches in fair order, and a thread takes each batch through its stages.

A document batch is extracted and stored, which queues its texts. A text batch is screened, scored and stored. The
number of in-flight batches of each kind is bounded, so a slow stage stops the claims instead of filling memory.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial

from traitmark.database.connection import UNAVAILABLE_ERRORS, Database
from traitmark.database.job_partitions import EXTRACTION, Partition
from traitmark.database.jobs import Claim
from traitmark.inference.backends.devices import count_usable_cores, resolve_device
from traitmark.inference.engine import Engine, get_default_batch_tokens
from traitmark.services import job_queue
from traitmark.services.job_queue import MAX_ATTEMPTS, ExtractionOutcome
from traitmark.settings import Settings
from traitmark_worker.engine_assignment import assign_engines, filter_ready_partitions
from traitmark_worker.model_cache import ModelCache
from traitmark_worker.scheduling import AdmissionLimit, FairScheduler
from traitmark_worker.stages.extraction import ExtractionStage
from traitmark_worker.stages.inference import score_jobs
from traitmark_worker.stages.screening import screen_jobs
from traitmark_worker.stages.storage import StorageStage
from traitmark_worker.watchdog import Watchdog

logger = logging.getLogger(__name__)

_POLL_INTERVAL_SECONDS = 0.05
_DOCUMENT_BATCH_TOKENS = 8_000
# Claiming and storing a batch takes about 10 ms of CPU time, so a fast model gets more than the device's default.
_MIN_BATCH_SECONDS, _MAX_GROWN_BATCH_TOKENS = 0.1, 100_000
# Screening needs one core for this many, by device.
_CORES_PER_SCREENING_PROCESS = {"cuda": 2, "cpu": 8}


@dataclass
class _Dispatch:
    """The scheduling state of one kind of batch."""

    limit: AdmissionLimit
    scheduler: FairScheduler = field(default_factory=FairScheduler)
    # A future's result is the cost that was unknown at the claim.
    in_flight: dict[Future[float], Claim] = field(default_factory=dict)

    def list_admitted_partitions(self, partitions: Sequence[Partition]) -> list[Partition]:
        running = [claim.partition for claim in self.in_flight.values()]
        return self.scheduler.sort_partitions(item for item in partitions if self.limit.admits_partition(item, running))

    def remove_finished_batches(self) -> None:
        for future in [future for future in self.in_flight if future.done()]:
            claim = self.in_flight.pop(future)
            if error := future.exception():
                essay_ids = [job.essay_id for job in claim.jobs]
                logger.error("The batch failed and will be retried.", exc_info=error, extra={"essay_ids": essay_ids})
            elif cost := future.result():
                self.scheduler.charge_tenant(claim.partition.tenant, cost)


class ScoringPipeline:
    def __init__(
        self, settings: Settings, database: Database, model_cache: ModelCache, stopping: threading.Event
    ) -> None:
        self._settings, self._database, self._model_cache, self._stopping = settings, database, model_cache, stopping
        core_count = self._core_count = settings.cores or count_usable_cores()
        self._default_token_budget = get_default_batch_tokens(settings.device, settings.cores)
        self._screening_process_count = core_count // _CORES_PER_SCREENING_PROCESS[resolve_device(settings.device)]
        # Two batches saturate the device. With screening processes, there is one more for each, and one in storage.
        extra_batch_count = self._screening_process_count and self._screening_process_count + 1
        self._texts = _Dispatch(AdmissionLimit(2 + extra_batch_count))
        self._documents = _Dispatch(AdmissionLimit(max(1, core_count // 2)))
        self._executor = ThreadPoolExecutor(self._texts.limit.max_count + self._documents.limit.max_count, "batch")
        self._extraction = ExtractionStage(database, self._documents.limit.max_count, stopping)
        self._storage = StorageStage(database, stopping)
        self._watchdog = Watchdog(settings.lease_seconds)
        self.last_batch_size = 0

    def process_pending_jobs(self) -> None:
        """Return when no batch is in flight and none can be claimed. A batch never waits to fill."""
        while not self._stopping.is_set():
            self._documents.remove_finished_batches()
            self._texts.remove_finished_batches()
            partitions = job_queue.list_due_partitions(self._database)
            claimed_texts = self._claim_texts([item for item in partitions if item.prerequisite != EXTRACTION])
            claimed_documents = self._claim_documents([item for item in partitions if item.prerequisite == EXTRACTION])
            if not (claimed_texts or claimed_documents):
                if not (futures := [*self._texts.in_flight, *self._documents.in_flight]):
                    return
                wait(futures, _POLL_INTERVAL_SECONDS, FIRST_COMPLETED)

    def finish_batches(self) -> None:
        """Wait until the in-flight batches are stored. Call this after `stopping` is set."""
        self._executor.shutdown()

    def renew_leases(self) -> None:
        in_flight = self._texts.in_flight | self._documents.in_flight
        claims = [claim for future, claim in in_flight.items() if not future.done()]
        job_queue.renew_leases(self._database, claims, self._settings.lease_seconds)

    def _compute_token_budget(self) -> int:
        seconds_per_token = self._model_cache.seconds_per_token / self._core_count
        grown_budget = _MIN_BATCH_SECONDS / max(seconds_per_token, _MIN_BATCH_SECONDS / _MAX_GROWN_BATCH_TOKENS)
        return self._settings.batch_tokens or max(self._default_token_budget, round(grown_budget))

    def _claim_texts(self, partitions: Sequence[Partition]) -> bool:
        """Claim at most one batch, and return True if any job was claimed or moved to another partition."""
        in_flight = self._texts.in_flight
        # A retry is the only batch in flight, so that a crash counts against no other job.
        if any(claim.jobs[0].attempts for claim in in_flight.values()):
            return False
        pin_idle_seconds = self._settings.pin_days * 86_400
        select_engines = partial(assign_engines, model_cache=self._model_cache, pin_idle_seconds=pin_idle_seconds)
        candidates = self._texts.list_admitted_partitions(partitions)
        for partition in filter_ready_partitions(self._database, candidates, self._model_cache):
            if partition.head_attempts and in_flight:
                return False
            token_budget = self._compute_token_budget()
            if claimed := job_queue.claim_jobs(
                self._database, partition, token_budget, self._settings.lease_seconds, select_engines
            ):
                claim, engines = claimed
                # Moving jobs to another partition costs a fraction of scoring them.
                self._texts.scheduler.charge_tenant(partition.tenant, claim.token_count or token_budget / 10)
                if claim.jobs:
                    self.last_batch_size = len(claim.jobs)
                    self._start_batch(self._texts, claim, partial(self._process_texts, claim, engines))
                return True
        return False

    def _claim_documents(self, partitions: Sequence[Partition]) -> bool:
        lease_seconds = self._settings.lease_seconds
        for partition in self._documents.list_admitted_partitions(partitions):
            if claim := job_queue.claim_documents(self._database, partition, _DOCUMENT_BATCH_TOKENS, lease_seconds):
                self._start_batch(self._documents, claim, partial(self._process_documents, claim))
                return True
        return False

    def _start_batch(self, dispatch: _Dispatch, claim: Claim, process_batch: Callable[[], float]) -> None:
        dispatch.in_flight[self._executor.submit(process_batch)] = claim

    def _process_texts(self, claim: Claim, engines: dict[int, Engine]) -> float:
        if claim.jobs[0].attempts >= MAX_ATTEMPTS:
            results = [job_queue.build_failed_result(claim.jobs[0])]
        else:
            with self._watchdog.watch_batch(claim.token_count * self._model_cache.seconds_per_token):
                results = score_jobs(claim.jobs, screen_jobs(claim.jobs, self._screening_process_count), engines)
        self._storage.store_outcome(job_queue.store_results, claim, results)
        return 0

    def _process_documents(self, claim: Claim) -> float:
        """Return the elapsed seconds, which are the batch's cost."""
        start_time = time.monotonic()
        try:
            self._storage.store_outcome(job_queue.store_extraction, claim, self._extraction.extract_documents(claim))
        except UNAVAILABLE_ERRORS:
            raise
        except Exception:
            # An expired lease counts no attempt for a document, so without this the error could recur for ever.
            outcome = ExtractionOutcome(failed_numbers=[job.essay_number for job in claim.jobs])
            self._storage.store_outcome(job_queue.store_extraction, claim, outcome)
            raise
        return time.monotonic() - start_time
