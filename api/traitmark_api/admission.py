"""Admission control for request bodies. It bounds the process's memory, and each tenant's share of the threads.

A body waits on disk until a thread of its size class is free. No tenant can occupy all the threads of a class.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_MAX_SMALL_BODY_BYTES = 200_000
_MAX_MEDIUM_BODY_BYTES = 4_000_000


class TenantExecutor:
    """A thread pool in which each tenant has at most `tenant_thread_count` calls running or queued."""

    def __init__(self, name: str, thread_count: int, tenant_thread_count: int) -> None:
        # Dedicated threads also confine large allocations to a few of malloc's arenas.
        self._executor = ThreadPoolExecutor(thread_count, name)
        self._semaphores = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(tenant_thread_count))

    async def run[Result](self, tenant: str, function: Callable[[], Result]) -> Result:
        async with self._semaphores[tenant]:
            return await asyncio.get_running_loop().run_in_executor(self._executor, function)


class BodyExecutors:
    def __init__(self) -> None:
        self._small = TenantExecutor("small body", thread_count=6, tenant_thread_count=4)
        self._medium = TenantExecutor("medium body", thread_count=3, tenant_thread_count=2)
        # Also for every zip and table, because a small one can decompress to hundreds of megabytes.
        self.large = TenantExecutor("large body", thread_count=2, tenant_thread_count=1)
        # A run's essays are all in memory while they are validated, so only one large body at a time is a run's.
        self.training_lock = asyncio.Lock()

    def select_by_size(self, byte_count: int) -> TenantExecutor:
        if byte_count <= _MAX_SMALL_BODY_BYTES:
            return self._small
        return self._medium if byte_count <= _MAX_MEDIUM_BODY_BYTES else self.large
