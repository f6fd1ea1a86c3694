"""The request rate limit per API key."""

import threading
import time
from collections import Counter

from traitmark.domain.errors import BusyError


class RateLimiter:
    """A fixed-window rate limiter with one-second windows. Counts are local to this process."""

    def __init__(self, max_requests_per_second: int) -> None:
        self._max_requests_per_second = max_requests_per_second
        self._window_start = 0
        self._request_counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def record_request(self, key_id: str) -> None:
        """Count one request, and raise BusyError if `key_id` has exceeded the limit in the current window."""
        with self._lock:
            if (window_start := int(time.monotonic())) != self._window_start:
                self._window_start, self._request_counts = window_start, Counter()
            self._request_counts[key_id] += 1
            if self._request_counts[key_id] > self._max_requests_per_second:
                raise BusyError(f"A key's request rate is limited to {self._max_requests_per_second:,} per second.")
