"""Look up English words, as evidence of what a glyph or a line break represents. Spelling is never corrected."""

import re
from functools import lru_cache

lazy import lemminflect

OUTER_PUNCTUATION = "\"'\u2018\u2019\u201c\u201d()[].,;:!?"
_NUMBER_WITH_SUFFIX = re.compile(r"\d*(1st|2nd|3rd)|\d+(th|[ap]m|[a-z])?")
# lemminflect lists only the words that it can inflect.
_UNINFLECTED_WORDS = {
    *("a", "an", "the", "i", "and", "although", "because", "if", "or", "than", "unless", "until"),
    *("among", "at", "for", "from", "into", "of", "to", "with", "five", "fifteen", "fifty"),
}


@lru_cache(maxsize=10_000)
def is_english_word(word: str) -> bool:
    word = word.lower()
    return word in _UNINFLECTED_WORDS or bool(lemminflect.getAllLemmas(word))


def is_valid_token(text: str) -> bool:
    """Return whether `text` is a number, a word or a compound, apart from its punctuation."""
    parts = re.split("[-/\u2013\u2014]", re.sub("['\u2019]s$", "", text.strip(OUTER_PUNCTUATION)))
    return all(_NUMBER_WITH_SUFFIX.fullmatch(part) or is_english_word(part) for part in parts)
