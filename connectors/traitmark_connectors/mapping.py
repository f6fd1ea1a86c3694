"""How an essay's scores become the levels and points of one LMS assignment."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from traitmark_client import Essay
from traitmark_client.limits import MAX_SCORE, MIN_SCORE
from traitmark_client.rubric_schemas import Criterion as SchoolCriterion
from traitmark_client.rubric_schemas import SchoolRubric
from traitmark_connectors.config import TRAITS, CourseConfig
from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.site import Assignment, Criterion, Level, Marks

_SCORE_SPAN = MAX_SCORE - MIN_SCORE


@dataclass(frozen=True)
class TraitSource:
    """Selects the level nearest to a weighted mean of traits. A tie goes to the higher level."""

    weights: Mapping[str, float]
    levels: tuple[Level, ...]
    thresholds: tuple[float, ...]  # the lowest value of each level but the first

    def select_level(self, essay: Essay) -> Level | None:
        total = sum(weight * getattr(essay.scores, trait) for trait, weight in self.weights.items())
        return self.levels[bisect_right(self.thresholds, round(total / sum(self.weights.values()), 9))]

    def __str__(self) -> str:
        traits = " + ".join(name if weight == 1 else f"{weight:g} x {name}" for name, weight in self.weights.items())
        steps = (
            f"{level.name} from {score:.3g}" for level, score in zip(self.levels[1:], self.thresholds, strict=True)
        )
        return f"{traits} ({', '.join([self.levels[0].name, *steps])})"


@dataclass(frozen=True)
class RubricSource:
    """Selects the level that corresponds to the essay's level in a criterion of a Traitmark rubric."""

    rubric_name: str
    criterion_name: str
    levels_by_name: Mapping[str, Level]

    def select_level(self, essay: Essay) -> Level | None:
        grade = essay.grade if essay.grade and essay.grade.rubric == self.rubric_name else None
        criterion_grade = grade.criteria.get(self.criterion_name) if grade else None
        return self.levels_by_name.get(criterion_grade.level or "") if criterion_grade else None

    def __str__(self) -> str:
        pairs = ", ".join(f"{name} as {level.name}" for name, level in self.levels_by_name.items())
        return f"{self.criterion_name} of the rubric {self.rubric_name} ({pairs})"


@dataclass(frozen=True)
class GradeMapping:
    assignment: Assignment
    sources: Mapping[str, TraitSource | RubricSource]  # by criterion id
    rubric_name: str | None
    percent_range: tuple[float, float]

    def select_levels(self, essay: Essay) -> dict[str, Level]:
        return {id: level for id, source in self.sources.items() if (level := source.select_level(essay))}

    def list_unscored_criteria(self, scored_ids: Mapping[str, object]) -> list[Criterion]:
        return [item for item in self.assignment.criteria if item.counts_toward_total and item.id not in scored_ids]

    def compute_marks(self, essay: Essay) -> tuple[Marks, bool]:
        """Return the marks of a scored essay, and whether they are a complete grade."""
        assignment, levels = self.assignment, self.select_levels(essay)
        level_ids = {id: level.id for id, level in levels.items()}
        if self.list_unscored_criteria(levels):
            # Where the rubric sets the grade, the LMS would count each missing level as zero.
            return Marks(None, {} if assignment.rubric_sets_grade else level_ids), False
        if assignment.rubric_sets_grade:
            return Marks(None, level_ids), True
        fraction = self._compute_fraction(essay, levels)
        if fraction is None or assignment.max_points is None:
            return Marks(None, level_ids), False
        return Marks(min(round(fraction * assignment.max_points, 2), assignment.max_points), level_ids), True

    def _compute_fraction(self, essay: Essay, levels: Mapping[str, Level]) -> float | None:
        if self.assignment.criteria:
            criteria = [criterion for criterion in self.assignment.criteria if criterion.counts_toward_total]
            max_total = sum(criterion.levels[-1].points for criterion in criteria)
            return sum(levels[criterion.id].points for criterion in criteria) / max_total if max_total else None
        if self.rubric_name:
            grade = essay.grade
            if grade is None or grade.rubric != self.rubric_name or grade.points is None or not grade.max_points:
                return None
            return grade.points / grade.max_points
        assert essay.overall is not None
        low, high = self.percent_range
        return (low + (high - low) * (essay.overall - MIN_SCORE) / _SCORE_SPAN) / 100

    def describe(self) -> list[str]:
        """Return what a draft will contain, for `lms check`."""
        assignment, unscored_criteria = self.assignment, self.list_unscored_criteria(self.sources)
        lines = [f"{item.name}: {self.sources.get(item.id, 'not scored')}" for item in assignment.criteria]
        if unscored_criteria and assignment.rubric_sets_grade:
            summary = (
                "a comment that suggests the levels. No level is set, since an unscored criterion would count as 0"
            )
        elif unscored_criteria or (assignment.criteria and assignment.max_points is None):
            summary = "rubric levels and a comment, but no total"
        elif assignment.criteria:
            summary = "rubric levels, their total and a comment"
        elif assignment.max_points is None:
            summary = "a comment only, since the grade is not a number of points"
        else:
            low, high = self.percent_range
            scale = (
                f"the rubric {self.rubric_name}"
                if self.rubric_name
                else f"{low:g}% for a mean score of 1, {high:g}% for 5"
            )
            summary = f"points out of {assignment.max_points:g} ({scale}) and a comment"
        return [f"Writes {summary}.", *lines]


