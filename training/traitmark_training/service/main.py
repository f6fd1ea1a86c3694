"""The trainer process: a Celery consumer that claims runs, executes each in a child process and renews its lease.

A child process can be killed at any point, frees all its memory on exit, and cannot crash the trainer.
"""

import logging
import shutil
import subprocess
import sys
import threading
from contextlib import suppress

from traitmark.checkpoints.manifest import is_checkpoint, read_manifest
from traitmark.checkpoints.store import CheckpointStore
from traitmark.database.connection import UNAVAILABLE_ERRORS, Database
from traitmark.database.training_runs import RunLease
from traitmark.database.wal import truncate_wal
from traitmark.domain.errors import CheckpointError, StoreUnavailableError
from traitmark.runtime.broker import TRAIN_TASK, consume_notifications, create_celery_app
from traitmark.runtime.heartbeats import publish_heartbeats
from traitmark.runtime.processes import build_child_environment
from traitmark.schemas import WorkerState
from traitmark.services import run_execution
from traitmark.settings import Settings

logger = logging.getLogger(__name__)

_LEASE_RENEWAL_INTERVAL_SECONDS = 0.5


def run_trainer(settings: Settings, database: Database) -> None:
    stopping = threading.Event()

    def process_pending_runs() -> None:
        while not stopping.is_set():
            delete_finished_run_files(settings, database)
            if (lease := run_execution.claim_run(database, settings.lease_seconds)) is None:
                return
            _supervise_run(lease, settings, database, stopping)

    with publish_heartbeats(database, lambda: WorkerState(role="trainer")):
        app = create_celery_app(settings, poll_interval_seconds=0.5)
        consume_notifications(app, TRAIN_TASK, process_pending_runs, stopping)


def _supervise_run(lease: RunLease, settings: Settings, database: Database, stopping: threading.Event) -> None:
    logger.info("Starting or resuming a training run.", extra={"run_id": lease.run_id})
    command = [sys.executable, "-P", "-m", "traitmark_training.service.run_entrypoint", lease.run_id, lease.token]
    child = subprocess.Popen(command, env=build_child_environment(), stdin=subprocess.DEVNULL)
    try:
        while child.poll() is None and not stopping.wait(_LEASE_RENEWAL_INTERVAL_SECONDS):
            with suppress(*UNAVAILABLE_ERRORS):
                if not run_execution.renew_run_lease(database, lease, settings.lease_seconds):
                    break
    finally:
        child.kill()
        child.wait()
    run_execution.release_run(database, lease, count_attempt=not stopping.is_set())


def delete_finished_run_files(settings: Settings, database: Database) -> None:
    """Delete the snapshots and candidates of runs that are no longer open, and published candidates with no owner."""
    if not (directories := list(settings.ensure_directory("runs").iterdir())):
        return
    # Read before the registered versions: a run's model is registered in the transaction that ends the run.
    open_run_ids = run_execution.list_open_run_ids(database)
    for directory in directories:
        if directory.name in open_run_ids:
            continue
        try:
            candidate_versions = {read_manifest(path).version for path in directory.glob("*") if is_checkpoint(path)}
            for version in candidate_versions - run_execution.list_registered_versions(database):
                CheckpointStore(settings).delete(version)
        except StoreUnavailableError:
            return  # the directory remains, so the next poll retries
        except CheckpointError:
            logger.exception("Cannot delete the published candidate.", extra={"run_id": directory.name})
        shutil.rmtree(directory, ignore_errors=True)
        truncate_wal(database)
