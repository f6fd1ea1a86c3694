"""A training loop for batches of one fixed shape. On a GPU, each step is one replay of a CUDA graph."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import get_swa_multi_avg_fn

from traitmark.domain.errors import TraitmarkError
from traitmark_training.finetuning.loop import TrainingStep
from traitmark_training.transfer.muon import BatchedMuon

_WARMUP_FRACTION = 0.04
_FINAL_LEARNING_RATE_FACTOR = 0.03
# The result is the mean of the weights over this last fraction of the steps.
_AVERAGED_FRACTION = 0.05
_WEIGHT_DECAY = 0.05
_REPORT_INTERVAL_STEPS = 20
# Compilation and optimizer state must exist before a CUDA graph is captured.
_UNCAPTURED_STEPS = 3


def compile_layers(encoder: Any) -> None:
    """On a GPU, fuse each layer's elementwise work. The layers share one compiled program."""
    if encoder.device.type == "cuda":
        for layer in encoder.encoder.layer:
            layer.compile(dynamic=False)


def encode_windows(encoder: nn.Module, ids: Tensor, mask: Tensor, **options: bool) -> Any:
    # transformers passes a four-dimensional mask on unchanged. It inspects any other on the host.
    pairwise_mask = mask[:, None, None, :].expand(-1, 1, mask.shape[1], -1)
    with torch.autocast(ids.device.type, torch.bfloat16, enabled=ids.is_cuda, cache_enabled=False):
        return encoder(input_ids=ids, attention_mask=pairwise_mask, **options)


def fit_static(
    module: nn.Module,
    compute_loss: Callable[[Tensor, Tensor], Tensor],
    *,
    row_count: int,
    batch_size: int,
    step_count: int,
    learning_rate: float,
    on_step: Callable[[TrainingStep], None],
    muon_matrices: Sequence[nn.Parameter] = (),
) -> None:
    """Minimize `compute_loss(row_indices, progress)`, which may not synchronize with the host.

    `progress` runs from 0 to 1. Parameters other than `muon_matrices` are updated by AdamW.
    """
    parameters = [parameter for parameter in module.parameters() if parameter.requires_grad]
    device, batch_size = parameters[0].device, min(batch_size, row_count)
    rate, progress, loss_sum = (torch.zeros((), device=device) for _ in range(3))
    rows = torch.zeros(batch_size, dtype=torch.long, device=device)
    muon_ids = set(map(id, muon_matrices))
    adam = torch.optim.AdamW(
        [parameter for parameter in parameters if id(parameter) not in muon_ids],
        lr=rate,
        betas=(0.9, 0.98),
        fused=True,
        capturable=device.type == "cuda",
    )
    muon = BatchedMuon(muon_matrices, rate, _WEIGHT_DECAY)

    def run_step() -> None:
        module.zero_grad()
        loss = compute_loss(rows, progress)
        loss.backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        adam.step()
        muon.step()
        loss_sum.add_(loss.detach())

    step_runners = _capture_steps(run_step) if device.type == "cuda" else iter(lambda: run_step, None)
    batches = islice(_shuffle_batches(row_count, batch_size, device), step_count)
    averages, averaged_count, reported_step = [parameter.detach().clone() for parameter in parameters], 0, 0
    for step, batch in enumerate(batches, 1):
        fraction = step / step_count
        rate.fill_(learning_rate * min(fraction / _WARMUP_FRACTION, 1 - (1 - _FINAL_LEARNING_RATE_FACTOR) * fraction))
        progress.fill_(fraction)
        rows.copy_(batch)
        next(step_runners)()
        if step % _REPORT_INTERVAL_STEPS and step < step_count:
            continue
        if not loss_sum.isfinite():
            raise TraitmarkError(f"Training diverged by step {step}. Lower learning_rate={learning_rate}.")
        on_step(TrainingStep(step, step_count, loss_sum.item() / (step - reported_step)))
        reported_step = step
        loss_sum.zero_()
        if fraction > 1 - _AVERAGED_FRACTION:
            get_swa_multi_avg_fn()(averages, parameters, averaged_count)
            averaged_count += 1
    module.zero_grad()
    for parameter, average in zip(parameters, averages, strict=True):
        parameter.data = average


def _shuffle_batches(row_count: int, batch_size: int, device: torch.device) -> Iterator[Tensor]:
    while True:
        yield from torch.randperm(row_count, device=device).split(batch_size)[: row_count // batch_size]


def _capture_steps(run_step: Callable[[], None]) -> Iterator[Callable[[], None]]:
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    for _ in range(_UNCAPTURED_STEPS):
        yield partial(_run_on_stream, run_step, stream)
    torch.cuda.empty_cache()
    with torch.cuda.graph(graph, stream=stream):
        run_step()
    while True:
        yield graph.replay


def _run_on_stream(run_step: Callable[[], None], stream: torch.cuda.Stream) -> None:
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        run_step()
    torch.cuda.current_stream().wait_stream(stream)
