"""The distillation pipeline: build the dataset, run and blend the teachers, then distil and fine-tune the student.

Each step caches its output in the work directory, and is skipped if that output exists.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import nnls

from traitmark.checkpoints.atomic import atomic_directory, atomic_file
from traitmark.checkpoints.manifest import Checkpoint, is_checkpoint, open_checkpoint, read_manifest
from traitmark.domain.devices import Device
from traitmark.domain.errors import InputError
from traitmark.domain.essay import LabeledEssay, build_score_matrix, compute_essay_digest
from traitmark.domain.limits import MIN_TRAINING_ESSAYS
from traitmark.domain.recipes import Recipe
from traitmark.inference.backends.devices import resolve_device
from traitmark_client.limits import MAX_SCORE, MIN_SCORE
from traitmark_training.distillation.config import (
    DistillationConfig,
    FinetunedTeacherConfig,
    FrozenTeacherConfig,
    NarrowingConfig,
)
from traitmark_training.distillation.dataset import (
    DistillationDataset,
    FloatArray,
    ProgressFactory,
    read_scores,
    write_scores,
)
from traitmark_training.distillation.error_injection import inject_errors
from traitmark_training.distillation.finetuned_teacher import run_finetuned_teacher
from traitmark_training.distillation.frozen_teacher import FrozenTeacher
from traitmark_training.distillation.narrowing import narrow_network
from traitmark_training.distillation.ngram_teacher import run_ngram_teacher, sample_stratified_by_score
from traitmark_training.distillation.score_transfer import transfer_scorer
from traitmark_training.evaluation.metrics import compute_mcrmse
from traitmark_training.finetuning.checkpoint_files import stage_derived_checkpoint
from traitmark_training.finetuning.finetune import complete_checkpoint, train_checkpoint
from traitmark_training.finetuning.splits import split_holdout
from traitmark_training.finetuning.token_targets import TokenTargets

_PARENT_HUMAN_WEIGHT, _NARROWING_HUMAN_WEIGHT = 0.5, 0.3


class DistillationPipeline:
    def __init__(
        self,
        config: DistillationConfig,
        labeled_essays: Sequence[LabeledEssay],
        unlabeled_texts: Sequence[str],
        work_directory: Path,
        device: Device,
        progress: ProgressFactory,
    ) -> None:
        self._config, self._work_directory, self._device, self._progress = config, work_directory, device, progress
        self.dataset = _build_dataset(config, labeled_essays, unlabeled_texts, work_directory)

    def run_teacher(self, name: str) -> FloatArray:
        """Return the scores of teacher `name` for all of `dataset.texts`."""
        teacher, cache_directory = self._config.teachers[name], self._get_cache_directory(name)
        if not (scores_path := cache_directory.with_suffix(".model-labelled.csv")).exists():
            if isinstance(teacher, FrozenTeacherConfig):
                scores = self._create_frozen_teacher(name, teacher).predict_scores()
            elif isinstance(teacher, FinetunedTeacherConfig):
                scores = run_finetuned_teacher(teacher, self.dataset, cache_directory, self._device, self._progress)
            else:
                scores = run_ngram_teacher(self.dataset)
            write_scores(scores_path, self.dataset.texts, scores)
        return read_scores(scores_path)

    def blend_teachers(self) -> tuple[dict[str, float], FloatArray]:
        """Return the teachers' weights, fitted by non-negative least squares out of fold, and the blended scores."""
        targets = self.dataset.targets
        target_mean = targets.mean(0)
        # (texts, traits, teachers)
        centered_scores = np.stack([self.run_teacher(name) - target_mean for name in self._config.teachers], -1)
        out_of_fold_scores = centered_scores[: len(targets)]
        is_scored = ~np.isnan(out_of_fold_scores).any((1, 2))
        design_matrix = out_of_fold_scores[is_scored].reshape(-1, len(self._config.teachers))
        weights, _ = nnls(design_matrix, (targets - target_mean)[is_scored].ravel())
        scores = (centered_scores @ weights + target_mean).clip(MIN_SCORE, MAX_SCORE).astype(np.float32)
        return dict(zip(self._config.teachers, weights.tolist(), strict=True)), scores

    def compute_errors(self, scores: FloatArray) -> tuple[float, float]:
        """Return the out-of-fold MCRMSE and the holdout MCRMSE of `scores`."""
        targets, holdout_targets = self.dataset.targets, build_score_matrix(self.dataset.holdout_essays)
        out_of_fold_scores, holdout_scores, _ = np.split(scores, [len(targets), len(targets) + len(holdout_targets)])
        is_scored = ~np.isnan(out_of_fold_scores).any(1)
        out_of_fold_error = compute_mcrmse(out_of_fold_scores[is_scored], targets[is_scored])
        return out_of_fold_error, compute_mcrmse(holdout_scores, holdout_targets)

    def train_student(self, output_directory: Path) -> Checkpoint:
        """Train the student on the blended scores, fine-tune it on the human scores, and narrow it."""
        config, dataset, (_, scores) = self._config, self.dataset, self.blend_teachers()
        labeled_count = len(dataset.labeled_essays)
        unlabeled_start = labeled_count + len(dataset.holdout_essays)
        # Fall back to the human scores for essays that lack an out-of-fold score from some teacher.
        scores[:labeled_count] = np.where(np.isnan(scores[:labeled_count]), dataset.targets, scores[:labeled_count])
        indices = [*range(labeled_count), *range(unlabeled_start, len(scores))]
        pseudo_labeled_essays = [LabeledEssay(dataset.texts[index], tuple(scores[index].tolist())) for index in indices]
        token_targets = self._predict_token_targets()
        labeled_token_targets = token_targets[:labeled_count]
        cache_key = dataset.compute_cache_key(config.model_dump_json(exclude={"narrowing", "finish"}))
        if not is_checkpoint(student_directory := self._work_directory / f"student-{cache_key}"):
            stage_targets = labeled_token_targets + token_targets[unlabeled_start:]
            recipe = config.student
            if config.parent is not None:
                recipe = _continue_from(self._transfer_parent(config.parent, pseudo_labeled_essays), recipe)
            self._train_stage("Distilling", pseudo_labeled_essays, recipe, student_directory, stage_targets)
        recipe = _continue_from(student_directory, config.finish)
        finish_key = dataset.compute_cache_key(cache_key, config.finish.model_dump_json())
        finish_directory = self._work_directory / f"wide-{finish_key}" if config.narrowing else output_directory
        if not (config.narrowing and is_checkpoint(finish_directory)):
            self._train_stage("Fine-tuning", dataset.labeled_essays, recipe, finish_directory, labeled_token_targets)
        student = open_checkpoint(finish_directory)
        if config.narrowing is None:
            return student
        return self._narrow_student(student, config.narrowing, pseudo_labeled_essays, output_directory)

    def _transfer_parent(self, recipe: Recipe, pseudo_labeled_essays: Sequence[LabeledEssay]) -> Path:
        """Fine-tune the parent, distil it token by token, and return the directory of the result."""
        config, dataset = self._config, self.dataset
        parent_json = config.model_dump_json(include={"teachers", "parent"})
        parent_directory = self._work_directory / f"parent-{dataset.compute_cache_key(parent_json)}"
        transfer_key = dataset.compute_cache_key(parent_json, config.transfer.model_dump_json())
        if is_checkpoint(transfer_directory := self._work_directory / f"transfer-{transfer_key}"):
            return transfer_directory
        if not is_checkpoint(parent_directory):
            essays = self._mix_with_human_scores(pseudo_labeled_essays, _PARENT_HUMAN_WEIGHT)
            essays += pseudo_labeled_essays[len(essays) :]
            self._train_stage("Fine-tuning the parent", essays, recipe, parent_directory, [], int8=False)
        parent, device = open_checkpoint(parent_directory), resolve_device(self._device)
        transfer_scorer(parent, dataset, config.transfer, transfer_directory, device, self._progress)
        return transfer_directory

    def _narrow_student(
        self,
        student: Checkpoint,
        config: NarrowingConfig,
        pseudo_labeled_essays: Sequence[LabeledEssay],
        output_directory: Path,
    ) -> Checkpoint:
        labeled = self._mix_with_human_scores(pseudo_labeled_essays, _NARROWING_HUMAN_WEIGHT)
        unlabeled, device = pseudo_labeled_essays[len(labeled) :], resolve_device(self._device)
        with self._progress("Narrowing") as report_progress:
            network = narrow_network(
                student, labeled, unlabeled, config, device, lambda step: report_progress(*step.progress)
            )
        with atomic_directory(output_directory) as directory:
            staged = stage_derived_checkpoint(
                directory, network, network.encoder.config, student, config, compact=self._config.finish.compact
            )
            staged.manifest.metrics["trained_on"] = len(labeled)
            manifest = complete_checkpoint(staged, labeled, self.dataset.holdout_essays, device)
        return Checkpoint(output_directory, manifest)

    def _mix_with_human_scores(
        self, pseudo_labeled_essays: Sequence[LabeledEssay], weight: float
    ) -> list[LabeledEssay]:
        """Return the labeled essays, with scores that are `weight` the human ones and otherwise the blend's."""
        return [
            LabeledEssay(
                essay.text, tuple(np.average([essay.scores, blended.scores], 0, [weight, 1 - weight]).tolist())
            )
            for essay, blended in zip(self.dataset.labeled_essays, pseudo_labeled_essays, strict=False)
        ]

    def _predict_token_targets(self) -> list[TokenTargets]:
        """Return the first frozen teacher's token targets, or an empty list if there is none or no stage uses them."""
        if self._config.student.hints or self._config.finish.hints:
            for name, teacher in self._config.teachers.items():
                if isinstance(teacher, FrozenTeacherConfig):
                    return self._create_frozen_teacher(name, teacher).predict_token_targets()
        return []

    def _train_stage(
        self,
        progress_label: str,
        essays: Sequence[LabeledEssay],
        recipe: Recipe,
        output_directory: Path,
        token_targets: Sequence[TokenTargets],
        *,
        int8: bool = True,
    ) -> Checkpoint:
        with self._progress(progress_label) as report_progress:
            return train_checkpoint(
                essays,
                self.dataset.holdout_essays,
                recipe,
                output_directory,
                device=self._device,
                on_step=lambda step: report_progress(*step.progress),
                token_targets=token_targets,
                int8=int8,
            )

    def _get_cache_directory(self, teacher_name: str) -> Path:
        teacher_json = self._config.teachers[teacher_name].model_dump_json(exclude_defaults=True)
        return self._work_directory / f"{teacher_name}-{self.dataset.compute_cache_key(teacher_json)}"

    def _create_frozen_teacher(self, name: str, teacher: FrozenTeacherConfig) -> FrozenTeacher:
        device = resolve_device(self._device)
        return FrozenTeacher(teacher.recipe, self.dataset, self._get_cache_directory(name), device, self._progress)


