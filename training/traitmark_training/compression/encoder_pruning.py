"""Structured pruning of the attention heads and feed-forward neurons of a BERT or RoBERTa encoder.

The most redundant units are removed, and each output projection is refitted by least squares to reproduce the
unpruned encoder's activations. This is Optimal Brain Surgeon (Hassibi and Stork, 1992) applied to groups of weights.
"""

import copy
import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from traitmark.domain.errors import InputError
from traitmark.inference.backends.network import Network, set_weights
from traitmark.inference.tokenization import Windows

_DAMPING = 1e-3
_PRUNED_FRACTION_PER_ITERATION = 0.08


@torch.no_grad()
def prune_encoder(
    network: Network, essays: Sequence[Windows], head_count: int | None, neuron_count: int | None
) -> None:
    """Keep `head_count` heads and `neuron_count` neurons per layer, using `essays` as the calibration set."""
    encoder = require_bert_encoder(network, "Pruning `heads` or `neurons`")
    # The hidden states of the pruned and unpruned encoders at the current depth, each of shape (1, width, hidden).
    states = [encoder.embeddings(input_ids=ids) for ids in list_unpadded_ids(essays, encoder.device)]
    unpruned_states = states

    for layer in encoder.encoder.layer:
        unpruned = copy.deepcopy(layer)
        attention = layer.attention.self
        pre_norm_states = [
            unpruned.attention.output.dense(unpruned.attention.self(state)[0]) + state for state in unpruned_states
        ]
        if head_count is not None:
            _prune_unit_groups(
                head_count,
                attention.attention_head_size,
                input_projections=[attention.query, attention.key, attention.value],
                output_projection=layer.attention.output.dense,
                activations=[attention(state)[0] for state in states],
                targets=_compute_block_targets(pre_norm_states, states),
            )
        states = [layer.attention(state)[0] for state in states]
        unpruned_states = [unpruned.attention.output.LayerNorm(state) for state in pre_norm_states]

        pre_norm_states = [unpruned.output.dense(unpruned.intermediate(state)) + state for state in unpruned_states]
        if neuron_count is not None:
            _prune_unit_groups(
                neuron_count,
                1,
                input_projections=[layer.intermediate.dense],
                output_projection=layer.output.dense,
                activations=[layer.intermediate(state) for state in states],
                targets=_compute_block_targets(pre_norm_states, states),
            )
        states = [layer.feed_forward_chunk(state) for state in states]
        unpruned_states = [unpruned.output.LayerNorm(state) for state in pre_norm_states]


def require_bert_encoder(network: Network, operation: str) -> Any:
    """Return the encoder, in evaluation mode."""
    encoder = network.eval().encoder
    if encoder.config.model_type not in ("bert", "roberta", "xlm-roberta"):
        raise InputError(f"{operation} requires a BERT or RoBERTa encoder, not {encoder.config.model_type}.")
    return encoder


def list_unpadded_ids(essays: Sequence[Windows], device: torch.device) -> list[Tensor]:
    """Each window's (1, tokens) ids. They need no attention mask, so each layer can be called directly."""
    return [
        torch.from_numpy(ids[mask == 1])[None].to(device)
        for essay in essays
        for ids, mask in zip(essay.ids, essay.mask, strict=True)
    ]


def _compute_block_targets(pre_norm_states: list[Tensor], input_states: list[Tensor]) -> Tensor:
    """Return the residual branch output that yields `pre_norm_states`. It also corrects earlier layers' error."""
    return torch.cat(pre_norm_states, 1)[0] - torch.cat(input_states, 1)[0]  # (tokens, hidden)


def _prune_unit_groups(
    group_count: int,
    group_size: int,
    *,
    input_projections: list[nn.Linear],
    output_projection: nn.Linear,
    activations: list[Tensor],
    targets: Tensor,
) -> None:
    """Keep `group_count` groups of `group_size` units: rows of `input_projections`, columns of `output_projection`."""
    inputs = torch.cat(activations, 1)[0]  # (tokens, units)
    mean = inputs.mean(0)
    inputs -= mean
    gram, cross_products = (inputs.T @ inputs).double(), (inputs.T @ targets).double()
    gram.diagonal().add_(_DAMPING * gram.diagonal().mean())
    groups = torch.arange(len(gram), device=gram.device).view(-1, group_size)
    while True:
        unit_indices = groups.flatten()
        inverse = torch.cholesky_inverse(torch.linalg.cholesky(gram[unit_indices][:, unit_indices]))
        coefficients = inverse @ cross_products[unit_indices]  # (remaining units, hidden)
        if len(groups) <= group_count:
            break
        blocks = inverse.reshape(*groups.shape, *groups.shape).diagonal(dim1=0, dim2=2).permute(2, 0, 1)
        weights = coefficients.reshape(*groups.shape, -1)
        # The increase in squared error from removing each group.
        saliency = (weights * torch.linalg.solve(blocks, weights)).sum((1, 2))
        remaining_count = max(group_count, len(groups) - math.ceil(len(groups) * _PRUNED_FRACTION_PER_ITERATION))
        groups = groups[saliency.topk(remaining_count).indices.sort().values]
    for projection in input_projections:
        set_weights(projection, {"weight": projection.weight[unit_indices], "bias": projection.bias[unit_indices]})
    bias = targets.mean(0) - mean[unit_indices] @ coefficients.float()
    set_weights(output_projection, {"weight": coefficients.T.float(), "bias": bias})
