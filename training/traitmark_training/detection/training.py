"""From annotated corpora to a detector checkpoint: fine-tune a tagger, and optionally distil it."""

import hashlib
import json
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import nn

from traitmark.checkpoints.atomic import atomic_directory, require_empty_directory
from traitmark.checkpoints.manifest import TAGS_FILE, Checkpoint, Manifest, write_manifest
from traitmark.domain.devices import Device
from traitmark.domain.essay import compute_essay_digest
from traitmark.inference.backends.devices import resolve_device
from traitmark.inference.backends.tagger_network import TaggerNetwork
from traitmark.inference.word_windows import WordWindowTokenizer
from traitmark.scoring.feedback.edit_tags import CATEGORIES
from traitmark_training.compression.vocabulary_pruning import prune_vocabulary
from traitmark_training.detection.augmentation import correct_essay, corrupt_text, fit_error_model, synthesize_errors
from traitmark_training.detection.calibration import calibrate_detector
from traitmark_training.detection.config import DetectorConfig
from traitmark_training.detection.corpus import AnnotatedEssay
from traitmark_training.detection.finetuning import encode_tagged_essays, fit_tagger, initialize_tag_bias
from traitmark_training.detection.int8_export import export_tagger_int8
from traitmark_training.detection.losses import (
    compress_logits,
    compute_distillation_loss,
)
from traitmark_training.detection.tagging import build_tag_vocabulary, collect_known_words, tag_essay
from traitmark_training.distillation.dataset import ProgressFactory
from traitmark_training.finetuning.base_model import load_initial_model, open_base_checkpoint
from traitmark_training.finetuning.checkpoint_files import strip_local_path, write_checkpoint_files
from traitmark_training.transfer.config import TransferConfig
from traitmark_training.transfer.labeling import label_windows
from traitmark_training.transfer.sampling import TextSource, sample_windows
from traitmark_training.transfer.static_loop import compile_layers
from traitmark_training.transfer.student import train_student


def split_annotated_essays(
    essays: Sequence[AnnotatedEssay], holdout_fraction: float
) -> tuple[list[AnnotatedEssay], list[AnnotatedEssay]]:
    """The essays to train on and those held out. The choice depends on each text alone."""
    is_held_out = [
        int.from_bytes(compute_essay_digest(essay.text)) % 1000 < 1000 * holdout_fraction for essay in essays
    ]
    pairs = list(zip(essays, is_held_out, strict=True))
    return [essay for essay, held_out in pairs if not held_out], [essay for essay, held_out in pairs if held_out]


def train_detector(
    annotated_essays: Sequence[AnnotatedEssay],
    unlabeled_texts: Sequence[str],
    config: DetectorConfig,
    output_directory: Path,
    device: Device,
    progress: ProgressFactory,
) -> Checkpoint:
    require_empty_directory(output_directory)
    recipe = config.parent
    torch.manual_seed(recipe.seed)
    essays, held_out_essays = split_annotated_essays(annotated_essays, recipe.holdout)
    known_words = collect_known_words(essays)
    tagged_essays = [tag_essay(essay, known_words) for essay in essays]
    tags, texts = build_tag_vocabulary(tagged_essays), [essay.text for essay in essays]

    base_checkpoint = open_base_checkpoint(recipe)
    model = load_initial_model(recipe, base_checkpoint)
    vocabulary_size = recipe.vocabulary or model.network.encoder.config.vocab_size
    tokenizer_json = prune_vocabulary(model.network, model.tokenizer_json, [*texts, *unlabeled_texts], vocabulary_size)
    head = nn.Linear(model.network.encoder.config.hidden_size, len(tags) + len(CATEGORIES))
    network = TaggerNetwork(model.network.encoder, head).to(resolve_device(device)).train(config.dropout)
    network.encoder.get_input_embeddings().requires_grad_(config.train_embeddings)
    tokenizer, learning_rate = WordWindowTokenizer(tokenizer_json, recipe.window), model.default_learning_rate
    windows = encode_tagged_essays(tagged_essays, tags, tokenizer, network.head.weight.device)
    initialize_tag_bias(network, windows)
    compile_layers(network.encoder)
    with progress("Fine-tuning the parent") as report_progress:
        fit_tagger(network, windows, recipe, learning_rate, lambda step: report_progress(*step.progress))
    if config.synthetic is not None:
        copies = synthesize_errors(essays, config.copies, random.Random(recipe.seed))
        tagged_copies = [tag_essay(essay, known_words) for essay in copies]
        synthetic_windows = encode_tagged_essays(tagged_copies, tags, tokenizer, network.head.weight.device)
        with progress("Training on synthetic errors") as report_progress:
            fit_tagger(
                network.train(),
                windows,
                config.synthetic,
                learning_rate,
                lambda step: report_progress(*step.progress),
                synthetic_windows,
            )

    if config.transfer is not None:
        sources = _build_text_sources(essays, unlabeled_texts, config.copies, random.Random(recipe.seed))
        network = _distil_parent(network, sources, tokenizer_json, recipe.window, config.transfer, progress)

    manifest = Manifest(
        network="tagger",
        window=recipe.window,
        base=base_checkpoint.version if base_checkpoint else strip_local_path(str(recipe.base)),
        recipe=config.model_dump(exclude={"parent": {"base"}}),
        data_digest=hashlib.sha256("\0".join([*texts, *unlabeled_texts]).encode()).hexdigest(),
    )
    with atomic_directory(output_directory) as directory:
        digests = set(map(compute_essay_digest, texts))
        write_checkpoint_files(directory, network, network.encoder.config, tokenizer_json, digests, compact=True)
        (directory / TAGS_FILE).write_text(json.dumps(tags), encoding="utf-8")
        manifest.int8 = export_tagger_int8(Checkpoint(directory, manifest), texts)
        manifest.metrics = calibrate_detector(Checkpoint(directory, manifest), held_out_essays)
        manifest = write_manifest(directory, manifest)
    return Checkpoint(output_directory, manifest)


def _distil_parent(
    parent: TaggerNetwork,
    sources: Sequence[TextSource],
    tokenizer_json: str,
    window_size: int,
    transfer: TransferConfig,
    progress: ProgressFactory,
) -> TaggerNetwork:
    windows = sample_windows(sources, parent.encoder, tokenizer_json, window_size, transfer.windows)
    with progress("Labeling windows") as report_progress:
        transfer_set = label_windows(
            parent.encoder, windows, lambda states: compress_logits(parent.head(states)), report_progress
        )
    with progress("Distilling tokens") as report_progress:
        return TaggerNetwork(
            *train_student(
                transfer_set,
                transfer,
                parent.head.out_features,
                compute_distillation_loss,
                lambda step: report_progress(*step.progress),
            )
        )


def _build_text_sources(
    essays: Sequence[AnnotatedEssay], unlabeled_texts: Sequence[str], copy_count: int, rng: random.Random
) -> list[TextSource]:
    error_model = fit_error_model(essays)
    corrected_texts = [correct_essay(essay, 1, rng) for essay in essays]
    return [
        TextSource([essay.text for essay in essays], 0.1),
        TextSource(corrected_texts, 0.04),
        TextSource([correct_essay(essay, rng.random(), rng) for essay in [*essays] * copy_count], 0.12),
        TextSource([corrupt_text(text, error_model, rng) for text in corrected_texts * copy_count], 0.22),
        TextSource(unlabeled_texts, 0.28),
        TextSource([corrupt_text(text, error_model, rng) for text in unlabeled_texts], 0.24),
    ]
