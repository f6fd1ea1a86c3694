"""Batch processing of a stream of essays, with progress."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched

from traitmark_cli.terminal import show_progress

_BATCH_SIZE = 256


def score_in_batches[Essay, Result](
    score_batch: Callable[[Sequence[Essay]], list[Result]], essays: Iterable[Essay], essay_count: int
) -> Iterator[Result]:
    """Yield results in order. `score_batch` runs in a background thread while the next batches are read."""
    with show_progress("Scoring") as report_progress, ThreadPoolExecutor(1) as executor:
        report_progress(0, essay_count, "")
        completed_count = 0
        for results in executor.map(score_batch, batched(essays, _BATCH_SIZE, strict=False), buffersize=2):
            completed_count += len(results)
            report_progress(completed_count, essay_count, "")
            yield from results