def _continue_from(checkpoint_directory: Path, recipe: Recipe) -> Recipe:
    window = read_manifest(checkpoint_directory).window
    return recipe.model_copy(update={"base": str(checkpoint_directory), "window": window})


def _build_dataset(
    config: DistillationConfig, essays: Sequence[LabeledEssay], unlabeled_texts: Sequence[str], work_directory: Path
) -> DistillationDataset:
    """Split off the holdout set, then deduplicate, sample and augment `unlabeled_texts`."""
    train_essays, holdout_essays = split_holdout(essays, math.ceil(len(essays) * config.holdout), config.seed)
    if len(train_essays) < MIN_TRAINING_ESSAYS:
        raise InputError(
            f"Teachers need at least {MIN_TRAINING_ESSAYS} labeled essays, but {len(train_essays)} remain "
            f"with holdout={config.holdout}. Add labeled essays."
        )
    labeled_digests = {essay.digest for essay in essays}
    text_by_digest = {
        digest: text for text in unlabeled_texts if (digest := compute_essay_digest(text)) not in labeled_digests
    }
    texts = list(text_by_digest.values())
    dataset = DistillationDataset(train_essays, holdout_essays, texts)
    work_directory.mkdir(parents=True, exist_ok=True)
    if config.unmarked is not None and config.unmarked < len(texts):
        sample_path = work_directory / f"chosen-{dataset.compute_cache_key(str(config.unmarked), str(config.seed))}.txt"
        if not sample_path.exists():
            sample = sample_stratified_by_score(dataset, config.unmarked, config.seed)
            with atomic_file(sample_path) as temporary_path:
                temporary_path.write_text("".join(f"{compute_essay_digest(text).hex()}\n" for text in sample))
        texts = [text_by_digest[bytes.fromhex(hex_digest)] for hex_digest in sample_path.read_text().split()]
    augmented_texts = inject_errors(texts, config.spoilt, config.seed) if texts else []
    return replace(dataset, unlabeled_texts=[*texts, *augmented_texts])
