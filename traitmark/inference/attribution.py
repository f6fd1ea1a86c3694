"""Occlusion attribution: a sentence's effect is the essay's scores minus its scores with that sentence masked."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from traitmark.documents.sentences import split_sentences
from traitmark.inference.tokenization import Windows, WindowTokenizer

# Bounds the time between yields, whatever the length of the essay or of a sentence.
_TOKENS_PER_STEP = 1_024

type WindowRunner = Callable[[Windows], NDArray[np.float32]]


@dataclass(frozen=True)
class SentenceEffect:
    start: int
    end: int
    effects: list[float]


def compute_sentence_effects(
    tokenizer: WindowTokenizer, run_windows: WindowRunner, text: str
) -> Iterator[SentenceEffect | None]:
    """Yield each sentence's effect, and None after each intermediate step, so that a scheduler can preempt it.

    Only the windows that contain a sentence are rerun, so the cost is linear in the length of `text`.
    """
    ((essay, token_offsets),) = tokenizer.encode_with_offsets([text])
    spans = split_sentences(text)
    window_scores = yield from _run_windows_stepwise(run_windows, essay)
    sentence_ends = np.cumsum([tokenizer.count_visible_characters(text[start:end]) for start, end in spans])
    token_sentences = np.where(token_offsets >= 0, np.searchsorted(sentence_ends, token_offsets), -1)  # like essay.ids
    token_counts = (token_sentences >= 0).sum(1)  # (windows,)
    total_tokens, score_sum = token_counts.sum(), token_counts @ window_scores
    for sentence_index, span in enumerate(spans):
        rows = np.flatnonzero((token_sentences == sentence_index).any(1))
        is_masked = token_sentences[rows] == sentence_index
        effect = np.zeros(window_scores.shape[1])
        if 0 < is_masked.sum() < total_tokens:
            masked_scores = yield from _run_windows_stepwise(
                run_windows, replace(essay.select_rows(rows), mask=essay.mask[rows] * ~is_masked)
            )
            unmasked_counts = token_counts[rows] - is_masked.sum(1)
            masked_sum = score_sum - token_counts[rows] @ window_scores[rows] + unmasked_counts @ masked_scores
            effect = score_sum / total_tokens - masked_sum / (total_tokens - is_masked.sum())
        yield SentenceEffect(*span, effect.round(3).tolist())


def _run_windows_stepwise(run_windows: WindowRunner, windows: Windows) -> Generator[None, None, NDArray[np.float32]]:
    rows_per_step, scores = max(1, _TOKENS_PER_STEP // windows.width), []
    for start in range(0, len(windows.ids), rows_per_step):
        scores.append(run_windows(windows.select_rows(slice(start, start + rows_per_step))))
        yield
    return np.concatenate(scores)
