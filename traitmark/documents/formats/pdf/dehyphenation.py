"""Join the lines of each paragraph, removing automatic hyphens and preserving typed ones."""

import re
from itertools import pairwise

from traitmark.documents.formats.pdf.dictionary import is_english_word
from traitmark.documents.formats.pdf.primitives import Line

_HYPHENS = ("-", "\u2010")
# An editor may wrap a line after these characters without a space.
BREAK_CHARACTERS = (*_HYPHENS, "\u00ad", "\u2013", "\u2014", "/")
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
# Prefixes that usually start a hyphenated compound rather than a single word.
_COMPOUND_PREFIXES = {
    *("self", "well", "non", "half", "full", "part", "high", "low", "long", "short", "hard", "year", "face"),
    *("one", "two", "three", "four", "five", "six", "twenty", "thirty", "forty", "fifty"),
}
_SUFFIXES = re.compile(r"(ing|er|est|ly|ness|less|ful|ment|teen|ty|ner|tion|sion|ic|ish)s?")


def join_wrapped_lines(paragraphs: list[list[Line]]) -> list[str]:
    line_pairs = [pair for lines in paragraphs for pair in pairwise(lines)]
    hyphen_breaks = [fragments for pair in line_pairs if (fragments := _get_hyphen_fragments(*pair))]
    vocabulary = _collect_unbroken_words(paragraphs)
    # Automatic hyphenation is off by default in most editors, so assume it only if the document shows evidence.
    uses_auto_hyphenation = any(_is_syllable_break(*fragments, vocabulary) for fragments in hyphen_breaks)

    def format_wrapped_line(line: Line, next_line: Line) -> str:
        if (fragments := _get_hyphen_fragments(line, next_line)) and not _is_compound(
            *fragments, vocabulary, uses_auto_hyphenation
        ):
            return line.text[:-1]
        omits_space = line.text.endswith(BREAK_CHARACTERS) and line.text[-2:-1].strip() and not line.has_trailing_space
        return line.text if omits_space else f"{line.text} "

    return ["".join(format_wrapped_line(*pair) for pair in pairwise(lines)) + lines[-1].text for lines in paragraphs]


def _get_hyphen_fragments(line: Line, next_line: Line) -> tuple[str, str] | None:
    """Return the word fragments before and after a line-final hyphen, or None if they cannot form one word."""
    if not line.text.endswith(_HYPHENS) or not line.text[-2:-1].isalpha() or not next_line.text[:1].isalpha():
        return None
    if line.text[-2].islower() and next_line.text[0].isupper():
        return None
    return _WORD.findall(line.text)[-1].lower(), _WORD.findall(next_line.text)[0].lower()


def _collect_unbroken_words(paragraphs: list[list[Line]]) -> set[str]:
    vocabulary: set[str] = set()
    for lines in paragraphs:
        for previous_line, line in zip([None, *lines], lines, strict=False):
            line_words = _WORD.findall(line.text.lower())
            starts_with_fragment = previous_line is not None and previous_line.text.endswith(_HYPHENS)
            vocabulary.update(line_words[starts_with_fragment : len(line_words) - line.text.endswith(_HYPHENS)])
    return vocabulary


def _is_syllable_break(prefix: str, suffix: str, vocabulary: set[str]) -> bool:
    if prefix + suffix in vocabulary or _SUFFIXES.fullmatch(suffix):
        return True
    return is_english_word(prefix + suffix) and not (is_english_word(prefix) and is_english_word(suffix))


def _is_compound(prefix: str, suffix: str, vocabulary: set[str], uses_auto_hyphenation: bool) -> bool:
    if f"{prefix}-{suffix}" in vocabulary:
        return True
    if _is_syllable_break(prefix, suffix, vocabulary):
        return False
    if prefix in _COMPOUND_PREFIXES or len(prefix) == 1:
        return True
    if is_english_word(prefix) and is_english_word(suffix) and min(len(prefix), len(suffix)) > 4:
        return not is_english_word(prefix + suffix)
    return not uses_auto_hyphenation and (
        "-" in prefix + suffix or any(len(fragment) > 2 and fragment in vocabulary for fragment in (prefix, suffix))
    )
