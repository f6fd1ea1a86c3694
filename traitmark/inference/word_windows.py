"""Overlapping token windows for tagging, in which every word has context on both sides."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from traitmark.inference.tokenization import Windows

_OVERLAP_FRACTION = 0.35


@dataclass(frozen=True)
class WordWindows:
    windows: Windows
    word_indices: NDArray[np.int64]  # (windows, width): each token's word, or -1 for any other token
    # For each word, the row and the column of its first token, in the window where that is most central.
    rows: NDArray[np.int64]
    columns: NDArray[np.int64]


class WordWindowTokenizer:
    """For RoBERTa's tokenizer, which opens and closes a window with one token each."""

    def __init__(self, tokenizer_json: str, window_size: int) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.encode_special_tokens = True
        self._window_size = window_size

    def encode_words(self, text: str, word_spans: Sequence[tuple[int, int]]) -> WordWindows:
        """`word_spans` are ordered, disjoint and not empty. Every window has the full width."""
        encoding = self._tokenizer.encode(text)
        token_ids, (token_starts, token_ends) = np.array(encoding.ids[1:-1]), np.array(encoding.offsets[1:-1]).T
        word_starts, word_ends = np.array(word_spans).T
        token_words = np.searchsorted(word_ends, token_starts, "right").clip(max=len(word_ends) - 1)
        token_words[(token_ends <= word_starts[token_words]) | (token_starts >= word_ends[token_words])] = -1

        length = min(self._window_size - 2, len(token_ids))
        row_count = 1 + math.ceil((len(token_ids) - length) / (length * (1 - _OVERLAP_FRACTION)))
        starts = np.linspace(0, len(token_ids) - length, row_count).round().astype(np.int64)
        token_indices = starts[:, None] + np.arange(length)
        ids, mask = np.zeros((2, row_count, self._window_size), np.int32)
        ids[:, 0], ids[:, 1 : length + 1], ids[:, length + 1] = (
            encoding.ids[0],
            token_ids[token_indices],
            encoding.ids[-1],
        )
        mask[:, : length + 2] = 1
        word_indices = np.full(ids.shape, -1)
        word_indices[:, 1 : length + 1] = token_words[token_indices]

        first_tokens = np.searchsorted(token_ends, word_starts, "right")
        rows = np.asarray(np.searchsorted((starts[:-1] + starts[1:] + length) / 2, first_tokens, "right"))
        windows = Windows(ids, mask, np.zeros((row_count, 1), np.float32), np.ones((1, row_count), np.float32))
        return WordWindows(windows, word_indices, rows, first_tokens - starts[rows] + 1)
