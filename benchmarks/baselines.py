"""Baseline models to compare with the bundled model."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer

from traitmark.domain.essay import build_score_matrix
from traitmark_training.distillation.config import load_distillation_config


def build_supervised_recipe():
    """Return a recipe that trains the bundled model's architecture on human scores, without distillation."""
    student_recipe = load_distillation_config(Path(__file__).parents[1] / "recipes/bundled.toml").student
    return student_recipe.model_copy(
        update={"epochs": 2, "batch_size": 8, "learning_rate": 1e-4, "warmup": 0.1, "compact": True}
    )


def count_words(essays):
    return np.array([len(essay.text.split()) for essay in essays])


def predict_from_length(train_essays, test_essays):
    """Fit a spline regression of scores on word count to `train_essays`, and predict `test_essays`."""
    regression = make_pipeline(SplineTransformer(knots="quantile"), Ridge())
    regression.fit(count_words(train_essays)[:, None], build_score_matrix(train_essays))
    return regression.predict(count_words(test_essays)[:, None])
