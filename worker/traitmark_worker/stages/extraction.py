"""Extracting the text of uploaded documents in child processes, with a time and a memory limit for each document."""

import logging
import threading
import time
from concurrent.futures import CancelledError
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from traitmark.database.connection import Database
from traitmark.database.jobs import Claim, Job
from traitmark.database.results import ScoringResult
from traitmark.domain.extraction import ExtractedText
from traitmark.scoring.pipeline import PreparedText
from traitmark.services import job_queue
from traitmark.services.job_queue import MAX_ATTEMPTS, ExtractionOutcome
from traitmark_worker.child_tasks import build_limit_result, extract_document_text
from traitmark_worker.process_pool import get_process_pool

logger = logging.getLogger(__name__)

# CPU time, so that a busy machine makes no document unscorable.
MAX_CPU_SECONDS = 30
MAX_MEMORY_BYTES = 1_000_000_000
# A process that blocks uses no CPU time. It is killed after this multiple of MAX_CPU_SECONDS, as a failed attempt.
_WALL_TIME_FACTOR = 10
# No document of a claim starts after this long, so that slow documents yield to other tenants one at a time.
_TIME_SLICE_SECONDS = 0.2


class ExtractionStage:
    def __init__(self, database: Database, process_count: int, stopping: threading.Event) -> None:
        self._database, self._stopping = database, stopping
        self._pool = get_process_pool(process_count, MAX_MEMORY_BYTES)

    def extract_documents(self, claim: Claim) -> ExtractionOutcome:
        outcome, deadline = ExtractionOutcome(), time.monotonic() + _TIME_SLICE_SECONDS
        for job in claim.jobs:
            if job.attempts >= MAX_ATTEMPTS:
                outcome.results.append(job_queue.build_failed_result(job))
            elif (document := job_queue.load_document(self._database, job)) is not None:
                if prepared := self._extract_document(job, document):
                    _add_prepared_text(outcome, job, prepared)
                elif not self._stopping.is_set():
                    outcome.failed_numbers.append(job.essay_number)
            if time.monotonic() > deadline:
                break
        return outcome

    def _extract_document(self, job: Job, document: bytes) -> PreparedText | None:
        """Return None if the attempt failed, or the worker is stopping."""
        start_time = time.monotonic()

        def should_cancel() -> bool:
            return self._stopping.is_set() or time.monotonic() - start_time > _WALL_TIME_FACTOR * MAX_CPU_SECONDS

        file_name = job.file_name or "essay.html"
        task = partial(extract_document_text, job.essay_id, document, file_name, job.prompt, MAX_CPU_SECONDS)
        try:
            return self._pool.run_function(task, should_cancel)
        except BrokenProcessPool:
            # The executor does not report the signal. Only the CPU timer kills a process this late.
            if time.monotonic() - start_time >= MAX_CPU_SECONDS:
                return build_limit_result(f"more than {MAX_CPU_SECONDS} seconds")
            logger.error("The process that parsed the document crashed.", extra={"essay_ids": [job.essay_id]})
        except CancelledError:
            logger.warning("Parsing the document was cancelled.", extra={"essay_ids": [job.essay_id]})
        return None


def _add_prepared_text(outcome: ExtractionOutcome, job: Job, prepared: PreparedText) -> None:
    extracted = ExtractedText(prepared.text, prepared.excluded, (*(job.flags or ()), *prepared.flags))
    if reason := prepared.unscorable_reason:
        stored_text = None if prepared.extraction_failed else extracted
        outcome.results.append(ScoringResult(job.essay_number, "unscorable", reason=reason, extracted=stored_text))
    else:
        outcome.texts[job.essay_number] = extracted
