"""The words that get no annotation, whatever the tagger predicts: names, placeholders, addresses and variants."""

import re

from traitmark.scoring.feedback import edit_tags
from traitmark.scoring.feedback.edit_tags import find_inflections
from traitmark.scoring.feedback.predictions import WordPrediction, Words
from traitmark.scoring.feedback.spelling import Dictionary

# Such as Generic_Name and TEACHER_NAME, which anonymization leaves in an essay.
PLACEHOLDER_PATTERN = re.compile(r"\b[A-Za-z]+(?:_[A-Za-z]+)+")
_ADDRESS_PATTERN = re.compile(r"(?<!\S)\S*?(?:://|www\.|\w@\w|\w\.(?:com|org|net|edu|gov)\b)\S*")
_CHECKED_WORD_PATTERN = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*|[.,;:!?'\"()-]")
# Such as PlayStation and iPhone.
_BRAND_NAME_PATTERN = re.compile(r"(?:[A-Z][a-z]+|[ie])[A-Z][a-z]+")
# Proper nouns that a learner must spell correctly.
_SPELLED_PROPER_NOUNS = frozenset(
    "monday tuesday wednesday thursday friday saturday sunday january february august september october november "  # noqa: SIM905
    "december english spanish american british christmas".split()
)
# Dictionaries accept these with or without a capital.
_OPTIONALLY_CAPITALIZED_WORDS = frozenset(("internet", "web", "earth", "ok"))
# A capitalized word that is not in the dictionary is a name, unless it is this long and its correction this likely.
_MIN_CORRECTED_CAPITALIZED_LENGTH, _MIN_CORRECTED_CAPITALIZED_PROBABILITY = 6, 0.65
# The corpora are British, so the tagger takes an American spelling for a spelling error.
_MAX_KNOWN_WORD_SPELLING_PROBABILITY = 0.3


class Guards:
    def __init__(self, words: Words, dictionary: Dictionary) -> None:
        self._words, self._dictionary = words, dictionary
        self._address_offsets = {
            offset for match in _ADDRESS_PATTERN.finditer(words.text) for offset in range(*match.span())
        }
        self._names = {
            match[0]
            for index, match in enumerate(words.matches)
            if match[0].istitle() and not words.is_sentence_start(index)
        }

    def is_protected(self, prediction: WordPrediction, correction: str | None, correction_probability: float) -> bool:
        """`correction` is the likeliest replacement of the word, if there is one."""
        match, operation = self._words.matches[prediction.index], prediction.operation
        word, lowercase, corrected = match[0], match[0].lower(), (correction or "").lower()
        if not _CHECKED_WORD_PATTERN.fullmatch(word) or match.start() in self._address_offsets:
            return True
        if _BRAND_NAME_PATTERN.fullmatch(word):
            return True
        is_known = not word[0].isalpha() or lowercase in self._dictionary
        is_sentence_start = self._words.is_sentence_start(prediction.index)
        if operation == edit_tags.CASE and lowercase in _OPTIONALLY_CAPITALIZED_WORDS and not is_sentence_start:
            return True
        if not is_known and not word.islower():
            is_name = (word in self._names or not is_sentence_start) and corrected not in _SPELLED_PROPER_NOUNS
            is_contraction = operation == edit_tags.APOSTROPHE and correction is not None
            is_clear_misspelling = (
                len(word) >= _MIN_CORRECTED_CAPITALIZED_LENGTH
                and prediction.error_probability * correction_probability >= _MIN_CORRECTED_CAPITALIZED_PROBABILITY
            )
            return not is_contraction and (is_name or not is_clear_misspelling)
        if word in self._names and word != "I" and not is_sentence_start:
            return operation not in (edit_tags.CASE, edit_tags.INSERT)
        if lowercase != corrected and self._dictionary.are_variants(lowercase, corrected):
            return True
        if operation == edit_tags.SPELLING:
            return is_known
        if operation == edit_tags.REPLACE and is_known and correction_probability < 0.5:
            return prediction.category_probabilities["spelling"] > _MAX_KNOWN_WORD_SPELLING_PROBABILITY
        is_past_form = operation == edit_tags.INFLECT and prediction.argument in ("past", "participle")
        # The word may already have that form, as "learnt" and "learned" both do.
        return is_past_form and bool(corrected) and lowercase in find_inflections(corrected, prediction.argument)
