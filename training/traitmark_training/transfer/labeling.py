"""One pass of the parent over the sampled windows, which keeps its outputs and hidden states for every token."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from traitmark_training.transfer.sampling import WindowSet
from traitmark_training.transfer.static_loop import compile_layers, encode_windows

_HIDDEN_COMPONENTS = 128
_BATCH_WINDOWS = {"cpu": 16, "cuda": 512}


@dataclass(frozen=True)
class TransferSet:
    windows: WindowSet
    outputs: Tensor  # (windows, width, outputs), in half precision
    hidden_states: Tensor  # (windows, width, components), in half precision, of mean variance 1
    embeddings: Tensor  # (vocabulary, the parent's width), standardized
    parent_config: Any


@torch.no_grad()
def label_windows(
    encoder: Any,
    windows: WindowSet,
    compute_outputs: Callable[[Tensor], Tensor],
    report: Callable[[int, int, str], None],
) -> TransferSet:
    """`compute_outputs` maps the last hidden state to what the student's loss needs. `encoder` is cast in place."""
    device, window_count = windows.ids.device, len(windows.ids)
    batch_size, depth = min(_BATCH_WINDOWS[device.type], window_count), encoder.config.num_hidden_layers
    if device.type == "cuda":
        for module in encoder.modules():
            if isinstance(module, nn.Linear):
                module.bfloat16()
    compile_layers(encoder.eval())

    def run_parent(rows: slice) -> tuple[Tensor, Tensor]:
        states = encode_windows(encoder, windows.ids[rows], windows.mask[rows], output_hidden_states=True).hidden_states
        # Middle layers hold the syntax that the last one has reduced to a verdict.
        selected = [states[depth // 2], states[3 * depth // 4], states[depth]]
        return compute_outputs(states[depth].float()), torch.cat(selected, 2).float()

    sample_outputs, sample_states = run_parent(slice(batch_size))
    mean, basis = compute_principal_basis(sample_states[windows.mask[:batch_size]], _HIDDEN_COMPONENTS)
    outputs, hidden_states = (
        torch.empty((*windows.ids.shape, size), dtype=torch.float16, device=device)
        for size in (sample_outputs.shape[2], basis.shape[1])
    )
    for start in range(0, window_count, batch_size):
        report(start, window_count, "")
        rows = slice(min(start, window_count - batch_size), start + batch_size)  # every batch has the compiled shape
        outputs[rows], states = run_parent(rows)
        with torch.autocast(device.type, torch.float16, enabled=device.type == "cuda"):
            hidden_states[rows] = (states - mean) @ basis
    embeddings = encoder.get_input_embeddings().weight
    return TransferSet(
        windows, outputs, hidden_states, (embeddings - embeddings.mean(0)) / embeddings.std(), encoder.config
    )


def compute_principal_basis(samples: Tensor, component_count: int) -> tuple[Tensor, Tensor]:
    """The mean, and a (features, components) map to the top principal components, of mean variance 1.

    Features are standardized, as a few of RoBERTa's dwarf the rest. Components are half whitened, for the same reason.
    """
    mean, deviation = samples.mean(0), samples.std(0).clamp(min=1e-6)
    variances, axes = torch.linalg.eigh(((samples - mean) / deviation).T.cov())
    variances, axes = variances[-component_count:].clamp(min=1e-6), axes[:, -component_count:]
    return mean, axes / deviation[:, None] / variances**0.25 / variances.sqrt().mean().sqrt()
