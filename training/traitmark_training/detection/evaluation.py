"""Comparing annotations with the annotators' corrections, word by word."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence

from traitmark.scoring.feedback.edit_tags import KEEP, WORD_PATTERN
from traitmark_client.feedback_schemas import Annotation
from traitmark_training.detection.corpus import AnnotatedEssay
from traitmark_training.detection.tagging import TaggedEssay


def count_outcomes(
    essays: Sequence[TaggedEssay], annotation_lists: Sequence[Sequence[Annotation]]
) -> dict[str | None, Counter[str]]:
    """Return counts by the annotations' category, and their totals under None."""
    counts: dict[str | None, Counter[str]] = defaultdict(Counter)
    for tagged, annotations in zip(essays, annotation_lists, strict=True):
        starts, ends = zip(*tagged.essay.word_spans, strict=True)
        counts[None]["errors"] += sum(tag != KEEP for tag in tagged.tags)
        for annotation in annotations:
            first, last = bisect_right(ends, annotation.start), bisect_left(starts, annotation.end)
            suggestion = annotation.suggestion
            outcome = {
                "annotations": 1,
                "marked": last - first,
                "correct": sum(tag != KEEP for tag in tagged.tags[first:last]),
                "categorized": tagged.categories[first] is not None,
                "same_category": tagged.categories[first] == annotation.category,
                "suggestions": suggestion is not None,
                "matches": suggestion is not None and _is_annotators_correction(tagged.essay, first, last, suggestion),
            }
            counts[annotation.category].update(outcome)
            counts[None].update(outcome)
    return counts


def compute_detection_metrics(totals: Counter[str]) -> dict[str, float]:
    """A suggestion for a word that the annotators left alone counts as a mismatch."""
    precision, recall = (totals["correct"] / max(totals[name], 1) for name in ("marked", "errors"))
    return {
        "f0.5": 1.25 * precision * recall / max(0.25 * precision + recall, 1e-9),
        "precision": precision,
        "recall": recall,
        "suggestion_precision": totals["matches"] / max(totals["suggestions"], 1),
    }


def _is_annotators_correction(essay: AnnotatedEssay, first: int, last: int, suggestion: str) -> bool:
    """Whether replacing the words from index `first` up to `last` gives the same words as one of the essay's edits."""

    def apply_edit(start: int, end: int, correction: str) -> list[str]:
        return [*essay.words[:start], *WORD_PATTERN.findall(correction), *essay.words[end:]]

    return apply_edit(first, last, suggestion) in (
        apply_edit(edit.start, edit.end, edit.correction)
        for edit in essay.edits
        if edit.correction is not None and edit.start <= last and edit.end >= first
    )
