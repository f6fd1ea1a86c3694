"""From canonical text to annotations: the path that the worker and `traitmark score --feedback` share."""

import json
import re
from collections.abc import Generator

from traitmark.checkpoints.manifest import TAGS_FILE, Checkpoint
from traitmark.domain.devices import Device
from traitmark.inference.tagger import Tagger
from traitmark.scoring.feedback.annotations import Thresholds, build_annotations
from traitmark.scoring.feedback.edit_tags import WORD_PATTERN
from traitmark.scoring.feedback.guards import PLACEHOLDER_PATTERN
from traitmark.scoring.feedback.predictions import WordPrediction, decode_logits
from traitmark.scoring.feedback.spelling import load_dictionary
from traitmark_client.feedback_schemas import Annotation


class Detector:
    def __init__(self, checkpoint: Checkpoint, device: Device = "auto", cores: int | None = None) -> None:
        self.version = checkpoint.version
        self._thresholds = Thresholds(**checkpoint.manifest.metrics.get("thresholds", {}))
        self._tags: list[str] = json.loads(checkpoint.read_text(TAGS_FILE))
        self._tagger, self._dictionary = Tagger(checkpoint, device, cores), load_dictionary()

    def annotate(self, text: str) -> list[Annotation]:
        return run_to_completion(self.annotate_stepwise(text))

    def annotate_stepwise(self, text: str) -> Generator[None, None, list[Annotation]]:
        """Like `annotate`, but yield after each short step, so that a scheduler can interleave essays."""
        predictions = yield from self.predict_stepwise(text)
        return (yield from build_annotations(text, predictions, self._dictionary, self._thresholds))

    def predict_stepwise(self, text: str) -> Generator[None, None, list[WordPrediction]]:
        # A placeholder and its substitute are each one word, so the word indices do not change.
        tagged_text = PLACEHOLDER_PATTERN.sub(_substitute_placeholder, text)
        predictions: list[WordPrediction] = []
        if spans := [match.span() for match in WORD_PATTERN.finditer(tagged_text)]:
            word_count = 0
            for logits in self._tagger.iterate_word_logits(tagged_text, spans):
                predictions += decode_logits(logits, self._tags, word_count)
                word_count += len(logits)
                yield
        return predictions


def run_to_completion[Result](steps: Generator[None, None, Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as completion:
            result: Result = completion.value
            return result


def _substitute_placeholder(match: re.Match[str]) -> str:
    """The tagger was trained on essays with real names, and reads the words around a placeholder as errors."""
    return "London" if re.search("city|school|location", match[0], re.IGNORECASE) else "Alex"
