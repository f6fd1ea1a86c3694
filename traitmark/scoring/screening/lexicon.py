"""Word statistics of school essays: vocabulary, inverse document frequencies, embeddings and bigram log odds."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

LEXICON_PATH = Path(__file__).with_name("lexicon.safetensors")
UNKNOWN_INDEX = 0
TOKEN_PATTERN = re.compile(r"[^\W_]+(?:'[a-z]+)?|[.,!?]")
_PUNCTUATION = ".,!?"
_ASCII_SEPARATORS = bytes(byte if chr(byte).isalnum() or chr(byte) in f"{_PUNCTUATION}'" else 32 for byte in range(256))
_QUOTATION_MARK = re.compile(r"'(?:(?<![a-z0-9]')|(?![a-z]))")
_CONTINUED_CONTRACTION = re.compile(r"'[a-z]+[0-9']")


@dataclass(frozen=True)
class Lexicon:
    """The per-word arrays are indexed by `word_indices`, with `UNKNOWN_INDEX` for out-of-vocabulary words."""

    word_indices: dict[str, int]
    is_word: NDArray[np.bool_]  # False for punctuation
    idf: NDArray[np.float32]  # log(essay count / count of essays with the word)
    embeddings: NDArray[np.float32]  # (words, dimensions), with unit norm
    word_classes: NDArray[np.intp]  # a common word has its own class; other words are classed by suffix
    bigram_log_odds: NDArray[np.float32]  # (classes, classes): the pair's log odds relative to independence

    def look_up_indices(self, tokens: list[str]) -> NDArray[np.intp]:
        return np.fromiter(map(self.word_indices.get, tokens, repeat(UNKNOWN_INDEX)), np.intp, len(tokens))


def tokenize_text(text: str) -> list[str]:
    """Return the matches of `TOKEN_PATTERN` in lowercase `text`. String methods find them faster in ASCII."""
    text = text.lower()
    if not text.isascii() or _CONTINUED_CONTRACTION.search(text):
        return TOKEN_PATTERN.findall(text)
    text = _QUOTATION_MARK.sub(" ", text).encode().translate(_ASCII_SEPARATORS).decode()
    for mark in _PUNCTUATION:
        text = text.replace(mark, f" {mark} ")
    return text.split()


@cache
def load_lexicon() -> Lexicon:
    tensors = load_file(LEXICON_PATH)
    words = tensors["words"].tobytes().decode().split("\n")
    return Lexicon(
        word_indices={word: index for index, word in enumerate(words)},
        is_word=np.array([not word or word not in _PUNCTUATION for word in words]),
        idf=tensors["rarity"],
        embeddings=tensors["meanings"] * tensors["meaning_scales"],
        word_classes=tensors["kinds"].astype(np.intp),
        bigram_log_odds=tensors["follows"].astype(np.float32),
    )
