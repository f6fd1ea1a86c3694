"""Calibrate the prediction intervals (score ranges) on holdout essays."""

import numpy as np

from traitmark.domain.rubric import RANGE_COVERAGE, SCORE_DECIMALS
from traitmark_training.evaluation.metrics import ScoreMatrix, compute_rmse, count_labels

MIN_CALIBRATION_ESSAYS = 12
# A per-trait RMSE from few essays is noisy, so it is shrunk toward the mean RMSE with this pseudo-count.
_PRIOR_ESSAY_COUNT = 40


def calibrate_margins(predictions: ScoreMatrix, targets: ScoreMatrix) -> list[float]:
    """Return the half-width of each trait's prediction interval.

    This is split conformal prediction (Lei et al., 2018), with residuals normalized per trait and then pooled.
    """
    rmse, label_counts = compute_rmse(predictions, targets), count_labels(targets)
    shrunk_rmse = (label_counts * rmse + _PRIOR_ESSAY_COUNT * rmse.mean()) / (label_counts + _PRIOR_ESSAY_COUNT)
    scales = np.maximum(shrunk_rmse, 1e-6)
    quantile = np.nanquantile(np.abs(predictions - targets) / scales, RANGE_COVERAGE * (1 + 1 / label_counts.sum()))
    margins: list[float] = (quantile * scales).round(SCORE_DECIMALS).tolist()
    return margins


def update_margins(margins: list[float] | None, predictions: ScoreMatrix, targets: ScoreMatrix) -> list[float] | None:
    """Recalibrate each trait that has `MIN_CALIBRATION_ESSAYS` labels. The other traits keep their `margins`."""
    is_calibrated = count_labels(targets) >= MIN_CALIBRATION_ESSAYS
    if is_calibrated.all():
        return calibrate_margins(predictions, targets)
    if margins is None or not is_calibrated.any():
        return margins
    updated_margins = np.array(margins)
    updated_margins[is_calibrated] = calibrate_margins(predictions[:, is_calibrated], targets[:, is_calibrated])
    return [float(margin) for margin in updated_margins]
