"""From a column of a school's table to a fitted criterion."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import covariance, fmean

import numpy as np

from traitmark.domain.errors import InputError
from traitmark.tabular.parser import Table, normalize_column_name
from traitmark_client.rubric_schemas import NewCriterion
from traitmark_training.rubrics.fitting import Agreement, cross_validate, fit_criterion
from traitmark_training.rubrics.level_order import is_direction_ambiguous, sort_labels
from traitmark_training.rubrics.scales import build_scale, infer_order, read_labels, reject_outlier, validate_labels


@dataclass(frozen=True)
class CriterionColumn:
    name: str
    # The table and the column, for messages.
    location: str
    # By row number.
    labels: dict[int, str]
    # From lowest to highest. Empty if the user gave none.
    given_order: Sequence[str]


@dataclass(frozen=True)
class FittedCriterion:
    criterion: NewCriterion
    agreement: Agreement
    essay_counts: Counter[str]
    is_order_inferred: bool


def read_criterion_column(table: Table, name: str, given_order: Sequence[str]) -> CriterionColumn:
    """Validate all that needs no model scores, so that an invalid table fails before the essays are scored."""
    column = normalize_column_name(name)
    if column not in table.columns or column == table.text_column:
        other_columns = [column for column in table.columns if column not in (table.text_column, table.id_column)]
        raise InputError(f"{table.name} has no column of scores named {name!r}. It has: {', '.join(other_columns)}.")
    location = f"{table.name}, column {column}"
    cells = {row_number: row[column] for row_number, row in table.rows.items()}
    return CriterionColumn(name, location, read_labels(cells, given_order, location), given_order)


def fit_column(column: CriterionColumn, scores_by_row: Mapping[int, Sequence[float]]) -> FittedCriterion:
    """Fit to the rows that have a label and are in `scores_by_row`."""
    labels = {row_number: label for row_number, label in column.labels.items() if row_number in scores_by_row}
    validate_labels(labels, column.location)
    mean_scores = {row_number: fmean(scores_by_row[row_number]) for row_number in labels}
    order, is_order_inferred = _resolve_order(column, labels, mean_scores)
    scale = build_scale(order)
    if not column.given_order:
        reject_outlier(scale, labels, column.location)
    scores = np.array([scores_by_row[row_number] for row_number in labels])
    level_indexes = np.array([scale.names.index(label) for label in labels.values()])
    if not _is_ascending(scale.names, labels, mean_scores):
        raise InputError(
            f"{column.location}: better essays do not have higher levels in the order {', '.join(scale.names)}. If "
            "that order is wrong, give it from lowest to highest with --levels. If it is right, the model cannot "
            "judge this criterion: leave it to teachers."
        )
    criterion = fit_criterion(column.name, scale, scores, level_indexes)
    agreement = cross_validate(scale, scores, level_indexes)
    return FittedCriterion(criterion, agreement, Counter(labels.values()), is_order_inferred)


def _resolve_order(
    column: CriterionColumn, labels: Mapping[int, str], mean_scores: Mapping[int, float]
) -> tuple[Sequence[str], bool]:
    """Return the levels from lowest to highest, and whether the essays' scores determined that order."""
    if column.given_order:
        return column.given_order, False
    if (order := sort_labels(set(labels.values()))) is None:
        return infer_order(labels, mean_scores, column.location), True
    if is_direction_ambiguous(order):
        return order if _is_ascending(order, labels, mean_scores) else order[::-1], True
    return order, False


def _is_ascending(order: Sequence[str], labels: Mapping[int, str], mean_scores: Mapping[int, float]) -> bool:
    ranks = [order.index(label) for label in labels.values()]
    return covariance(ranks, [mean_scores[row_number] for row_number in labels]) > 0
