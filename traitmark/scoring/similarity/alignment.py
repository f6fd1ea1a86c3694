"""Aligning two essays by seed and chain, and deciding whether what they share is long enough to flag."""

from collections.abc import Sequence
from dataclasses import dataclass

lazy import numpy as np

from traitmark.scoring.similarity.shingles import HashedEssay, hash_shingles, match_prompt

_SEED_WORDS = 3
# A passage continues across this many changed words, and this many inserted or deleted ones.
_MAX_GAP_WORDS, _MAX_SHIFT_WORDS = 8, 4
_MIN_PASSAGE_WORDS = 10
# A passage that many students have is usually a quotation of the assigned reading, so it must be longer.
_MAX_RARE_STUDENTS, _LONG_RARE_WORDS, _LONG_COMMON_WORDS = 4, 50, 150
# Shorter passages count together if they are most of an essay: a short essay, or a copy with its sentences reordered.
_MIN_TOTAL_WORDS, _MIN_TOTAL_SHARE = 35, 0.6


@dataclass
class Passage:
    """Word indices in the essay and in the other essay. The ends are exclusive."""

    start: int
    end: int
    other_start: int
    other_end: int
    shared_word_count: int


def find_shared_passages(essay: HashedEssay, other: HashedEssay) -> list[Passage]:
    """Return the shared passages, in the order of `essay`."""
    passages = _chain_seeds(_find_seeds(essay, other))
    return [passage for passage in passages if passage.shared_word_count >= _MIN_PASSAGE_WORDS]


def is_likely_copy(passages: Sequence[Passage], shorter_word_count: int, sharing_student_count: float) -> bool:
    """`sharing_student_count` is the number of students in the assignment who have the text of `passages`."""
    word_counts = [passage.shared_word_count for passage in passages]
    min_length = _LONG_COMMON_WORDS if sharing_student_count > _MAX_RARE_STUDENTS else _LONG_RARE_WORDS
    min_total = max(_MIN_TOTAL_WORDS, _MIN_TOTAL_SHARE * shorter_word_count)
    return max(word_counts, default=0) >= min_length or sum(word_counts) >= min_total


def _find_seeds(essay: HashedEssay, other: HashedEssay) -> list[tuple[int, int]]:
    """Return both word indices of each shared shingle that is in neither prompt. Only a first occurrence counts."""
    shingles, indices, other_indices = np.intersect1d(
        hash_shingles(essay.words, _SEED_WORDS), hash_shingles(other.words, _SEED_WORDS), return_indices=True
    )
    is_own = ~(match_prompt(shingles, essay.prompt, _SEED_WORDS) | match_prompt(shingles, other.prompt, _SEED_WORDS))
    return sorted(zip(indices[is_own].tolist(), other_indices[is_own].tolist(), strict=True))


def _chain_seeds(seeds: list[tuple[int, int]]) -> list[Passage]:
    passages: list[Passage] = []
    open_passages: list[Passage] = []
    for index, other_index in seeds:
        end, other_end = index + _SEED_WORDS, other_index + _SEED_WORDS
        for passage in open_passages:
            gap, other_gap = index - passage.end, other_index - passage.other_end
            if gap <= _MAX_GAP_WORDS and other_end > passage.other_end and abs(gap - other_gap) <= _MAX_SHIFT_WORDS:
                passage.shared_word_count += _SEED_WORDS + min(gap, other_gap, 0)
                passage.end, passage.other_end = end, other_end
                break
        else:
            passages.append(Passage(index, end, other_index, other_end, _SEED_WORDS))
            open_passages = [passage for passage in open_passages if index - passage.end <= _MAX_GAP_WORDS]
            open_passages.append(passages[-1])
    return passages
