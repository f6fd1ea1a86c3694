"""Time-slicing the requests for sentence effects or feedback, so that no tenant's requests delay another's."""

import logging
import threading
import time
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any

from traitmark.database.connection import Database
from traitmark.database.request_queue import ClaimedRequest, RequestQueue

logger = logging.getLogger(__name__)

# Yields after each short step, and returns the column values to store.
type Computation = Generator[None, None, Mapping[str, Any]]
# Returns None while the request's model is not loaded, which defers the request.
type ComputationFactory = Callable[[ClaimedRequest], Computation | None]

_TIME_SLICE_SECONDS = 0.1
_LEASE_SECONDS, _RENEWAL_INTERVAL_SECONDS = 60, 2
_RETRY_DELAY_SECONDS = 0.5


@dataclass
class _RunningRequest:
    request: ClaimedRequest
    computation: Computation
    renewal_time: float = field(default_factory=time.monotonic)
    # How far its last step ran past the deadline. Later slices are shortened by it, so long steps gain no share.
    overrun_seconds: float = 0.0


class RequestScheduler:
    """Runs one request per tenant at a time, and gives each a time slice in round-robin order."""

    def __init__(self, database: Database, queue: RequestQueue, start_computation: ComputationFactory) -> None:
        self._database, self._queue, self._start_computation = database, queue, start_computation
        self._running: dict[str, _RunningRequest] = {}

    def process_requests(self, stopping: threading.Event) -> None:
        """Return when no request is due. Once `stopping` is set, release the unfinished requests."""
        while not stopping.is_set() and self.run_round():
            pass
        while self._running:
            self._release_request(self._running.popitem()[1].request, count_attempt=False)

    def run_round(self) -> bool:
        """Give one time slice to each tenant that has a request. Return False if there is none."""
        # A read first, so that an idle worker does not take SQLite's write lock.
        with self._database.read() as connection:
            due_tenants = self._queue.list_due_tenants(connection)
        for tenant in due_tenants:
            if tenant not in self._running:
                self._start_request(tenant)
        tenants = list(self._running)
        for tenant in tenants:
            running = self._running.pop(tenant)
            if self._run_time_slice(tenant, running):
                self._running[tenant] = running
        return bool(tenants)

    def _start_request(self, tenant: str) -> None:
        with self._database.write() as connection:
            request = self._queue.claim_request(connection, tenant, _LEASE_SECONDS)
        if request is None:
            return
        if (computation := self._start_computation(request)) is None:
            self._release_request(request, count_attempt=False)
        else:
            self._running[tenant] = _RunningRequest(request, computation)

    def _run_time_slice(self, tenant: str, running: _RunningRequest) -> bool:
        """Return True if the request needs another time slice."""
        deadline = time.monotonic() + _TIME_SLICE_SECONDS - running.overrun_seconds
        try:
            while time.monotonic() < deadline:
                next(running.computation)
        except StopIteration as completion:
            with self._database.write() as connection:
                self._queue.store_result(connection, running.request, completion.value)
            return False
        except Exception:
            logger.exception("A request for sentence effects or feedback failed.", extra={"tenant": tenant})
            self._release_request(running.request, count_attempt=True)
            return False
        running.overrun_seconds = time.monotonic() - deadline
        if time.monotonic() - running.renewal_time < _RENEWAL_INTERVAL_SECONDS:
            return True
        running.renewal_time = time.monotonic()
        with self._database.write() as connection:
            return self._queue.renew_lease(connection, running.request, _LEASE_SECONDS)

    def _release_request(self, request: ClaimedRequest, *, count_attempt: bool) -> None:
        with self._database.write() as connection:
            self._queue.release_request(connection, request, _RETRY_DELAY_SECONDS, count_attempt=count_attempt)
