"""Computing the requested word-level feedback, concurrently with scoring."""

import threading

from traitmark.database.connection import Database
from traitmark.database.feedback import FEEDBACK_QUEUE, build_result
from traitmark.database.request_queue import ClaimedRequest
from traitmark.scoring.feedback.summary import count_words
from traitmark.services.request_scheduling import Computation, RequestScheduler
from traitmark_worker.detector_cache import DetectorCache
lazy from traitmark.scoring.feedback.detector import Detector


def process_pending_feedback(database: Database, detector_cache: DetectorCache, stopping: threading.Event) -> None:
    def start_computation(request: ClaimedRequest) -> Computation | None:
        detector = detector_cache.get_or_load()
        return None if detector is None else _compute_feedback(detector, request.text)

    if detector_cache.is_enabled:
        RequestScheduler(database, FEEDBACK_QUEUE, start_computation).process_requests(stopping)


def _compute_feedback(detector: Detector, text: str) -> Computation:
    annotations = yield from detector.annotate_stepwise(text)
    return build_result(detector.version, count_words(text), [annotation.model_dump() for annotation in annotations])
