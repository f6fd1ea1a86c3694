"""A grade on a school's rubric. Grades are computed when they are read, so changing this module changes past ones."""

import math
from collections.abc import Iterable, Mapping, Sequence

from traitmark.domain.errors import InputError
from traitmark_client.rubric_schemas import Criterion, Level
from traitmark_client.schemas import CriterionGrade

# Removes floating-point error: scores of exactly 2.75 must reach a min_score of 2.75 with any weights.
_DECIMALS = 9


def compute_criterion_value(weights: Mapping[str, float], scores: Mapping[str, float]) -> float:
    """Return the weighted mean of `scores`."""
    weighted_sum = math.fsum(weight * scores[trait] for trait, weight in weights.items())
    return round(weighted_sum / math.fsum(weights.values()), _DECIMALS)


def grade_criteria(
    criteria: Sequence[Criterion], scores: Mapping[str, float], teacher_levels: Mapping[str, str]
) -> dict[str, CriterionGrade]:
    levels = {criterion.name: _find_level(criterion, scores, teacher_levels) for criterion in criteria}
    return {
        name: CriterionGrade(level=level and level.name, points=level and level.points)
        for name, level in levels.items()
    }


def compute_total_points(grades: Iterable[CriterionGrade]) -> float | None:
    """Return None if any criterion has no level."""
    points = [grade.points for grade in grades]
    return None if None in points else round(math.fsum(filter(None, points)), _DECIMALS)


def compute_max_points(criteria: Sequence[Criterion]) -> float:
    return round(math.fsum(criterion.levels[-1].points for criterion in criteria), _DECIMALS)


def update_teacher_levels(
    criteria: Sequence[Criterion], teacher_levels: Mapping[str, str], changes: Mapping[str, str | None]
) -> dict[str, str]:
    """Return `teacher_levels` with `changes` applied. A level of None clears its criterion."""
    level_names = _get_teacher_level_names(criteria)
    for name, level in changes.items():
        if name not in level_names:
            if any(criterion.name == name for criterion in criteria):
                raise InputError(f"criteria: {name!r} is computed from the trait scores. Correct those instead.")
            raise InputError(
                f"criteria: the essay's rubric has no criterion {name!r}. "
                f"Its teacher-judged criteria are: {', '.join(level_names) or 'none'}."
            )
        if level is not None and level not in level_names[name]:
            raise InputError(f"criteria: {name!r} has no level {level!r}. Use one of: {', '.join(level_names[name])}.")
    return {name: level for name, level in {**teacher_levels, **changes}.items() if level is not None}


def filter_teacher_levels(criteria: Sequence[Criterion], teacher_levels: Mapping[str, str]) -> dict[str, str]:
    """Return the entries of `teacher_levels` that are valid for `criteria`."""
    level_names = _get_teacher_level_names(criteria)
    return {name: level for name, level in teacher_levels.items() if level in level_names.get(name, ())}


def _get_teacher_level_names(criteria: Sequence[Criterion]) -> dict[str, list[str]]:
    return {
        criterion.name: [level.name for level in criterion.levels] for criterion in criteria if not criterion.weights
    }


def _find_level(criterion: Criterion, scores: Mapping[str, float], teacher_levels: Mapping[str, str]) -> Level | None:
    if not criterion.weights:
        return next((level for level in criterion.levels if level.name == teacher_levels.get(criterion.name)), None)
    value = compute_criterion_value(criterion.weights, scores)
    return next(level for level in reversed(criterion.levels) if value >= (level.min_score or 0))
