"""Polling for a condition, with a timeout."""

import time


def wait_until(condition, timeout_seconds=90, interval_seconds=0.05):
    """Call `condition` until it returns a truthy value, and return that value."""
    deadline = time.monotonic() + timeout_seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"The condition is still false after timeout_seconds={timeout_seconds}."
        time.sleep(interval_seconds)
    return value
