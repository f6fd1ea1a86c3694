"""Child processes for CPU-bound stages. A child imports this module first, so it must not import numpy."""

import multiprocessing
import os
import resource
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from queue import LifoQueue

from traitmark.runtime.logging_config import configure_logging

_POLL_INTERVAL_SECONDS = 0.2


class ProcessPool:
    """Up to `size` processes, started on demand. Each has its own executor, so that a crash fails one call only."""

    def __init__(self, size: int, memory_limit_bytes: int | None = None) -> None:
        self._memory_limit_bytes = memory_limit_bytes
        # Last in, first out, so that a process starts only when the running ones are busy. None is not yet started.
        self._idle_executors: LifoQueue[ProcessPoolExecutor | None] = LifoQueue()
        for _ in range(size):
            self._idle_executors.put(None)

    def run_function[Result](self, function: Callable[[], Result], should_cancel: Callable[[], bool] = bool) -> Result:
        """Call `function` in a child process, once one is idle.

        Raises BrokenProcessPool if the process dies, and CancelledError once `should_cancel` returns True.
        """
        executor = self._idle_executors.get()
        try:
            executor, future = self._submit_function(executor, function)
            while not wait([future], _POLL_INTERVAL_SECONDS).done:
                if should_cancel():
                    executor.kill_workers()
                    executor = None
                    raise CancelledError
            return future.result()
        finally:
            self._idle_executors.put(executor)

    def _submit_function[Result](
        self, executor: ProcessPoolExecutor | None, function: Callable[[], Result]
    ) -> tuple[ProcessPoolExecutor, Future[Result]]:
        """Submit `function` to `executor`, or to a new one if `executor` is None or its process has died."""
        if executor is not None:
            with suppress(BrokenProcessPool):
                return executor, executor.submit(function)
        context = multiprocessing.get_context("spawn")  # neither CUDA nor OpenMP is fork-safe
        executor = ProcessPoolExecutor(1, context, _initialize_child, (self._memory_limit_bytes,))
        return executor, executor.submit(function)


@cache
def get_process_pool(size: int, memory_limit_bytes: int | None = None) -> ProcessPool:
    """Return this process's pool with these limits. Its children exit with this process."""
    return ProcessPool(size, memory_limit_bytes)


def _initialize_child(memory_limit_bytes: int | None) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the pool provides the parallelism
    configure_logging("warning")
    # systemd signals every process of a service. The worker decides when its children stop.
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()
    if memory_limit_bytes and sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (memory_limit_bytes, memory_limit_bytes))


def _exit_after_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
