"""Split essays into training and holdout sets."""

import hashlib
from collections.abc import Sequence, Set

from traitmark.domain.essay import LabeledEssay
from traitmark_training.evaluation.gate import MIN_GATE_ESSAYS
from traitmark_training.finetuning.calibration import MIN_CALIBRATION_ESSAYS

_MAX_GATE_ESSAYS = 500
_MAX_CALIBRATION_ESSAYS = 300

type Split = tuple[list[LabeledEssay], list[LabeledEssay]]  # (training essays, holdout essays)


def split_holdout(
    essays: Sequence[LabeledEssay], holdout_count: int, seed: int, excluded_digests: Set[bytes] = frozenset()
) -> Split:
    """Hold out up to `holdout_count` distinct essays whose digests are not in `excluded_digests`.

    Duplicates of a holdout essay are dropped from the training set. The selection depends only on the digests
    and `seed`, so all models trained on one file have the same holdout set.
    """
    candidates = {essay.digest: essay for essay in reversed(essays) if essay.digest not in excluded_digests}
    shuffled_digests = sorted(candidates, key=lambda digest: hashlib.sha256(b"%d:%b" % (seed, digest)).digest())
    holdout = {digest: candidates[digest] for digest in shuffled_digests[:holdout_count]}
    return [essay for essay in essays if essay.digest not in holdout], list(holdout.values())


def split_for_gate(essays: Sequence[LabeledEssay], seed: int, excluded_digests: Set[bytes]) -> Split:
    """Hold out a quarter of `essays`, or none if fewer than `MIN_GATE_ESSAYS` are outside `excluded_digests`."""
    eligible_count = len({essay.digest for essay in essays} - excluded_digests)
    if eligible_count < MIN_GATE_ESSAYS:
        return list(essays), []
    # If most essays are excluded, leave half of the eligible ones in the training set.
    holdout_count = max(MIN_GATE_ESSAYS, min(len(essays) // 4, eligible_count // 2, _MAX_GATE_ESSAYS))
    return split_holdout(essays, holdout_count, seed, excluded_digests)


def split_for_calibration(essays: Sequence[LabeledEssay], seed: int, excluded_digests: Set[bytes]) -> Split:
    """Hold out a tenth of `essays` to calibrate score ranges, or none if too few are outside `excluded_digests`."""
    eligible_count = len({essay.digest for essay in essays} - excluded_digests)
    if eligible_count < 2 * MIN_CALIBRATION_ESSAYS:
        return list(essays), []
    holdout_count = max(MIN_CALIBRATION_ESSAYS, min(len(essays) // 10, eligible_count // 2, _MAX_CALIBRATION_ESSAYS))
    return split_holdout(essays, holdout_count, seed, excluded_digests)
