"""The Muon optimizer (Jordan et al., 2024): momentum, with each matrix's update orthogonalized.

torch.optim.Muon launches kernels matrix by matrix and reads its learning rate on the host. This one batches
matrices of one shape and stays on the device, so that a CUDA graph can capture it.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_NEWTON_SCHULZ_COEFFICIENTS, _NEWTON_SCHULZ_STEPS = (3.4445, -4.775, 2.0315), 5
# AdamW's updates have about this root mean square (Liu et al., 2025), so both optimizers can share a learning rate.
_UPDATE_RMS = 0.2


class BatchedMuon:
    def __init__(self, matrices: Iterable[nn.Parameter], learning_rate: Tensor, weight_decay: float) -> None:
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for matrix in matrices:
            by_shape[matrix.shape].append(matrix)
        self._groups = [(group, torch.zeros_like(torch.stack(group))) for group in by_shape.values()]
        self._learning_rate, self._weight_decay = learning_rate, weight_decay

    @torch.no_grad()
    def step(self) -> None:
        for matrices, momentum in self._groups:
            gradients = torch.stack([matrix.grad for matrix in matrices if matrix.grad is not None])
            momentum.lerp_(gradients, 1 - _MOMENTUM)
            updates = _orthogonalize(gradients.lerp(momentum, _MOMENTUM)) * _UPDATE_RMS * max(momentum.shape[1:]) ** 0.5
            deltas = self._learning_rate * (updates + self._weight_decay * torch.stack(matrices))
            torch._foreach_sub_(matrices, deltas.unbind())


def _orthogonalize(matrices: Tensor) -> Tensor:
    """Move the singular values of (count, rows, columns) matrices close to 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalize(matrices.mT).mT
    linear, cubic, quintic = _NEWTON_SCHULZ_COEFFICIENTS
    result: Tensor = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    result = result.bfloat16() if result.is_cuda else result
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = result @ result.mT
        result = torch.baddbmm(result, torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic), result, beta=linear)
    return result.float()
