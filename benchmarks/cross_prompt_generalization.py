"""Generalization to unseen topics.

Each test essay is scored by a network that was trained on its topic, and by one that was not.
"""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GroupKFold

from benchmarks.baselines import build_supervised_recipe, predict_from_length
from benchmarks.inputs import create_parser, read_labeled_essays
from benchmarks.reporting import print_header, print_row
from traitmark.domain.essay import build_score_matrix
from traitmark.inference.engine import load_engine
from traitmark_training.evaluation.metrics import compute_mcrmse
from traitmark_training.finetuning.finetune import train_checkpoint
from traitmark_training.finetuning.splits import split_holdout

# Fewer clusters than ELLIPSE has prompts, so that similar prompts are held out together.
_TOPIC_COUNT = 25


def split_by_topic(essays):
    """Return two lists of essays with disjoint topic clusters."""
    vectorizer = TfidfVectorizer(stop_words="english", min_df=10, max_df=0.3)
    features = vectorizer.fit_transform(essay.text for essay in essays)
    topics = KMeans(_TOPIC_COUNT, n_init=5, random_state=0).fit_predict(features)
    return [[essays[index] for index in indices] for _, indices in GroupKFold(2).split(topics, groups=topics)]


def train_and_predict(train_essays, test_essays):
    """Return the predictions of the network and of the length baseline, with shape (2, essays, traits)."""
    with tempfile.TemporaryDirectory() as directory:
        checkpoint = train_checkpoint(
            train_essays, [], build_supervised_recipe(), Path(directory) / "model", int8=False
        )
        predictions = load_engine(checkpoint).score([essay.text for essay in test_essays])
        return np.stack([predictions, predict_from_length(train_essays, test_essays)])


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="the number of networks to train in parallel")
    options = parser.parse_args()
    folds = split_by_topic(read_labeled_essays(options.data))
    train_sets, test_sets = zip(*(split_holdout(fold, len(fold) // 4, seed=0) for fold in folds), strict=True)
    test_essays = test_sets[0] + test_sets[1]
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        first_predictions, second_predictions = pool.map(train_and_predict, train_sets, repeat(test_essays))
    is_first_fold = (np.arange(len(test_essays)) < len(test_sets[0]))[:, None]
    in_topic = np.where(is_first_fold, first_predictions, second_predictions)
    out_of_topic = np.where(is_first_fold, second_predictions, first_predictions)
    targets = build_score_matrix(test_essays)

    train_sizes = " and ".join(f"{len(train_set):,}" for train_set in train_sets)
    print(f"The networks were trained on {train_sizes} essays, and evaluated on {len(test_essays):,} others.")
    print_header("The essay's topic", "MCRMSE", "From length alone")
    for name, model_predictions in {"Seen in training": in_topic, "Held out": out_of_topic}.items():
        print_row(name, *(f"{compute_mcrmse(predictions, targets):.3f}" for predictions in model_predictions))
    resamples = np.random.default_rng(0).integers(len(test_essays), size=(2000, len(test_essays)))
    differences = [
        compute_mcrmse(out_of_topic[0, rows], targets[rows]) - compute_mcrmse(in_topic[0, rows], targets[rows])
        for rows in resamples
    ]
    print("\nThe difference's 95% interval: {:+.3f} to {:+.3f}.".format(*np.quantile(differences, [0.025, 0.975])))


if __name__ == "__main__":
    main()
