"""Reading a school's scale, and fitting a criterion to it."""

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from traitmark.domain.errors import InputError
from traitmark.tabular.parser import Table
from traitmark_training.rubrics.criteria import fit_column, read_criterion_column
from traitmark_training.rubrics.fitting import measure_agreement
from traitmark_training.rubrics.level_order import sort_labels
from traitmark_training.rubrics.scales import build_scale

SCORES = np.random.default_rng(0).uniform(1, 5, (200, 6))
# The school's rule: grammar counts twice and syntax once, with thresholds at 2.5 and 3.5.
LEVEL_INDEXES = np.searchsorted([2.5, 3.5], (2 * SCORES[:, 4] + SCORES[:, 1]) / 3)


def build_cells(*names):
    return [names[index] for index in LEVEL_INDEXES]


def fit_cells(cells, given_order=(), scores=SCORES):
    rows = {row_number: {"text": "", "mark": cell} for row_number, cell in enumerate(cells, 2)}
    column = read_criterion_column(Table("marks.csv", ["text", "mark"], "text", None, rows), "Mark", given_order)
    return fit_column(column, dict(enumerate(scores.tolist(), 2)))


def list_levels(fit):
    return [(level.name, level.points) for level in fit.criterion.levels]


def test_fit_recovers_weights_and_thresholds():
    fit = fit_cells(build_cells("0", "2,5", "1.0E+01"))
    assert list_levels(fit) == [("0", 0), ("2.5", 2.5), ("10", 10)]
    assert fit.criterion.weights["grammar"] == pytest.approx(2 / 3, abs=0.1)
    assert fit.criterion.weights["syntax"] == pytest.approx(1 / 3, abs=0.1)
    assert [level.min_score for level in fit.criterion.levels] == pytest.approx([1, 2.5, 3.5], abs=0.15)
    assert fit.agreement.kappa > 0.85


def test_cross_validation_finds_no_agreement_in_noise():
    kappas = []
    for seed in range(20):
        cells = np.random.default_rng(seed).integers(1, 5, 50).astype(str).tolist()
        try:
            kappas.append(fit_cells(cells).agreement.kappa)
        except InputError:
            kappas.append(0)  # negatively correlated by chance
    assert np.mean(kappas) < 0.08


def test_kappa_matches_scikit_learn():
    predicted = np.searchsorted([2.2, 3.9], SCORES[:, 4])
    agreement = measure_agreement(build_scale(["a", "b", "c"]), predicted, LEVEL_INDEXES)
    assert agreement.kappa == pytest.approx(cohen_kappa_score(predicted, LEVEL_INDEXES, weights="quadratic"))
    assert agreement.kappa_interval[0] < agreement.kappa < agreement.kappa_interval[1]


@pytest.mark.parametrize(
    "order",
    [
        "2|9|10",
        "9%|85%|100%",
        "Level 2|Level 10",
        "1 - Weak|2 - Fair|3 - Best",
        "Weak (1)|Fair (2)",
        "Pre-A1|A1.i|A1.ii|A2|A2+|B1|C2.ii|C2+",
        "F|D|C-|C|C+|B|A",
        "Emerging|Developing|Proficient|Advanced",
        "Below Expectations|Approaching Expectations|Meets Expectations|Exceeds Expectations",
    ],
)
def test_known_scales_are_ordered_by_their_labels(order):
    assert sort_labels(sorted(order.split("|"), reverse=True)) == order.split("|")


def test_unknown_levels_are_ordered_by_score_ignoring_case_and_missing_marks():
    cells = build_cells("Semilla", "Brote", "Árbol")
    cells[:3] = "", "N/A", f" {cells[2].upper()} "
    fit = fit_cells(cells)
    assert list_levels(fit) == [("Semilla", 1), ("Brote", 2), ("Árbol", 3)]
    assert (fit.is_order_inferred, fit.essay_counts.total()) == (True, 198)


@pytest.mark.parametrize("letters", ["ABC", "CBA"])
def test_direction_of_letters_follows_the_essays(letters):
    assert list_levels(fit_cells(build_cells(*letters))) == list(zip(letters, (1, 2, 3), strict=True))


def test_given_order_may_be_descending_and_have_unused_levels():
    fit = fit_cells(build_cells("4", "3", "2"), ["6", "5", "4", "3", "2", "1"])
    assert list_levels(fit) == [("6", 1), ("5", 2), ("4", 3), ("3", 4), ("2", 5), ("1", 6)]


def test_tied_scores_give_increasing_thresholds():
    scores = np.repeat([[1.0] * 6, [5.0] * 6], 50, axis=0)
    assert len(fit_cells([str(number) for number in range(100)], scores=scores).criterion.levels) == 100


@pytest.mark.parametrize(
    ("cells", "given_order", "message"),
    [
        (build_cells("1", "2", "3")[:49], (), "has 49 usable essays"),
        (["3"] * 60, (), "has 1 distinct scores"),
        (["late", *build_cells("1", "2", "3")[1:]], (), "row 2: 'late' is not a number"),
        (["33", *build_cells("1", "2", "3")[1:]], (), "row 2: '33' is far above"),
        (["Hihg", *build_cells("Low", "Mid", "High")[1:]], (), "row 2: 'Hihg' is in only 1 of the rows"),
        (build_cells("Low", "Mid", "High"), ("Low", "High"), "'Mid' is not in --levels"),
        (build_cells("3", "2", "1"), (), "do not have higher levels in the order 1, 2, 3"),
        (list("wxyz") * 50, (), "the essays do not show whether"),
    ],
)
def test_ambiguous_columns_are_rejected(cells, given_order, message):
    with pytest.raises(InputError, match=message):
        fit_cells(cells, given_order)
