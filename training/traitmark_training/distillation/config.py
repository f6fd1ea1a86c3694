"""The distillation config (the `--plan` file): the teachers, and the student's recipes.

Field names and their order are hashed into the file names in the work directory.
"""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from traitmark.domain.recipes import Recipe, parse_config, read_toml_as_json
from traitmark_training.transfer.config import TransferConfig


class _StrictConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class NgramTeacherConfig(_StrictConfig):
    """Ridge regression on unigrams, bigrams and surface features."""

    kind: Literal["counts"]


class FrozenTeacherConfig(_StrictConfig):
    """Regression on a frozen encoder's embeddings. Only `base`, `layers` and `window` of `recipe` apply."""

    kind: Literal["frozen"]
    recipe: Recipe


class FinetunedTeacherConfig(_StrictConfig):
    """An encoder that is fine-tuned once for each of the first `folds` cross-validation folds."""

    kind: Literal["tuned"]
    recipe: Recipe
    folds: int = Field(5, ge=1, le=5)


TeacherConfig = Annotated[
    NgramTeacherConfig | FrozenTeacherConfig | FinetunedTeacherConfig, Field(discriminator="kind")
]


class NarrowingConfig(_StrictConfig):
    """Projects the student's residual stream to `width`, and distils the wide student into the result."""

    width: int = Field(ge=1)
    steps: int = Field(4000, ge=1)
    batch_size: int = Field(6, ge=1)
    learning_rate: float = Field(3e-4, gt=0, allow_inf_nan=False)
    seed: int = Field(42, ge=0, lt=2**32)


class DistillationConfig(_StrictConfig):
    # The fraction of labeled essays excluded from the training of both teachers and student.
    holdout: float = Field(0.1, gt=0, lt=1)
    seed: int = Field(42, ge=0, lt=2**32)
    # The number of unlabeled essays to use. None uses all of them.
    unmarked: int | None = Field(None, ge=1)
    # The number of augmented copies of unlabeled essays to add, with synthetic errors injected.
    spoilt: int = Field(0, ge=0)
    teachers: dict[Annotated[str, StringConstraints(pattern=r"^[\w-]+$")], TeacherConfig] = Field(min_length=1)
    # A large encoder to fine-tune on the blended scores. The student then starts as its token-level distillation.
    parent: Recipe | None = None
    transfer: TransferConfig = TransferConfig()
    student: Recipe
    # The fine-tuning stage on human scores. It starts from the distilled student.
    finish: Recipe = Recipe(epochs=1)
    narrowing: NarrowingConfig | None = None

    @model_validator(mode="after")
    def _validate_parent(self) -> Self:
        if self.parent is None and "transfer" in self.model_fields_set:
            raise ValueError("`transfer` needs a `parent`")
        if self.parent is not None and self.student.base is not None:
            raise ValueError("the student starts from `parent`, so leave out `student.base`")
        return self


def load_distillation_config(path: Path) -> DistillationConfig:
    return parse_config(DistillationConfig, read_toml_as_json(path))
