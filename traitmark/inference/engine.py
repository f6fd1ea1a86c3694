"""One interface for scoring texts with any checkpoint on any device."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from traitmark.checkpoints.manifest import Checkpoint
from traitmark.domain.devices import Device
from traitmark.domain.errors import CheckpointError
from traitmark.domain.rubric import SCORE_DECIMALS, TRAITS
from traitmark.inference.attribution import SentenceEffect, compute_sentence_effects
from traitmark.inference.backends.devices import count_usable_cores, resolve_device
from traitmark.inference.tokenization import WindowTokenizer
from traitmark_client.limits import MAX_SCORE, MIN_SCORE
lazy from traitmark.inference.backends.baseline import load_baseline
lazy from traitmark.inference.backends.cuda_runner import CudaRunner
lazy from traitmark.inference.backends.fp16_loading import load_verified_runner
lazy from traitmark.inference.backends.int8_runner import Int8Runner
lazy from traitmark.inference.backends.network import load_network
lazy from traitmark.inference.backends.torch_runner import TorchRunner

# A batch is large enough to saturate the device, and small enough to finish in a fraction of a second.
_BATCH_TOKENS_PER_CORE = 5_000
_BATCH_TOKENS_CUDA = 250_000


@dataclass(frozen=True)
class Engine:
    version: str
    name: str
    run: Callable[[Sequence[str]], NDArray[np.float32]]
    clamped: bool = True
    margins: list[float] | None = None
    explain_stepwise: Callable[[str], Iterable[SentenceEffect | None]] = lambda text: []

    def explain(self, text: str) -> list[SentenceEffect]:
        return list(filter(None, self.explain_stepwise(text)))

    def score(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """Return the (texts, traits) scores of canonical `texts`, clamped and rounded as they are stored."""
        if not texts:
            return np.empty((0, len(TRAITS)))
        scores = self.run(texts).astype(np.float64)
        if invalid_count := np.count_nonzero(~np.isfinite(scores).all(axis=1)):
            raise CheckpointError(
                f"Model {self.version} returned NaN or infinite scores for {invalid_count} of {len(texts)} texts."
            )
        return (scores.clip(MIN_SCORE, MAX_SCORE) if self.clamped else scores).round(SCORE_DECIMALS)


def get_default_batch_tokens(device: Device, cores: int | None) -> int:
    if resolve_device(device) == "cuda":
        return _BATCH_TOKENS_CUDA
    return _BATCH_TOKENS_PER_CORE * (cores or count_usable_cores())


def load_engine(checkpoint: Checkpoint, device: Device = "auto", cores: int | None = None) -> Engine:
    checkpoint.require_scorer()
    # The backends are lazy imports, so the int8 engine starts without torch.
    manifest, device = checkpoint.manifest, resolve_device(device)
    if manifest.network == "reference":
        return Engine(manifest.version, f"reference on {device}", load_baseline(checkpoint, device), clamped=False)

    tokenizer, core_count = WindowTokenizer.from_checkpoint(checkpoint), cores or count_usable_cores()
    runner: CudaRunner | Int8Runner | TorchRunner
    if device == "cuda":
        backend_name, runner = load_verified_runner(load_network(checkpoint), tokenizer, device, core_count)
    elif manifest.int8:
        backend_name, runner = "OpenVINO int8", Int8Runner(checkpoint.directory, tokenizer, core_count)
    else:
        backend_name, runner = "torch fp32", TorchRunner(load_network(checkpoint), tokenizer, device, half=False)
    explain = partial(compute_sentence_effects, tokenizer, runner.run_windows)
    return Engine(
        manifest.version, f"{backend_name} on {device}", runner, margins=manifest.margins, explain_stepwise=explain
    )
