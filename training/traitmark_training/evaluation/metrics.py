"""Error and correlation metrics between predicted and human scores."""

from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy import pandas as pd

from traitmark.domain.rubric import TRAITS

ScoreMatrix = NDArray[np.floating[Any]]  # (essays, traits). In targets, NaN is a trait without a label.


def count_labels(targets: ScoreMatrix) -> NDArray[np.int64]:
    """Return the number of labels of each trait."""
    label_counts: NDArray[np.int64] = (~np.isnan(targets)).sum(-2)
    return label_counts


def compute_rmse(predictions: ScoreMatrix, targets: ScoreMatrix) -> NDArray[np.float64]:
    """Return the root mean squared error of each trait."""
    squared_errors = np.square(predictions - targets, dtype=np.float64)
    rmse: NDArray[np.float64] = np.sqrt(squared_errors.mean(-2, where=~np.isnan(targets)))
    return rmse


def compute_mcrmse(predictions: ScoreMatrix, targets: ScoreMatrix) -> float:
    """Return the mean columnwise RMSE, the metric of Kaggle's Feedback Prize - English Language Learning."""
    return float(compute_rmse(predictions, targets).mean())


def compute_correlation(predictions: ScoreMatrix, targets: ScoreMatrix) -> float:
    """Return Pearson's correlation (Spearman's, given ranks), averaged over traits. A constant trait counts as 0."""
    is_labeled = ~np.isnan(targets)
    left, right = (
        np.where(is_labeled, scores - scores.mean(0, where=is_labeled), 0) for scores in (predictions, targets)
    )
    norms = np.sqrt(np.square(left).sum(0) * np.square(right).sum(0))
    return float(((left * right).sum(0) / np.maximum(norms, 1e-9)).mean())


def compute_ranks(scores: ScoreMatrix) -> ScoreMatrix:
    """Return each essay's rank in each trait. Ties get their average rank."""
    return pd.DataFrame(scores).rank().to_numpy()


def summarize_errors(predictions: ScoreMatrix, targets: ScoreMatrix) -> dict[str, Any]:
    """Summarize the traits that have a label."""
    has_labels = count_labels(targets) > 0
    predictions, targets = predictions[:, has_labels], targets[:, has_labels]
    rmse = compute_rmse(predictions, targets).round(5).tolist()
    return {
        "essays": len(targets),
        "mcrmse": round(compute_mcrmse(predictions, targets), 5),
        "rmse": dict(zip(compress(TRAITS, has_labels), rmse, strict=True)),
        "mcrmse_of_the_mean": round(compute_mcrmse(np.nanmean(targets, 0), targets), 5),
    }
