"""Ending a worker whose scoring hangs. A thread cannot be interrupted, so the supervisor restarts the process."""

import faulthandler
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# A batch's timeout is `base_seconds` plus this multiple of the predicted time of all the batches being scored.
_MAX_SLOWDOWN_FACTOR = 10
# The prediction omits compiling the network for a new input shape.
_MIN_BASE_SECONDS = 3
_MIN_TIMEOUT_SECONDS = 0.001


class Watchdog:
    """Each batch has its own deadline, so that the progress of other batches does not hide a hang."""

    def __init__(self, base_seconds: float) -> None:
        self._base_seconds = max(base_seconds, _MIN_BASE_SECONDS)
        self._lock = threading.Lock()
        self._deadlines: dict[int, float] = {}  # by thread id
        self._predicted_seconds = 0.0

    @contextmanager
    def watch_batch(self, predicted_seconds: float) -> Iterator[None]:
        with self._lock:
            self._predicted_seconds += predicted_seconds
            timeout_seconds = self._base_seconds + _MAX_SLOWDOWN_FACTOR * self._predicted_seconds
            self._deadlines[threading.get_ident()] = time.monotonic() + timeout_seconds
            self._reset_timer()
        try:
            yield
        finally:
            with self._lock:
                self._predicted_seconds -= predicted_seconds
                del self._deadlines[threading.get_ident()]
                self._reset_timer()

    def _reset_timer(self) -> None:
        if self._deadlines:
            timeout_seconds = max(min(self._deadlines.values()) - time.monotonic(), _MIN_TIMEOUT_SECONDS)
            faulthandler.dump_traceback_later(timeout_seconds, exit=True, file=sys.__stderr__ or sys.stderr)
        else:
            faulthandler.cancel_dump_traceback_later()
