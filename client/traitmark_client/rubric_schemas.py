"""Schemas of a school's rubrics. The `New` schemas validate a definition; the others describe a stored one."""

from collections import Counter
from datetime import datetime
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from traitmark_client.limits import MAX_SCORE, MIN_SCORE
from traitmark_client.schemas import Name, StrictModel, TraitScore

MAX_CRITERIA = 20
MAX_LEVELS = 101  # a scale from 0 to 100
_MAX_NUMBER = 1_000_000

Trait = Literal["cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"]
_Number = Annotated[float, Field(ge=0, le=_MAX_NUMBER, strict=True)]


def _strip_name(name: str) -> str:
    if not name.strip():
        raise ValueError("the name is blank")
    return name.strip()


_DisplayName = Annotated[Name, AfterValidator(_strip_name)]


def _require_unique_names(kind: str, names: list[str]) -> None:
    name, count = Counter(name.casefold() for name in names).most_common(1)[0]
    if count > 1:
        raise ValueError(f"{count} {kind} are named {name!r}; each needs its own name")


class NewLevel(StrictModel):
    name: _DisplayName
    points: _Number
    min_score: TraitScore | None = Field(
        None, description=f"The lowest value that earns this level. For the first level, {MIN_SCORE} or omitted."
    )


class NewCriterion(StrictModel):
    name: _DisplayName
    weights: dict[Trait, _Number] = Field({}, description="By trait. Without weights, a teacher selects the level.")
    levels: list[NewLevel] = Field(min_length=1, max_length=MAX_LEVELS, description="From lowest to highest.")

    @model_validator(mode="after")
    def _validate_levels(self) -> Self:
        _require_unique_names(f"levels of {self.name!r}", [level.name for level in self.levels])
        for lower, higher in pairwise(self.levels):
            if higher.points < lower.points:
                raise ValueError(
                    f"in {self.name!r}, {higher.name!r} has {higher.points:g} points but follows {lower.name!r} with "
                    f"{lower.points:g}; list the levels from lowest to highest"
                )
        if self.weights:
            self._validate_thresholds()
        return self

    def _validate_thresholds(self) -> None:
        if not any(self.weights.values()):
            raise ValueError(f"every weight of {self.name!r} is 0; omit `weights` if a teacher judges the criterion")
        first_level = self.levels[0]
        if first_level.min_score not in (None, MIN_SCORE):
            raise ValueError(
                f"in {self.name!r}, the first level {first_level.name!r} has min_score {first_level.min_score}; "
                f"set it to {MIN_SCORE}, so that every essay has a level"
            )
        first_level.min_score = MIN_SCORE
        for lower, higher in pairwise(self.levels):
            if (higher.min_score or 0) <= (lower.min_score or 0):
                raise ValueError(
                    f"in {self.name!r}, {higher.name!r} has min_score {higher.min_score}; it needs one above the "
                    f"{lower.min_score} of {lower.name!r}, and at most {MAX_SCORE}"
                )


class NewRubric(StrictModel):
    criteria: list[NewCriterion] = Field(min_length=1, max_length=MAX_CRITERIA)

    @model_validator(mode="after")
    def _validate_names(self) -> Self:
        _require_unique_names("criteria", [criterion.name for criterion in self.criteria])
        return self


class Level(BaseModel):
    name: str
    points: float
    min_score: float | None = None


class Criterion(BaseModel):
    name: str
    weights: dict[str, float] = Field(description="By trait. Empty if a teacher selects the level.")
    levels: list[Level] = Field(description="From lowest to highest.")


class SchoolRubric(BaseModel):
    """One immutable version of a rubric."""

    name: str
    version: int
    created_at: datetime
    max_points: float
    criteria: list[Criterion]


class RubricList(BaseModel):
    rubrics: list[SchoolRubric] = Field(description="The latest version of each rubric, by name.")


class RegradeRequest(StrictModel):
    assignment_id: Name | None = Field(
        None, description="Move all of its essays, whatever their rubric. By default, those on this rubric's versions."
    )
    course_id: Name | None = Field(None, description="The assignment's course, or a filter without `assignment_id`.")
    dry_run: bool = Field(False, description="Only count.")


class RegradeResult(BaseModel):
    rubric: str
    version: int
    regraded: int = Field(description="The number of essays that were moved to this version.")
    changed: int = Field(description="The moved essays that had a grade with other levels or points.")
    cleared: int = Field(description="The moved essays that lost a teacher's level, which this version lacks.")
