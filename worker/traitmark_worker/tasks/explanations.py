"""Computing the requested sentence effects, concurrently with scoring."""

import threading
from bisect import bisect_left

from traitmark.database.connection import Database
from traitmark.database.explanations import EXPLANATION_QUEUE
from traitmark.database.request_queue import ClaimedRequest
from traitmark.inference.engine import Engine
from traitmark.services.request_scheduling import Computation, RequestScheduler
from traitmark_worker.detector_cache import DetectorCache
from traitmark_worker.model_cache import ModelCache


def process_pending_explanations(
    database: Database, model_cache: ModelCache, detector_cache: DetectorCache, stopping: threading.Event
) -> None:
    def start_computation(request: ClaimedRequest) -> Computation | None:
        engine = model_cache.get_or_schedule_load(request.primary_key["model_version"])
        return None if engine is None else _compute_effects(engine, detector_cache, request.text)

    RequestScheduler(database, EXPLANATION_QUEUE, start_computation).process_requests(stopping)


def _compute_effects(engine: Engine, detector_cache: DetectorCache, text: str) -> Computation:
    rows: list[list[object]] = []
    detector = detector_cache.get_or_load()
    annotations = (yield from detector.annotate_stepwise(text)) if detector else []
    error_starts = [annotation.start for annotation in annotations]
    for sentence in engine.explain_stepwise(text):
        if sentence is not None:
            error_count = bisect_left(error_starts, sentence.end) - bisect_left(error_starts, sentence.start)
            rows.append([sentence.start, sentence.end, sentence.effects, error_count if detector else None])
        yield
    return {"effects": rows}
