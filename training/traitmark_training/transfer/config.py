"""The settings of token-level distillation."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class TransferConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    # The student's shape: its residual width, and each layer's attention heads and feed-forward neurons.
    width: int = Field(256, ge=1)
    layers: int = Field(4, ge=1)
    heads: int = Field(4, ge=1)
    neurons: int = Field(768, ge=1)
    # How many windows the parent labels. Their targets stay in the device's memory, about 40 KB each.
    windows: int = Field(400_000, ge=1)
    steps: int = Field(20_000, ge=1)
    batch_size: int = Field(256, ge=1)
    learning_rate: float = Field(2e-3, gt=0)
    # The weight of the hidden-state loss at the first and the last step, beside 1 for the loss on the outputs.
    hidden_weights: tuple[float, float] = (10, 0.5)
    seed: int = Field(42, ge=0, lt=2**32)

    @model_validator(mode="after")
    def _validate_shape(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"width={self.width} is not a multiple of heads={self.heads}")
        if min(self.hidden_weights) <= 0:
            raise ValueError(f"hidden_weights={self.hidden_weights} must be positive")
        return self
