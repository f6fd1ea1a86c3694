"""Splitting an essay into token windows of equal size, so that the network reads all of it at linear cost."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from traitmark.checkpoints.manifest import TOKENIZER_FILE, Checkpoint
lazy from traitmark.inference.bulk_encoding import build_tiktoken_encoder


@dataclass(frozen=True)
class FormattingToken:
    """A symbol inserted at each match of `pattern`, to preserve formatting that a tokenizer discards."""

    symbol: str
    pattern: re.Pattern[str]
    # A tokenizer that encodes these two texts identically needs the symbol.
    probe_texts: tuple[str, str]


# Conventions and cohesion depend on these, and an uncased WordPiece tokenizer discards them. Manifests store the keys.
FORMATTING_TOKENS = {
    "stray_space": FormattingToken("\u00a7", re.compile(r" (?=[,.;:!?)])"), ("a, b", "a , b")),
    "missing_space": FormattingToken("\u2021", re.compile(r"(?<=[,.;:!?])(?=[A-Za-z])"), ("a, b", "a,b")),
    "capital": FormattingToken("\u2020", re.compile(r"\b(?=[A-Z])"), ("a b", "a B")),
    "paragraph": FormattingToken("\u00b6", re.compile(r"\n\n"), ("a b", "a\n\nb")),
}

# Widths are padded to a multiple of this, because the backends cache compiled code for every input shape.
_WIDTH_MULTIPLE = 8
_TYPICAL_ESSAY_TOKENS = 500
# The length feature is capped at the length of the longest training essays.
_MAX_LENGTH_FEATURE_TOKENS = 1500
_TEXTS_PER_CHUNK = 1000
MASKED_ID = -1


@dataclass(frozen=True)
class Windows:
    """The windows of one or more essays."""

    ids: NDArray[np.int32]  # (windows, width)
    mask: NDArray[np.int32]  # (windows, width): 1 for a token, 0 for padding
    log_length: NDArray[np.float32]  # (windows, 1): the log of the essay's length relative to a typical essay
    pooling_weights: NDArray[np.float32]  # (essays, windows): each window's weight in each essay's score

    @property
    def width(self) -> int:
        return int(self.ids.shape[1])

    def select_rows(self, rows: slice | NDArray[np.int64]) -> Windows:
        return Windows(self.ids[rows], self.mask[rows], self.log_length[rows], self.pooling_weights[:, rows])


@dataclass(frozen=True)
class PackedWindows:
    """The windows of many essays in order, all at the full width."""

    ids: NDArray[np.int32]  # (windows, window size), padded with `MASKED_ID`
    log_length: NDArray[np.float32]  # (windows, 1)
    pooling_weights: NDArray[np.float32]  # (windows,): each window's weight in its essay's score
    window_counts: NDArray[np.int64]  # (essays,)


class WindowTokenizer:
    """Encodes canonical texts as windows of at most `window_size` tokens."""

    def __init__(self, tokenizer_json: str, window_size: int, formatting_token_names: Sequence[str]) -> None:
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        # "[SEP]" in an essay is ordinary text, not a special token.
        self._tokenizer.encode_special_tokens = True
        self._formatting_tokens = [token for name, token in FORMATTING_TOKENS.items() if name in formatting_token_names]
        self._invisible_characters = " \n" + "".join(token.symbol for token in self._formatting_tokens)
        probe = self._tokenizer.encode("a")
        text_start = probe.sequence_ids.index(0)
        text_end = text_start + probe.sequence_ids.count(0)
        self._prefix_ids, self._suffix_ids = probe.ids[:text_start], probe.ids[text_end:]
        self._text_capacity = window_size - len(self._prefix_ids) - len(self._suffix_ids)
        self.window_size = window_size

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Self:
        return cls(checkpoint.read_text(TOKENIZER_FILE), checkpoint.manifest.window, checkpoint.manifest.marks)

    def encode_windows(self, texts: Sequence[str]) -> list[Windows]:
        return [essay for chunk in _split_chunks(texts) for essay in _unpack_windows(self._encode_packed(chunk))]

    def build_packed_encoder(self) -> Callable[[Sequence[str]], PackedWindows]:
        """Return the fastest function from canonical texts to their windows. Building it takes about 0.2 seconds."""
        encode_texts = None if self._formatting_tokens else build_tiktoken_encoder(self._tokenizer)
        if encode_texts is None:
            return self._encode_packed
        return lambda texts: self._pack_windows(*encode_texts(texts))

    def encode_with_offsets(self, texts: Sequence[str]) -> Iterator[tuple[Windows, NDArray[np.int32]]]:
        """Yield each text's windows, and each token's end offset in visible characters (-1 if special or padding)."""
        formatted_texts = [self._insert_formatting_tokens(text) for text in texts]
        encodings = encode_in_chunks(partial(self._tokenizer.encode_batch, add_special_tokens=False), formatted_texts)
        for text, encoding in zip(formatted_texts, encodings, strict=True):
            (essay,) = _unpack_windows(self._pack_encodings([encoding]))
            code_points = np.frombuffer(f" {text}".encode("utf-32-le"), np.uint32)
            visible_counts = np.cumsum(~np.isin(code_points, [*map(ord, self._invisible_characters)]))
            columns, row_lengths = np.arange(essay.width), essay.mask.sum(1, keepdims=True)
            offsets = np.full(essay.ids.shape, -1, np.int32)
            is_text = (columns >= len(self._prefix_ids)) & (columns < row_lengths - len(self._suffix_ids))
            offsets[is_text] = visible_counts[[end for _, end in encoding.offsets]]
            yield essay, offsets

    def count_visible_characters(self, text: str) -> int:
        """Count the characters that are neither whitespace nor formatting tokens."""
        return sum(character not in self._invisible_characters for character in self._insert_formatting_tokens(text))

    def _insert_formatting_tokens(self, text: str) -> str:
        for token in self._formatting_tokens:
            text = token.pattern.sub(f" {token.symbol} ", text.replace(token.symbol, "*"))
        return text

    def _encode_packed(self, texts: Sequence[str]) -> PackedWindows:
        formatted_texts = [self._insert_formatting_tokens(text) for text in texts]
        return self._pack_encodings(self._tokenizer.encode_batch_fast(formatted_texts, add_special_tokens=False))

    def _pack_encodings(self, encodings: Sequence[Encoding]) -> PackedWindows:
        token_ids = np.fromiter(chain.from_iterable(encoding.ids for encoding in encodings), np.int32)
        return self._pack_windows(token_ids, np.array([len(encoding) for encoding in encodings]))

    def _pack_windows(self, token_ids: NDArray[np.int32], token_counts: NDArray[np.int64]) -> PackedWindows:
        """Split each essay's share of the concatenated `token_ids` evenly over the fewest windows that hold it."""
        window_counts = (-(-token_counts // self._text_capacity)).clip(1)
        # These arrays have one entry per window.
        essay_tokens, essay_windows = token_counts.repeat(window_counts), window_counts.repeat(window_counts)
        indices = np.arange(len(essay_tokens)) - (window_counts.cumsum() - window_counts).repeat(window_counts)
        lengths = essay_tokens * (indices + 1) // essay_windows - essay_tokens * indices // essay_windows

        ids = np.full((len(lengths), self.window_size), MASKED_ID, np.int32)
        ids[:, : len(self._prefix_ids)] = self._prefix_ids
        text_ids = ids[:, len(self._prefix_ids) :]
        text_ids[np.arange(text_ids.shape[1]) < lengths[:, None]] = token_ids
        for offset, suffix_id in enumerate(self._suffix_ids):
            text_ids[np.arange(len(lengths)), lengths + offset] = suffix_id
        log_length = np.log(essay_tokens.clip(1, _MAX_LENGTH_FEATURE_TOKENS) / _TYPICAL_ESSAY_TOKENS)[:, None]
        pooling_weights = lengths.clip(1) / essay_tokens.clip(1)
        return PackedWindows(ids, log_length.astype(np.float32), pooling_weights.astype(np.float32), window_counts)


def _unpack_windows(packed: PackedWindows) -> Iterator[Windows]:
    """Yield each essay's windows, without the padding columns that it does not need."""
    mask = (packed.ids != MASKED_ID).astype(np.int32)
    ids, row_widths = packed.ids * mask, -(-mask.sum(1) // _WIDTH_MULTIPLE) * _WIDTH_MULTIPLE
    for end, window_count in zip(packed.window_counts.cumsum(), packed.window_counts, strict=True):
        rows = slice(end - window_count, end)
        cells = rows, slice(row_widths[rows].max())
        yield Windows(
            ids[cells].copy(), mask[cells].copy(), packed.log_length[rows], packed.pooling_weights[None, rows]
        )


def encode_in_chunks(encode_batch: Callable[[list[str]], list[Encoding]], texts: Sequence[str]) -> Iterator[Encoding]:
    return chain.from_iterable(map(encode_batch, _split_chunks(texts)))


def _split_chunks(texts: Sequence[str]) -> Iterator[list[str]]:
    """A batch is encoded on all cores, but a full corpus of encodings exhausts memory."""
    return (list(texts[start : start + _TEXTS_PER_CHUNK]) for start in range(0, len(texts), _TEXTS_PER_CHUNK))


def batch_by_length(essays: Sequence[Windows], token_budget: int) -> Iterator[tuple[list[int], Windows]]:
    """Group essays of similar width into batches of about `token_budget` tokens. Yield (essay indices, batch)."""
    batch_indices: list[int] = []
    row_count = 0
    for essay_index, essay in sorted(enumerate(essays), key=lambda item: item[1].width):
        if batch_indices and (row_count + len(essay.ids)) * essay.width > token_budget:
            yield batch_indices, _concatenate_windows([essays[index] for index in batch_indices])
            batch_indices, row_count = [], 0
        batch_indices.append(essay_index)
        row_count += len(essay.ids)
    if batch_indices:
        yield batch_indices, _concatenate_windows([essays[index] for index in batch_indices])


def _concatenate_windows(essays: list[Windows]) -> Windows:
    row_count = sum(len(essay.ids) for essay in essays)
    ids, mask = np.zeros((2, row_count, max(essay.width for essay in essays)), np.int32)
    pooling_weights = np.zeros((len(essays), row_count), np.float32)
    start = 0
    for essay_index, essay in enumerate(essays):
        rows = slice(start, start + len(essay.ids))
        ids[rows, : essay.width], mask[rows, : essay.width] = essay.ids, essay.mask
        pooling_weights[essay_index, rows] = essay.pooling_weights
        start = rows.stop
    return Windows(ids, mask, np.concatenate([essay.log_length for essay in essays]), pooling_weights)
