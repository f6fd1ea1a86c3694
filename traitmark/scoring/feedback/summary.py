"""The summary of an essay's feedback, derived from its annotations and scores by fixed rules."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from operator import attrgetter, itemgetter

from traitmark.documents.sentences import split_sentences
from traitmark.scoring.feedback.categories import CATEGORY_DESCRIPTIONS
from traitmark.scoring.feedback.edit_tags import WORD_PATTERN
from traitmark_client.feedback_schemas import Annotation, FeedbackSummary, PracticeExample, PracticeItem

_MAX_PRACTICE_ITEMS = 3
_MAX_STRENGTHS = 3
_CONTEXT_WORD_COUNT = 6
# A trait is praised only from this score, and with at most this many related annotations per 100 words.
_MIN_PRAISED_SCORE = 3.5
_MAX_PRAISED_ERROR_RATE = 1.0

_TRAIT_PRAISE = {
    "cohesion": "Your ideas are in a clear order, and you link them.",
    "syntax": "You build your sentences well.",
    "vocabulary": "You use a good range of words.",
    "phraseology": "You use phrases that sound natural.",
    "grammar": "Your grammar is strong.",
    "conventions": "You take care with spelling, capitals and punctuation.",
}


def count_words(text: str) -> int:
    return sum(match[0][0].isalnum() for match in WORD_PATTERN.finditer(text))


def summarize_feedback(text: str, annotations: Sequence[Annotation], scores: Mapping[str, float]) -> FeedbackSummary:
    """`annotations` are in text order. `scores` are the essay's current scores, by trait."""
    word_count, counts = count_words(text), Counter(annotation.category for annotation in annotations)
    rates = {category: 100 * counts[category] / max(word_count, 1) for category in CATEGORY_DESCRIPTIONS}
    ranked = sorted(counts, key=lambda category: -counts[category] * CATEGORY_DESCRIPTIONS[category].weight)
    practice_categories, sentences = ranked[:_MAX_PRACTICE_ITEMS], split_sentences(text)
    return FeedbackSummary(
        strengths=_list_strengths(word_count, rates, practice_categories, scores),
        practice=[
            PracticeItem(
                category=category,
                count=counts[category],
                advice=CATEGORY_DESCRIPTIONS[category].advice,
                example=_select_example(text, sentences, annotations, category),
            )
            for category in practice_categories
        ],
        word_count=word_count,
        error_count=len(annotations),
        errors_per_100_words={category: round(rate, 2) for category, rate in rates.items()},
    )


def _list_strengths(
    word_count: int, rates: Mapping[str, float], practice_categories: Sequence[str], scores: Mapping[str, float]
) -> list[str]:
    """Nothing that the student is told to practice is praised. Nor is one category: the detector misses too much."""
    trait_rates = dict.fromkeys(scores, 0.0)
    for category, rate in rates.items():
        trait_rates[CATEGORY_DESCRIPTIONS[category].trait] += rate
    trait_rates["phraseology"] = rates["word choice"] + rates["preposition"]
    practiced_traits = {CATEGORY_DESCRIPTIONS[category].trait for category in practice_categories}
    if {"word choice", "preposition"}.intersection(practice_categories):
        practiced_traits.add("phraseology")
    trait_praise = [
        _TRAIT_PRAISE[trait]
        for trait in sorted(scores, key=scores.__getitem__, reverse=True)
        if scores[trait] >= _MIN_PRAISED_SCORE
        and trait_rates[trait] <= _MAX_PRAISED_ERROR_RATE
        and trait not in practiced_traits
    ]
    strengths = trait_praise[: _MAX_STRENGTHS - 1] + ([] if practice_categories else ["We found no words to fix."])
    return strengths or [f"You put your ideas into English, and wrote {word_count:,} words."]


def _select_example(
    text: str, sentences: Sequence[tuple[int, int]], annotations: Sequence[Annotation], category: str
) -> PracticeExample:
    """Prefer an annotation with a suggestion, and then one with few other annotations near it."""

    def rank_annotation(annotation: Annotation) -> tuple[bool, int]:
        first, last = (
            bisect_left(annotations, annotation.start + shift, key=attrgetter("start")) for shift in (-40, 40)
        )
        return annotation.suggestion is None, last - first

    example = min((annotation for annotation in annotations if annotation.category == category), key=rank_annotation)
    # A missing period is annotated on a sentence's first word, whose context is the previous sentence.
    first_index = max(bisect_left(sentences, example.start + (category != "punctuation"), key=itemgetter(0)) - 1, 0)
    last_index = bisect_right(sentences, example.end - 1, key=itemgetter(0)) - 1
    before = text[sentences[first_index][0] : example.start].replace("\n\n", " ").split(" ")
    after = text[example.end : sentences[last_index][1]].replace("\n\n", " ").split(" ")
    kept_count = _CONTEXT_WORD_COUNT + 1
    return PracticeExample(
        annotation_id=example.id,
        before="… " * (len(before) > kept_count) + " ".join(before[-kept_count:]),
        text=text[example.start : example.end],
        after=" ".join(after[:kept_count]) + " …" * (len(after) > kept_count),
        message=example.message,
        suggestion=example.suggestion,
    )
