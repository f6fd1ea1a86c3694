"""A teacher's per-token scores: an auxiliary distillation target that localizes errors within an essay."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from traitmark.inference.backends.network import Network
from traitmark.inference.tokenization import Windows


@dataclass(frozen=True)
class TokenTargets:
    """The targets of one essay. Tokens are identified by end offset, because the student's tokenizer may differ."""

    end_offsets: NDArray[np.int32]  # (tokens,), as returned by `WindowTokenizer.encode_with_offsets`
    scores: NDArray[np.float16]  # (tokens, traits)

    def align_to_offsets(self, student_offsets: NDArray[np.int32]) -> NDArray[np.float16]:
        """Return the scores at `student_offsets`, with NaN where an offset is -1 (padding and special tokens)."""
        is_text = student_offsets >= 0
        offsets = student_offsets[is_text]
        # Zero-width tokens, such as newlines, have the previous token's offset. Ties are matched in order.
        tie_ranks = np.arange(len(offsets)) - np.searchsorted(offsets, offsets)
        start, stop = np.searchsorted(self.end_offsets, offsets), np.searchsorted(self.end_offsets, offsets, "right")
        teacher_indices = np.minimum(start + tie_ranks, np.maximum(stop - 1, start))
        aligned = np.full((*student_offsets.shape, self.scores.shape[1]), np.nan, np.float16)
        aligned[is_text] = self.scores[np.minimum(teacher_indices, len(self.end_offsets) - 1)]
        return aligned


def compute_token_loss(
    network: Network, hidden_states: Tensor, windows: Windows, token_targets: Sequence[NDArray[np.float16]]
) -> Tensor:
    """Return the within-essay variance of the token residuals, summed over essays. The essay loss fits their mean."""
    padded_targets, start = np.full((*windows.ids.shape, token_targets[0].shape[2]), np.nan, np.float16), 0
    for essay_targets in token_targets:
        padded_targets[start : start + len(essay_targets), : essay_targets.shape[1]] = essay_targets
        start += len(essay_targets)
    targets, pooling_weights = network.to_device(padded_targets, windows.pooling_weights)
    mask = targets.isfinite()  # (windows, width, traits)
    residuals = (hidden_states.float() @ network.head.weight[:, :-1].T - targets.nan_to_num()) * mask
    token_counts = mask.sum(1).clamp(min=1)
    mean = pooling_weights @ (residuals.sum(1) / token_counts)  # (essays, traits)
    mean_square = pooling_weights @ (residuals.square().sum(1) / token_counts)
    return (mean_square - mean.square()).mean(1).sum()
