"""Turning an edit tag into the text that replaces its words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from traitmark.scoring.feedback import edit_tags
from traitmark.scoring.feedback.edit_tags import find_inflections
from traitmark.scoring.feedback.predictions import WordPrediction, Words
from traitmark.scoring.feedback.spelling import Dictionary

_CONTRACTION_SUFFIXES = ("n't", "'s", "'m", "'re", "'ve", "'ll", "'d", "'clock")
_CONTRACTIONS_WITH_S = ("thats", "theres", "whats", "hes", "shes", "whos", "heres", "wheres")
# The tagger often takes an unknown word for a name without its capital. Below this, a likely spelling wins.
_MIN_NAME_TAG_PROBABILITY, _MIN_SPELLING_PROBABILITY = 0.9, 0.5


@dataclass(frozen=True)
class Correction:
    text: str | None = None
    # The probability of `text`, given that the words are an error.
    probability: float = 0


class Corrector:
    def __init__(self, words: Words, dictionary: Dictionary) -> None:
        self._words, self._dictionary = words, dictionary
        self._essay_words = {match[0].lower() for match in words.matches}

    def is_misspelled(self, index: int) -> bool:
        word = self._words.get_word(index)
        return word.isalpha() and word.lower() not in self._dictionary

    def reconcile_with_dictionary(self, prediction: WordPrediction) -> WordPrediction:
        """Change the edit tag of a misspelled word where the dictionary explains the error better."""
        word, operation = self._words.get_word(prediction.index), prediction.operation
        if not self.is_misspelled(prediction.index) or operation in (edit_tags.INSERT, edit_tags.WORD_ORDER):
            return prediction
        contraction = (self._toggle_apostrophe(word) or "").lower()
        if contraction.endswith(("n't", "'ve")) or word.lower() in _CONTRACTIONS_WITH_S:
            return replace(
                prediction, operation=edit_tags.APOSTROPHE, argument="", tag_probability=1, operation_probability=1
            )
        is_doubtful_name = operation == edit_tags.CASE and prediction.tag_probability < _MIN_NAME_TAG_PROBABILITY
        if is_doubtful_name or (operation == edit_tags.APOSTROPHE and not contraction):
            return self.find_clear_misspelling(prediction) or prediction
        return prediction

    def find_clear_misspelling(self, prediction: WordPrediction) -> WordPrediction | None:
        """Return `prediction` as a spelling error, if its word is lowercase, unknown, and has a likely correction."""
        if not (self._words.get_word(prediction.index).islower() and self.is_misspelled(prediction.index)):
            return None
        spelling = replace(prediction, operation=edit_tags.SPELLING, argument="")
        return spelling if self._correct_spelling(spelling).probability >= _MIN_SPELLING_PROBABILITY else None

    def correct_word(self, prediction: WordPrediction) -> Correction:
        word, argument = self._words.get_word(prediction.index), prediction.argument
        corrected = None
        match prediction.operation:
            case edit_tags.CASE:
                corrected = word[0].upper() + word[1:] if word[0].islower() else word.lower()
            case edit_tags.DELETE:
                corrected = ""
            case edit_tags.INSERT if argument[:1].isalpha():
                corrected = self._insert_word(prediction.index, argument)
            case edit_tags.REPLACE if argument and argument[0].isalpha() == word[0].isalpha():
                corrected = _match_case(
                    argument, word, is_sentence_start=self._words.is_sentence_start(prediction.index)
                )
            case edit_tags.APOSTROPHE:
                corrected = self._toggle_apostrophe(word)
            case edit_tags.INFLECT if inflections := find_inflections(word.lower(), argument):
                corrected = _match_case(inflections[0], word)
            case edit_tags.SPELLING | edit_tags.SPACING | edit_tags.INFLECT if self.is_misspelled(prediction.index):
                return self._correct_spelling(prediction)
        return Correction() if corrected in (None, word) else Correction(corrected, prediction.tag_probability)

    def correct_run(self, run: Sequence[WordPrediction]) -> Correction:
        """`run` is two or more consecutive words with one operation, or an edit and the CASE edit that it causes."""
        if run[-1].operation == edit_tags.CASE:
            first, last = self.correct_word(run[0]), self.correct_word(run[-1])
            if len(run) > 2 or first.text is None or last.text is None:
                return Correction()
            return Correction(f"{first.text} {last.text}".lstrip(), min(first.probability, last.probability))
        words = [self._words.get_word(prediction.index) for prediction in run]
        probability = min(prediction.tag_probability for prediction in run)
        match run[0].operation:
            case edit_tags.DELETE:
                return Correction("", probability)
            case edit_tags.SPACING if (
                joined := "".join(word for word in words if word != "-")
            ).lower() in self._dictionary:
                return Correction(joined, probability)
            case edit_tags.WORD_ORDER if len(words) == 2 and all(word.islower() or word == "I" for word in words):
                return Correction(" ".join(reversed(words)), probability)
        return Correction()

    def leaves_lowercase_sentence_start(self, first_index: int, last_index: int, correction: str | None) -> bool:
        """True if `correction` of those words would also need a capital on the next word."""
        is_first_word = self._words.is_sentence_start(first_index) and self._words.get_word(first_index).istitle()
        starts_sentence = correction in (".", "?", "!") or (correction == "" and is_first_word)
        return starts_sentence and self._words.get_word(last_index + 1).islower()

    def _insert_word(self, index: int, inserted: str) -> str | None:
        word = self._words.get_word(index)
        if not word[0].isalpha():
            return None  # the span has no room for the space before the inserted word
        if len(word) > 1 and (self._words.get_word(index - 1) + word).isupper():
            return f"{inserted.upper()} {word}"
        if word[0].isupper() and self._words.is_sentence_start(index):
            is_name = word == "I" or word.lower() not in self._dictionary
            return f"{inserted.capitalize()} {word if is_name else word.lower()}"
        return f"{_match_case(inserted, '')} {word}"

    def _toggle_apostrophe(self, word: str) -> str | None:
        if "'" in word:
            plain = word.replace("'", "")
            spellings = [plain] if word.lower() in self._dictionary else []
        else:
            plain, spellings = word, []
        for suffix in _CONTRACTION_SUFFIXES:
            if (stem := plain.lower().removesuffix(suffix.replace("'", ""))) not in ("", plain.lower()):
                spellings.append(_match_case(stem + suffix, word))
        return next(
            (spelling for spelling in spellings if spelling != word and spelling.lower() in self._dictionary), None
        )

    def _correct_spelling(self, prediction: WordPrediction) -> Correction:
        previous, word, following = (self._words.get_word(prediction.index + offset) for offset in (-1, 0, 1))
        correction = self._dictionary.find_correction(
            word.lower(), previous.lower(), following.lower(), self._essay_words
        )
        if correction is None:
            return Correction()
        tag_probability = 1 if prediction.operation == edit_tags.SPELLING else prediction.tag_probability
        return Correction(_match_case(correction.text, word), correction.probability * tag_probability)


def _match_case(replacement: str, word: str, *, is_sentence_start: bool = True) -> str:
    if len(word) > 1 and word.isupper():
        return replacement.upper()
    is_capitalized = (word[:1].isupper() and is_sentence_start) or replacement.partition("'")[0] == "i"
    return replacement[0].upper() + replacement[1:] if is_capitalized else replacement
