"""Choosing a detector's thresholds on held-out essays, through the same code that serves it."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache
from itertools import compress
from typing import Any

from traitmark.checkpoints.manifest import Checkpoint
from traitmark.scoring.feedback.annotations import Thresholds, build_annotations
from traitmark.scoring.feedback.detector import Detector, run_to_completion
from traitmark.scoring.feedback.spelling import load_dictionary
from traitmark_training.detection.corpus import AnnotatedEssay
from traitmark_training.detection.evaluation import compute_detection_metrics, count_outcomes
from traitmark_training.detection.tagging import tag_essay

_CANDIDATE_THRESHOLDS = tuple(percent / 100 for percent in range(40, 100, 2))
# The targets are 0.75 and 0.8. The margins allow for the sampling error of a small holdout set.
_MIN_PRECISION, _MIN_SUGGESTION_PRECISION = 0.78, 0.83
# F0.5 is flat near its maximum. Within this distance of it, the highest threshold is selected.
_F_SCORE_TOLERANCE = 0.002


def calibrate_detector(checkpoint: Checkpoint, held_out_essays: Sequence[AnnotatedEssay]) -> dict[str, Any]:
    """Return the manifest's `metrics`.

    Suggestions are measured on all essays. If some have error codes, as FCE's do, detection is measured on those.
    """
    if not (essays := held_out_essays):
        return {}
    detector = Detector(checkpoint, "cpu")
    predictions = [run_to_completion(detector.predict_stepwise(essay.text)) for essay in essays]
    tagged_essays = [tag_essay(essay, set()) for essay in essays]
    is_coded = [any(edit.category for edit in essay.edits) for essay in essays]

    @cache
    def measure_thresholds(thresholds: Thresholds) -> dict[str, float]:
        annotation_lists = [
            run_to_completion(build_annotations(essay.text, essay_predictions, load_dictionary(), thresholds))
            for essay, essay_predictions in zip(essays, predictions, strict=True)
        ]
        totals = count_outcomes(tagged_essays, annotation_lists)[None]
        coded_totals = count_outcomes([*compress(tagged_essays, is_coded)], [*compress(annotation_lists, is_coded)])
        suggestion_precision = compute_detection_metrics(totals)["suggestion_precision"]
        return compute_detection_metrics(coded_totals[None] or totals) | {"suggestion_precision": suggestion_precision}

    thresholds = select_thresholds(measure_thresholds)
    return {"thresholds": asdict(thresholds), "holdout": {"essays": len(essays), **measure_thresholds(thresholds)}}


def select_thresholds(measure_thresholds: Callable[[Thresholds], dict[str, float]]) -> Thresholds:
    """Where no candidate reaches a target, take the highest candidate."""
    f_scores = {
        candidate: metrics["f0.5"]
        for candidate in _CANDIDATE_THRESHOLDS
        if (metrics := measure_thresholds(Thresholds(error=candidate)))["precision"] >= _MIN_PRECISION
    }
    min_f_score = max(f_scores.values(), default=0) - _F_SCORE_TOLERANCE
    highest = _CANDIDATE_THRESHOLDS[-1]
    error = max((candidate for candidate, f_score in f_scores.items() if f_score >= min_f_score), default=highest)
    for suggestion in _CANDIDATE_THRESHOLDS:
        if measure_thresholds(Thresholds(error, suggestion))["suggestion_precision"] >= _MIN_SUGGESTION_PRECISION:
            return Thresholds(error, suggestion)
    return Thresholds(error, highest)
