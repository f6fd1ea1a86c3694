"""Printing results as Markdown tables."""

from statistics import median, quantiles


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*cells):
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def format_latencies(latencies_ms):
    """Return the median and the 99th percentile."""
    return f"{median(latencies_ms):.0f} ms, p99 {quantiles(latencies_ms, n=100, method='inclusive')[98]:.0f}"
