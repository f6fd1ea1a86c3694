"""The training loop."""

import logging
import math
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from traitmark.domain.errors import TraitmarkError
from traitmark.domain.recipes import Recipe
from traitmark.inference.backends.network import Network
from traitmark.inference.backends.torch_runner import TOKENS_PER_FORWARD_PASS
from traitmark.inference.tokenization import Windows, batch_by_length
from traitmark_training.finetuning.snapshots import restore_snapshot, save_snapshot
from traitmark_training.finetuning.token_targets import compute_token_loss

logger = logging.getLogger(__name__)

_GPU_BYTES_PER_ACTIVATION = 200  # memory budget per token, layer and hidden unit
_HEAD_LEARNING_RATE_MULTIPLIER = 5
_LENGTH_WEIGHT_LEARNING_RATE = 0.3
SNAPSHOT_INTERVAL_SECONDS = 15.0
_MAX_SNAPSHOT_TIME_FRACTION = 0.01  # of the run's wall-clock time
_SNAPSHOT_PARAMETERS_PER_SECOND = 2e8  # estimated write rate of a fast disk


@dataclass(frozen=True)
class TrainingStep:
    number: int
    total: int
    loss: float

    @property
    def progress(self) -> tuple[int, int, str]:
        return self.number, self.total, f"loss {self.loss:.3f}"


def select_autocast_dtype(device: torch.device) -> torch.dtype | None:
    """Return the half-precision dtype that `device` supports natively, or None."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    capabilities = torch.cpu.get_capabilities()
    return torch.bfloat16 if any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16")) else None


def fit_network(
    network: Network,
    essays: Sequence[Windows],
    targets: NDArray[np.float32],
    recipe: Recipe,
    *,
    learning_rate: float,
    on_step: Callable[[TrainingStep], None],
    snapshot_path: Path,
    token_targets: Sequence[NDArray[np.float16]] = (),
) -> None:
    """Minimize the mean squared error on the `targets` that are not NaN, resuming from `snapshot_path` if it exists."""
    device = network.head.weight.device
    autocast_dtype = select_autocast_dtype(device)
    optimizer = torch.optim.AdamW(
        _build_parameter_groups(network, recipe, learning_rate), betas=(0.9, 0.98), fused=True
    )
    scaler = torch.amp.GradScaler(device.type, enabled=autocast_dtype == torch.float16)
    batches = _build_shuffled_batches(len(essays), recipe)
    # Disable dropout: it changes the variance of the head's input between training and inference, biasing regression.
    network.eval()
    # A micro-batch uses few tokens, so accumulate sparse embedding gradients and densify them once per step.
    embeddings = network.encoder.get_input_embeddings()
    embeddings.sparse = device.type == "cpu"  # type: ignore[assignment]

    is_head_untrained = not network.head.weight.any()
    save_seconds = sum(parameter.numel() for parameter in network.parameters()) / _SNAPSHOT_PARAMETERS_PER_SECOND
    next_snapshot_time = time.monotonic() + _compute_snapshot_interval(save_seconds)
    if completed_steps := restore_snapshot(snapshot_path, network, optimizer):
        logger.info("Training resumes from step %d.", completed_steps)
    for step in range(completed_steps, len(batches)):
        batch = batches[step]
        learning_rate_factor = _compute_learning_rate_factor(step, len(batches), recipe.warmup)
        for group in optimizer.param_groups:
            group["lr"] = group["peak_lr"] * learning_rate_factor
        batch_loss = torch.zeros((), device=device)
        for indices, windows in batch_by_length([essays[index] for index in batch], _get_micro_batch_tokens(network)):
            essay_indices = batch[indices]
            with torch.autocast(device.type, autocast_dtype, enabled=autocast_dtype is not None):
                predictions, hidden_states = network.forward_with_hidden_states(windows)  # (essays, traits)
            batch_targets = network.to_device(targets[essay_indices])[0]
            residuals = torch.where(batch_targets.isnan(), 0, predictions - batch_targets)
            loss = residuals.square().mean(1).sum() / len(batch)
            batch_loss += loss.detach()
            if token_targets:
                batch_token_targets = [token_targets[index] for index in essay_indices]
                token_loss = compute_token_loss(network, hidden_states, windows, batch_token_targets)
                loss = loss + recipe.hints * token_loss / len(batch)
            scaler.scale(loss).backward()
        for parameter in embeddings.parameters():
            parameter.grad = None if parameter.grad is None else parameter.grad.to_dense()
        scaler.unscale_(optimizer)
        if is_head_untrained and (gradient := network.head.weight.grad) is not None:
            # Adam's step size is similar for all weights, too small for the length weight, so add an SGD step for it.
            step_size = _LENGTH_WEIGHT_LEARNING_RATE * learning_rate_factor
            network.head.weight.data[:, -1] -= step_size * gradient[:, -1].nan_to_num(0, 0, 0)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        scaler.step(optimizer)
        scaler.update()
        optimizer.zero_grad()
        if not batch_loss.isfinite():
            snapshot_path.unlink(missing_ok=True)
            raise TraitmarkError(f"Training diverged at step {step + 1}. Lower the recipe's learning_rate.")

        if (now := time.monotonic()) > next_snapshot_time or (step + 1 == len(batches) and snapshot_path.exists()):
            save_snapshot(snapshot_path, network, optimizer, step + 1)
            next_snapshot_time = now + _compute_snapshot_interval(time.monotonic() - now)
        on_step(TrainingStep(step + 1, len(batches), batch_loss.item()))


@torch.no_grad()
def calibrate_output_bias(network: Network, essays: Sequence[Windows], targets: NDArray[np.float32]) -> None:
    """Shift the head's bias so that each trait's mean residual is zero, which fits a rater's offset in one step."""
    device = network.head.weight.device
    autocast_dtype = select_autocast_dtype(device)
    residuals = torch.tensor(targets, device=device)  # NaN where a trait has no label
    if network.head.weight.any():
        with torch.autocast(device.type, autocast_dtype, enabled=autocast_dtype is not None):
            for indices, windows in batch_by_length(essays, _get_micro_batch_tokens(network)):
                residuals[indices] -= network.score_essays(windows)
    network.head.bias.add_(residuals.nanmean(0).nan_to_num(0))


