"""Starting, restarting and stopping the service's child processes."""

import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from traitmark.domain.errors import TraitmarkError
from traitmark.runtime.processes import build_child_environment

# A child that exits with this code has printed a configuration error, which a restart cannot fix.
MISCONFIGURED_EXIT_CODE = 78
# Exponential restart backoff for a child that exits soon after starting.
_MIN_BACKOFF_SECONDS, _MAX_BACKOFF_SECONDS = 1.0, 8.0
_SHUTDOWN_TIMEOUT_SECONDS = 20.0
_POLL_INTERVAL_SECONDS = 0.1


@dataclass
class _Child:
    arguments: Sequence[str]
    process: subprocess.Popen[bytes]
    start_time: float
    backoff_seconds: float = _MIN_BACKOFF_SECONDS


class Supervisor:
    """Runs `python -m entrypoint_module ROLE ...` for each argument list in `processes`.

    They start on entry and stop on exit. The first stops last, because the others may depend on it.
    """

    def __init__(
        self, entrypoint_module: str, processes: Sequence[Sequence[str]], listener: socket.socket | None = None
    ) -> None:
        self._entrypoint_module, self._process_arguments, self._listener = entrypoint_module, processes, listener
        self._children: list[_Child] = []
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        for signal_number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal_number != signal.SIGHUP or signal.getsignal(signal_number) != signal.SIG_IGN:  # respect nohup
                signal.signal(signal_number, lambda *_: self._stopping.set())
        for arguments in self._process_arguments:
            self._children.append(_Child(arguments, self._start_process(arguments), time.monotonic()))
        return self

    def __exit__(self, *_: object) -> None:
        processes = [child.process for child in self._children]
        deadline = time.monotonic() + _SHUTDOWN_TIMEOUT_SECONDS
        for group in (processes[1:], processes[:1]):
            for process in group:
                process.terminate()
            for process in group:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(max(deadline - time.monotonic(), 1))
                process.kill()
                process.wait()

    def restart_exited_processes(self) -> bool:
        """Sleep for one poll interval, then restart each child that exited. Return False after a stop signal."""
        time.sleep(_POLL_INTERVAL_SECONDS)
        if self._stopping.is_set():
            return False
        for child in self._children:
            role, exit_code = child.arguments[0], child.process.poll()
            if exit_code == MISCONFIGURED_EXIT_CODE:
                raise TraitmarkError(f"The {role} cannot start.")
            age_seconds = time.monotonic() - child.start_time
            if exit_code is None and age_seconds > _MAX_BACKOFF_SECONDS:
                child.backoff_seconds = _MIN_BACKOFF_SECONDS
            elif exit_code is not None and age_seconds > child.backoff_seconds:
                child.backoff_seconds = min(2 * child.backoff_seconds, _MAX_BACKOFF_SECONDS)
                print(f"The {role} exited with status {exit_code}. Restarting it.", file=sys.stderr, flush=True)
                child.process, child.start_time = self._start_process(child.arguments), time.monotonic()
        return True

    def _start_process(self, arguments: Sequence[str]) -> subprocess.Popen[bytes]:
        # The API inherits the listening socket, so that connections queue while it restarts.
        descriptors = [self._listener.fileno()] if self._listener and arguments[0] == "api" else []
        command = [sys.executable, "-P", "-m", self._entrypoint_module, *arguments, *map(str, descriptors)]
        # With its own process group, a child gets no SIGINT from the terminal, so `__exit__` controls the stop order.
        return subprocess.Popen(
            command, env=build_child_environment(), pass_fds=descriptors, stdin=subprocess.DEVNULL, process_group=0
        )
