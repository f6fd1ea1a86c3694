"""Rejecting text that is not an English essay, so that it gets a reason instead of a low score."""

import re

lazy import py3langid

from traitmark.domain.essay import get_unusable_reason
from traitmark.scoring.screening.covering_note import is_covering_note
lazy from traitmark.scoring.screening.garbling import get_encoding_damage_reason, get_word_damage_reason
lazy from traitmark.scoring.screening.lexicon import UNKNOWN_INDEX, load_lexicon

_MIN_WORDS = 10
_WORD_PATTERN = re.compile(r"[^\W\d_]+")
_ASCII_NON_LETTERS = bytes(byte if chr(byte).isalpha() else ord(" ") for byte in range(256))
# Frequent even at the lowest proficiency. Words that are also common in other languages are excluded.
_STOP_WORDS = frozenset(
    """about all and any are at be because been but by can could did for from get go good had has have he her him
    his how if it its like make many more most much my not of one or other our people she should some than that the
    their them then there they think this time to up us very want we were what when which who why will with would
    you your""".split()  # noqa: SIM905
)
_ENGLISH_STOP_WORD_FRACTION = 0.12
# Fractions of words in the lexicon. Between the two, the language classifier decides.
_MIN_KNOWN_FRACTION, _CONCLUSIVE_KNOWN_FRACTION = 0.4, 0.85


def get_unscorable_reason(text: str) -> str | None:
    """Return why canonical `text` cannot be scored, or None if it can."""
    if reason := get_unusable_reason(text):
        return reason
    if is_covering_note(text):
        return "The text is a note about a file or a link, not an essay. Score the file that it refers to."
    if reason := get_encoding_damage_reason(text):
        return reason
    words = _split_words(text.lower())
    if len(words) < _MIN_WORDS:
        return f"The text has fewer than {_MIN_WORDS} English words, which is too little to score."
    stop_word_fraction = sum(map(_STOP_WORDS.__contains__, words)) / len(words)
    if stop_word_fraction < _ENGLISH_STOP_WORD_FRACTION and not _is_english(text, words):
        return "The text does not read as English."
    return get_word_damage_reason(text, words)


def _split_words(text: str) -> list[str]:
    if text.isascii():  # several times faster than the pattern
        return text.encode().translate(_ASCII_NON_LETTERS).decode().split()
    return _WORD_PATTERN.findall(text)


def _is_english(text: str, words: list[str]) -> bool:
    """The slow check, which loads the lexicon and the classifier. A list of English words passes, and is flagged."""
    known_fraction = (load_lexicon().look_up_indices(words) != UNKNOWN_INDEX).mean()
    return bool(
        known_fraction > _CONCLUSIVE_KNOWN_FRACTION
        or (known_fraction > _MIN_KNOWN_FRACTION and py3langid.classify(text.lower())[0] == "en")
    )