def _compute_snapshot_interval(save_seconds: float) -> float:
    return max(SNAPSHOT_INTERVAL_SECONDS, save_seconds / _MAX_SNAPSHOT_TIME_FRACTION)


def _get_micro_batch_tokens(network: Network) -> int:
    """Return the token budget of one forward and backward pass, sized to fit the CPU cache or the GPU memory."""
    device, config = network.head.weight.device, network.encoder.config
    if device.type == "cpu":
        return TOKENS_PER_FORWARD_PASS["cpu"]
    memory_bytes = torch.cuda.get_device_properties(device).total_memory
    return int(memory_bytes // (_GPU_BYTES_PER_ACTIVATION * config.num_hidden_layers * config.hidden_size))


def _build_shuffled_batches(essay_count: int, recipe: Recipe) -> list[NDArray[np.int64]]:
    rng = np.random.default_rng(recipe.seed)
    batch_count = math.ceil(essay_count / recipe.batch_size)
    return [batch for _ in range(recipe.epochs) for batch in np.array_split(rng.permutation(essay_count), batch_count)]


def _compute_learning_rate_factor(step: int, total_steps: int, warmup_fraction: float) -> float:
    """Linear warmup, then cosine decay to zero."""
    warmup_steps = int(total_steps * warmup_fraction)
    if step < warmup_steps:
        return (step + 1) / warmup_steps
    return (1 + math.cos(math.pi * (step - warmup_steps) / (total_steps - warmup_steps))) / 2


def _build_parameter_groups(network: Network, recipe: Recipe, learning_rate: float) -> list[dict[str, object]]:
    """Apply layer-wise learning rate decay to the encoder, and a higher learning rate to the head."""
    layer_count = network.encoder.config.num_hidden_layers
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if name.startswith("head."):
            multiplier = float(_HEAD_LEARNING_RATE_MULTIPLIER)
        elif layer_match := re.search(r"\.(\d+)\.", name):
            multiplier = recipe.layer_decay ** max(layer_count - 1 - int(layer_match[1]), 0)
        else:
            multiplier = recipe.layer_decay**layer_count if "embed" in name else 1.0
        weight_decay = recipe.weight_decay if parameter.ndim > 1 else 0.0
        groups.setdefault((multiplier * learning_rate, weight_decay), []).append(parameter)
    return [
        {"params": parameters, "peak_lr": peak_lr, "weight_decay": weight_decay}
        for (peak_lr, weight_decay), parameters in groups.items()
    ]
