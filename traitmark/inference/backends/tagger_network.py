"""The error detector's network: an encoder with a linear head on each token."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedModel

from traitmark.checkpoints.manifest import Checkpoint
from traitmark.inference.backends.network import load_checkpoint_weights, load_config
from traitmark.inference.tokenization import Windows


class TaggerNetwork(nn.Module):
    """The attribute names `encoder` and `head` are state-dict keys in stored checkpoints."""

    def __init__(self, encoder: PreTrainedModel, head: nn.Linear) -> None:
        super().__init__()
        self.encoder, self.head = encoder, head

    def forward(self, ids: Tensor, mask: Tensor, log_length: Tensor | None = None) -> Tensor:
        """Return (windows, width, tags + categories) logits. The int8 backend passes `log_length`, which is unused."""
        logits: Tensor = self.head(self.encoder(input_ids=ids, attention_mask=mask)[0])
        return logits

    @torch.inference_mode()
    def run_windows(self, windows: Windows) -> NDArray[np.float32]:
        ids, mask = (torch.from_numpy(array).to(self.head.weight.device) for array in (windows.ids, windows.mask))
        return self.forward(ids, mask).cpu().numpy()


def load_tagger_network(checkpoint: Checkpoint) -> TaggerNetwork:
    encoder = AutoModel.from_config(load_config(checkpoint), dtype=torch.float32, add_pooling_layer=False)
    network = TaggerNetwork(encoder, nn.Linear(encoder.config.hidden_size, 1))
    load_checkpoint_weights(network, checkpoint)  # this gives the head its shape
    return network.eval()
