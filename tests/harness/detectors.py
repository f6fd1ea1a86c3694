"""A detector that applies fixed tags, so that tests of everything after the tagger do not depend on its weights."""

from traitmark.scoring.feedback.annotations import Thresholds
from traitmark.scoring.feedback.detector import Detector
from traitmark.scoring.feedback.edit_tags import CATEGORIES, WORD_PATTERN
from traitmark.scoring.feedback.predictions import WordPrediction
from traitmark.scoring.feedback.spelling import load_dictionary


class ScriptedDetector(Detector):
    """`tags` maps a word to its edit tag, or to (tag, category, error probability)."""

    def __init__(self, tags):
        self.version, self._scripted_tags, self._dictionary = "scripted", tags, load_dictionary()
        self._thresholds = Thresholds()

    def predict_stepwise(self, text):
        predictions = []
        for index, word in enumerate(WORD_PATTERN.findall(text)):
            if entry := self._scripted_tags.get(word):
                tag, category, probability = (entry, "word choice", 0.99) if isinstance(entry, str) else entry
                operation, _, argument = tag.partition(":")
                categories = {name: float(name == category) for name in CATEGORIES}
                predictions.append(WordPrediction(index, probability, operation, argument, 0.99, 0.99, categories))
            yield
        return predictions


class ScriptedDetectorCache:
    is_enabled = True

    def __init__(self, tags):
        self._detector = ScriptedDetector(tags)

    def get_or_load(self):
        return self._detector
