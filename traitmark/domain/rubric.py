"""The six traits and their score scale."""

import math
from collections.abc import Mapping
from typing import Any, overload

lazy import numpy as np
lazy from numpy.typing import NDArray

lazy from traitmark_client.limits import MAX_SCORE, MIN_SCORE

TRAITS = ("cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions")
LEVELS = (1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0)
SCORE_DECIMALS = 3
# The probability that a human rater's score falls within the reported range.
RANGE_COVERAGE = 0.8


@overload
def round_to_level(score: float) -> float: ...
@overload
def round_to_level[Float: np.floating](score: NDArray[Float]) -> NDArray[Float]: ...
def round_to_level(score: float | NDArray[np.floating]) -> float | NDArray[np.floating]:
    """Round a score, or each score of an array, to the nearest half point. Ties round up, in the student's favor."""
    return (score * 2 + 0.5) // 1 / 2


def compute_overall(scores: Mapping[Any, float]) -> float:
    """Return the mean of the six traits in `scores`, which may have other keys too."""
    return math.fsum(scores[trait] for trait in TRAITS) / len(TRAITS)


def compute_score_range(score: float, margin: float) -> tuple[float, float]:
    """Return `score` minus and plus `margin`, clipped to the scale."""
    low, high = max(score - margin, MIN_SCORE), min(score + margin, MAX_SCORE)
    return round(low, SCORE_DECIMALS), round(high, SCORE_DECIMALS)
