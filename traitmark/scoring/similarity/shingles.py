"""Hashes of an essay's words and shingles (word n-grams), and the sample of them that is stored as its fingerprints."""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache

lazy import numpy as np
lazy from numpy.typing import NDArray

# Stored fingerprints depend on the tokenization, the hash and these three values.
_FINGERPRINT_WORDS = 6
_SAMPLE_THRESHOLD = 2**32 // 3
_MIN_FINGERPRINT_COUNT = 64
FINGERPRINT_DTYPE = "<u4"

_HASH_MULTIPLIER = 0x9E3779B97F4A7C15
# Both define the same words. Splitting bytes is several times faster, and only the pattern gives offsets.
_WORD_PATTERN = re.compile(r"[a-zA-Z0-9\x80-\U0010ffff][a-zA-Z0-9'\x80-\U0010ffff]*")
_WORD_BYTES = bytes(byte if byte >= 0x80 or chr(byte).isalnum() else ord(" ") for byte in range(256)).lower()


@dataclass(frozen=True)
class HashedEssay:
    words: NDArray[np.uint32]
    prompt: str


def hash_essay(text: str, prompt: str | None) -> HashedEssay:
    return HashedEssay(_hash_words(text), prompt or "")


def list_word_spans(text: str) -> list[tuple[int, int]]:
    """Return the offsets of the words that `hash_essay` hashes."""
    return [match.span() for match in _WORD_PATTERN.finditer(text)]


def hash_shingles(words: NDArray[np.uint32], word_count: int) -> NDArray[np.uint32]:
    """Return one hash for each run of `word_count` consecutive words."""
    hashes = np.zeros(max(len(words) - word_count + 1, 0), np.uint64)
    for offset in range(word_count):
        hashes += words[offset : offset + len(hashes)]
        hashes *= _HASH_MULTIPLIER
    return (hashes >> 32).astype(np.uint32)


def match_prompt(shingles: NDArray[np.uint32], prompt: str, word_count: int) -> NDArray[np.bool]:
    """Return which of `shingles`, of `word_count` words each, occur in `prompt`."""
    prompt_shingles = _sort_prompt_shingles(prompt, word_count)
    return prompt_shingles.searchsorted(shingles, "left") < prompt_shingles.searchsorted(shingles, "right")


def compute_fingerprints(essay: HashedEssay) -> bytes:
    """Return the smallest shingle hashes, so that two essays sample the same ones from a passage that they share."""
    shingles = np.sort(hash_shingles(essay.words, _FINGERPRINT_WORDS))
    sample = shingles[: max(int(shingles.searchsorted(_SAMPLE_THRESHOLD)), _MIN_FINGERPRINT_COUNT)]
    return sample[~match_prompt(sample, essay.prompt, _FINGERPRINT_WORDS)].astype(FINGERPRINT_DTYPE).tobytes()


def _hash_words(text: str) -> NDArray[np.uint32]:
    words = text.encode(errors="replace").translate(_WORD_BYTES, delete=b"'").split()
    return np.fromiter(map(zlib.crc32, words), np.uint32, len(words))


@lru_cache(maxsize=64)
def _sort_prompt_shingles(prompt: str, word_count: int) -> NDArray[np.uint32]:
    return np.sort(hash_shingles(_hash_words(prompt), word_count))
