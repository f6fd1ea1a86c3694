"""Text features that separate genuine essays from anomalous ones. Each takes time linear in the text's length."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from traitmark.scoring.screening.lexicon import UNKNOWN_INDEX, load_lexicon, tokenize_text

_NGRAM_WORDS = 10  # consecutive words that must match to count as repeated or copied
_NGRAM_HASH_MULTIPLIERS = np.random.default_rng(0).integers(2**62, size=_NGRAM_WORDS) * 2 + 1
_PASSAGE_TOKENS = 100
_TOPICAL_IDF, _UNCOMMON_IDF, _RARE_IDF = 1.0, 3.0, 6.0  # in one essay of 3, of 20 and of 400
_MAX_NOVELTY_WEIGHT = 4
_MAX_TOPIC_WEIGHT, _MAX_TOPIC_WORDS = 2.5, 8
_LONG_WORD_CHARACTERS = 10
_MIN_COSINE_SIMILARITY = 0.78  # between the embeddings of related words
_TYPICAL_ESSAY_TOKENS = 400


@dataclass(frozen=True)
class TokenizedText:
    # One entry per token.
    tokens: list[str]
    lexicon_indices: NDArray[np.intp]
    token_ids: NDArray[np.int64]  # the lexicon index, or the hash of an out-of-vocabulary word
    idf: NDArray[np.float32]
    # Words are the tokens that are not punctuation.
    word_count: int
    ngram_hashes: NDArray[np.int64]


@dataclass(frozen=True)
class Topic:
    """The distinct topic words of a prompt."""

    token_ids: NDArray[np.int64]
    embeddings: NDArray[np.float32]
    weights: NDArray[np.float32]


def analyze_text(text: str) -> TokenizedText:
    lexicon, tokens = load_lexicon(), tokenize_text(text)
    indices = lexicon.look_up_indices(tokens)
    token_ids, (unknown_positions,) = indices.astype(np.int64), (indices == UNKNOWN_INDEX).nonzero()
    token_ids[unknown_positions] = [hash(tokens[position]) for position in unknown_positions.tolist()]
    word_ids = token_ids[lexicon.is_word[indices]]
    ngram_hashes = np.correlate(word_ids, _NGRAM_HASH_MULTIPLIERS) if len(word_ids) >= _NGRAM_WORDS else word_ids[:0]
    return TokenizedText(tokens, indices, token_ids, lexicon.idf[indices], len(word_ids), ngram_hashes)


def measure_repeated_passages(essay: TokenizedText) -> list[int]:
    """Return the word count of each passage that also occurs earlier in `essay`."""
    sorted_hashes = np.sort(essay.ngram_hashes)
    if not np.count_nonzero(sorted_hashes[1:] == sorted_hashes[:-1]):
        return []
    is_repeated = np.ones(len(sorted_hashes), bool)
    is_repeated[np.unique(essay.ngram_hashes, return_index=True)[1]] = False
    return _measure_passages(is_repeated.nonzero()[0].tolist())


def measure_copied_passages(essay: TokenizedText, prompt_hashes: frozenset[int]) -> list[int]:
    """Return the word count of each passage of `essay` whose n-grams are in `prompt_hashes`."""
    if prompt_hashes.isdisjoint(hashes := essay.ngram_hashes.tolist()):
        return []
    return _measure_passages([position for position, value in enumerate(hashes) if value in prompt_hashes])


def _measure_passages(ngram_positions: list[int]) -> list[int]:
    """N-grams at consecutive positions form one passage."""
    word_counts: list[int] = []
    for index, position in enumerate(ngram_positions):
        if index and position == ngram_positions[index - 1] + 1:
            word_counts[-1] += 1
        else:
            word_counts.append(_NGRAM_WORDS)
    return word_counts


def compute_word_order_log_odds(essay: TokenizedText) -> float:
    """Return the mean bigram log odds of the passage where it is lowest."""
    lexicon = load_lexicon()
    word_classes = lexicon.word_classes[essay.lexicon_indices]
    log_odds = lexicon.bigram_log_odds[word_classes[:-1], word_classes[1:]]
    return -_compute_max_window_mean(_compute_prefix_sums(-log_odds), _PASSAGE_TOKENS)


def compute_rare_word_fraction(essay: TokenizedText) -> float:
    """Return the fraction of words that are rare in learner essays or absent from the lexicon."""
    return int(np.count_nonzero(essay.idf > _RARE_IDF)) / max(essay.word_count, _PASSAGE_TOKENS)


def compute_long_word_fractions(essay: TokenizedText, window_size: int) -> tuple[float, float]:
    """Return the fraction of tokens that are both rare and long: overall, and in the window where it is highest."""
    tokens, rare_positions = essay.tokens, (essay.idf > _RARE_IDF).nonzero()[0].tolist()
    positions = [position for position in rare_positions if len(tokens[position]) >= _LONG_WORD_CHARACTERS]
    window_counts = (bisect_left(positions, start + window_size) - index for index, start in enumerate(positions))
    overall_fraction = len(positions) / max(len(tokens), 2 * _PASSAGE_TOKENS)
    return overall_fraction, max(window_counts, default=0) / min(window_size, len(tokens))


def compute_novelties(essay: TokenizedText, window_sizes: Iterable[int]) -> dict[int, float]:
    """Return how far one window exceeds the rest of `essay` in uncommon words that occur nowhere else.

    The result has each of `window_sizes` that leaves enough of the essay to compare with.
    """
    token_count = len(essay.tokens)
    (positions,) = ((essay.idf > _UNCOMMON_IDF) & (essay.lexicon_indices != UNKNOWN_INDEX)).nonzero()
    words = essay.lexicon_indices[positions]
    first_positions, last_positions = np.empty((2, len(load_lexicon().idf)), np.intp)
    first_positions[words[::-1]], last_positions[words] = positions[::-1], positions  # the last assignment wins
    positions = positions[last_positions[words] - first_positions[words] < _PASSAGE_TOKENS]
    weights = np.zeros(token_count)
    weights[positions] = np.minimum(essay.idf[positions] - _UNCOMMON_IDF, _MAX_NOVELTY_WEIGHT)
    prefix_sums = _compute_prefix_sums(weights)
    total_weight = float(prefix_sums[-1])
    return {
        size: (_compute_max_window_mean(prefix_sums, size) * token_count - total_weight) / (token_count - size)
        for size in window_sizes
        if token_count >= size + _PASSAGE_TOKENS / 2
    }


def _compute_prefix_sums(values: NDArray[Any]) -> NDArray[np.float64]:
    prefix_sums = np.zeros(len(values) + 1)
    prefix_sums[1:] = values
    return np.add.accumulate(prefix_sums)


def _compute_max_window_mean(prefix_sums: NDArray[np.float64], window_size: int) -> float:
    window_size = min(window_size, len(prefix_sums) - 1)
    window_sums = prefix_sums[window_size:] - prefix_sums[:-window_size]
    return float(window_sums[window_sums.argmax()]) / window_size


def extract_topic(prompt: TokenizedText) -> Topic:
    positions = np.unique(prompt.token_ids, return_index=True)[1]
    positions = positions[prompt.idf[positions] > _TOPICAL_IDF]
    weights = np.minimum(prompt.idf[positions] - _TOPICAL_IDF, _MAX_TOPIC_WEIGHT)
    return Topic(prompt.token_ids[positions], load_lexicon().embeddings[prompt.lexicon_indices[positions]], weights)


def compute_relevance(essay: TokenizedText, topic: Topic) -> float:
    """Return how often `essay` uses the words of `topic` or similar words, weighted by IDF."""
    (positions,) = (essay.idf > _TOPICAL_IDF).nonzero()
    cosines = topic.embeddings @ load_lexicon().embeddings.take(essay.lexicon_indices[positions], 0).T
    similarities = (cosines - _MIN_COSINE_SIMILARITY) / (1 - _MIN_COSINE_SIMILARITY)
    # An out-of-vocabulary word has no embedding, and matches only itself.
    match_counts = np.maximum(similarities, topic.token_ids[:, None] == essay.token_ids[positions]).sum(1)
    log_frequencies = np.log1p(match_counts * (_TYPICAL_ESSAY_TOKENS / len(essay.tokens)))
    return float(sum(sorted((log_frequencies * topic.weights).tolist())[-_MAX_TOPIC_WORDS:]))
