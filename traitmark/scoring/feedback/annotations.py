"""Deciding which of the tagger's predictions become annotations, and which of those get a suggestion."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from traitmark.scoring.feedback import edit_tags
from traitmark.scoring.feedback.corrections import Correction, Corrector
from traitmark.scoring.feedback.guards import Guards
from traitmark.scoring.feedback.messages import compose_message, select_category
from traitmark.scoring.feedback.predictions import WordPrediction, Words
from traitmark.scoring.feedback.spelling import Dictionary
from traitmark_client.feedback_schemas import Annotation

# Half of a two-word edit would mislead, so the other half needs only this error probability.
_MIN_PARTNER_PROBABILITY = 0.3
# Above this, a spelling correction matches the annotator's about equally often, whatever its probability.
_MIN_SPELLING_SUGGESTION_PROBABILITY = 0.7


@dataclass(frozen=True)
class Thresholds:
    """Training chooses these on its held-out essays, and stores them in the manifest's `metrics`."""

    # The probability that a word is an error, from which it is annotated.
    error: float = 0.6
    # The probability that it is an error and that the correction is right, from which that is suggested.
    suggestion: float = 0.6


@dataclass(frozen=True)
class _Finding:
    prediction: WordPrediction
    category: str
    correction: Correction


def build_annotations(
    text: str, predictions: Sequence[WordPrediction], dictionary: Dictionary, thresholds: Thresholds
) -> Generator[None, None, list[Annotation]]:
    """Yields at each prediction, because a spelling lookup takes milliseconds."""
    words = Words(text, list(edit_tags.WORD_PATTERN.finditer(text)))
    corrector, guards = Corrector(words, dictionary), Guards(words, dictionary)
    runs: list[list[_Finding]] = []
    selected_indices = _select_indices(predictions, thresholds.error)
    for candidate in predictions:
        yield
        # The dictionary's evidence is enough for a word that the tagger only suspects.
        selected = candidate if candidate.index in selected_indices else corrector.find_clear_misspelling(candidate)
        if selected is None:
            continue
        prediction = corrector.reconcile_with_dictionary(selected)
        correction = corrector.correct_word(prediction)
        if not guards.is_protected(prediction, correction.text, correction.probability):
            word, is_misspelled = words.get_word(prediction.index), corrector.is_misspelled(prediction.index)
            finding = _Finding(prediction, select_category(prediction, word, is_misspelled=is_misspelled), correction)
            if runs and _is_continuation(words, runs[-1][-1], finding):
                runs[-1].append(finding)
            else:
                runs.append([finding])
    return [
        _build_annotation(annotation_id, words, run, corrector, thresholds.suggestion)
        for annotation_id, run in enumerate(runs, 1)
    ]


def _select_indices(predictions: Sequence[WordPrediction], threshold: float) -> set[int]:
    indices = {prediction.index for prediction in predictions if prediction.error_probability >= threshold}
    for first, second in pairwise(predictions):
        lower, higher = sorted((first.error_probability, second.error_probability))
        if lower >= _MIN_PARTNER_PROBABILITY and higher >= threshold and _is_one_edit(first, second):
            indices.update((first.index, second.index))
    return indices


def _is_one_edit(first: WordPrediction, second: WordPrediction) -> bool:
    """True for adjacent words that are joined or reordered, and for a changed mark and the capital that follows it."""
    if second.operation == edit_tags.CASE:
        is_pair = first.operation == edit_tags.REPLACE and first.argument in (".", ",", "?", "!")
    else:
        is_pair = first.operation == second.operation and first.operation in (edit_tags.SPACING, edit_tags.WORD_ORDER)
    return is_pair and second.index == first.index + 1


def _is_continuation(words: Words, previous: _Finding, finding: _Finding) -> bool:
    first, second = previous.prediction, finding.prediction
    if second.index != first.index + 1 or "\n" in words.get_gap(second.index):
        return False
    if first.operation == edit_tags.DELETE and second.operation in (edit_tags.CASE, edit_tags.DELETE):
        return True
    is_rewrite = first.operation == edit_tags.REPLACE and not (first.argument or second.argument)
    is_same_kind = (first.operation, previous.category) == (second.operation, finding.category)
    return _is_one_edit(first, second) or (is_same_kind and is_rewrite)


def _build_annotation(
    annotation_id: int, words: Words, run: Sequence[_Finding], corrector: Corrector, suggestion_threshold: float
) -> Annotation:
    first, predictions = run[0], [finding.prediction for finding in run]
    correction = first.correction if len(run) == 1 else corrector.correct_run(predictions)
    error_probability = min(prediction.error_probability for prediction in predictions)
    if len(run) == 1 and first.category != "capitals" and corrector.is_misspelled(first.prediction.index):
        # The dictionary confirms the tagger.
        error_probability, suggestion_threshold = 1, min(suggestion_threshold, _MIN_SPELLING_SUGGESTION_PROBABILITY)
    if corrector.leaves_lowercase_sentence_start(predictions[0].index, predictions[-1].index, correction.text):
        correction = Correction()
    return Annotation(
        id=annotation_id,
        start=words.matches[predictions[0].index].start(),
        end=words.matches[predictions[-1].index].end(),
        category=first.category,
        message=compose_message(first.prediction, words, first.category),
        suggestion=correction.text if error_probability * correction.probability >= suggestion_threshold else None,
    )
