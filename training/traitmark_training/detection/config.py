"""The settings that build an error detector."""

from pydantic import BaseModel, ConfigDict, Field

from traitmark.domain.recipes import Recipe
from traitmark_training.transfer.config import TransferConfig


class DetectorConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # The tagger that is fine-tuned. `base`, `layers`, `vocabulary`, `window`, `epochs`, `batch_size` (in windows),
    # `learning_rate`, `holdout` and `seed` apply.
    parent: Recipe
    train_embeddings: bool = True
    dropout: bool = True
    # A second stage, with dropout, that mixes in corrected essays with synthetic errors. `epochs`, `batch_size` and
    # `learning_rate` apply.
    synthetic: Recipe | None = None
    # Distils the parent into a narrow student. Without it, the parent is the detector.
    transfer: TransferConfig | None = None
    # How many augmented copies of each annotated essay `synthetic` and `transfer` make, of each kind.
    copies: int = Field(4, ge=1)
