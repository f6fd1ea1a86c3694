import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from traitmark_training.evaluation.agreement import compute_coverage, evaluate_agreement
from traitmark_training.finetuning.calibration import calibrate_margins


def repeat_for_traits(scores):
    return np.repeat(np.array(scores, float)[:, None], 6, 1)


def evaluate_scores(predictions, targets, **group_labels):
    return evaluate_agreement(repeat_for_traits(predictions), repeat_for_traits(targets), group_labels)


def get_point_estimate(metrics, name):
    return metrics[name]["grammar"]["value"]


def test_each_metric_matches_a_manually_computed_value():
    # Human: mean 3, squared deviations 10. Model: mean 3.2, squared deviations 4.3. Products 6.5; squared errors 1.5.
    result = evaluate_scores([2, 2.5, 3, 4, 4.5], [1, 2, 3, 4, 5], room=list("aabbb"))
    expected = {
        "rmse": (1.5 / 5) ** 0.5,
        "kappa": 2 * 6.5 / (10 + 4.3 + 5 * 0.2**2),
        "correlation": 6.5 / (10 * 4.3) ** 0.5,
        "exact": 2 / 5,
        "adjacent": 4 / 5,
        "r2": 1 - 1.5 / 10,
        "smd": 0.2 / (10 / 4) ** 0.5,
    }
    actual = {name: get_point_estimate(result["measures"], name) for name in expected}
    assert actual == pytest.approx(expected, abs=1e-4)
    expected_dsm = (2.25 - 3.2) / (4.3 / 4) ** 0.5 - (1.5 - 3) / (10 / 4) ** 0.5
    assert get_point_estimate(result["by"]["room"]["a"], "dsm") == pytest.approx(expected_dsm, abs=1e-4)


def test_kappa_matches_sklearn_and_the_interval_width_matches_the_normal_approximation():
    rng = np.random.default_rng(0)
    targets = rng.integers(3, 10, 2000) / 2
    predictions = targets + rng.normal(0, 0.2, 2000)
    metrics = evaluate_scores(predictions, targets)["measures"]
    expected = cohen_kappa_score(np.rint(targets * 2), np.rint(predictions * 2), labels=range(12), weights="quadratic")
    assert get_point_estimate(metrics, "kappa") == pytest.approx(expected, abs=1e-4)
    rmse = metrics["rmse"]["mean"]
    assert rmse["high"] - rmse["low"] == pytest.approx(2 * 1.96 * 0.2 / (2 * 2000) ** 0.5, rel=0.15)


def test_a_negative_bias_against_one_group_fails_only_that_groups_rule():
    targets, rooms = np.tile([2, 3, 4], 100), np.repeat(["a", "b"], [270, 30])
    results = evaluate_scores(targets - 0.3 * (rooms == "b"), targets, room=rooms)["rules"]
    assert [result["rule"][-7:] for result in results if not result["met"]["mean"]] == ["room: b"]


def test_correlation_is_none_for_constant_targets():
    assert evaluate_scores([2, 3], [3.1, 3.1])["measures"]["correlation"]["mean"] is None


@pytest.mark.parametrize("essay_count", [12, 300])
def test_calibrated_ranges_cover_80_percent_of_unseen_targets(essay_count):
    rng, standard_deviations = np.random.default_rng(0), np.linspace(0.35, 0.55, 6)
    unseen_residuals = rng.normal(0, standard_deviations, (2000, 6))
    coverages = []
    for _ in range(50):
        residuals = rng.normal(0, standard_deviations, (essay_count, 6))
        margins = calibrate_margins(residuals, np.zeros_like(residuals))
        coverages.append(compute_coverage(unseen_residuals, 0, margins)["mean"])
    assert np.mean(coverages) == pytest.approx(0.8, abs=0.04)
