"""Agreement metrics between model and human scores, overall and by group, with bootstrap confidence intervals.

The definitions follow RSMTool (https://rsmtool.readthedocs.io/en/main/evaluation.html). Each metric is a function of
a few sums (its sufficient statistics), so one matrix product computes all metrics for many resamples.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from traitmark.domain.rubric import TRAITS, round_to_level
from traitmark_training.evaluation.metrics import ScoreMatrix

COLUMNS = (*TRAITS, "mean")  # "mean" is each essay's mean over the traits
METRIC_LABELS = {
    "rmse": "RMSE",
    "kappa": "Quadratic weighted kappa",
    "correlation": "Correlation",
    "exact": "Exact agreement",
    "adjacent": "Adjacent agreement",
    "r2": "R²",
    "smd": "Standardised mean difference",
}
# Acceptance thresholds from Williamson, Xi and Breyer (2012).
MIN_AGREEMENT, MAX_SMD, MAX_DSM = 0.70, 0.15, 0.10
# A smaller group's metrics are reported but not checked against the thresholds.
MIN_GROUP_ESSAYS = 30

_RESAMPLE_COUNT, _RESAMPLES_PER_CHUNK = 1000, 50
# Where the five moment terms of the raw scores, and of the levels, start in `_compute_statistics`.
_SCORE_MOMENTS_OFFSET, _LEVEL_MOMENTS_OFFSET = 1, 6
Array = NDArray[np.float64]


def evaluate_agreement(
    predictions: ScoreMatrix, targets: ScoreMatrix, group_labels: Mapping[str, Sequence[str]]
) -> dict[str, Any]:
    """`group_labels` maps each attribute to every essay's group. A metric that is undefined for the data is None."""
    group_indices = {
        (attribute, str(group)): np.flatnonzero(np.array(labels) == group)
        for attribute, labels in group_labels.items()
        for group in np.unique(labels)
    }
    subsets = [np.arange(len(targets)), *group_indices.values()]
    overall_sums, *group_sums = _bootstrap_sums(_compute_statistics(predictions, targets), subsets)

    with np.errstate(divide="ignore", invalid="ignore"):
        overall = _summarize_resamples(_compute_metrics(overall_sums))
        by_group: dict[str, dict[str, Any]] = {attribute: {} for attribute in group_labels}
        for ((attribute, group), indices), sums in zip(group_indices.items(), group_sums, strict=True):
            metrics = _compute_metrics(sums) | {"dsm": _compute_dsm(sums, overall_sums)}
            by_group[attribute][group] = {"essays": len(indices), **_summarize_resamples(metrics)}
    return {"measures": overall, "by": by_group, "rules": _check_acceptance_rules(overall, by_group)}


def compute_coverage(predictions: ScoreMatrix, targets: ScoreMatrix, margins: Sequence[float]) -> dict[str, float]:
    """Return the fraction of `targets` that are within `margins` of `predictions`, for each of `COLUMNS`."""
    fractions = (np.abs(predictions - targets) <= np.array(margins) + 1e-6).mean(0)
    return dict(zip(COLUMNS, np.append(fractions, fractions.mean()).round(4).tolist(), strict=True))


def _compute_statistics(predictions: ScoreMatrix, targets: ScoreMatrix) -> Array:
    """Return each essay's contribution to the sufficient statistics, with shape (essays, statistics x columns)."""
    model, human = (
        np.column_stack([scores, scores.mean(1)]) for scores in (predictions.astype(float), targets.astype(float))
    )
    model_level, human_level = round_to_level(model), round_to_level(human)
    level_difference = np.abs(model_level - human_level)
    moment_terms = [
        term
        for left, right in ((model, human), (model_level, human_level))
        for term in (left, right, left**2, right**2, left * right)
    ]
    return np.hstack([np.ones_like(model), *moment_terms, level_difference == 0, level_difference <= 0.5])


