"""Labeled essays, essay digests, and the validity check that scoring and training share."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

lazy import numpy as np
lazy from numpy.typing import NDArray

from traitmark.domain.rubric import TRAITS
from traitmark_client.limits import MAX_ESSAY_CHARACTERS

DIGEST_BYTES = 8

_NON_ALPHANUMERIC = re.compile(r"[\W_]+")
_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class LabeledEssay:
    """Canonical text with a rater's scores, in `TRAITS` order."""

    text: str
    scores: tuple[float, ...]
    student_id: str | None = None

    @cached_property
    def digest(self) -> bytes:
        return compute_essay_digest(self.text)


def build_score_matrix(essays: Sequence[LabeledEssay]) -> NDArray[np.float32]:
    """Return the scores of `essays`, with shape (essay count, trait count)."""
    return np.array([essay.scores for essay in essays], np.float32).reshape(len(essays), len(TRAITS))


def compute_essay_digest(text: str) -> bytes:
    """Hash canonical `text`, ignoring case, whitespace and punctuation. Checkpoints store these digests."""
    return hashlib.blake2b(_NON_ALPHANUMERIC.sub("", text).casefold().encode(), digest_size=DIGEST_BYTES).digest()


def get_unusable_reason(text: str) -> str | None:
    """Return why canonical `text` is invalid for both scoring and training, or None if it is valid."""
    if not text:
        return "The text is blank."
    if len(text) > MAX_ESSAY_CHARACTERS:
        return f"The text is longer than the limit of {MAX_ESSAY_CHARACTERS:,} characters."
    if not _LETTER.search(text):
        return "The text has no words."
    return None
