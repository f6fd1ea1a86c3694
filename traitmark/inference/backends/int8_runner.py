"""The CPU backend: static int8, with one forward pass per core, shared fairly between concurrent calls."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path
from queue import PriorityQueue

import numpy as np
from numpy.typing import NDArray

from traitmark.inference.backends.int8_network import Int8Network
from traitmark.inference.tokenization import Windows, WindowTokenizer

# A call's first windows count for less, so that a single essay overtakes the batches in progress.
_DISCOUNTED_WINDOWS, _DISCOUNTED_COST = 16, 1 / 16


class Int8Runner:
    """Uses fair queueing: passes run in order of virtual finish time, which counts a call's windows so far."""

    def __init__(self, directory: Path, tokenizer: WindowTokenizer, core_count: int) -> None:
        self._network, self._tokenizer = Int8Network(directory, core_count), tokenizer
        self._executor, self._sequence_numbers = ThreadPoolExecutor(core_count, "engine"), count()
        self._pending_passes: PriorityQueue[tuple[float, int, Windows, Future[NDArray[np.float32]]]] = PriorityQueue()
        self._virtual_time = 0.0

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        essays, finish_time, window_count = [], 0.0, 0
        for text in texts:
            (essay,) = self._tokenizer.encode_windows([text])
            futures = []
            for windows in self._network.split_into_passes(essay):
                window_count += len(windows.ids)
                cost = len(windows.ids) * (_DISCOUNTED_COST if window_count <= _DISCOUNTED_WINDOWS else 1)
                finish_time = max(finish_time, self._virtual_time) + cost
                futures.append(Future[NDArray[np.float32]]())
                self._pending_passes.put((finish_time, next(self._sequence_numbers), windows, futures[-1]))
                self._executor.submit(self._run_next_pass)
            essays.append((essay.pooling_weights, futures))
        return np.concatenate(
            [weights @ np.concatenate([future.result() for future in futures]) for weights, futures in essays]
        )

    def _run_next_pass(self) -> None:
        self._virtual_time, _, windows, future = self._pending_passes.get()
        try:
            future.set_result(self._network.run_windows(windows))
        except Exception as error:
            future.set_exception(error)

    def run_windows(self, essay: Windows) -> NDArray[np.float32]:
        """Return the network's (windows, traits) output, computed in the calling thread."""
        return self._network.run_windows(essay)
