import re

import numpy as np
import pytest

from tests.harness.essay_factory import generate_labeled_essays
from traitmark.domain.essay import LabeledEssay
from traitmark_training.evaluation.gate import evaluate_candidate
from traitmark_training.evaluation.metrics import compute_mcrmse
from traitmark_training.finetuning.splits import split_for_gate


def generate_noise(seed, standard_deviation):
    return np.random.default_rng(seed).normal(0, standard_deviation, (100, 6))


TARGETS = 3 + generate_noise(0, 0.65)


def test_mcrmse_is_the_mean_of_the_per_trait_rmse():
    assert compute_mcrmse(np.array([[3.0, 1.0], [4.0, 1.0]]), np.zeros((2, 2))) == pytest.approx((12.5**0.5 + 1) / 2)


@pytest.mark.parametrize(
    ("candidate_scores", "active_scores", "expected_passed", "expected_reason"),
    [
        (TARGETS + generate_noise(1, 0.3), TARGETS + generate_noise(1, 0.3) + 0.5, True, "is significantly lower"),
        (TARGETS + generate_noise(1, 0.295), TARGETS + generate_noise(2, 0.3), False, "not significantly lower"),
        (TARGETS + generate_noise(1, 0.4), TARGETS + generate_noise(1, 0.3), False, "not significantly lower"),
        (TARGETS + generate_noise(1, 0.45), TARGETS + generate_noise(2, 0.2) + 1, False, "rank correlation is"),
        (3 + generate_noise(1, 0.01), TARGETS + 2, False, "better than predicting the mean"),
    ],
)
def test_only_a_significantly_better_model_passes(candidate_scores, active_scores, expected_passed, expected_reason):
    result = evaluate_candidate(candidate_scores, active_scores, TARGETS, "v")
    assert expected_reason in result.reason
    assert result.passed == expected_passed


def test_gate_essays_are_distinct_and_disjoint_from_training_and_excluded_essays():
    essays = generate_labeled_essays(200)
    excluded_digests = {essay.digest for essay in essays[:100]}
    duplicates = [LabeledEssay(essay.text.upper(), essay.scores) for essay in essays]
    train_essays, gate_essays = split_for_gate([*essays, *duplicates], 1, excluded_digests)
    gate_digests = {essay.digest for essay in gate_essays}
    assert len(gate_digests) == len(gate_essays) == 50
    assert gate_digests.isdisjoint(excluded_digests | {essay.digest for essay in train_essays})


def test_reason_quotes_only_the_deciding_comparison():
    result = evaluate_candidate(TARGETS + generate_noise(1, 0.45), TARGETS + generate_noise(2, 0.2) + 1, TARGETS, "v")
    assert result.candidate_mcrmse < result.active_mcrmse
    assert re.findall(r"\d\.\d+", result.reason) == [f"{result.candidate_rank:.3f}", f"{result.active_rank:.3f}"]


@pytest.mark.parametrize(
    ("label_count", "syntax_drift", "expected_reason"),
    [(50, 0.1, "is significantly lower"), (50, 0.4, "syntax scores differ"), (9, 0, "more than 9 labels")],
)
def test_unlabeled_traits_are_not_evaluated_and_must_not_drift(label_count, syntax_drift, expected_reason):
    targets = np.full_like(TARGETS, np.nan)
    targets[:label_count, 4] = TARGETS[:label_count, 4] - 1
    active_scores = TARGETS + generate_noise(1, 0.3)
    result = evaluate_candidate(active_scores + np.array([0, syntax_drift, 0, 0, -1, 0]), active_scores, targets, "v")
    assert expected_reason in result.reason
    assert result.passed == (expected_reason == "is significantly lower")
