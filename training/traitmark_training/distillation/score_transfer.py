"""Distilling a fine-tuned parent scorer into a narrow one, token by token."""

from pathlib import Path

import torch
from torch import Tensor

from traitmark.checkpoints.atomic import atomic_directory
from traitmark.checkpoints.manifest import TOKENIZER_FILE, Checkpoint, write_manifest
from traitmark.domain.rubric import TRAITS
from traitmark.inference.backends.network import Network, load_network
from traitmark_training.distillation.dataset import DistillationDataset, ProgressFactory
from traitmark_training.distillation.error_injection import inject_errors
from traitmark_training.finetuning.checkpoint_files import stage_derived_checkpoint
from traitmark_training.transfer.config import TransferConfig
from traitmark_training.transfer.labeling import TransferSet, label_windows
from traitmark_training.transfer.sampling import TextSource, sample_windows
from traitmark_training.transfer.student import train_student

# The fractions of windows from labeled essays, from copies of them with synthetic errors, and from unlabeled ones.
_LABELED_FRACTION, _AUGMENTED_FRACTION, _UNLABELED_FRACTION = 0.22, 0.1, 0.68
_AUGMENTED_COPIES = 2
_TOKEN_LOSS_WEIGHT = 0.3


def transfer_scorer(
    parent: Checkpoint,
    dataset: DistillationDataset,
    config: TransferConfig,
    output_directory: Path,
    device: str,
    progress: ProgressFactory,
) -> None:
    """Write the student as a checkpoint to fine-tune: it has no int8 graph and no metrics."""
    parent_network = load_network(parent).to(device)
    transfer_set = build_transfer_set(parent, parent_network, dataset, config, progress)
    with progress("Distilling tokens") as report_progress:
        encoder, token_head = train_student(
            transfer_set, config, len(TRAITS), compute_score_loss, lambda step: report_progress(*step.progress)
        )
    network = Network(encoder)
    # The essay's length is not a token's feature, so its weight comes from the parent.
    weight = torch.cat([token_head.weight, parent_network.head.weight[:, -1:]], 1)
    network.head.load_state_dict({"weight": weight, "bias": token_head.bias + parent_network.head.bias})
    with atomic_directory(output_directory) as directory:
        staged = stage_derived_checkpoint(directory, network, encoder.config, parent, config, compact=False)
        write_manifest(directory, staged.manifest)


def build_transfer_set(
    parent: Checkpoint,
    network: Network,
    dataset: DistillationDataset,
    config: TransferConfig,
    progress: ProgressFactory,
) -> TransferSet:
    torch.manual_seed(config.seed)
    labeled_texts = [essay.text for essay in dataset.labeled_essays]
    sources = [
        TextSource(labeled_texts, _LABELED_FRACTION),
        TextSource(
            inject_errors(labeled_texts, _AUGMENTED_COPIES * len(labeled_texts), config.seed), _AUGMENTED_FRACTION
        ),
        TextSource(dataset.unlabeled_texts, _UNLABELED_FRACTION),
    ]
    tokenizer_json, window_size = parent.read_text(TOKENIZER_FILE), parent.manifest.window
    windows = sample_windows(sources, network.encoder, tokenizer_json, window_size, config.windows)
    with progress("Labeling windows") as report_progress:
        return label_windows(
            network.encoder, windows, lambda states: states @ network.head.weight[:, :-1].T, report_progress
        )


def compute_score_loss(token_scores: Tensor, targets: Tensor, mask: Tensor) -> Tensor:
    """A window's score is the mean of its tokens'. The tokens' own errors show the student where that comes from."""
    errors = (token_scores - targets) * mask[..., None]  # (windows, width, traits)
    window_errors = errors.sum(1) / mask.sum(1, keepdim=True)
    return window_errors.square().mean() + _TOKEN_LOSS_WEIGHT * errors.square().mean(2).sum() / mask.sum()
