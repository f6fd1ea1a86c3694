"""Long polling with `Prefer: wait`. A pending request holds no database connection."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.concurrency import run_in_threadpool

from traitmark.database.connection import UNAVAILABLE_ERRORS, Database
from traitmark.domain.limits import MAX_WAIT_SECONDS
from traitmark.services import batches, essays, explanations, feed, feedback
from traitmark.settings import Settings
from traitmark_client.feedback_schemas import Feedback
from traitmark_client.schemas import Batch, Essay, Explanation

# Each poll interval starts at its minimum and grows exponentially to its maximum.
_MIN_FEED_INTERVAL_SECONDS, _MAX_FEED_INTERVAL_SECONDS = 0.004, 0.05
_MIN_REQUEST_INTERVAL_SECONDS, _MAX_REQUEST_INTERVAL_SECONDS = 0.02, 1.0
_WAIT_PREFERENCE_PATTERN = re.compile(r'(?:^|,)\s*wait\s*=\s*"?(\d{1,9})', re.IGNORECASE)


async def _parse_wait_timeout(
    request: Request,
    prefer: Annotated[str, Header(description="`wait=N` waits up to N seconds for the result.")] = "",
) -> int:
    # `prefer` declares the header for OpenAPI, but contains only its first occurrence.
    match = _WAIT_PREFERENCE_PATTERN.search(",".join(request.headers.getlist("prefer")))
    return min(int(match[1]), MAX_WAIT_SECONDS) if match else 0


WaitTimeout = Annotated[int, Depends(_parse_wait_timeout)]


@dataclass(eq=False)
class _Waiter:
    essay_id: str
    feed_position: int  # the essay has no result at or before this position
    finished: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _FeedSubscription:
    waiters: set[_Waiter] = field(default_factory=set)
    interval_seconds: float = _MIN_FEED_INTERVAL_SECONDS
    task: asyncio.Task[None] | None = None


class ResultPoller:
    """One task per tenant polls the result feed for all of the tenant's pending essay and batch requests."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._subscriptions: dict[str, _FeedSubscription] = {}
        self._is_stopping = False

    def stop_waiting(self) -> None:
        """End every current and future wait as if its timeout had expired. For shutdown."""
        self._is_stopping = True
        for subscription in self._subscriptions.values():
            for waiter in subscription.waiters:
                waiter.finished.set()

    def _get_remaining_seconds(self, deadline: float) -> float:
        return 0 if self._is_stopping else deadline - time.monotonic()

    async def wait_for_essay(self, tenant: str, essay_id: str, timeout_seconds: float) -> Essay:
        """Return the essay when it has a result, or after `timeout_seconds`."""
        if timeout_seconds > 0:
            position, essay = await run_in_threadpool(
                feed.get_essay_with_feed_position, self._database, tenant, essay_id
            )
            if essay.revision:
                return essay
            await self._wait_for_feed_entry(tenant, _Waiter(essay_id, position), timeout_seconds)
        return await run_in_threadpool(essays.get_essay, self._database, tenant, essay_id)

    async def wait_for_batch(self, tenant: str, batch_id: str, timeout_seconds: float) -> Batch:
        """Return the batch when all of its essays have results, or after `timeout_seconds`."""
        deadline = time.monotonic() + timeout_seconds
        while True:
            unfinished_essay_id, batch = await run_in_threadpool(
                batches.get_batch_progress, self._database, tenant, batch_id
            )
            remaining_seconds = self._get_remaining_seconds(deadline)
            if unfinished_essay_id is None or remaining_seconds <= 0:
                return batch
            await self.wait_for_essay(tenant, unfinished_essay_id, remaining_seconds)

    async def wait_for_explanation(self, tenant: str, essay_id: str, timeout_seconds: float) -> Explanation:
        """Request the explanation, and return it when it has `sentences`, or after `timeout_seconds`."""
        return await self._poll_request(
            partial(explanations.request_explanation, self._database, tenant, essay_id),
            partial(explanations.get_explanation, self._database, tenant, essay_id),
            lambda explanation: explanation.sentences is not None,
            timeout_seconds,
        )

    async def wait_for_feedback(
        self, settings: Settings, tenant: str, essay_id: str, timeout_seconds: float
    ) -> Feedback:
        """Request the feedback, and return it when it has `annotations`, or after `timeout_seconds`."""
        return await self._poll_request(
            partial(feedback.request_feedback, self._database, settings, tenant, essay_id),
            partial(feedback.get_feedback, self._database, tenant, essay_id),
            lambda essay_feedback: essay_feedback.annotations is not None,
            timeout_seconds,
        )

    async def _poll_request[Result](
        self,
        request_result: Callable[[], Result],
        get_result: Callable[[], Result],
        is_finished: Callable[[Result], bool],
        timeout_seconds: float,
    ) -> Result:
        """For results that are not in the feed, so that each request polls separately."""
        deadline = time.monotonic() + timeout_seconds
        interval_seconds = _MIN_REQUEST_INTERVAL_SECONDS
        result = await run_in_threadpool(request_result)
        while not is_finished(result) and (remaining_seconds := self._get_remaining_seconds(deadline)) > 0:
            interval_seconds = min(interval_seconds * 1.15, _MAX_REQUEST_INTERVAL_SECONDS)
            await asyncio.sleep(min(interval_seconds, remaining_seconds))
            result = await run_in_threadpool(get_result)
        return result

    async def _wait_for_feed_entry(self, tenant: str, waiter: _Waiter, timeout_seconds: float) -> None:
        if self._is_stopping:
            return
        subscription = self._subscriptions.setdefault(tenant, _FeedSubscription())
        subscription.interval_seconds = _MIN_FEED_INTERVAL_SECONDS
        subscription.task = subscription.task or asyncio.create_task(self._poll_feed(tenant, subscription))
        subscription.waiters.add(waiter)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(waiter.finished.wait(), timeout_seconds)
        finally:
            subscription.waiters.remove(waiter)

    async def _poll_feed(self, tenant: str, subscription: _FeedSubscription) -> None:
        try:
            while subscription.waiters:
                await asyncio.sleep(subscription.interval_seconds)
                subscription.interval_seconds = min(subscription.interval_seconds * 1.1, _MAX_FEED_INTERVAL_SECONDS)
                # Copy the set: a waiter that is added during the query may have an earlier feed_position.
                if waiters := list(subscription.waiters):
                    with suppress(*UNAVAILABLE_ERRORS):
                        await self._notify_finished_waiters(tenant, waiters)
        finally:
            del self._subscriptions[tenant]

    async def _notify_finished_waiters(self, tenant: str, waiters: list[_Waiter]) -> None:
        start_position = min(waiter.feed_position for waiter in waiters)
        positions_by_essay_id = await run_in_threadpool(feed.get_finished_since, self._database, tenant, start_position)
        end_position = max(positions_by_essay_id.values(), default=start_position)
        for waiter in waiters:
            if waiter.essay_id in positions_by_essay_id:
                waiter.finished.set()
            else:
                waiter.feed_position = end_position
