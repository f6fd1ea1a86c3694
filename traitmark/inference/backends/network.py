"""The served network: a Hugging Face encoder over windows, with mean pooling and a linear head."""

import json
from collections.abc import Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedModel

from traitmark.checkpoints.manifest import CONFIG_FILE, WEIGHTS_FILE, Checkpoint
from traitmark.checkpoints.weights import read_weights
from traitmark.domain.rubric import TRAITS
from traitmark.inference.tokenization import Windows

# cuDNN's fused attention compiles a plan per input shape, and few batches share a shape. torch's kernels need no plan.
torch.backends.cuda.enable_cudnn_sdp(False)


class Network(nn.Module):
    """The attribute names `encoder` and `head` are state-dict keys in stored checkpoints."""

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        if getattr(encoder, "pooler", None) is not None:
            encoder.pooler = None  # type: ignore[assignment]
        self.encoder = encoder
        self.head = nn.Linear(encoder.config.hidden_size + 1, len(TRAITS))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, ids: Tensor, mask: Tensor, log_length: Tensor) -> Tensor:
        """Return the (windows, traits) scores."""
        return self._score_windows(self.encoder(input_ids=ids, attention_mask=mask)[0], mask, log_length)

    def _score_windows(self, hidden_states: Tensor, mask: Tensor, log_length: Tensor) -> Tensor:
        # The resolution of fp16 near 4 is visible in a score's decimals, so pooling and the head stay in fp32.
        with torch.autocast(mask.device.type, enabled=False):
            token_weights = mask.unsqueeze(-1).float()  # (windows, width, 1)
            pooled = (hidden_states.float() * token_weights).sum(1) / token_weights.sum(1)  # (windows, hidden)
            scores: Tensor = self.head(torch.cat([pooled, log_length], dim=1))  # (windows, traits)
        return scores

    def score_essays(self, windows: Windows) -> Tensor:
        """Return the (essays, traits) scores, not clamped to the scale."""
        return self.forward_with_hidden_states(windows)[0]

    def forward_with_hidden_states(self, windows: Windows) -> tuple[Tensor, Tensor]:
        """Return the (essays, traits) scores and the (windows, width, hidden) output of the encoder."""
        ids, mask, log_length, pooling_weights = self.to_device(
            windows.ids, windows.mask, windows.log_length, windows.pooling_weights
        )
        hidden_states = self.encoder(input_ids=ids, attention_mask=mask)[0]
        with torch.autocast(ids.device.type, enabled=False):
            return pooling_weights @ self._score_windows(hidden_states, mask, log_length), hidden_states

    def to_device(self, *arrays: NDArray[Any]) -> list[Tensor]:
        """Convert `arrays` to tensors on the network's device."""
        return [torch.from_numpy(array).to(self.head.weight.device, non_blocking=True) for array in arrays]


def load_config(checkpoint: Checkpoint) -> Any:
    return AutoConfig.for_model(**json.loads(checkpoint.read_text(CONFIG_FILE)))


def set_weights(module: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Load `weights` and adopt their shapes: the config cannot describe a pruned encoder's head and neuron counts."""
    for name, parameter in module.named_parameters():
        parameter.data = parameter.new_empty(weights[name].shape)
    module.load_state_dict(weights)


def load_checkpoint_weights(module: nn.Module, checkpoint: Checkpoint) -> None:
    weights = read_weights(checkpoint.directory / WEIGHTS_FILE)
    set_weights(module, {name: torch.from_numpy(values) for name, values in weights.items()})


def load_network(checkpoint: Checkpoint) -> Network:
    network = Network(AutoModel.from_config(load_config(checkpoint), dtype=torch.float32))
    load_checkpoint_weights(network, checkpoint)
    return network.eval()
