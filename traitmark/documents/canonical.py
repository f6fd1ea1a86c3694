"""Canonical text: normalize the differences between editors, and preserve what the student wrote.

Spelling, case, punctuation and the spaces around punctuation are scored, so they are unchanged.
"""

import re
import unicodedata

import regex

# Stored in checkpoint manifests. Increment it when a change would alter the scores of a trained model.
CANONICAL_VERSION = 1

# Applied before NFKC too, which would turn an acute accent typed as an apostrophe into a space.
_ASCII_PUNCTUATION = (
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u2039\u203a\u02bc\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)
_INVISIBLE = regex.compile(r"[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\ufffc]--\s]", regex.V1)
_TYPOGRAPHIC_PUNCTUATION = [
    *((character, _ASCII_PUNCTUATION[character]) for character in "\u2018\u2019\u201c\u201d\u2013\u2014"),
    ("\u2026", "..."),
    ("\u00a0", " "),
    ("\ufeff", ""),
]
_ASCII_INVISIBLE = bytes([*range(0x09), *range(0x0E, 0x20), 0x7F])
_ASCII_WHITESPACE = bytes.maketrans(b"\t\v\f\r", b" \n\n\n")
_SPACES = re.compile("  +")
# Word processors autocorrect "--" to an em dash, so both must normalize to "-".
_DASHES = re.compile("--+")


def replace_typographic_punctuation(text: str) -> str:
    """Convert the characters that word processors insert. Most essays are then ASCII, which is faster to normalize."""
    if not text.isascii():
        for character, replacement in _TYPOGRAPHIC_PUNCTUATION:
            text = text.replace(character, replacement)
    return text


def _replace_punctuation(text: str) -> str:
    """Several times faster than `str.translate`, which looks up every character of non-ASCII text."""
    for character, replacement in _ASCII_PUNCTUATION.items():
        text = text.replace(character, replacement)
    return text


def canonicalize_text(raw_text: str) -> str:
    """Return `raw_text` as paragraphs of single-spaced words, separated by one blank line."""
    text = replace_typographic_punctuation(raw_text)
    if text.isascii():
        text = text.encode().translate(_ASCII_WHITESPACE, _ASCII_INVISIBLE).decode()
        paragraphs = [line.strip() for line in _SPACES.sub(" ", _DASHES.sub("-", text)).split("\n")]
    else:
        visible_text = _replace_punctuation(_INVISIBLE.sub("", text))
        text = _replace_punctuation(unicodedata.normalize("NFKC", visible_text))
        paragraphs = [" ".join(line.split()) for line in _DASHES.sub("-", text).splitlines()]
    return "\n\n".join(filter(None, paragraphs))
