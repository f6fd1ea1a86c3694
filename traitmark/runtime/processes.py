"""Process identity, exiting with the parent process, and periodic background threads."""

import ctypes
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable

logger = logging.getLogger(__name__)

PARENT_PID_VARIABLE = "TRAITMARK_PARENT_PID"
_PR_SET_PDEATHSIG = 1


def get_process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def build_child_environment() -> dict[str, str]:
    return {**os.environ, PARENT_PID_VARIABLE: str(os.getpid())}


def exit_with_parent() -> None:
    """Have Linux send SIGKILL to this process when its parent exits. Lease expiry recovers in-flight work."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != int(os.environ[PARENT_PID_VARIABLE]):
        sys.exit("The parent process has already exited.")


def run_logging_errors(task: Callable[[], object]) -> None:
    """Call `task`, and log an exception instead of raising it. For tasks that run again later."""
    try:
        task()
    except Exception:
        logger.exception("%s failed and will be retried.", task.__name__)


def start_periodic_thread(
    interval_seconds: float, task: Callable[[], object], stopping: threading.Event
) -> threading.Thread:
    """Call `task` now, and then `interval_seconds` after each call ends, until `stopping` is set."""

    def run_periodically() -> None:
        while not stopping.is_set():
            run_logging_errors(task)
            stopping.wait(interval_seconds)

    thread = threading.Thread(target=run_periodically, name=task.__name__, daemon=True)
    thread.start()
    return thread
