"""Projecting a BERT or RoBERTa network's residual stream onto fewer dimensions.

One basis serves every layer: the top principal components of all standardized LayerNorm outputs. Each matrix and each
norm is then fitted by least squares on the narrow network's own activations, which corrects the earlier layers' error.
"""

import copy
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel

from traitmark.domain.errors import InputError
from traitmark.inference.backends.network import Network, set_weights
from traitmark.inference.tokenization import Windows
from traitmark_training.compression.encoder_pruning import list_unpadded_ids, require_bert_encoder

_DAMPING = 1e-4
_EMBEDDING_DEVIATION = 0.1
_EMBEDDING_TABLES = ("word_embeddings", "position_embeddings", "token_type_embeddings")


@torch.no_grad()
def project_network(wide: Network, essays: Sequence[Windows], width: int) -> tuple[Network, Tensor, Tensor]:
    """Return the narrow network, and its and `wide`'s last hidden states over `essays`, as (tokens, features)."""
    source: Any = require_bert_encoder(wide, "`narrowing`")
    network = _build_narrow_network(source.config, width).to(source.device).eval()
    encoder: Any = network.encoder
    window_ids = list_unpadded_ids(essays, source.device)
    lengths = [ids.shape[1] for ids in window_ids]

    def attend(attention: nn.Module, states: Tensor) -> Tensor:
        return torch.cat([attention(window[None])[0][0] for window in states.split(lengths)])

    # The output of every norm, in order.
    wide_states = [torch.cat([source.embeddings(input_ids=ids)[0] for ids in window_ids])]
    for layer in source.encoder.layer:
        wide_states.append(attend(layer.attention, wide_states[-1]))
        wide_states.append(layer.feed_forward_chunk(wide_states[-1]))
    basis = _compute_shared_basis(wide_states, width)
    targets = (_standardize(states) @ basis for states in wide_states)

    projection = (source.embeddings.LayerNorm.weight / wide_states[0].std(0))[:, None] * basis
    embedding_sums = _project_embeddings(source.embeddings, encoder.embeddings, projection, window_ids)
    states = _fit_norm(encoder.embeddings.LayerNorm, embedding_sums, next(targets))
    for index, (layer, wide_layer) in enumerate(zip(encoder.encoder.layer, source.encoder.layer, strict=True)):
        for name in ("query", "key", "value"):
            expected = getattr(wide_layer.attention.self, name)(wide_states[2 * index])
            fit_linear_layer(getattr(layer.attention.self, name), states, expected)
        states = _fit_block_output(layer.attention.output, attend(layer.attention.self, states), states, next(targets))
        fit_linear_layer(layer.intermediate.dense, states, wide_layer.intermediate.dense(wide_states[2 * index + 1]))
        states = _fit_block_output(layer.output, layer.intermediate(states), states, next(targets))

    weight, bias = _solve_least_squares(states, wide_states[-1] @ wide.head.weight[:, :-1].T)
    length_weight = wide.head.weight[:, -1:]
    network.head.load_state_dict({"weight": torch.cat([weight.T, length_weight], 1), "bias": bias + wide.head.bias})
    return network, states, wide_states[-1]


def fit_linear_layer(layer: nn.Linear, inputs: Tensor, targets: Tensor) -> None:
    weight, bias = _solve_least_squares(inputs, targets)
    set_weights(layer, {"weight": weight.T, "bias": bias})


def _build_narrow_network(wide_config: Any, width: int) -> Network:
    """Heads and neurons keep their number and size, which the fitted weights carry."""
    config, head_size = copy.deepcopy(wide_config), wide_config.hidden_size // wide_config.num_attention_heads
    if width % head_size or width >= config.hidden_size:
        raise InputError(
            f"width={width} must be a multiple of the head size, {head_size}, "
            f"and less than the student's width, {config.hidden_size}."
        )
    config.hidden_size, config.num_attention_heads = width, width // head_size
    return Network(AutoModel.from_config(config, dtype=torch.float32))


def _standardize(states: Tensor) -> Tensor:
    return (states - states.mean(0)) / states.std(0)


def _compute_shared_basis(state_sets: Sequence[Tensor], width: int) -> Tensor:
    """The components are rotated at random into the subspace of zero mean, the only one that a LayerNorm preserves."""
    covariance = torch.stack([_standardize(states).T.cov() for states in state_sets]).sum(0)
    components = torch.linalg.eigh(covariance).eigenvectors[:, 1 - width :]
    directions = torch.cat([torch.ones(width, 1), torch.randn(width, width - 1)], 1).to(components.device)
    basis: Tensor = components @ torch.linalg.qr(directions).Q[:, 1:].T
    return basis


def _project_embeddings(source: Any, embeddings: Any, projection: Tensor, window_ids: Sequence[Tensor]) -> Tensor:
    """Return the input of the norm of `embeddings` for each token of `window_ids`."""
    tables = [getattr(embeddings, name).weight for name in _EMBEDDING_TABLES]
    for table, name in zip(tables, _EMBEDDING_TABLES, strict=True):
        weight = getattr(source, name).weight
        table.copy_((weight - weight.mean(1, keepdim=True)) @ projection)
    norm, embeddings.LayerNorm = embeddings.LayerNorm, nn.Identity()
    sums = torch.cat([embeddings(input_ids=ids)[0] for ids in window_ids])
    embeddings.LayerNorm = norm
    embeddings.token_type_embeddings.weight.sub_(sums.mean(0))
    centered_sums = sums - sums.mean(0)
    scale = _EMBEDDING_DEVIATION / centered_sums.std()
    for table in tables:
        table.mul_(scale)
    return centered_sums * scale


def _fit_block_output(output: Any, activations: Tensor, states: Tensor, targets: Tensor) -> Tensor:
    """Fit `output.dense` so that its sum with `states` is proportional to `targets`, and return the block's output."""
    both = torch.cat([targets, states], 1)
    weight, bias = _solve_least_squares(activations, both)
    target_residuals, state_residuals = (both - activations @ weight - bias).chunk(2, 1)
    gain = (target_residuals * state_residuals).sum() / state_residuals.square().sum()
    (target_weight, state_weight), (target_bias, state_bias) = weight.chunk(2, 1), bias.chunk(2)
    set_weights(
        output.dense, {"weight": (target_weight / gain - state_weight).T, "bias": target_bias / gain - state_bias}
    )
    return _fit_norm(output.LayerNorm, states + output.dense(activations), targets)


def _fit_norm(norm: nn.LayerNorm, inputs: Tensor, targets: Tensor) -> Tensor:
    """Fit each feature of `norm` to `targets` at unit variance, and return its output."""
    normalized, targets = nn.functional.layer_norm(inputs, inputs.shape[1:]), targets / targets.std()
    centered = normalized - normalized.mean(0)
    norm.weight.copy_((centered * targets).sum(0) / centered.square().sum(0))
    norm.bias.copy_(targets.mean(0) - norm.weight * normalized.mean(0))
    outputs: Tensor = norm(inputs)
    return outputs


def _solve_least_squares(inputs: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Return the (input features, target features) weight, and the bias."""
    centered = inputs - inputs.mean(0)
    gram = (centered.T @ centered).double()
    gram.diagonal().add_(_DAMPING * gram.diagonal().mean())
    weight = torch.linalg.solve(gram, (centered.T @ (targets - targets.mean(0))).double()).float()
    return weight, targets.mean(0) - inputs.mean(0) @ weight
