"""Measuring elapsed time and memory."""

import time


def measure_seconds(function, *arguments):
    start_time = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start_time


def measure_latencies_ms(function, inputs, delay_seconds=0.06):
    """Time one call per input. Sleeping `delay_seconds` before each call lets the service become idle."""
    latencies = []
    for argument in inputs:
        time.sleep(delay_seconds)
        latencies.append(1000 * measure_seconds(function, argument))
    return latencies


def get_rss_megabytes(process):
    return round(process.memory_info().rss / 1e6)
