"""An inverted index of one assignment's fingerprints, which selects the few essays that are worth aligning."""

import statistics
from collections.abc import Sequence

lazy import numpy as np

from traitmark.scoring.similarity.shingles import FINGERPRINT_DTYPE

# A fingerprint that more students have is a stock phrase, a quotation, or a text that many copied. Only this many of
# its postings are read, which bounds the work per essay, and each counts less.
_MAX_POSTINGS = 8
_COMMON_WEIGHT = 0.25
_MIN_SCORE = 4
_MAX_CANDIDATES = 4


class FingerprintIndex:
    """Essays are identified by their index in `fingerprints`. Of one student's drafts, the last has precedence."""

    def __init__(self, fingerprints: Sequence[bytes], student_ids: Sequence[str]) -> None:
        self._fingerprints = fingerprints
        student_indices: dict[str, int] = {}
        self._students = np.array([student_indices.setdefault(name, len(student_indices)) for name in student_ids])
        # Ranked by student, so that the postings of one student's drafts are adjacent after the sort.
        essays_by_rank = np.argsort(self._students, kind="stable")
        ranked = [fingerprints[index] for index in essays_by_rank.tolist()]
        hashes = np.frombuffer(b"".join(ranked), FINGERPRINT_DTYPE).astype(np.uint64)
        ranks = np.arange(len(ranked), dtype=np.uint64).repeat([len(data) // 4 for data in ranked])
        postings = np.sort(hashes << 32 | ranks)
        hashes, essays = (postings >> 32).astype(np.uint32), essays_by_rank[postings.astype(np.uint32)]
        students = self._students[essays]
        is_last_draft = np.ones(len(hashes), bool)
        is_last_draft[:-1] = (hashes[:-1] != hashes[1:]) | (students[:-1] != students[1:])
        self._hashes, self._essays = hashes[is_last_draft], essays[is_last_draft]

    def find_candidates(self, essay_indices: Sequence[int]) -> list[tuple[int, int]]:
        """Pair each of `essay_indices` with the other students' essays that share the most fingerprints with it."""
        queries = [self._fingerprints[index] for index in essay_indices]
        hashes = np.frombuffer(b"".join(queries), FINGERPRINT_DTYPE)
        owners = np.array(essay_indices, np.int64).repeat([len(data) // 4 for data in queries])
        order = hashes.argsort()  # a binary search for sorted keys has few cache misses
        hashes, owners = hashes[order], owners[order]
        starts = self._hashes.searchsorted(hashes, "left")
        posting_counts = self._hashes.searchsorted(hashes, "right") - starts
        query_indices, offsets = np.nonzero(np.arange(_MAX_POSTINGS) < posting_counts[:, None])
        owners, others = owners[query_indices], self._essays[starts[query_indices] + offsets]
        weights = np.where(posting_counts[query_indices] > _MAX_POSTINGS, _COMMON_WEIGHT, 1)
        is_classmate = self._students[owners] != self._students[others]
        pairs, pair_indices = np.unique((owners << 32 | others)[is_classmate], return_inverse=True)
        scores = np.bincount(pair_indices, weights[is_classmate])
        pairs, scores = pairs[scores >= _MIN_SCORE], scores[scores >= _MIN_SCORE]
        pairs = pairs[np.lexsort((-scores, pairs >> 32))]
        owners = pairs >> 32
        pairs = pairs[np.arange(len(pairs)) - owners.searchsorted(owners) < _MAX_CANDIDATES]
        return [divmod(pair, 2**32) for pair in pairs.tolist()]

    def count_sharing_students(self, essay_index: int, other_index: int) -> float:
        """Return the median number of students who have a fingerprint that the two essays share."""
        hashes = np.intersect1d(
            np.frombuffer(self._fingerprints[essay_index], FINGERPRINT_DTYPE),
            np.frombuffer(self._fingerprints[other_index], FINGERPRINT_DTYPE),
        )
        student_counts = self._hashes.searchsorted(hashes, "right") - self._hashes.searchsorted(hashes, "left")
        return float(statistics.median(student_counts.tolist()))
