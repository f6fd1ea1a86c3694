"""Training a narrow RoBERTa, from random layers, on a parent's outputs and hidden states for each token."""

import copy
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils import parametrize
from transformers import AutoModel

from traitmark_training.finetuning.loop import TrainingStep
from traitmark_training.transfer.config import TransferConfig
from traitmark_training.transfer.labeling import TransferSet, compute_principal_basis
from traitmark_training.transfer.static_loop import compile_layers, encode_windows, fit_static

# The loss of the student's (windows, width, outputs), given the parent's outputs and the (windows, width) mask.
OutputLoss = Callable[[Tensor, Tensor, Tensor], Tensor]

_POSITION_AMPLITUDE, _MAX_WAVELENGTH = 0.5, 1000
_PROJECTION_SCALE = 0.1


class _ProjectedEmbeddings(nn.Module):
    """Adds a learned projection of the parent's embeddings, which also trains the tokens that no window contains."""

    parent_embeddings: Tensor

    def __init__(self, parent_embeddings: Tensor, width: int) -> None:
        super().__init__()
        self.register_buffer("parent_embeddings", parent_embeddings)
        _, basis = compute_principal_basis(parent_embeddings, width)
        self.projection = nn.Parameter(basis.contiguous() / _PROJECTION_SCALE)

    def forward(self, offsets: Tensor) -> Tensor:
        return offsets + self.parent_embeddings @ self.projection * _PROJECTION_SCALE


def train_student(
    transfer_set: TransferSet,
    config: TransferConfig,
    output_count: int,
    compute_output_loss: OutputLoss,
    on_step: Callable[[TrainingStep], None],
) -> tuple[Any, nn.Linear]:
    """Return the student's encoder, and the linear head that gives each token's outputs."""
    torch.manual_seed(config.seed)
    windows, device = transfer_set.windows, transfer_set.outputs.device
    encoder = _build_encoder(transfer_set, config).to(device)
    head, hidden_head = (
        nn.Linear(config.width, size, device=device) for size in (output_count, transfer_set.hidden_states.shape[2])
    )
    nn.init.normal_(head.weight, std=0.01)
    first_weight, last_weight = config.hidden_weights

    def compute_state_loss(states: Tensor, rows: Tensor, progress: Tensor) -> Tensor:
        mask = windows.mask[rows]
        with torch.autocast(device.type, torch.bfloat16, enabled=states.is_cuda, cache_enabled=False):
            outputs, predicted_states = head(states), hidden_head(states)
        errors = (predicted_states.float() - transfer_set.hidden_states[rows]).square().mean(2)  # (windows, width)
        hidden_weight = first_weight * (last_weight / first_weight) ** progress
        output_loss = compute_output_loss(outputs.float(), transfer_set.outputs[rows].float(), mask)
        loss: Tensor = output_loss + hidden_weight * (errors * mask).sum() / mask.sum()
        return loss

    state_loss = torch.compile(compute_state_loss, dynamic=False, disable=device.type != "cuda")
    trained = copy.deepcopy(encoder)
    compile_layers(trained)
    embeddings = trained.get_input_embeddings()
    parametrize.register_parametrization(
        embeddings, "weight", _ProjectedEmbeddings(transfer_set.embeddings, config.width)
    )
    fit_static(
        nn.ModuleList([trained, head, hidden_head]),
        lambda rows, progress: state_loss(
            encode_windows(trained, windows.ids[rows], windows.mask[rows])[0], rows, progress
        ),
        row_count=len(windows.ids),
        batch_size=config.batch_size,
        step_count=config.steps,
        learning_rate=config.learning_rate,
        on_step=on_step,
        muon_matrices=[parameter for parameter in trained.encoder.parameters() if parameter.ndim == 2],
    )
    parametrize.remove_parametrizations(embeddings, "weight")
    encoder.load_state_dict(trained.state_dict())
    return encoder, head


@torch.no_grad()
def _build_encoder(transfer_set: TransferSet, config: TransferConfig) -> Any:
    shape = copy.deepcopy(transfer_set.parent_config)
    shape.hidden_size, shape.intermediate_size = config.width, config.neurons
    shape.num_hidden_layers, shape.num_attention_heads = config.layers, config.heads
    encoder = AutoModel.from_config(shape, dtype=torch.float32, add_pooling_layer=False)
    encoder.get_input_embeddings().weight.zero_()
    # With sinusoids, "the previous token" is a linear map, which attention learns quickly.
    positions = encoder.embeddings.position_embeddings.weight
    columns = torch.arange(config.width)
    angles = torch.arange(len(positions))[:, None] * _MAX_WAVELENGTH ** -(columns // 2 * 2 / config.width)
    positions.copy_(_POSITION_AMPLITUDE * torch.sin(angles + columns % 2 * torch.pi / 2))
    return encoder.eval()  # no dropout
