"""A school's scale, read from one column of its table."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from traitmark.domain.errors import InputError
from traitmark_client.rubric_schemas import MAX_LEVELS
from traitmark_training.rubrics.level_order import parse_label_number, sort_labels

MIN_ESSAYS = 50

_MISSING_LABELS = {
    "",
    "-",
    "--",
    "\u2013",
    "\u2014",
    "n/a",
    "#n/a",
    "na",
    "nan",
    "null",
    "absent",
    "missing",
    "excused",
}
_PLAIN_NUMBER = re.compile(r"\d{1,6}([.,]\d+)?([eE][+-]?0?\d)?")
# To infer an order: rarer labels are usually typing errors.
_MIN_LABEL_COUNT = 3
# To infer an order: the difference between the mean scores of adjacent levels, in standard errors.
_MIN_SEPARATION = 1.0


@dataclass(frozen=True)
class Scale:
    """Levels from lowest to highest."""

    names: list[str]
    points: list[float]


def read_labels(cells: Mapping[int, str], given_order: Sequence[str], location: str) -> dict[int, str]:
    """Return the labels by row number, in one spelling per level, without the rows that have none.

    `location` names the table and the column in errors.
    """
    spellings = {_normalize_label(name).casefold(): _normalize_label(name) for name in given_order}
    if len(spellings) < len(given_order) or "" in spellings:
        raise InputError(f"--levels has a blank or repeated name: {','.join(given_order)}.")
    labels = {row_number: _normalize_label(cell) for row_number, cell in cells.items()}
    if not given_order:
        for label, _ in Counter(labels.values()).most_common():
            if label.casefold() not in _MISSING_LABELS:
                spellings.setdefault(label.casefold(), label)
    for row_number, label in labels.items():
        if label.casefold() not in spellings and label.casefold() not in _MISSING_LABELS:
            raise InputError(f"{location}, row {row_number}: {label[:40]!r} is not in --levels. Correct it, or add it.")
    labels = {number: spellings[key] for number, label in labels.items() if (key := label.casefold()) in spellings}
    validate_labels(labels, location)
    if not given_order:
        _reject_stray_text(labels, location)
    return labels


def validate_labels(labels: Mapping[int, str], location: str) -> None:
    if len(labels) < MIN_ESSAYS:
        raise InputError(f"{location} has {len(labels)} usable essays with a score. A fit needs at least {MIN_ESSAYS}.")
    if not 2 <= (level_count := len(set(labels.values()))) <= MAX_LEVELS:
        raise InputError(f"{location} has {level_count} distinct scores. A criterion needs from 2 to {MAX_LEVELS}.")


def build_scale(ordered_names: Sequence[str]) -> Scale:
    """A level's points are the number in its name if those numbers increase, and otherwise 1, 2, 3 and so on."""
    names = list(map(_normalize_label, ordered_names))
    numbers = [number for name in names if (number := parse_label_number(name)) is not None]
    has_points = len(numbers) == len(names) and all(lower < higher for lower, higher in pairwise(numbers))
    return Scale(names, numbers if has_points else [float(rank) for rank in range(1, len(names) + 1)])


def reject_outlier(scale: Scale, labels: Mapping[int, str], location: str) -> None:
    """A lone 33 among scores from 1 to 4 is a typing error or a total, and would become the maximum points."""
    row_numbers = [row_number for row_number, label in labels.items() if label == scale.names[-1]]
    if len(scale.points) > 2 and len(row_numbers) < _MIN_LABEL_COUNT:
        lowest, *_, second_highest, highest = scale.points
        if highest - second_highest > 2 * (second_highest - lowest):
            raise InputError(
                f"{location}, row {row_numbers[0]}: {scale.names[-1]!r} is far above the other scores, which end at "
                f"{scale.names[-2]!r}. Correct the cell, or give all levels with --levels."
            )


def infer_order(labels: Mapping[int, str], mean_scores: Mapping[int, float], location: str) -> list[str]:
    """Order the labels by their essays' `mean_scores`. Raise InputError if the evidence is too weak."""
    groups: dict[str, list[float]] = {}
    for row_number, label in labels.items():
        groups.setdefault(label, []).append(mean_scores[row_number])
    means = {label: fmean(scores) for label, scores in groups.items()}
    order = sorted(groups, key=means.__getitem__)
    advice = "give the levels from lowest to highest with --levels, for example --levels 'Low,Middle,High'."
    for row_number, label in labels.items():
        if (count := len(groups[label])) < _MIN_LABEL_COUNT:
            raise InputError(
                f"{location}, row {row_number}: {label[:40]!r} is in only {count} of the rows, so its rank is unknown. "
                f"Correct the cell, or {advice}"
            )
    variance = fmean((mean_scores[row_number] - means[label]) ** 2 for row_number, label in labels.items())
    for lower, higher in pairwise(order):
        standard_error = math.sqrt(variance * (1 / len(groups[lower]) + 1 / len(groups[higher])))
        if means[higher] - means[lower] <= _MIN_SEPARATION * standard_error:
            raise InputError(f"{location}: the essays do not show whether {lower!r} is below {higher!r}, so {advice}")
    return order


def _normalize_label(cell: str) -> str:
    printable_cell = "".join(character if character.isprintable() else " " for character in cell)
    label = " ".join(unicodedata.normalize("NFKC", printable_cell).split()).removesuffix(".")
    return f"{float(label.replace(',', '.')):.10g}" if _PLAIN_NUMBER.fullmatch(label) else label


def _reject_stray_text(labels: Mapping[int, str], location: str) -> None:
    """In a numeric column, a note such as "late" must not become a level."""
    stray_rows = [row_number for row_number, label in labels.items() if not _PLAIN_NUMBER.fullmatch(label)]
    if 0 < 2 * len(stray_rows) < len(labels) and sort_labels(set(labels.values())) is None:
        raise InputError(
            f"{location}, row {stray_rows[0]}: {labels[stray_rows[0]][:40]!r} is not a number of 0 or more, unlike "
            "most scores. Correct or clear the cell, or give all levels from lowest to highest with --levels."
        )
