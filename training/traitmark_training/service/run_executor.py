"""Execute one training run: split the essays, train, publish the candidate, evaluate the gate and record the result."""

import hashlib
import logging
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from traitmark.checkpoints.manifest import Checkpoint, is_checkpoint, open_checkpoint
from traitmark.checkpoints.store import CheckpointStore, retry_while_unavailable
from traitmark.database.connection import UNAVAILABLE_ERRORS, Database
from traitmark.database.training_runs import RunLease
from traitmark.domain.errors import TraitmarkError
from traitmark.domain.essay import LabeledEssay, build_score_matrix
from traitmark.domain.progress import estimate_seconds_left
from traitmark.domain.recipes import validate_service_limits
from traitmark.inference.backends.devices import count_usable_cores
from traitmark.inference.engine import load_engine
from traitmark.runtime.logging_config import configure_logging
from traitmark.schemas import GateResult
from traitmark.services import run_execution
from traitmark.settings import Settings
from traitmark_training.evaluation.gate import MIN_GATE_ESSAYS, evaluate_candidate, select_evaluated_traits
from traitmark_training.finetuning.finetune import train_checkpoint
from traitmark_training.finetuning.loop import TrainingStep
from traitmark_training.finetuning.splits import split_for_calibration, split_for_gate

logger = logging.getLogger(__name__)

_PROGRESS_INTERVAL_SECONDS = 1.0
_LOSS_CURVE_POINT_COUNT = 200
_LOSS_SMOOTHING_STEPS = 10