def build_mapping(assignment: Assignment, course: CourseConfig, rubric: SchoolRubric | None) -> GradeMapping:
    configured_sources = {normalize_name(name): source for name, source in course.criteria.items()}
    school_criteria = {normalize_name(criterion.name): criterion for criterion in rubric.criteria} if rubric else {}
    sources: dict[str, TraitSource | RubricSource] = {}
    for criterion in assignment.criteria:
        configured = configured_sources.get(normalize_name(criterion.name))
        name = normalize_name(configured if isinstance(configured, str) else criterion.name)
        if not criterion.levels:
            continue
        if isinstance(configured, dict):
            sources[criterion.id] = _build_trait_source(criterion, configured)
        elif rubric and name in school_criteria:
            levels_by_name = _match_levels(criterion, school_criteria[name])
            sources[criterion.id] = RubricSource(rubric.name, school_criteria[name].name, levels_by_name)
        elif name in TRAITS:
            sources[criterion.id] = _build_trait_source(criterion, {name: 1})
        elif configured is not None:
            raise ConnectorError(
                f"criteria.{criterion.name} is {configured!r}, which is neither a trait nor a criterion of the rubric "
                f"{course.rubric}. Correct the name."
            )
    return GradeMapping(assignment, sources, course.rubric, course.percent_range)


def normalize_name(name: str) -> str:
    return " ".join(name.casefold().split())


def _build_trait_source(criterion: Criterion, weights: Mapping[str, float]) -> TraitSource:
    values = [level.points for level in criterion.levels]
    # Levels worth 1 to 5 points are on the traits' scale, even beside a level for 0. Others are spread evenly over it.
    if not ({1, 2, 3, 4, 5} <= set(values) and values[-1] == MAX_SCORE):
        values = [MIN_SCORE + _SCORE_SPAN * index / max(len(values) - 1, 1) for index in range(len(values))]
    return TraitSource(weights, criterion.levels, tuple(round((low + high) / 2, 9) for low, high in pairwise(values)))


def _match_levels(criterion: Criterion, school_criterion: SchoolCriterion) -> dict[str, Level]:
    """Match every level by name, or else every level by rank, or else every level by points."""
    school_levels = school_criterion.levels
    by_name = {normalize_name(level.name): level for level in criterion.levels}
    by_points = {level.points: level for level in criterion.levels}
    if all(normalize_name(level.name) in by_name for level in school_levels):
        return {level.name: by_name[normalize_name(level.name)] for level in school_levels}
    if len(school_levels) == len(criterion.levels):
        return {level.name: lms_level for level, lms_level in zip(school_levels, criterion.levels, strict=True)}
    if all(level.points in by_points for level in school_levels):
        return {level.name: by_points[level.points] for level in school_levels}
    raise ConnectorError(
        f"The criterion {criterion.name!r} has {len(criterion.levels)} levels, and {school_criterion.name!r} in "
        f"Traitmark has {len(school_levels)}. Give them the same names, the same number of levels or the same points."
    )
