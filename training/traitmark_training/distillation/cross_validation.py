"""Fit a regressor and compute its out-of-fold predictions."""

from typing import Any

import numpy as np
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from traitmark_training.distillation.dataset import DistillationDataset, FloatArray


def fit_and_predict(regressor: Any, dataset: DistillationDataset, features: Any) -> FloatArray:
    """Predict all of `dataset.texts`: labeled essays out of fold, and the rest after a fit on all labeled essays."""
    labeled_count, target_mean = len(dataset.labeled_essays), dataset.targets.mean(0)
    labeled_features, centered_targets = features[:labeled_count], dataset.targets - target_mean
    splitter = PredefinedSplit(dataset.fold_indices)
    out_of_fold_predictions = cross_val_predict(regressor, labeled_features, centered_targets, cv=splitter)
    other_predictions = regressor.fit(labeled_features, centered_targets).predict(features[labeled_count:])
    predictions: FloatArray = np.concatenate([out_of_fold_predictions, other_predictions]) + target_mean
    return predictions.astype(np.float32)
