"""Build the screening lexicon from two tables of essays: python -m traitmark_training.lexicon LEARNERS OTHERS."""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file
from transformers import AutoModel, AutoTokenizer

from traitmark.checkpoints.weights import quantize_rows
from traitmark.documents.essay_tables import extract_row_text
from traitmark.scoring.screening.lexicon import LEXICON_PATH, UNKNOWN_INDEX, tokenize_text
from traitmark.tabular.parser import read_table

_ENCODER_NAME = "sentence-transformers/all-MiniLM-L6-v2"
_ENCODER_BATCH_SIZE = 500
_EMBEDDING_SIZE = 128
_MIN_DOCUMENT_FREQUENCY = 5  # a rarer word could be a person's name
# Each of the most frequent words is its own word class. Other words are classed by their two-letter suffix.
_FREQUENT_WORD_COUNT, _SUFFIX_COUNT = 300, 60
_BIGRAM_PSEUDO_COUNT = 5
_MAX_IDF_WEIGHT = 3.5


def build_lexicon(learner_essays: list[list[str]], other_essays: list[list[str]]) -> dict[str, NDArray[Any]]:
    """IDF uses only `learner_essays`, which cover many topics. The vocabulary and the bigrams use both corpora."""
    essays = learner_essays + other_essays
    document_frequency, learner_frequency = (
        Counter(word for essay in corpus for word in set(essay)) for corpus in (essays, learner_essays)
    )
    words = ["", *sorted(word for word, count in document_frequency.items() if count >= _MIN_DOCUMENT_FREQUENCY)]
    idf = np.log(len(learner_essays) / np.array([learner_frequency[word] + 1 for word in words], np.float32))

    frequent_words = sorted(words[1:], key=lambda word: -learner_frequency[word])[:_FREQUENT_WORD_COUNT]
    suffixes = [suffix for suffix, _ in Counter(f"-{word[-2:]}" for word in words).most_common(_SUFFIX_COUNT)]
    class_indices = {name: index for index, name in enumerate(["", *frequent_words, *suffixes, "-"])}
    word_classes = {
        word: class_indices.get(word, class_indices.get(f"-{word[-2:]}", class_indices["-"])) for word in words
    }
    bigram_counts = np.zeros((len(class_indices), len(class_indices)))
    for essay in essays:
        classes = [word_classes.get(word, UNKNOWN_INDEX) for word in essay]
        np.add.at(bigram_counts, (classes[:-1], classes[1:]), 1)
    expected_counts = bigram_counts.sum(1, keepdims=True) * bigram_counts.sum(0) / bigram_counts.sum()
    bigram_log_odds = np.log((bigram_counts + _BIGRAM_PSEUDO_COUNT) / (expected_counts + _BIGRAM_PSEUDO_COUNT))

    word_weights = (idf - 1).clip(0, _MAX_IDF_WEIGHT) * [learner_frequency[word] for word in words]
    embeddings, embedding_scales = quantize_rows(_embed_words(words, word_weights))
    embeddings[UNKNOWN_INDEX] = 0
    return {
        "words": np.frombuffer("\n".join(words).encode(), np.uint8),
        "rarity": idf,
        "meanings": embeddings,
        "meaning_scales": embedding_scales,
        "kinds": np.array(list(word_classes.values()), np.int16),
        "follows": bigram_log_odds.astype(np.float16),
    }


@torch.no_grad()
def _embed_words(words: list[str], word_weights: NDArray[Any]) -> NDArray[np.float32]:
    """Return unit vectors after centering and PCA, so that the embeddings of a text with no topic sum to about zero."""
    tokenizer: Any = AutoTokenizer.from_pretrained(_ENCODER_NAME)
    encoder, pooled_batches = AutoModel.from_pretrained(_ENCODER_NAME), []
    for start in range(0, len(words), _ENCODER_BATCH_SIZE):
        batch = tokenizer(words[start : start + _ENCODER_BATCH_SIZE], padding=True, return_tensors="pt")
        pooled_batches.append((encoder(**batch)[0] * batch["attention_mask"][..., None]).sum(1))
    vectors = torch.nn.functional.normalize(torch.cat(pooled_batches)).numpy()
    vectors -= np.average(vectors, 0, word_weights)
    principal_components = np.linalg.eigh(np.cov(vectors.T))[1][:, -_EMBEDDING_SIZE:]
    projected = vectors @ principal_components
    unit_vectors: NDArray[np.float32] = projected / np.linalg.norm(projected, axis=1, keepdims=True)
    return unit_vectors.astype(np.float32)


def _read_tokenized_essays(path: str) -> list[list[str]]:
    table = read_table(Path(path))
    return [tokenize_text(extract_row_text(table, row)) for row in table.rows.values()]


if __name__ == "__main__":
    save_file(build_lexicon(*map(_read_tokenized_essays, sys.argv[1:3])), LEXICON_PATH)
