"""Train the baseline (the `reference` recipe): one-hot levels, binary cross-entropy and the transformers Trainer."""

import tempfile
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    PrinterCallback,
    Trainer,
    TrainerCallback,
    TrainingArguments,
)

from traitmark.domain.essay import LabeledEssay, build_score_matrix
from traitmark.domain.recipes import Recipe
from traitmark.domain.rubric import LEVELS
from traitmark.inference.backends.baseline import OUTPUT_COUNT
from traitmark_training.finetuning.base_model import translate_load_errors
from traitmark_training.finetuning.loop import TrainingStep


class _StepCallback(TrainerCallback):
    def __init__(self, on_step: Callable[[TrainingStep], None]) -> None:
        self._on_step = on_step

    def on_log(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if "loss" in kwargs["logs"]:
            self._on_step(TrainingStep(state.global_step, state.max_steps, float(kwargs["logs"]["loss"])))


def encode_one_hot(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    """Convert (essays, traits) to (essays, traits x levels), with a 1 at each trait's nearest level."""
    level_indices = np.abs(scores[..., None] - np.array(LEVELS)).argmin(-1)
    one_hot: NDArray[np.float32] = np.eye(len(LEVELS), dtype=np.float32)[level_indices]
    return one_hot.reshape(len(scores), OUTPUT_COUNT)


def build_training_arguments(recipe: Recipe, device: str, output_directory: str) -> TrainingArguments:
    return TrainingArguments(
        output_directory,
        num_train_epochs=recipe.epochs,
        per_device_train_batch_size=recipe.batch_size,
        learning_rate=recipe.learning_rate or 8e-5,
        warmup_steps=recipe.warmup,  # a value below 1 is a fraction of the total steps
        lr_scheduler_type="cosine",
        weight_decay=recipe.weight_decay,
        fp16=device == "cuda",
        use_cpu=device == "cpu",
        seed=recipe.seed,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )


def fit_baseline(
    essays: Sequence[LabeledEssay], recipe: Recipe, device: str, on_step: Callable[[TrainingStep], None]
) -> tuple[Any, str]:
    """Return the trained classifier and its tokenizer JSON."""
    with translate_load_errors(recipe.base):
        tokenizer: Any = AutoTokenizer.from_pretrained(recipe.base)
        classifier = AutoModelForSequenceClassification.from_pretrained(
            recipe.base,
            num_labels=OUTPUT_COUNT,
            problem_type="multi_label_classification",
            ignore_mismatched_sizes=True,
            dtype="float32",
            use_kernels=False,
        )
    examples: Any = [
        {**tokenizer(essay.text, truncation=True, max_length=recipe.window), "labels": labels.tolist()}
        for essay, labels in zip(essays, encode_one_hot(build_score_matrix(essays)), strict=True)
    ]
    with tempfile.TemporaryDirectory() as output_directory:
        trainer = Trainer(
            classifier,
            build_training_arguments(recipe, device, output_directory),
            train_dataset=examples,
            processing_class=tokenizer,
            callbacks=[_StepCallback(on_step)],
        )
        trainer.remove_callback(PrinterCallback)
        trainer.train()
    return classifier, tokenizer.backend_tokenizer.to_str()
