"""A teacher on a frozen encoder's features: kernel ridge for essay scores, and linear ridge for token targets."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge

from traitmark.checkpoints.atomic import atomic_file
from traitmark.domain.recipes import Recipe
from traitmark_training.distillation.cross_validation import fit_and_predict
from traitmark_training.distillation.dataset import DistillationDataset, FloatArray, ProgressFactory
from traitmark_training.distillation.embeddings import FeatureExtractor
from traitmark_training.finetuning.token_targets import TokenTargets

# One cache file. Its keys: "features" (essays, features); the concatenated token end offsets "places" and token
# "scores"; and "ends", the cumulative token count after each essay.
Chunk = dict[str, NDArray[Any]]

_CHUNK_SIZE = 1000
_INT8_SAMPLE_SIZE = 12
# Features are scaled to a total variance of 1. The last, the essay length, then gets 100 times a feature's variance.
_LENGTH_FEATURE_WEIGHT = 10
_RIDGE_PARAMETERS = {"alpha": 3.0}
_KERNEL_RIDGE_PARAMETERS = {"kernel": "rbf", "gamma": 0.1, "alpha": 0.5}


class FrozenTeacher:
    """Caches extracted features in `cache_directory`, chunk by chunk, so that an interrupted run resumes."""

    def __init__(
        self,
        recipe: Recipe,
        dataset: DistillationDataset,
        cache_directory: Path,
        device: str,
        progress: ProgressFactory,
    ) -> None:
        self._recipe, self._dataset, self._cache_directory = recipe, dataset, cache_directory
        self._device, self._progress = device, progress

    def predict_scores(self) -> FloatArray:
        features = self._standardize_features(np.concatenate([chunk["features"] for chunk in self._extract_all()]))
        return fit_and_predict(KernelRidge(**_KERNEL_RIDGE_PARAMETERS), self._dataset, features)

    def predict_token_targets(self) -> list[TokenTargets]:
        token_targets: list[TokenTargets] = []
        for chunk in self._extract_all():
            end_offsets, scores = (np.split(chunk[key], chunk["ends"][:-1]) for key in ("places", "scores"))
            token_targets += map(TokenTargets, end_offsets, scores, strict=True)
        return token_targets

    def _standardize_features(self, features: FloatArray) -> FloatArray:
        standardized: FloatArray = (features - self._labeled_features.mean(0)) * self._feature_scales
        return standardized

    @cached_property
    def _labeled_features(self) -> FloatArray:
        texts = [essay.text for essay in self._dataset.labeled_essays]
        chunks = self._extract_chunks(texts, None, file_prefix="marked", progress_label="Encoding labeled essays")
        return np.concatenate([chunk["features"] for chunk in chunks])

    @cached_property
    def _feature_scales(self) -> FloatArray:
        features = self._labeled_features
        scales: FloatArray = 1 / np.maximum(features.std(0), 1e-6) / features.shape[1] ** 0.5
        scales[-1] *= _LENGTH_FEATURE_WEIGHT
        return scales

    @cached_property
    def _coefficients(self) -> FloatArray:
        """Essay features are mean-pooled token features, so the essay-level coefficients also apply to a token."""
        features = self._standardize_features(self._labeled_features)
        ridge = Ridge(**_RIDGE_PARAMETERS).fit(features, self._dataset.targets)
        coefficients: FloatArray = (ridge.coef_ * self._feature_scales).T
        return coefficients

    def _extract_all(self) -> Iterator[Chunk]:
        return self._extract_chunks(
            self._dataset.texts, self._coefficients, file_prefix="all", progress_label="Encoding all essays"
        )

    def _extract_chunks(
        self, texts: list[str], coefficients: FloatArray | None, *, file_prefix: str, progress_label: str
    ) -> Iterator[Chunk]:
        extractor = None
        with self._progress(progress_label) as report_progress:
            for start in range(0, len(texts), _CHUNK_SIZE):
                if not (path := self._cache_directory / f"{file_prefix}-{start}.safetensors").exists():
                    report_progress(start, len(texts), "")
                    if extractor is None:
                        calibration_texts = texts[:_INT8_SAMPLE_SIZE]
                        extractor = FeatureExtractor(self._recipe, calibration_texts, self._device, coefficients)
                    _write_chunk(path, *extractor.extract_features(texts[start : start + _CHUNK_SIZE]))
                yield load_file(path)


def _write_chunk(path: Path, features: FloatArray, token_targets: list[TokenTargets]) -> None:
    chunk: Chunk = {
        "features": features,
        "places": np.concatenate([targets.end_offsets for targets in token_targets]),
        "scores": np.concatenate([targets.scores for targets in token_targets]),
        "ends": np.cumsum([len(targets.end_offsets) for targets in token_targets]),
    }
    with atomic_file(path) as temporary_path:
        save_file(chunk, temporary_path)