def _bootstrap_sums(statistics: Array, subsets: list[NDArray[np.int64]]) -> list[Array]:
    """Sum `statistics` over each subset of essays: (resamples, statistics, columns). Row 0 is the original sample."""
    rng, essay_count = np.random.default_rng(0), len(statistics)
    chunks: list[list[Array]] = []
    for start in range(0, 1 + _RESAMPLE_COUNT, _RESAMPLES_PER_CHUNK):
        resamples = (rng.integers(essay_count, size=essay_count) for _ in range(_RESAMPLES_PER_CHUNK))
        weights = np.stack([np.bincount(resample, minlength=essay_count) for resample in resamples])
        if start == 0:
            weights[0] = 1
        chunks.append([weights[:, indices].astype(float) @ statistics[indices] for indices in subsets])
    shape = (-1, statistics.shape[1] // len(COLUMNS), len(COLUMNS))
    return [np.concatenate(subset_chunks).reshape(shape) for subset_chunks in zip(*chunks, strict=True)]


def _compute_moments(sums: Array, offset: int) -> tuple[Array, Array, Array, Array, Array]:
    """Return the model mean, human mean, model variance, human variance and covariance."""
    model, human, model_square, human_square, product = (sums[:, offset + index] / sums[:, 0] for index in range(5))
    model_variance, human_variance = (model_square - model**2).round(10), (human_square - human**2).round(10)
    return model, human, model_variance, human_variance, product - model * human


def _compute_metrics(sums: Array) -> dict[str, Array]:
    essay_count = sums[:, 0]
    model_mean, human_mean, model_variance, human_variance, covariance = _compute_moments(sums, _SCORE_MOMENTS_OFFSET)
    mse = np.maximum(model_variance + human_variance - 2 * covariance + (model_mean - human_mean) ** 2, 0)
    model_level, human_level, *level_variances, level_covariance = _compute_moments(sums, _LEVEL_MOMENTS_OFFSET)
    return {
        "rmse": np.sqrt(mse),
        # Cohen's kappa with quadratic weights, in terms of moments (Haberman, 2019).
        "kappa": 2 * level_covariance / (sum(level_variances) + (model_level - human_level) ** 2),
        "correlation": covariance / np.sqrt(model_variance * human_variance),
        "exact": sums[:, -2] / essay_count,
        "adjacent": sums[:, -1] / essay_count,
        "r2": 1 - mse / human_variance,
        "smd": (model_mean - human_mean) / np.sqrt(human_variance * essay_count / (essay_count - 1)),
    }


def _compute_dsm(group_sums: Array, overall_sums: Array) -> Array:
    """Return the difference of standardized means: the group's mean model z-score minus its mean human z-score."""
    group_model_mean, group_human_mean, *_ = _compute_moments(group_sums, _SCORE_MOMENTS_OFFSET)
    model_mean, human_mean, model_variance, human_variance, _ = _compute_moments(overall_sums, _SCORE_MOMENTS_OFFSET)
    model_z_score = (group_model_mean - model_mean) / np.sqrt(model_variance)
    human_z_score = (group_human_mean - human_mean) / np.sqrt(human_variance)
    dsm: Array = (model_z_score - human_z_score) * np.sqrt(1 - 1 / overall_sums[:, 0])
    return dsm


def _summarize_resamples(metrics: dict[str, Array]) -> dict[str, Any]:
    return {name: dict(zip(COLUMNS, map(_build_estimate, values.T), strict=True)) for name, values in metrics.items()}


def _build_estimate(values: Array) -> dict[str, float] | None:
    """Return the point estimate `values[0]` with its 95% percentile interval, or None if it is not finite."""
    if not np.isfinite(values[0]):
        return None
    low, high = np.quantile(values[np.isfinite(values)], [0.025, 0.975]).round(4).tolist()
    return {"value": round(float(values[0]), 4), "low": low, "high": high}


def _check_acceptance_rules(overall: dict[str, Any], by_group: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    rules = [
        (f"{METRIC_LABELS[name]} of at least {MIN_AGREEMENT:.2f}", overall[name], MIN_AGREEMENT, np.inf)
        for name in ("kappa", "correlation")
    ]
    rules.append((f"{METRIC_LABELS['smd']} within {MAX_SMD:.2f}", overall["smd"], -MAX_SMD, MAX_SMD))
    dsm_rule = f"Difference of standardised means within {MAX_DSM:.2f}"
    rules += [
        (f"{dsm_rule}, {attribute}: {group}", metrics["dsm"], -MAX_DSM, MAX_DSM)
        for attribute, groups in by_group.items()
        for group, metrics in groups.items()
        if metrics["essays"] >= MIN_GROUP_ESSAYS
    ]
    return [
        {
            "rule": description,
            "met": {
                column: bool(estimate and minimum <= estimate["value"] <= maximum)
                for column, estimate in estimates.items()
            },
        }
        for description, estimates, minimum, maximum in rules
    ]
