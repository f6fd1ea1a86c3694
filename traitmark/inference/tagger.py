"""Running an error detector's checkpoint on any device, to get logits for each word."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from traitmark.checkpoints.manifest import TOKENIZER_FILE, Checkpoint
from traitmark.domain.devices import Device
from traitmark.inference.backends.devices import count_usable_cores, resolve_device
from traitmark.inference.tokenization import Windows
from traitmark.inference.word_windows import WordWindowTokenizer
lazy from traitmark.inference.backends.int8_network import Int8Network
lazy from traitmark.inference.backends.tagger_network import load_tagger_network

# Either takes about a tenth of a second.
_WINDOWS_PER_CORE_STEP, _WINDOWS_PER_CUDA_STEP = 4, 256


class Tagger:
    def __init__(self, checkpoint: Checkpoint, device: Device = "auto", cores: int | None = None) -> None:
        self._tokenizer = WordWindowTokenizer(checkpoint.read_text(TOKENIZER_FILE), checkpoint.manifest.window)
        self._run_windows: Callable[[Windows], NDArray[np.float32]]
        device, core_count = resolve_device(device), cores or count_usable_cores()
        if device == "cpu" and checkpoint.manifest.int8:
            self._run_windows = Int8Network(checkpoint.directory, core_count).run_windows
            self._thread_count = core_count
        else:
            self._run_windows, self._thread_count = load_tagger_network(checkpoint).to(device).run_windows, 1
        self._windows_per_step = _WINDOWS_PER_CUDA_STEP if device == "cuda" else _WINDOWS_PER_CORE_STEP * core_count
        self._executor = ThreadPoolExecutor(self._thread_count, "tagger")

    def iterate_word_logits(self, text: str, word_spans: Sequence[tuple[int, int]]) -> Iterator[NDArray[np.float32]]:
        """Yield (words, tags + categories) logits for consecutive runs of `word_spans`, which is not empty."""
        encoded = self._tokenizer.encode_words(text, word_spans)
        row_count = len(encoded.windows.ids)
        for start in range(0, row_count, self._windows_per_step):
            rows = np.arange(start, min(start + self._windows_per_step, row_count))
            parts = [
                encoded.windows.select_rows(part) for part in np.array_split(rows, self._thread_count) if len(part)
            ]
            logits = np.concatenate(list(self._executor.map(self._run_windows, parts)))
            words = slice(*np.searchsorted(encoded.rows, [start, rows[-1] + 1]))
            yield logits[encoded.rows[words] - start, encoded.columns[words]]
