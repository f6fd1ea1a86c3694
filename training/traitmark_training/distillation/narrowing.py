"""Narrowing a trained student: project its residual stream, then distil the wide network and the blend into it."""

import random
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel

from traitmark.checkpoints.manifest import Checkpoint
from traitmark.domain.errors import TraitmarkError
from traitmark.domain.essay import LabeledEssay
from traitmark.inference.backends.network import Network, load_network
from traitmark.inference.tokenization import Windows, WindowTokenizer
from traitmark_client.limits import MAX_SCORE, MIN_SCORE
from traitmark_training.compression.width_projection import fit_linear_layer, project_network
from traitmark_training.distillation.config import NarrowingConfig
from traitmark_training.finetuning.loop import TrainingStep
from traitmark_training.transfer.labeling import compute_principal_basis

_LABELED_SAMPLE_SIZE, _UNLABELED_SAMPLE_SIZE = 70, 30
_HIDDEN_COMPONENTS = 128
# The fraction of each batch that is labeled essays, before and after this fraction of the steps.
_LABELED_FRACTIONS, _LATE_PHASE_START = (1 / 3, 1 / 2), 0.6
# An essay's target is this much the wide network's score, and otherwise its own scores.
_WIDE_SCORE_WEIGHT = 0.25
_TOKEN_LOSS_WEIGHT, _FINAL_HIDDEN_LOSS_WEIGHT = 0.15, 0.3
_WARMUP_STEPS, _MIN_AVERAGING_RATE = 40, 0.005
_SCORE_BIN_EDGES = np.linspace(MIN_SCORE, MAX_SCORE, 17)[1:-1]
# Added to each bin's counts, so that a nearly empty bin gets no extreme weight.
_LABELED_PRIOR_COUNT, _UNLABELED_PRIOR_COUNT = 20, 100


def narrow_network(
    parent: Checkpoint,
    labeled_essays: Sequence[LabeledEssay],
    unlabeled_essays: Sequence[LabeledEssay],
    config: NarrowingConfig,
    device: str,
    on_step: Callable[[TrainingStep], None],
) -> Network:
    """Each essay's `scores` are its targets."""
    torch.manual_seed(config.seed)
    rng, wide, tokenizer = random.Random(config.seed), load_network(parent), WindowTokenizer.from_checkpoint(parent)
    labeled = _cycle_essays(labeled_essays, np.ones(len(labeled_essays)), rng)
    unlabeled = labeled
    if unlabeled_essays:
        unlabeled = _cycle_essays(unlabeled_essays, _compute_sampling_weights(labeled_essays, unlabeled_essays), rng)
    sample = [next(essays).text for essays in [labeled] * _LABELED_SAMPLE_SIZE + [unlabeled] * _UNLABELED_SAMPLE_SIZE]
    distiller = _Distiller(wide.to(device).requires_grad_(False), tokenizer.encode_windows(sample), config.width)
    network = distiller.network
    # Most tokens are too rare in a short run to improve on their projection.
    network.encoder.get_input_embeddings().requires_grad_(False)
    parameters = [parameter for parameter in distiller.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), fused=True)
    average = AveragedModel(
        network, avg_fn=lambda mean, value, count: mean.lerp(value, max(_MIN_AVERAGING_RATE, 5 / (int(count) + 5)))
    )
    for step in range(1, config.steps + 1):
        progress, step_loss = step / config.steps, 0.0
        optimizer.param_groups[0]["lr"] = config.learning_rate * min(step / _WARMUP_STEPS, 1.01 - progress)
        labeled_count = round(config.batch_size * _LABELED_FRACTIONS[progress > _LATE_PHASE_START])
        for index in range(config.batch_size):
            essay = next(labeled if index < labeled_count else unlabeled)
            (windows,) = tokenizer.encode_windows([essay.text])
            loss = distiller(windows, essay.scores, progress) / config.batch_size
            loss.backward()
            step_loss += loss.item()
        if not np.isfinite(step_loss):
            raise TraitmarkError(f"Narrowing diverged at step {step}. Lower learning_rate={config.learning_rate}.")
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        average.update_parameters(network)
        on_step(TrainingStep(step, config.steps, step_loss))
    network.load_state_dict(average.module.state_dict())
    return network


class _Distiller(nn.Module):
    """Holds the narrow network, and computes its loss on one essay."""

    def __init__(self, wide: Network, sample: Sequence[Windows], width: int) -> None:
        super().__init__()
        self._wide = wide
        self.network, states, wide_states = project_network(wide, sample, width)
        self._mean, self._basis = compute_principal_basis(wide_states, _HIDDEN_COMPONENTS)
        self._hidden_head = nn.Linear(width, self._basis.shape[1], device=states.device)
        fit_linear_layer(self._hidden_head, states, (wide_states - self._mean) @ self._basis)

    def forward(self, essay: Windows, scores: Sequence[float], progress: float) -> Tensor:
        wide_scores, wide_states = self._wide.forward_with_hidden_states(essay)
        predictions, states = self.network.forward_with_hidden_states(essay)
        is_token = self.network.to_device(essay.mask)[0].bool()
        states, wide_states = states[is_token], wide_states[is_token]  # (tokens, features)
        targets = predictions.new_tensor([scores]).lerp(wide_scores, _WIDE_SCORE_WEIGHT)
        token_errors = states @ self.network.head.weight[:, :-1].T - wide_states @ self._wide.head.weight[:, :-1].T
        hidden_errors = self._hidden_head(states) - (wide_states - self._mean) @ self._basis
        loss: Tensor = (
            (predictions - targets).square().mean()
            + _TOKEN_LOSS_WEIGHT * token_errors.var(0, correction=0).mean()
            + (1 - (1 - _FINAL_HIDDEN_LOSS_WEIGHT) * progress) * hidden_errors.square().mean()
        )
        return loss


def _compute_sampling_weights(labeled: Sequence[LabeledEssay], unlabeled: Sequence[LabeledEssay]) -> np.ndarray:
    """Weights that give `unlabeled`, which tend to score higher, the score distribution of `labeled`."""
    labeled_bins, unlabeled_bins = (
        np.digitize([np.mean(essay.scores) for essay in essays], _SCORE_BIN_EDGES) for essays in (labeled, unlabeled)
    )
    labeled_counts, unlabeled_counts = (
        np.bincount(bins, minlength=len(_SCORE_BIN_EDGES) + 1) for bins in (labeled_bins, unlabeled_bins)
    )
    return ((labeled_counts + _LABELED_PRIOR_COUNT) / (unlabeled_counts + _UNLABELED_PRIOR_COUNT))[unlabeled_bins]


def _cycle_essays(essays: Sequence[LabeledEssay], weights: np.ndarray, rng: random.Random) -> Iterator[LabeledEssay]:
    """Each pass is a weighted sample without replacement."""
    generator = np.random.default_rng(rng.getrandbits(32))
    while True:
        for index in generator.choice(len(essays), len(essays), replace=False, p=weights / weights.sum()):
            yield essays[index]
