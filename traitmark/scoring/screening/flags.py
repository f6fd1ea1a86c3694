"""Flagging an essay for human review. A flag never changes its scores.

Each threshold flags at most about 0.5% of the learner essays that the model was trained on.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from traitmark.documents.canonical import canonicalize_text
from traitmark.scoring.screening import features
from traitmark.scoring.screening.features import TokenizedText, Topic

_MIN_WORDS, _MAX_WORDS = 65, 2500
# One repeated passage is flagged at this fraction of the essay, clamped to these word counts.
_REPEATED_PASSAGE_FRACTION, _REPEATED_PASSAGE_WORD_BOUNDS = 0.15, (45, 110)
_MAX_TOTAL_REPEATED_FRACTION = 0.5
_COPIED_WORDS, _COPIED_ESSAY_FRACTION = 40, 0.25
# Genuine essays restate a prompt's question, but seldom all of a longer prompt.
_QUESTION_WORDS, _COPIED_PROMPT_FRACTION = 15, 0.9
_MIN_WORD_ORDER_LOG_ODDS = -0.05
_MAX_RARE_WORD_FRACTION, _MAX_LONG_WORD_FRACTION = 0.19, 0.045
_WORD_LIST_WINDOW_SIZE, _MAX_WINDOW_LONG_WORD_FRACTION = 20, 0.4
_MAX_NOVELTY_BY_WINDOW_SIZE = {100: 0.55, 300: 0.36}
_MIN_RELEVANCE = 0.6
_TITLE_WORDS, _MIN_TOPIC_WEIGHT = 10, 4
# An LMS's description of an assignment often has only such instructions, and states no topic.
_INSTRUCTION_WORDS = re.compile(
    r"""(?ix) \b (?:
    writ(?:e|ing|ten) | essay | paragraph | sentence | composition | assignment | homework | task | topic | prompt
    | question | answer | response | instruction | rubric | draft | final | version | word | page | length | minimum
    | maximum | least | approximately | english | upload | submi(?:t|tted|ssion) | attach(?:ed|ment)? | paste | typed?
    | text | box | file | document | pdf | docx? | format | online | below | above | here | please | due | deadline
    | date | midnight | [ap]m | (?:mon|tues|wednes|thurs|fri|satur|sun)day | discussed | following | chosen | complete
    | [0-9]+
    ) s? \b"""
)


@dataclass(frozen=True)
class _Prompt:
    word_count: int
    ngram_hashes: frozenset[int]
    topic: Topic
    min_relevance: float  # 0 if the prompt is only a title, or has too few topic words to measure relevance


def compute_flags(text: str, prompt: str | None = None) -> list[str]:
    """Return the flag names for canonical `text`, which must have passed `get_unscorable_reason`."""
    essay = features.analyze_text(text)
    word_count = essay.word_count
    long_fraction, window_long_fraction = features.compute_long_word_fractions(essay, _WORD_LIST_WINDOW_SIZE)
    conditions = {
        "very_short": word_count < _MIN_WORDS,
        "repeated": _is_repeated(essay),
        "jumbled": features.compute_word_order_log_odds(essay) < _MIN_WORD_ORDER_LOG_ODDS
        or window_long_fraction > _MAX_WINDOW_LONG_WORD_FRACTION,
        "unrelated_passage": any(
            novelty > _MAX_NOVELTY_BY_WINDOW_SIZE[window_size]
            for window_size, novelty in features.compute_novelties(essay, _MAX_NOVELTY_BY_WINDOW_SIZE).items()
        ),
        "unusual": word_count > _MAX_WORDS
        or features.compute_rare_word_fraction(essay) > _MAX_RARE_WORD_FRACTION
        or long_fraction > _MAX_LONG_WORD_FRACTION,
    }
    if prompt:
        analyzed_prompt = _analyze_prompt(prompt)
        conditions["copied_prompt"] = _is_copied_from_prompt(essay, analyzed_prompt)
        conditions["off_prompt"] = (
            features.compute_relevance(essay, analyzed_prompt.topic) < analyzed_prompt.min_relevance
        )
    return [name for name, is_flagged in conditions.items() if is_flagged]


@lru_cache(32)  # the essays of an assignment share one prompt
def _analyze_prompt(text: str) -> _Prompt:
    prompt = features.analyze_text(canonicalize_text(text))
    topic = features.extract_topic(prompt)
    subject = features.analyze_text(_INSTRUCTION_WORDS.sub(" ", canonicalize_text(text)))
    topic_weight = float(features.extract_topic(subject).weights.sum())
    is_title = len(prompt.tokens) == prompt.word_count < _TITLE_WORDS
    is_measurable = not is_title and topic_weight >= _MIN_TOPIC_WEIGHT
    min_relevance = _MIN_RELEVANCE if is_measurable else 0
    return _Prompt(prompt.word_count, frozenset(prompt.ngram_hashes.tolist()), topic, min_relevance)


def _is_repeated(essay: TokenizedText) -> bool:
    passage_lengths, (min_words, max_words) = features.measure_repeated_passages(essay), _REPEATED_PASSAGE_WORD_BOUNDS
    length_threshold = min(max(_REPEATED_PASSAGE_FRACTION * essay.word_count, min_words), max_words)
    return (
        max(passage_lengths, default=0) >= length_threshold
        or sum(passage_lengths) > _MAX_TOTAL_REPEATED_FRACTION * essay.word_count
    )


def _is_copied_from_prompt(essay: TokenizedText, prompt: _Prompt) -> bool:
    full_prompt_threshold = max(_QUESTION_WORDS, _COPIED_PROMPT_FRACTION * prompt.word_count)
    threshold = min(_COPIED_WORDS, _COPIED_ESSAY_FRACTION * essay.word_count, full_prompt_threshold)
    return sum(features.measure_copied_passages(essay, prompt.ngram_hashes)) >= threshold
