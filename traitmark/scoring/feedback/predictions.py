"""The tagger's logits as probabilities, for the words that may be errors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from traitmark.domain.errors import CheckpointError
from traitmark.scoring.feedback.edit_tags import CATEGORIES

# No threshold is lower than this.
_MIN_ERROR_PROBABILITY = 0.1


@dataclass(frozen=True)
class WordPrediction:
    index: int
    error_probability: float
    # The likeliest edit tag, split at its colon, and its probability given that the word is an error.
    operation: str
    argument: str
    tag_probability: float
    # The probability of all tags with `operation`, given that the word is an error.
    operation_probability: float
    category_probabilities: dict[str, float]


@dataclass(frozen=True)
class Words:
    """A text with its matches of WORD_PATTERN."""

    text: str
    matches: Sequence[re.Match[str]]

    def get_word(self, index: int) -> str:
        """Return "" beyond either end."""
        return self.matches[index][0] if 0 <= index < len(self.matches) else ""

    def get_gap(self, index: int) -> str:
        """Return the whitespace before a word. Either end of the text counts as a paragraph break."""
        if not 0 < index < len(self.matches):
            return "\n\n"
        return self.text[self.matches[index - 1].end() : self.matches[index].start()]

    def is_sentence_start(self, index: int) -> bool:
        return "\n" in self.get_gap(index) or self.get_word(index - 1) in (".", "!", "?", '"')


def decode_logits(logits: NDArray[np.float32], tags: Sequence[str], first_index: int) -> Iterator[WordPrediction]:
    """Row 0 of `logits` is the word at `first_index`. Tag 0 is KEEP."""
    if not np.isfinite(logits).all():
        raise CheckpointError("The error detector returned NaN or infinite logits.")
    operations = np.array([tag.partition(":")[0] for tag in tags[1:]])
    error_probabilities = 1 - _compute_softmax(logits[:, : len(tags)])[:, 0]
    for row in np.flatnonzero(error_probabilities >= _MIN_ERROR_PROBABILITY).tolist():
        tag_probabilities = _compute_softmax(logits[row, 1 : len(tags)])
        operation, _, argument = tags[1 + int(tag_probabilities.argmax())].partition(":")
        yield WordPrediction(
            first_index + row,
            float(error_probabilities[row]),
            operation,
            argument,
            float(tag_probabilities.max()),
            float(tag_probabilities[operations == operation].sum()),
            dict(zip(CATEGORIES, _compute_softmax(logits[row, len(tags) :]).tolist(), strict=True)),
        )


def _compute_softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    exponentials = np.exp(logits - logits.max(-1, keepdims=True))
    exponentials /= exponentials.sum(-1, keepdims=True)
    return exponentials
