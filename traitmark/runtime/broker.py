"""Celery, used only to notify workers. The job queue is in the database, so a lost message loses no work."""

import logging
import os
import signal
import ssl
import threading
import time
import warnings
from collections.abc import Callable
from queue import Empty
from typing import Any

from celery import Celery, signals
from celery.exceptions import SecurityWarning
from celery.platforms import EX_OK
from kombu.transport import filesystem
lazy from celery.apps.worker import Worker
lazy from celery.worker import state as worker_state

from traitmark.runtime.processes import get_process_name, run_logging_errors, start_periodic_thread
from traitmark.settings import Settings

logger = logging.getLogger(__name__)

# Each name identifies both a task and its queue.
SCORE_TASK = "traitmark.score"
TRAIN_TASK = "traitmark.train"

# How often a consumer checks the database without a message.
POLL_INTERVAL_SECONDS = 0.5

_MIN_PUBLISH_INTERVAL_SECONDS, _MAX_PUBLISH_INTERVAL_SECONDS = 0.01, 0.05
_PUBLISH_ERROR_DELAY_SECONDS = 2.0


class _FilesystemChannel(filesystem.Channel):  # type: ignore[misc]
    def _get(self, queue: str) -> Any:
        try:
            return super()._get(queue)
        except ValueError:
            # kombu can read a message file before it is fully written, and the error would stop the worker.
            raise Empty from None


class FilesystemTransport(filesystem.Transport):  # type: ignore[misc]
    Channel = _FilesystemChannel


def create_celery_app(settings: Settings, poll_interval_seconds: float = 0.01) -> Celery:
    """Use `settings.broker_url`, or else message files that are polled every `poll_interval_seconds`."""
    # Celery gives its environment variables precedence over `app.conf`, and they may belong to another application.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    app = Celery("traitmark", set_as_current=False)
    app.conf.update(
        task_ignore_result=True,
        task_publish_retry=False,
        broker_connection_timeout=2,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_channel_error_retry=True,
        worker_enable_remote_control=False,
        worker_prefetch_multiplier=1,
    )
    if settings.broker_url:
        app.conf.broker_url = settings.broker_url
        if settings.broker_url.lower().startswith("rediss://"):
            # kombu's default is no verification. The URL's own `ssl_*` parameters take precedence.
            app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
        app.conf.broker_transport_options = {
            "socket_timeout": 5,
            "socket_connect_timeout": 2,
            "socket_keepalive": True,
            "max_retries": 0,
            "ack_emulation": False,  # a lost message needs no redelivery
        }
    else:
        message_directory = str(settings.ensure_directory("broker", "messages"))
        app.conf.broker_url = "filesystem://"
        app.conf.broker_transport = f"{__name__}:FilesystemTransport"
        app.conf.broker_transport_options = {
            "data_folder_in": message_directory,
            "data_folder_out": message_directory,
            "control_folder": str(settings.ensure_directory("broker", "control")),
            "polling_interval": poll_interval_seconds,
        }
    return app


class WorkNotifier:
    """Publishes `task_name` from a background thread, so that an unresponsive broker never blocks a request."""

    def __init__(self, app: Celery, task_name: str) -> None:
        self._app, self._task_name = app, task_name
        self._pending = threading.Event()
        threading.Thread(target=self._publish_notifications, name=f"notify {task_name}", daemon=True).start()

    def notify(self) -> None:
        self._pending.set()

    def _publish_notifications(self) -> None:
        while self._pending.wait():
            self._pending.clear()
            start_time = time.monotonic()
            try:
                self._app.send_task(self._task_name, queue=self._task_name)
            except Exception as error:
                logger.warning("The broker is unreachable (%s). Workers fall back to polling.", type(error).__name__)
                time.sleep(_PUBLISH_ERROR_DELAY_SECONDS)
            # The delay coalesces a burst of submissions into one message, and grows with the publish latency.
            latency_seconds = time.monotonic() - start_time
            time.sleep(max(_MIN_PUBLISH_INTERVAL_SECONDS, min(10 * latency_seconds, _MAX_PUBLISH_INTERVAL_SECONDS)))


def consume_notifications(
    app: Celery, task_name: str, process_work: Callable[[], None], stopping: threading.Event
) -> None:
    """Call `process_work` on each message and every `POLL_INTERVAL_SECONDS`, until SIGTERM or SIGINT."""
    work_lock = threading.Lock()

    def process_pending_work() -> None:
        with work_lock:
            if not stopping.is_set():
                process_work()

    def handle_message() -> None:
        run_logging_errors(process_pending_work)

    app.task(name=task_name, lazy=False, shared=False)(handle_message)
    signals.setup_logging.connect(lambda **_: None, weak=False)  # with a receiver, Celery does not configure logging
    warnings.simplefilter("ignore", SecurityWarning)  # the warning is about pickle as root, and pickle is not accepted
    polling_thread = start_periodic_thread(POLL_INTERVAL_SECONDS, process_pending_work, stopping)
    try:
        _create_worker(app, task_name, stopping).start()
    finally:
        stopping.set()
        polling_thread.join()


def _create_worker(app: Celery, task_name: str, stopping: threading.Event) -> Worker:
    def request_shutdown(*_: object) -> None:
        worker_state.should_stop = EX_OK
        stopping.set()

    class QuietWorker(Worker):  # type: ignore[misc]
        def install_platform_tweaks(self, worker: Worker) -> None:
            """Replace Celery's signal handlers, which print to stdout even with `quiet=True`."""
            for signal_number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(signal_number, request_shutdown)

    return QuietWorker(
        app=app,
        queues=[task_name],
        pool_cls="solo",  # the model is loaded in this process, and neither CUDA nor OpenMP is fork-safe
        concurrency=1,
        use_eventloop=False,  # the event loop can miss a Redis disconnection, and then never reconnects
        hostname=f"{task_name}@{get_process_name()}",
        quiet=True,
        without_heartbeat=True,
        without_gossip=True,
        without_mingle=True,
    )
