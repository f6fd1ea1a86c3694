"""A ridge regression teacher on TF-IDF n-grams and surface features, fast enough to rank all unlabeled essays."""

import re
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.preprocessing import QuantileTransformer

from traitmark_training.distillation.cross_validation import fit_and_predict
from traitmark_training.distillation.dataset import DistillationDataset, FloatArray

_SURFACE_PATTERNS = [
    re.compile(pattern)
    for pattern in (r"\n\n", r"[.!?]", r",", r" [,.!?]", r"[,.!?]\w", r"[.!?] [a-z]", r" i ", r" [A-Z]", r"\w{8,}", "'")
]
_SURFACE_FEATURE_WEIGHT = 0.5
_STRATUM_COUNT = 12


def run_ngram_teacher(dataset: DistillationDataset) -> FloatArray:
    texts, labeled_count = dataset.texts, len(dataset.labeled_essays)
    vectorizer = TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2), min_df=3, sublinear_tf=True)
    tfidf = sparse.vstack(
        [vectorizer.fit_transform(texts[:labeled_count]), vectorizer.transform(texts[labeled_count:])]
    )
    surface_features = np.array([_compute_surface_features(text, vectorizer.vocabulary_) for text in texts])
    transformer = QuantileTransformer(n_quantiles=min(labeled_count, 100)).fit(surface_features[:labeled_count])
    features = sparse.hstack([tfidf, transformer.transform(surface_features) * _SURFACE_FEATURE_WEIGHT], format="csr")
    return fit_and_predict(Ridge(alpha=3), dataset, features)


def sample_stratified_by_score(dataset: DistillationDataset, count: int, seed: int) -> Sequence[str]:
    """Sample `count` unlabeled texts, which tend to score higher, to match the labeled essays' score distribution."""
    mean_scores = run_ngram_teacher(dataset).mean(1)
    labeled_scores = mean_scores[: len(dataset.labeled_essays)]
    unlabeled_scores = mean_scores[-len(dataset.unlabeled_texts) :]
    strata = np.digitize(unlabeled_scores, np.quantile(labeled_scores, np.arange(1, _STRATUM_COUNT) / _STRATUM_COUNT))
    permutation = np.random.default_rng(seed).permutation(len(strata))
    # Sorting by rank within the stratum draws from the strata in round-robin order.
    ranks = np.zeros(len(strata))
    for stratum in range(_STRATUM_COUNT):
        indices = permutation[strata[permutation] == stratum]
        ranks[indices] = np.arange(len(indices))
    return [dataset.unlabeled_texts[index] for index in sorted(np.argsort(ranks, kind="stable")[:count])]


def _compute_surface_features(text: str, vocabulary: dict[str, int]) -> list[float]:
    words = re.findall(r"\w+", text.lower())
    word_count, distinct_count = len(words), len(set(words))
    unknown_count = sum(word not in vocabulary for word in words)
    counts = [*(len(pattern.findall(text)) for pattern in _SURFACE_PATTERNS), len(text), unknown_count]
    return [word_count, distinct_count, distinct_count / word_count**0.5, *(count / word_count for count in counts)]
