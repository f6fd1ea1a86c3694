"""Closed word classes, which distinguish a sentence from a name, a title or a citation without relying on case."""

import regex


def _parse_words(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Lowercase in a title, and never its last word.
LINKING_WORDS = _parse_words("""a about after against an and as at because before between but by during for from if in
    into like my nor of on or our over per than that the their through to versus vs
    when which while with without your""")
SUBJECT_PRONOUNS = _parse_words(
    "i i'm im i've i'd i'll we we're you you're they they're he she it it's its that's there"
)
FINITE_VERBS = _parse_words("""agree am are aren't believe can can't cannot cant could did didn't disagree do does
    doesn't don't dont had has have is isn't may might must need needs said say says should shouldn't think thinks want
    wants was were will won't would wrote""")
SENTENCE_WORDS = SUBJECT_PRONOUNS | FINITE_VERBS
FUNCTION_WORDS = LINKING_WORDS | SENTENCE_WORDS

_WORD = regex.compile(r"[\p{L}\p{M}][\p{L}\p{M}'_]*")
_MIN_PROSE_WORDS = 8
_MIN_PROSE_FUNCTION_WORD_FRACTION = 0.25


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def ends_sentence(paragraph: str) -> bool:
    return paragraph.rstrip("\"') ").endswith((".", "?", "!"))


def has_sentence_word(text: str) -> bool:
    return not SENTENCE_WORDS.isdisjoint(split_words(text.lower()))


def is_prose(paragraph: str) -> bool:
    words = split_words(paragraph)
    function_word_count = sum(word in FUNCTION_WORDS or word == "I" for word in words)
    return len(words) >= _MIN_PROSE_WORDS and function_word_count >= _MIN_PROSE_FUNCTION_WORD_FRACTION * len(words)
