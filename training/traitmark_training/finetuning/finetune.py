"""Train a checkpoint from labeled essays and a recipe."""

import hashlib
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch

from traitmark.checkpoints.atomic import atomic_directory, require_empty_directory
from traitmark.checkpoints.manifest import (
    Checkpoint,
    Manifest,
    write_manifest,
)
from traitmark.domain.devices import Device
from traitmark.domain.errors import InputError
from traitmark.domain.essay import LabeledEssay, build_score_matrix
from traitmark.domain.recipes import Recipe
from traitmark.inference.backends.devices import resolve_device
from traitmark.inference.backends.export import export_int8
from traitmark.inference.engine import load_engine
from traitmark.inference.tokenization import WindowTokenizer
from traitmark_training.compression.encoder_pruning import prune_encoder
from traitmark_training.compression.vocabulary_pruning import prune_vocabulary
from traitmark_training.evaluation.metrics import summarize_errors
from traitmark_training.finetuning.base_model import InitialModel, load_initial_model, open_base_checkpoint
from traitmark_training.finetuning.calibration import update_margins
from traitmark_training.finetuning.checkpoint_files import strip_local_path, write_checkpoint_files
from traitmark_training.finetuning.loop import TrainingStep, calibrate_output_bias, fit_network
from traitmark_training.finetuning.token_targets import TokenTargets
lazy from traitmark_training.finetuning.baseline import fit_baseline

# Sample sizes, in essays. The pruning and int8 samples are prefixes of the bias sample.
_BIAS_SAMPLE_SIZE = 500
_PRUNING_SAMPLE_SIZE = 100
_INT8_SAMPLE_SIZE = 80


def train_checkpoint(
    essays: Sequence[LabeledEssay],
    holdout_essays: Sequence[LabeledEssay],
    recipe: Recipe,
    output_directory: Path,
    *,
    device: Device = "auto",
    on_step: Callable[[TrainingStep], None] = lambda step: None,
    token_targets: Sequence[TokenTargets] = (),
    int8: bool = True,
) -> Checkpoint:
    """Train on `essays`, and write a checkpoint whose metrics and score ranges are measured on `holdout_essays`.

    After an interruption, the same call resumes from a snapshot file next to `output_directory`. `int8=False`
    skips the int8 export, so the checkpoint is faster to write and slower at CPU inference.
    """
    require_empty_directory(output_directory)
    if not essays:
        raise InputError("The training set is empty. Add essays, or lower the recipe's holdout.")
    torch.manual_seed(recipe.seed)
    device, parent = resolve_device(device), open_base_checkpoint(recipe)
    texts = [essay.text for essay in essays]
    data_digest = hashlib.sha256("\0".join(texts).encode() + build_score_matrix(essays).tobytes()).hexdigest()
    snapshot_path = _build_snapshot_path(output_directory, recipe, data_digest, parent)
    sample = random.Random(recipe.seed).sample(essays, min(len(essays), _BIAS_SAMPLE_SIZE))
    manifest = Manifest(
        network=recipe.network,
        window=recipe.window,
        base=parent.version if parent else strip_local_path(str(recipe.base)),
        recipe=recipe.model_dump(exclude={"base"}),
        data_digest=data_digest,
    )

    module: Any
    if recipe.network == "reference":
        module, tokenizer_json = fit_baseline(essays, recipe, device, on_step)
        config = module.config
    else:
        model = load_initial_model(recipe, parent)
        module, config = model.network.to(device), model.network.encoder.config
        manifest.marks = model.formatting_token_names
        tokenizer_json = _prune_and_fit(model, essays, sample, recipe, on_step, snapshot_path, token_targets)

    with atomic_directory(output_directory) as directory:
        training_digests = {essay.digest for essay in essays} | (parent.read_training_digests() if parent else set())
        write_checkpoint_files(directory, module, config, tokenizer_json, training_digests, compact=recipe.compact)
        manifest.metrics, manifest.margins = {"trained_on": len(essays)}, parent.manifest.margins if parent else None
        int8_sample = sample if recipe.network == "windows" and int8 else []
        manifest = complete_checkpoint(Checkpoint(directory, manifest), int8_sample, holdout_essays, device)
    snapshot_path.unlink(missing_ok=True)
    return Checkpoint(output_directory, manifest)


def complete_checkpoint(
    staged: Checkpoint, int8_sample: Sequence[LabeledEssay], holdout_essays: Sequence[LabeledEssay], device: Device
) -> Manifest:
    """Add the int8 graph and the held-out metrics and ranges, unless their essays are empty, and write the manifest."""
    manifest = staged.manifest
    manifest.int8 = bool(int8_sample) and export_int8(staged, [essay.text for essay in int8_sample[:_INT8_SAMPLE_SIZE]])
    if holdout_essays:
        predictions = load_engine(staged, device).score([essay.text for essay in holdout_essays])
        targets = build_score_matrix(holdout_essays)
        manifest.metrics["held_out"] = summarize_errors(predictions, targets)
        manifest.margins = update_margins(manifest.margins, predictions, targets)
    return write_manifest(staged.directory, manifest)


def _prune_and_fit(
    model: InitialModel,
    essays: Sequence[LabeledEssay],
    sample: Sequence[LabeledEssay],
    recipe: Recipe,
    on_step: Callable[[TrainingStep], None],
    snapshot_path: Path,
    token_targets: Sequence[TokenTargets],
) -> str:
    """Prune and train `model.network` in place, and return the matching tokenizer JSON."""
    texts, tokenizer_json = [essay.text for essay in essays], model.tokenizer_json
    if recipe.vocabulary is not None:
        tokenizer_json = prune_vocabulary(model.network, tokenizer_json, texts, recipe.vocabulary)
    tokenizer = WindowTokenizer(tokenizer_json, recipe.window, model.formatting_token_names)
    sample_windows = tokenizer.encode_windows([essay.text for essay in sample])
    if recipe.heads or recipe.neurons:
        prune_encoder(model.network, sample_windows[:_PRUNING_SAMPLE_SIZE], recipe.heads, recipe.neurons)
    if not snapshot_path.exists():
        calibrate_output_bias(model.network, sample_windows, build_score_matrix(sample))
    essay_windows, essay_offsets = zip(*tokenizer.encode_with_offsets(texts), strict=True)
    fit_network(
        model.network,
        essay_windows,
        build_score_matrix(essays),
        recipe,
        learning_rate=recipe.learning_rate or model.default_learning_rate,
        on_step=on_step,
        snapshot_path=snapshot_path,
        token_targets=[
            targets.align_to_offsets(offsets) for targets, offsets in zip(token_targets, essay_offsets, strict=False)
        ],
    )
    return tokenizer_json


def _build_snapshot_path(output_directory: Path, recipe: Recipe, data_digest: str, parent: Checkpoint | None) -> Path:
    """The file name includes a digest of the run's inputs, so that only an identical run resumes from it."""
    run_key = f"{recipe.model_dump_json(exclude_defaults=True)} {data_digest} {parent and parent.version}"
    run_digest = hashlib.sha256(run_key.encode()).hexdigest()[:12]
    return output_directory.resolve().with_name(f".{output_directory.name}-{run_digest}.snapshot")
