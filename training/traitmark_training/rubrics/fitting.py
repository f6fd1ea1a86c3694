"""Learning a criterion's weights and thresholds, and cross-validating them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import nnls

from traitmark.domain.rubric import TRAITS
from traitmark_client.limits import MAX_SCORE, MIN_SCORE
from traitmark_client.rubric_schemas import NewCriterion
from traitmark_training.rubrics.scales import Scale

type Floats = NDArray[np.float64]
type Indexes = NDArray[np.intp]

FOLD_COUNT = 10
_WEIGHT_DECIMALS = 2
_THRESHOLD_STEPS = 1000  # per point
_RESAMPLE_COUNT = 1000


@dataclass(frozen=True)
class Agreement:
    """Between the school's levels and the predicted ones."""

    kappa: float
    # A 95% bootstrap interval.
    kappa_interval: tuple[float, float]
    exact: float
    adjacent: float


def fit_criterion(name: str, scale: Scale, scores: Floats, level_indexes: Indexes) -> NewCriterion:
    """`scores` has shape (essays, traits), and `level_indexes` has each essay's index in `scale`."""
    weights, thresholds = _fit_parameters(scale, scores, level_indexes)
    levels = zip(scale.names, scale.points, [MIN_SCORE, *thresholds.tolist()], strict=True)
    return NewCriterion.model_validate(
        {
            "name": name,
            "weights": {trait: weight for trait, weight in zip(TRAITS, weights.tolist(), strict=True) if weight},
            "levels": [{"name": name, "points": points, "min_score": min_score} for name, points, min_score in levels],
        }
    )


def cross_validate(scale: Scale, scores: Floats, level_indexes: Indexes) -> Agreement:
    """Predict each essay's level with weights and thresholds that were fitted without it."""
    # Stratified by level, and independent of the order of the table's rows.
    order = np.lexsort((np.random.default_rng(0).permutation(len(scores))[_rank_rows(scores)], level_indexes))
    predicted_indexes = np.empty_like(level_indexes)
    for fold in range(FOLD_COUNT):
        test_rows = order[fold::FOLD_COUNT]
        training_rows = np.setdiff1d(order, test_rows)
        weights, thresholds = _fit_parameters(scale, scores[training_rows], level_indexes[training_rows])
        values = np.average(scores[test_rows], 1, weights)
        predicted_indexes[test_rows] = np.searchsorted(thresholds, values, side="right")
    return measure_agreement(scale, predicted_indexes[order], level_indexes[order])


def measure_agreement(scale: Scale, predicted_indexes: Indexes, level_indexes: Indexes) -> Agreement:
    points = np.array(scale.points)[np.stack([predicted_indexes, level_indexes])]
    generator, essay_count = np.random.default_rng(0), len(level_indexes)
    resampled_kappas = [
        _compute_kappa(*points[:, generator.integers(essay_count, size=essay_count)]) for _ in range(_RESAMPLE_COUNT)
    ]
    low, high = np.quantile(resampled_kappas, [0.025, 0.975]).tolist()
    distances = np.abs(predicted_indexes - level_indexes)
    return Agreement(
        _compute_kappa(*points), (low, high), float(np.mean(distances == 0)), float(np.mean(distances <= 1))
    )


def _compute_kappa(left: Floats, right: Floats) -> float:
    """Return Cohen's kappa with quadratic weights: 1 - squared error / squared error of independent ratings."""
    chance_error = left.var() + right.var() + (left.mean() - right.mean()) ** 2
    return float(1 - np.square(left - right).mean() / chance_error) if chance_error else 0.0


def _rank_rows(scores: Floats) -> Indexes:
    return np.argsort(np.lexsort(scores.T))


def _fit_parameters(scale: Scale, scores: Floats, level_indexes: Indexes) -> tuple[Floats, Floats]:
    """Return the weights and the thresholds, rounded as they are written."""
    level_points = np.array(scale.points)
    weights = _fit_weights(scores, level_points[level_indexes])
    return weights, _fit_thresholds(np.average(scores, 1, weights), level_points[level_indexes], level_points)


def _fit_weights(scores: Floats, points: Floats) -> Floats:
    """Use non-negative least squares, so that a better trait score never lowers a grade."""
    coefficients, _ = nnls(scores - scores.mean(0), points - points.mean())
    weights: Floats = coefficients if coefficients.any() else np.ones(len(TRAITS))
    rounded_weights: Floats = np.round(weights / weights.sum(), _WEIGHT_DECIMALS)
    return rounded_weights


def _fit_thresholds(values: Floats, points: Floats, level_points: Floats) -> Floats:
    """Reproduce the distribution of `points`, so that grades do not regress to the middle.

    Equipercentile equating matches each level's share, and linear equating the mean and variance. On small samples,
    their average agrees with the school better than either.
    """
    boundaries = (level_points[:-1] + level_points[1:]) / 2
    equipercentile = np.quantile(values, np.searchsorted(np.sort(points), boundaries) / len(points))
    linear = values.mean() + (boundaries - points.mean()) * values.std() / (points.std() or 1)
    steps = np.round((equipercentile + linear) / 2 * _THRESHOLD_STEPS)
    # Thresholds must increase strictly within the scale, also for tied values and levels without essays.
    offsets = np.arange(1, len(level_points))
    bounds = MIN_SCORE * _THRESHOLD_STEPS, MAX_SCORE * _THRESHOLD_STEPS - offsets[-1]
    thresholds: Floats = (np.maximum.accumulate(np.clip(steps - offsets, *bounds)) + offsets) / _THRESHOLD_STEPS
    return thresholds
