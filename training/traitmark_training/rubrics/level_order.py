"""The order of a school's level labels, where the labels themselves determine it."""

import re
from collections.abc import Callable, Collection

# "3", "3,5", "85%", "3/4", "3 - Proficient", "Level 3" and "Proficient (3)".
_NUMBERED_LABELS = (
    re.compile(r"(?:(?:level|band|stage|grade|score|l) ?)?(\d{1,6}(?:[.,]\d+)?)(?![\d.,]*\d).*"),
    re.compile(r"\D+\((\d{1,6}(?:[.,]\d+)?)\)"),
)
_CEFR_LABEL = re.compile(r"(pre[- ]?)?([abc][12])[. ]?(-|i{1,3}|[1-3]|\+|)")
_CEFR_SUBLEVELS = {"-": -1, "": 0, "i": 1, "1": 1, "ii": 2, "2": 2, "iii": 3, "3": 3, "+": 4}
_LETTER_LABEL = re.compile(r"([a-f])([-+*]?)")
# From lowest to highest. A table may use any subset of one scale.
_NAMED_SCALES = (
    "entering, beginning, emerging, developing, transitioning, expanding, bridging, commanding, reaching",
    "beginning, emerging, developing, approaching, proficient, accomplished, advanced, exemplary",
    "beginner, elementary, pre-intermediate, intermediate, upper-intermediate, advanced",
    "novice, apprentice, proficient, distinguished",
    "below basic, basic, proficient, advanced",
    "does not meet, below, approaching, approaches, partially meets, meeting, meets, exceeding, exceeds",
    "very poor, poor, weak, fair, satisfactory, good, very good, excellent, outstanding",
    "very low, low, medium, mid, high, very high",
    "fail, pass, merit, distinction",
)


def parse_label_number(label: str) -> float | None:
    match = next(filter(None, (pattern.fullmatch(label.casefold()) for pattern in _NUMBERED_LABELS)), None)
    return float(match[1].replace(",", ".")) if match else None


def sort_labels(labels: Collection[str]) -> list[str] | None:
    """Return `labels` from lowest to highest, or None if they are not distinct values of one known scale."""
    rank_functions = [parse_label_number, _rank_cefr_label, _rank_letter_grade, *map(_build_ranker, _NAMED_SCALES)]
    for get_rank in rank_functions:
        labels_by_rank = {rank: label for label in labels if (rank := get_rank(label.casefold())) is not None}
        if len(labels_by_rank) == len(labels):
            return [labels_by_rank[rank] for rank in sorted(labels_by_rank)]
    return None


def is_direction_ambiguous(labels: Collection[str]) -> bool:
    """A is the highest letter grade, but the lowest CEFR band."""
    return all(len(label) == 1 and label.isalpha() for label in labels)


def _rank_cefr_label(label: str) -> float | None:
    if not (match := _CEFR_LABEL.fullmatch(label)):
        return None
    return -10 if match[1] else 10 * int(match[2], 16) + _CEFR_SUBLEVELS[match[3]]


def _rank_letter_grade(label: str) -> float | None:
    match = _LETTER_LABEL.fullmatch(label)
    return -10 * ord(match[1]) + ("-", "", "+", "*").index(match[2]) if match else None


def _build_ranker(scale: str) -> Callable[[str], float | None]:
    ranks = {name.replace("-", " "): rank for rank, name in enumerate(scale.split(", "))}
    return lambda label: ranks.get(re.sub(r" (expectations?|standards?)$", "", label.replace("-", " ")))
