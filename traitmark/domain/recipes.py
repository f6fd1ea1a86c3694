"""Recipes: the hyperparameters of a training run, loaded by name or from a TOML file."""

import json
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from traitmark.domain.errors import InputError

# The service's trainer is shared by all tenants. `traitmark train` has no such limits.
_MAX_SERVICE_SETTINGS = {"epochs": 50, "batch_size": 1_024, "window": 1_024}
_MAX_SERVICE_CHARACTER_EPOCHS = 1_000_000_000


class Recipe(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    network: Literal["windows", "reference"] = "windows"
    # A checkpoint to fine-tune, or a Hugging Face encoder's name or directory. None selects the current model.
    base: str | None = Field(None, max_length=255, pattern=r"^[^\x00]+$")
    # Keep only this many of a pretrained encoder's lowest layers.
    layers: int | None = Field(None, ge=1)
    # Prune each layer to this many attention heads and feed-forward neurons, and the vocabulary to this many tokens.
    heads: int | None = Field(None, ge=1)
    neurons: int | None = Field(None, ge=1)
    vocabulary: int | None = Field(None, ge=1)
    window: int = Field(128, ge=16)
    epochs: int = Field(3, ge=1)
    batch_size: int = Field(8, ge=1)
    # None derives it from the encoder's hidden size and from whether the encoder is already fine-tuned.
    learning_rate: float | None = Field(None, gt=0)
    # The ratio of each layer's learning rate to that of the layer above it.
    layer_decay: float = Field(0.9, gt=0, le=1)
    warmup: float = Field(0.1, ge=0, lt=1)
    weight_decay: float = Field(0.01, ge=0)
    # The fraction of essays that is held out for evaluation.
    holdout: float = Field(0.1, ge=0, lt=1)
    seed: int = Field(42, ge=0, lt=2**32)
    # For `distil`: the loss weight of a frozen teacher's token targets. The essay-level loss has weight 1.
    hints: float = Field(0.5, ge=0)
    # Store weights as int8, which halves the checkpoint's size and adds a small quantization error.
    compact: bool = False


NAMED_RECIPES = {
    "default": Recipe(),
    "reference": Recipe(
        network="reference",
        base="microsoft/deberta-v3-small",
        window=512,
        epochs=4,
        batch_size=16,
        learning_rate=8e-5,
        layer_decay=1,
        holdout=0.25,
    ),
}


def load_recipe(name: str, **overrides: object) -> Recipe:
    """Load the named recipe or TOML file `name`, and apply the `overrides` that are not None."""
    if name in NAMED_RECIPES:
        fields = NAMED_RECIPES[name].model_dump()
    elif not Path(name).is_file():
        raise InputError(f"No recipe is named {name!r}. Use {' or '.join(NAMED_RECIPES)}, or the path of a TOML file.")
    else:
        fields = json.loads(read_toml_as_json(Path(name)))
    fields |= {key: value for key, value in overrides.items() if value is not None}
    return parse_config(Recipe, json.dumps(fields))


def validate_service_limits(recipe: Recipe, texts: Iterable[str]) -> None:
    """Raise InputError if training on `texts` would occupy the shared trainer for too long, or exhaust its memory."""
    for name, limit in _MAX_SERVICE_SETTINGS.items():
        if (value := getattr(recipe, name)) > limit:
            raise InputError(
                f"recipe, setting {name}: {value:,} is above the service's limit of {limit:,}. "
                "Lower it, or use `traitmark train` and `traitmark admin import`."
            )
    if recipe.epochs * (character_count := sum(map(len, texts))) > _MAX_SERVICE_CHARACTER_EPOCHS:
        raise InputError(
            f"recipe, setting epochs: {recipe.epochs} epochs over {character_count:,} characters is above the "
            f"service's limit of {_MAX_SERVICE_CHARACTER_EPOCHS:,} characters in total. Use fewer epochs or essays."
        )


def read_toml_as_json(path: Path) -> str:
    try:
        return json.dumps(tomllib.loads(path.read_text(encoding="utf-8-sig")), default=str)
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from error


def parse_config[Config: BaseModel](config_class: type[Config], config_json: str) -> Config:
    """Validate `config_json`, and raise InputError with the first invalid key."""
    try:
        return config_class.model_validate_json(config_json)
    except ValidationError as error:
        first_error = error.errors()[0]
        location = "".join(f", setting {key}" for key in first_error["loc"])
        raise InputError(f"recipe{location}: {first_error['msg']}.") from error
