"""A teacher that is an ensemble of fine-tuned encoders, one per cross-validation fold."""

from itertools import compress
from pathlib import Path

import numpy as np

from traitmark.checkpoints.atomic import atomic_file
from traitmark.checkpoints.manifest import is_checkpoint, open_checkpoint
from traitmark.domain.devices import Device
from traitmark.domain.rubric import TRAITS
from traitmark.inference.backends.devices import resolve_device
from traitmark.inference.engine import load_engine
from traitmark_training.distillation.config import FinetunedTeacherConfig
from traitmark_training.distillation.dataset import DistillationDataset, FloatArray, ProgressFactory
from traitmark_training.finetuning.finetune import train_checkpoint

_SCORING_CHUNK_SIZE = 1000


def run_finetuned_teacher(
    config: FinetunedTeacherConfig,
    dataset: DistillationDataset,
    cache_directory: Path,
    device: Device,
    progress: ProgressFactory,
) -> FloatArray:
    """Average each text's scores over the folds that score it. A labeled essay in a fold that is not run gets NaN."""
    fold_scores = [_run_fold(config, dataset, fold, cache_directory, device, progress) for fold in range(config.folds)]
    scores: FloatArray = np.ma.masked_invalid(np.stack(fold_scores)).mean(0).filled(np.nan).astype(np.float32)
    return scores


def _run_fold(
    config: FinetunedTeacherConfig,
    dataset: DistillationDataset,
    fold: int,
    cache_directory: Path,
    device: Device,
    progress: ProgressFactory,
) -> FloatArray:
    """Train on the other folds, then score this fold, the holdout essays and one shard of the unlabeled texts.

    Sharding needs only one pass over the unlabeled texts in total, and the student averages over the folds' models.
    """
    if (scores_path := cache_directory / f"fold-{fold}.npy").exists():
        return np.asarray(np.load(scores_path))
    if not is_checkpoint(checkpoint_directory := cache_directory / f"fold-{fold}"):
        train_essays = list(compress(dataset.labeled_essays, dataset.fold_indices != fold))
        with progress(f"Training fold {fold + 1}") as report_progress:
            train_checkpoint(
                train_essays,
                [],
                config.recipe,
                checkpoint_directory,
                device=device,
                on_step=lambda step: report_progress(*step.progress),
                int8=resolve_device(device) == "cpu",
            )
    engine = load_engine(open_checkpoint(checkpoint_directory), device)
    scores = np.full((len(dataset.texts), len(TRAITS)), np.nan, np.float32)
    holdout_start = len(dataset.labeled_essays)
    unlabeled_start = holdout_start + len(dataset.holdout_essays)
    text_indices = np.r_[
        np.flatnonzero(dataset.fold_indices == fold),
        holdout_start:unlabeled_start,
        unlabeled_start + fold : len(scores) : config.folds,
    ]
    with progress(f"Scoring with fold {fold + 1}") as report_progress:
        for start in range(0, len(text_indices), _SCORING_CHUNK_SIZE):
            report_progress(start, len(text_indices), "")
            chunk_indices = text_indices[start : start + _SCORING_CHUNK_SIZE]
            scores[chunk_indices] = engine.score([dataset.texts[index] for index in chunk_indices])
    with atomic_file(scores_path) as temporary_path, temporary_path.open("wb") as file:
        np.save(file, scores)
    return scores