class RunExecutor:
    def __init__(self, settings: Settings, database: Database, lease: RunLease) -> None:
        self._settings, self._database, self._lease = settings, database, lease
        checkpoint_store = CheckpointStore(settings)
        self._fetch_checkpoint = retry_while_unavailable(checkpoint_store.fetch)
        self._publish_checkpoint = retry_while_unavailable(checkpoint_store.publish)
        self._specification = run_execution.load_run_specification(database, lease)
        self._loss_curve = list(self._specification.losses)
        self._step_losses: list[float] = []
        self._first_step: tuple[float, int] | None = None  # its time and number, for the time-left estimate
        self._last_report_time = 0.0

    def execute(self) -> None:
        specification, recipe = self._specification, self._specification.recipe
        validate_service_limits(recipe, (essay.text for essay in specification.essays))
        active = self._fetch_checkpoint(specification.started_from)
        parent = active if recipe.base is None else None
        if specification.base_is_model_version:
            parent = self._fetch_checkpoint(str(recipe.base))
        if parent is not None:
            recipe = recipe.model_copy(update={"base": str(parent.directory)})

        training_digests = active.read_training_digests() | (parent.read_training_digests() if parent else set())
        train_essays, gate_essays = split_for_gate(specification.essays, recipe.seed, training_digests)
        train_essays, calibration_essays = split_for_calibration(train_essays, recipe.seed, training_digests)
        plan = _describe_split(len(train_essays), len(gate_essays), len(calibration_essays))
        run_execution.record_plan(self._database, self._lease, plan)

        if is_checkpoint(directory := self._get_candidate_directory(train_essays)):
            candidate = open_checkpoint(directory)
        else:
            candidate = train_checkpoint(
                self._anchor_unevaluated_traits(train_essays, gate_essays, active),
                calibration_essays,
                recipe,
                directory,
                device=self._settings.device,
                on_step=self._report_progress,
            )
        self._publish_checkpoint(candidate)
        while not run_execution.finish_run(
            self._database, self._lease, specification, candidate.manifest, self._evaluate_gate(candidate, gate_essays)
        ):
            logger.info("The active model changed while the gate was evaluated. Evaluating it again.")

    def _get_candidate_directory(self, train_essays: Sequence[LabeledEssay]) -> Path:
        """The name is a digest of `train_essays`, so no state trained on an erased essay is ever reused."""
        data_digest = hashlib.sha256(b"".join(essay.digest for essay in train_essays)).hexdigest()[:12]
        return self._settings.ensure_directory("runs", self._lease.run_id) / data_digest

    def _anchor_unevaluated_traits(
        self, train_essays: list[LabeledEssay], gate_essays: Sequence[LabeledEssay], active: Checkpoint
    ) -> list[LabeledEssay]:
        """Fill the missing labels of traits that the gate cannot evaluate with the active model's scores.

        All traits share the encoder, so a trait without targets would drift as the others are trained.
        """
        targets = build_score_matrix(train_essays)
        is_anchored = np.isnan(targets) & ~select_evaluated_traits(build_score_matrix(gate_essays))
        if not is_anchored.any():
            return train_essays
        active_scores = load_engine(active, self._settings.device).score([essay.text for essay in train_essays])
        # Rounded, so that floating-point noise seldom changes the data digest by which a run finds its snapshot.
        anchored_targets = np.where(is_anchored, active_scores.round(2), targets).tolist()
        return [
            LabeledEssay(essay.text, tuple(scores))
            for essay, scores in zip(train_essays, anchored_targets, strict=True)
        ]

    def _report_progress(self, step: TrainingStep) -> None:
        now = time.monotonic()
        self._step_losses.append(step.loss)
        start_time, start_step = self._first_step = self._first_step or (now, step.number)
        if now - self._last_report_time < _PROGRESS_INTERVAL_SECONDS and step.number < step.total:
            return
        seconds_left = None
        if step.number > start_step:
            seconds_left = estimate_seconds_left(now - start_time, step.number - start_step, step.total - step.number)
        loss = fmean(self._step_losses[-_LOSS_SMOOTHING_STEPS:])
        last_curve_step = self._loss_curve[-1][0] if self._loss_curve else 0
        if step.number - last_curve_step >= step.total / _LOSS_CURVE_POINT_COUNT:
            self._loss_curve.append([step.number, round(loss, 4)])
        with suppress(*UNAVAILABLE_ERRORS):
            if not run_execution.record_progress(
                self._database,
                self._lease,
                step.number,
                steps=step.total,
                loss=loss,
                losses=self._loss_curve,
                seconds_left=seconds_left,
            ):
                sys.exit("The run was cancelled, or another trainer holds its lease.")
        self._last_report_time = now

    def _evaluate_gate(self, candidate: Checkpoint, gate_essays: Sequence[LabeledEssay]) -> GateResult:
        active_version = run_execution.get_active_version(self._database, self._specification.tenant)
        active = self._fetch_checkpoint(active_version)
        training_digests = active.read_training_digests() | candidate.read_training_digests()
        essays = [essay for essay in gate_essays if essay.digest not in training_digests]
        texts = [essay.text for essay in essays]
        candidate_scores, active_scores = (
            load_engine(checkpoint, self._settings.device).score(texts) for checkpoint in (candidate, active)
        )
        return evaluate_candidate(candidate_scores, active_scores, build_score_matrix(essays), active.version)


def execute_run(lease: RunLease) -> None:
    settings = Settings()
    configure_logging(settings.log_level)
    if "OMP_NUM_THREADS" not in os.environ:
        torch.set_num_threads(settings.cores or count_usable_cores())
    database = Database(settings)
    try:
        RunExecutor(settings, database, lease).execute()
    except UNAVAILABLE_ERRORS:
        logger.exception("The database is unavailable. The run will resume.", extra={"run_id": lease.run_id})
    except Exception as error:
        logger.exception("The run failed.", extra={"run_id": lease.run_id})
        run_execution.fail_run(database, lease, _describe_error(error))


def _describe_split(train_count: int, gate_count: int, calibration_count: int) -> str:
    if not gate_count:
        return (
            f"Training on {train_count:,} essays. Too few of them are new to the active model to hold "
            f"{MIN_GATE_ESSAYS} out for the gate, so the result will not be activated automatically."
        )
    return (
        f"Training on {train_count:,} essays, with {gate_count:,} held out for the gate "
        f"and {calibration_count:,} for the ranges."
    )


def _describe_error(error: Exception) -> str:
    if isinstance(error, TraitmarkError):
        return str(error)
    if "No space left" in str(error):
        return "The trainer's disk is full."
    return f"Training failed with {type(error).__name__}. The traceback is in the trainer's log."
