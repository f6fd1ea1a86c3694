"""The essays that teachers are trained on and score, and the CSV format of a teacher's scores."""

import csv
import hashlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from traitmark.checkpoints.atomic import atomic_file
from traitmark.domain.essay import LabeledEssay, build_score_matrix, compute_essay_digest
from traitmark.domain.rubric import SCORE_DECIMALS, TRAITS

FloatArray = NDArray[np.float32]
# Takes a label, and returns a context manager that yields `report_progress(completed, total, detail)`.
ProgressFactory = Callable[[str], AbstractContextManager[Callable[[int, int, str], None]]]

FOLD_COUNT = 5


@dataclass(frozen=True)
class DistillationDataset:
    labeled_essays: Sequence[LabeledEssay]
    holdout_essays: Sequence[LabeledEssay]
    unlabeled_texts: Sequence[str]

    @cached_property
    def texts(self) -> list[str]:
        """All texts, in the row order of a teacher's scores. Scores of `labeled_essays` are out of fold."""
        return [*(essay.text for essay in (*self.labeled_essays, *self.holdout_essays)), *self.unlabeled_texts]

    @cached_property
    def targets(self) -> FloatArray:
        return build_score_matrix(self.labeled_essays)

    @cached_property
    def fold_indices(self) -> NDArray[np.int64]:
        """The fold of each labeled essay. It is derived from the digest, so that duplicates are in one fold."""
        return np.array([int.from_bytes(essay.digest) % FOLD_COUNT for essay in self.labeled_essays])

    def compute_cache_key(self, *settings: str) -> str:
        """Hash `settings`, the texts and the targets, for the file name of a step's cached output."""
        content = "\0".join([*settings, *self.texts]).encode() + self.targets.tobytes()
        return hashlib.sha256(content).hexdigest()[:10]


def write_scores(path: Path, texts: Sequence[str], scores: FloatArray) -> None:
    with atomic_file(path) as temporary_path, temporary_path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["digest", *TRAITS])
        for text, trait_scores in zip(texts, scores.astype(float).round(SCORE_DECIMALS).tolist(), strict=True):
            writer.writerow([compute_essay_digest(text).hex(), *trait_scores])


def read_scores(path: Path) -> FloatArray:
    return np.loadtxt(path, np.float32, delimiter=",", skiprows=1, usecols=range(1, 1 + len(TRAITS)))
