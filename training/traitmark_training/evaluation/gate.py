"""The gate: test whether a candidate outperforms the active model, on essays that neither was trained on."""

import numpy as np
from numpy.typing import NDArray

from traitmark.domain.rubric import TRAITS
from traitmark.schemas import GateResult
from traitmark_training.evaluation.metrics import (
    ScoreMatrix,
    compute_correlation,
    compute_mcrmse,
    compute_ranks,
    compute_rmse,
    count_labels,
)

# Bootstrap intervals are unreliable for smaller samples.
MIN_GATE_ESSAYS = 25
_MIN_TRAIT_LABELS = 10
_RESAMPLE_COUNT = 2000
_LOWER_QUANTILE = 0.025
# A drop in rank correlation fails the gate if its lower bound or its point estimate exceeds these limits.
_MAX_CORRELATION_DROP_LOWER_BOUND = 0.01
_MAX_CORRELATION_DROP = 0.05
# Detects training scores that are misaligned with their essays, which give a correlation near 0.
_MIN_RANK_CORRELATION = 0.2
# The largest RMS difference from the active model in a trait that has too few labels to evaluate: half a level.
_MAX_UNEVALUATED_DRIFT = 0.25


def select_evaluated_traits(targets: ScoreMatrix) -> NDArray[np.bool_]:
    """Return a mask of the traits that have enough labels in the gate's `targets`."""
    return count_labels(targets) >= _MIN_TRAIT_LABELS


def evaluate_candidate(
    candidate_scores: ScoreMatrix, active_scores: ScoreMatrix, targets: ScoreMatrix, active_version: str
) -> GateResult:
    """Compare the candidate with the active model and with a mean predictor, using a paired bootstrap."""
    is_evaluated = select_evaluated_traits(targets)
    if (essay_count := len(targets)) < MIN_GATE_ESSAYS:
        reason = (
            f"Only {essay_count} held-out essays are new to the active model, and the gate requires {MIN_GATE_ESSAYS}."
        )
    elif not is_evaluated.any():
        reason = (
            f"No trait has more than {count_labels(targets).max()} labels in the held-out essays, "
            f"and the gate requires {_MIN_TRAIT_LABELS}. Retrain with more corrections."
        )
    else:
        result = _compare_models(
            candidate_scores[:, is_evaluated], active_scores[:, is_evaluated], targets[:, is_evaluated], active_version
        )
        drifts = np.where(is_evaluated, 0, compute_rmse(candidate_scores, active_scores))
        if result.passed and not drifts.max() <= _MAX_UNEVALUATED_DRIFT:
            result.passed = False
            result.reason = (
                f"The candidate's {TRAITS[drifts.argmax()]} scores differ from the active model's by "
                f"{drifts.max():.3f}, above the limit of {_MAX_UNEVALUATED_DRIFT} for a trait with fewer than "
                f"{_MIN_TRAIT_LABELS} held-out labels. Retrain with more corrections of that trait."
            )
        return result
    return GateResult(passed=False, reason=reason, essays=essay_count, active_version=active_version)


def _compare_models(
    candidate_scores: ScoreMatrix, active_scores: ScoreMatrix, targets: ScoreMatrix, active_version: str
) -> GateResult:
    """The result's `reason` quotes the comparison that decided it, and no other."""
    essay_count = len(targets)
    all_resamples = np.random.default_rng(0).integers(essay_count, size=(_RESAMPLE_COUNT, essay_count))
    resamples = [indices for indices in all_resamples if count_labels(targets[indices]).all()]
    mean_scores = np.broadcast_to(np.nanmean(targets, 0), targets.shape)
    candidate_ranks, active_ranks, target_ranks = (
        compute_ranks(np.where(np.isnan(targets), np.nan, scores))
        for scores in (candidate_scores, active_scores, targets)
    )

    def bootstrap_mcrmse(scores: ScoreMatrix) -> ScoreMatrix:
        return np.array([compute_mcrmse(scores[indices], targets[indices]) for indices in resamples])

    def bootstrap_correlation(ranks: ScoreMatrix) -> ScoreMatrix:
        return np.array([compute_correlation(ranks[indices], target_ranks[indices]) for indices in resamples])

    error_samples, correlation_samples = bootstrap_mcrmse(candidate_scores), bootstrap_correlation(candidate_ranks)
    error, active_error, mean_error = (
        compute_mcrmse(scores, targets) for scores in (candidate_scores, active_scores, mean_scores)
    )
    correlation = compute_correlation(candidate_ranks, target_ranks)
    active_correlation = compute_correlation(active_ranks, target_ranks)
    advice = (
        "Retrain with more essays."
        if correlation > _MIN_RANK_CORRELATION
        else "Check that each row's scores belong to that row's essay."
    )
    passed = False
    # Negated comparisons, so that a candidate with NaN scores fails.
    if not _compute_lower_bound(bootstrap_mcrmse(mean_scores) - error_samples) > 0:
        reason = (
            f"The candidate is not significantly better than predicting the mean: its error is {error:.3f}, "
            f"and the mean's is {mean_error:.3f}. {advice}"
        )
    elif not _compute_lower_bound(correlation_samples) > _MIN_RANK_CORRELATION:
        reason = (
            f"The candidate's rank correlation with the labels, {correlation:.3f}, "
            f"is not significantly above {_MIN_RANK_CORRELATION}. {advice}"
        )
    elif not _compute_lower_bound(bootstrap_mcrmse(active_scores) - error_samples) > 0:
        reason = (
            f"The candidate's error, {error:.3f}, is not significantly lower than the active model's, "
            f"{active_error:.3f}."
        )
    elif (
        _compute_lower_bound(bootstrap_correlation(active_ranks) - correlation_samples)
        > _MAX_CORRELATION_DROP_LOWER_BOUND
        or active_correlation - correlation > _MAX_CORRELATION_DROP
    ):
        reason = (
            f"The candidate's rank correlation is {correlation:.3f}, substantially lower than the active model's "
            f"{active_correlation:.3f}."
        )
    else:
        passed = True
        reason = (
            f"The candidate's error, {error:.3f}, is significantly lower than the active model's, {active_error:.3f}, "
            f"and than that of predicting the mean, {mean_error:.3f}, with no substantial drop in rank correlation."
        )
    return GateResult(
        passed=passed,
        reason=reason,
        essays=essay_count,
        active_version=active_version,
        candidate_mcrmse=error,
        active_mcrmse=active_error,
        mean_mcrmse=mean_error,
        candidate_rank=correlation,
        active_rank=active_correlation,
    )


def _compute_lower_bound(samples: ScoreMatrix) -> float:
    return float(np.quantile(samples, _LOWER_QUANTILE))
