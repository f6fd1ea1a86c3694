"""The worker process: the Celery scoring task and the periodic background tasks."""

import sys
import threading

from traitmark.database.connection import Database
from traitmark.runtime.broker import SCORE_TASK, consume_notifications, create_celery_app
from traitmark.runtime.heartbeats import publish_heartbeats
from traitmark.runtime.processes import start_periodic_thread
from traitmark.schemas import WorkerState
from traitmark.services import deletion
from traitmark.settings import Settings
from traitmark_worker.detector_cache import DetectorCache
from traitmark_worker.engine_assignment import preload_models
from traitmark_worker.model_cache import ModelCache
from traitmark_worker.pipeline import ScoringPipeline
from traitmark_worker.tasks.explanations import process_pending_explanations
from traitmark_worker.tasks.feedback import process_pending_feedback
from traitmark_worker.tasks.similarity import process_pending_comparisons
from traitmark_worker.tasks.webhooks import run_delivery_loop


def run_worker(settings: Settings, database: Database) -> None:
    # Each database round trip waits for the GIL, with locks held, behind a thread that is screening.
    sys.setswitchinterval(0.001)
    stopping = threading.Event()
    model_cache, detector_cache = ModelCache(settings), DetectorCache(settings)
    pipeline = ScoringPipeline(settings, database, model_cache, stopping)

    def get_state() -> WorkerState:
        engines = model_cache.list_engines()
        return WorkerState(
            role="worker",
            engine=engines[-1].name if engines else None,
            models=[engine.version for engine in engines],
            faults=model_cache.load_errors | detector_cache.load_errors,
            last_batch=pipeline.last_batch_size,
        )

    def load_activated_models() -> None:
        preload_models(database, model_cache)

    def delete_expired_essays() -> None:
        while not stopping.is_set() and deletion.delete_expired_essays(database):
            pass

    def deliver_webhooks() -> None:
        run_delivery_loop(database, stopping)

    def compute_explanations() -> None:
        process_pending_explanations(database, model_cache, detector_cache, stopping)

    def compute_feedback() -> None:
        process_pending_feedback(database, detector_cache, stopping)

    def compare_essays() -> None:
        process_pending_comparisons(database, stopping)

    # Lease renewal must continue after `stopping` is set, until the in-flight batches are stored.
    start_periodic_thread(settings.lease_seconds / 4, pipeline.renew_leases, threading.Event())
    start_periodic_thread(0.5, load_activated_models, stopping)
    start_periodic_thread(0.2, compute_explanations, stopping)
    start_periodic_thread(0.1, compute_feedback, stopping)
    start_periodic_thread(1, compare_essays, stopping)
    start_periodic_thread(10, delete_expired_essays, stopping)
    start_periodic_thread(1, deliver_webhooks, stopping)
    with publish_heartbeats(database, get_state):
        consume_notifications(create_celery_app(settings), SCORE_TASK, pipeline.process_pending_jobs, stopping)
        pipeline.finish_batches()
