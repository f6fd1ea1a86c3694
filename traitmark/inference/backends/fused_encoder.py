"""A BERT or RoBERTa network in fp16, with few kernels and no host synchronization, as a CUDA graph requires."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from traitmark.inference.backends.network import Network
from traitmark.inference.tokenization import MASKED_ID

# Finite, so that a row of only padding gives no NaN.
_MASKED_ATTENTION_BIAS = -30_000.0


def is_fusable(network: Network) -> bool:
    config = network.encoder.config
    return config.model_type in ("bert", "roberta") and config.hidden_act == "gelu" and not config.is_decoder


@dataclass(frozen=True)
class _Block:
    """A norm and the residual branch after it: attention, or the feed-forward layers."""

    norm_weight: Tensor
    norm_bias: Tensor
    input_weight: Tensor
    input_bias: Tensor
    output_weight: Tensor
    is_attention: bool


class FusedEncoder:
    @torch.no_grad()
    def __init__(self, network: Network, window_size: int) -> None:
        encoder: Any = network.encoder
        config, embeddings = encoder.config, encoder.embeddings
        self._head_size, self._epsilon = config.hidden_size // config.num_attention_heads, config.layer_norm_eps
        first_position = config.pad_token_id + 1 if config.model_type == "roberta" else 0
        positions = embeddings.position_embeddings.weight[first_position : first_position + window_size]
        self._token_embeddings = embeddings.word_embeddings.weight.half()
        self._position_embeddings = (positions + embeddings.token_type_embeddings.weight[0]).half()
        self._blocks, norm = [], embeddings.LayerNorm
        for layer in encoder.encoder.layer:
            attention = layer.attention
            projections = [attention.self.query, attention.self.key, attention.self.value]
            self._blocks += [
                _build_block(norm, projections, attention.output.dense, is_attention=True),
                _build_block(
                    attention.output.LayerNorm, [layer.intermediate.dense], layer.output.dense, is_attention=False
                ),
            ]
            norm = layer.output.LayerNorm
        # The last norm's weight and bias commute with the mean, so they are folded into the fp32 head.
        head_weight = network.head.weight[:, :-1]
        self._head_weight, self._head_bias = head_weight * norm.weight, network.head.bias + head_weight @ norm.bias

    def __call__(self, ids: Tensor) -> Tensor:
        """Return the (windows, traits) scores of (windows, window_size) `ids`, without the length feature's term."""
        is_token, (row_count, width) = ids != MASKED_ID, ids.shape
        attention_bias = ((~is_token).half() * _MASKED_ATTENTION_BIAS)[:, None, None]  # (windows, 1, 1, width)
        states = functional.embedding(ids.clamp(min=0), self._token_embeddings).add_(self._position_embeddings)
        states = states.flatten(0, 1)  # (tokens, hidden)
        for block in self._blocks:
            states = functional.layer_norm(states, states.shape[1:], block.norm_weight, block.norm_bias, self._epsilon)
            branch = functional.linear(states, block.input_weight, block.input_bias)
            if block.is_attention:
                query, key, value = branch.view(row_count, width, 3, -1, self._head_size).permute(2, 0, 3, 1, 4)
                heads = functional.scaled_dot_product_attention(query, key, value, attention_bias)
                branch = heads.transpose(1, 2).reshape(row_count * width, -1)
            else:
                branch = functional.gelu(branch)
            states.addmm_(branch, block.output_weight.T)
        states = functional.layer_norm(states, states.shape[1:], eps=self._epsilon).view(row_count, width, -1)
        state_sums = states.mul_(is_token[..., None].half()).sum(1, dtype=torch.float32)  # (windows, hidden)
        pooled = state_sums / is_token.sum(1, keepdim=True).clamp(min=1)
        return functional.linear(pooled, self._head_weight, self._head_bias)


def _build_block(norm: Any, input_layers: list[Any], output_layer: Any, *, is_attention: bool) -> _Block:
    """Move the bias of `output_layer` into `norm`, so that its product accumulates into the residual in place."""
    input_weight = torch.cat([layer.weight for layer in input_layers])
    input_bias = torch.cat([layer.bias for layer in input_layers]) - input_weight @ output_layer.bias
    return _Block(
        norm_weight=norm.weight.half(),
        norm_bias=(norm.bias + output_layer.bias).half(),
        input_weight=input_weight.half(),
        input_bias=input_bias.half(),
        output_weight=output_layer.weight.half(),
        is_attention=is_attention,
    )
