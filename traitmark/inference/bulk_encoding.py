"""Encoding many canonical texts in one call. A byte-level BPE runs in tiktoken, which is faster and gives equal ids."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import tiktoken
from numpy.typing import NDArray
from tokenizers import Tokenizer

# Maps texts to all their token ids, concatenated, and each text's token count.
BulkEncoder = Callable[[Sequence[str]], tuple[NDArray[np.int32], NDArray[np.int64]]]

# GPT-2's pattern without the lookahead, which needs a backtracking matcher. The two split a text identically if each
# run of whitespace has at most two characters and is not last, as in canonical text.
_PIECE_PATTERN = r"'(?:[sdmt]|ll|ve|re)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s"
_SEPARATOR, _SEPARATOR_ID = "\0", -1  # canonical text has no control characters
# A byte-level vocabulary spells a printable Latin-1 byte as itself, and the other bytes as U+0100 onward.
_PRINTABLE_BYTES = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTE_BY_CODE_POINT = dict(enumerate(sorted(set(range(256)) - set(_PRINTABLE_BYTES)), start=256))


def build_tiktoken_encoder(tokenizer: Tokenizer) -> BulkEncoder | None:
    """Return None if tiktoken's ids could differ from those of `tokenizer`."""
    definition = json.loads(tokenizer.to_str())
    if not _is_plain_byte_level_bpe(definition):
        return None
    vocabulary = definition["model"]["vocab"]
    merged_tokens = ["".join(pair) for pair in definition["model"]["merges"]]
    tokens = [*map(chr, [*_PRINTABLE_BYTES, *_BYTE_BY_CODE_POINT]), *merged_tokens]
    # tiktoken merges any pair that spells a token, and `tokenizer` only the listed pair. They agree if each token
    # has one merge, and is its own encoding.
    model = tokenizer.model
    if len(vocabulary.keys() & set(tokens)) < len(tokens) or any(len(model.tokenize(token)) != 1 for token in tokens):
        return None
    ranks = {token.translate(_BYTE_BY_CODE_POINT).encode("latin-1"): rank for rank, token in enumerate(tokens)}
    encoding = tiktoken.Encoding(
        "checkpoint", pat_str=_PIECE_PATTERN, mergeable_ranks=ranks, special_tokens={_SEPARATOR: len(ranks)}
    )
    return partial(_encode_texts, encoding, np.array([*map(vocabulary.get, tokens), _SEPARATOR_ID], np.int32))


def _is_plain_byte_level_bpe(definition: dict[str, Any]) -> bool:
    model, pre_tokenizer = definition["model"], definition["pre_tokenizer"] or {}
    return (
        (model["type"], pre_tokenizer.get("type"), definition["normalizer"]) == ("BPE", "ByteLevel", None)
        and (pre_tokenizer["use_regex"], pre_tokenizer["add_prefix_space"]) == (True, False)
        and not any(map(model.get, ("dropout", "continuing_subword_prefix", "end_of_word_suffix", "ignore_merges")))
        and all(token["special"] for token in definition["added_tokens"])
    )


def _encode_texts(
    encoding: tiktoken.Encoding, ids_by_rank: NDArray[np.int32], texts: Sequence[str]
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    # One call for all `texts` releases the GIL once, so threads scale over the cores.
    ids = ids_by_rank[encoding.encode_to_numpy(_SEPARATOR.join(texts) + _SEPARATOR, allowed_special="all")]
    is_separator = ids == _SEPARATOR_ID
    token_counts = np.diff(np.flatnonzero(is_separator), prepend=-1) - 1
    if len(token_counts) != len(texts):
        raise ValueError("One of `texts` contains a NUL character. Pass each through canonicalize_text.")
    return ids[~is_separator], token_counts
