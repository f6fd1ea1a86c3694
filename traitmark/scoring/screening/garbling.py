"""Detecting text that software damaged, which would otherwise be scored as the student's mistakes.

A weak speller's errors vary. Damage is systematic: it uses characters that nobody types, or one rule explains it.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import pairwise

import regex

from traitmark.scoring.screening.lexicon import load_lexicon

_ENCODING_REASON = (
    "Some characters are garbled, because of the text's encoding or a PDF's font. "
    "Ask for the essay as a Word (.docx) file, or as text saved in UTF-8."
)
_LIGATURE_REASON = (
    'Letter pairs such as "ti" or "fi" are garbled, as happens to ligatures in a PDF. '
    "Ask for the document that the essay was written in."
)
_SPACING_REASON = (
    "The spaces between words are garbled, as happens in text copied from a PDF. "
    "Ask for the document that the essay was written in."
)

_NEGATED_VERB = r"(?:don|doesn|didn|isn|aren|wasn|weren|won|can|couldn|wouldn|shouldn|haven|hasn)"
_CONTRACTED_WORD = r"(?:it|that|there|he|she|what|let|i|you|we|they)"
_CERTAIN_DAMAGE = regex.compile(
    rf"""[!-~]\ufffd|\ufffd[!-~]
    # A ligature as a private character (but not a symbol font's bullet), a detached accent or a rare letter.
    |[a-z\ ][\p{{Co}}--[\uf020-\uf0ff]][a-z]|\ [\u0306\u0307\u030a\u030b\u0328][a-z]
    |[a-z][\u019f\u01a9]|[\u019f\u01a9][a-z]
    # An apostrophe in another encoding. A multibyte encoding consumes the next letter too.
    |\b(?i:{_NEGATED_VERB})[^\x00-\x7f\p{{Emoji}}\u3001\u3002][^\s]{{0,3}}(?:\ \p{{M}})?(?:t\b|(?<=\p{{Han}}))
    |\b(?i:{_CONTRACTED_WORD})(?:\u00ed(?:s|m|d|ll|re|ve)|[\u6200-\u62ff][le]?)\b
    |[A-Za-z][\u00d5\u00c6](?<=[a-zI].)(?:s|m|d|ll|re|ve)\b
    # Quotation marks and apostrophes of UTF-8, GBK, EUC-KR, Big5 and Shift-JIS in a single-byte encoding.
    |\u00e2\u20ac|\u0393\u00c7|\u00b0[\u00df\u00b6\u00ae]|[\u9225\u7ab6]
    |\u00a1(?:[\u00b0\u00b1\u00a5\u00a6\u00a7\u00ae]|\ \p{{M}})|\u00c5[efgh](?![a-z]{{3}})""",
    regex.VERBOSE | regex.V1,
)
# A symbol, a detached accent, a capital or a foreign letter inside an English word, or a Windows quotation mark read as
# Mac Roman. Students type a diaeresis as a quotation mark.
_LIKELY_DAMAGE = regex.compile(
    r"""[a-z][[\p{S}\p{No}\u00a7\u00b6\u2020\u2021]--[\p{ASCII}\p{Emoji}\p{Sc}\u00b0\u2190-\u21ff]][a-z]
    |\ [\p{M}--\u0308][a-z]
    |[a-z][\p{Lu}--\p{ASCII}]|[a-z][\p{Greek}\p{Cyrillic}\u0180-\u019e\u01a9-\u01ae]|\p{Cyrillic}[a-z]
    |[a-z]\u00eds\b(?<!pa\u00eds|lu\u00eds)|\ \u00ec[A-Za-z]|[.,?!]\u00ee""",
    regex.VERBOSE | regex.V1,
)
_MIN_LIKELY_DAMAGE_COUNT = 2
_ESCAPE_SEQUENCE = re.compile(r"\(cid:\d+\)|=E2=80=|%E2%80%9\w[a-z]{1,2} |\\u20[12]\w|\\xe2\\x80")
# Saving as ASCII replaces a curly apostrophe with a question mark.
_REPLACED_APOSTROPHE = re.compile(r"\?(?:(?<=n\?)\?{0,2}t|(?<=[A-Za-z]\?)\?{0,2}(?:s|m|ll|re|ve)) ")

# A font's ligatures are damaged together, and then the first ones of their group appear nowhere in the text.
_LIGATURE_GROUPS = {("ti",): ("ti", "tt", "ft", "tf", "tti"), ("fi", "fl"): ("fi", "fl", "ff", "ffi", "ffl", "ft")}
# The total length of the words that one replacement must explain. A short word is often explained by chance.
_MIN_SYMBOL_LIGATURE_CHARACTERS, _MIN_LETTER_LIGATURE_CHARACTERS = 5, 14
_COMMON_IDF = 5.5  # in one essay of 250
_MAX_WORD_CHARACTERS = 30
_FREQUENT_IDF = 3.5  # in one essay of 33
_F_LIGATURE = re.compile("ff[il]?|f[il]")
# Without "fi", "find" and "fix" become fragments that students also type, though not where a verb belongs.
_TRUNCATED_VERB = re.compile(r" (?:to|can|could|will|would|might|not|I|you|we|they) (?:nd|x) ")
_MIN_DROPPED_FORM_CHARACTERS = 3
_SPACE_AFTER_LIGATURE = re.compile(r"f[fil] ")
_LETTER_AFTER_LIGATURE = re.compile(r"f(?:f?[il]|f(?![il]))[a-z]")
# A join of two whole words is stronger evidence than the looser matches that the second pair of limits counts.
_MIN_WORD_JOINS, _MIN_WORD_JOIN_FRACTION = 4, 0.015
_MIN_SPACING_ERRORS, _MIN_SPACING_ERROR_FRACTION = 8, 0.025


def get_encoding_damage_reason(text: str) -> str | None:
    """Check the characters of canonical `text`, which may be in any language."""
    if not text.isascii() and (
        _CERTAIN_DAMAGE.search(text) or len(_LIKELY_DAMAGE.findall(text)) >= _MIN_LIKELY_DAMAGE_COUNT
    ):
        return _ENCODING_REASON
    if any(marker in text for marker in ("(cid:", "=E2", "%E2", "\\")) and _ESCAPE_SEQUENCE.search(text):
        return _ENCODING_REASON
    if "'" not in text and _REPLACED_APOSTROPHE.search(text):
        return _ENCODING_REASON
    return None


def get_word_damage_reason(text: str, words: list[str]) -> str | None:
    """Check canonical English `text`, whose lowercase words are `words`."""
    for absent_ligatures, ligatures in _LIGATURE_GROUPS.items():
        if not any(ligature in text for ligature in absent_ligatures) and _has_damaged_ligatures(text, ligatures):
            return _LIGATURE_REASON
    if _has_dropped_ligature(text, words) or _has_split_ligatures(text, words):
        return _LIGATURE_REASON
    return _SPACING_REASON if _has_damaged_spacing(words) else None


@cache
def _load_common_words(max_idf: float = _COMMON_IDF) -> frozenset[str]:
    lexicon = load_lexicon()
    is_common = (lexicon.idf < max_idf).tolist()
    return frozenset(
        word
        for word, index in lexicon.word_indices.items()
        if is_common[index] and (len(word) > 1 or word in ("a", "i"))
    )


@cache
def _index_ligature_contexts(ligatures: tuple[str, ...]) -> dict[tuple[str, str], str]:
    """Map the letters before and after a ligature in a common word to the ligature."""
    return {
        (word[: match.start()], word[match.end() :]): ligature
        for word in sorted(_load_common_words())
        for ligature in ligatures
        if ligature in word
        for match in re.finditer(ligature, word)
    }


@cache
def _load_dropped_forms() -> frozenset[str]:
    """Return what remains of common words without their f-ligatures, such as "rst", unless students write it too."""
    forms = {_F_LIGATURE.sub("", word) for word in _load_common_words()}.difference(load_lexicon().word_indices)
    return frozenset(form for form in forms if len(form) >= _MIN_DROPPED_FORM_CHARACTERS)


def _has_dropped_ligature(text: str, words: list[str]) -> bool:
    """If no "fi" or "fl" remains, one word is enough: a speller does not omit both letters."""
    if "fi" in text or "fl" in text:
        return False
    return not _load_dropped_forms().isdisjoint(words) or bool(_TRUNCATED_VERB.search(text))


def _has_split_ligatures(text: str, words: list[str]) -> bool:
    """Return whether a space follows every f-ligature, and splits a word, as in "eff ort"."""
    if _LETTER_AFTER_LIGATURE.search(text) or not _SPACE_AFTER_LIGATURE.search(text):
        return False
    common_words = _load_common_words()
    return any(
        first.endswith(("ff", "fi", "fl")) and first not in common_words and first + second in common_words
        for first, second in pairwise(words)
    )


def _has_damaged_ligatures(text: str, ligatures: tuple[str, ...]) -> bool:
    """Return whether one replacement of a ligature by a character, a space or nothing explains several words."""
    common_words, contexts = _load_common_words(), _index_ligature_contexts(ligatures)
    tokens = [token.strip(".,") for token in text.split()]
    unknown_tokens = {
        token
        for token in set(tokens).difference(common_words)
        if token.lower() not in common_words and len(token) <= _MAX_WORD_CHARACTERS and not token.isupper()
    }
    explained_words: defaultdict[str, set[str]] = defaultdict(set)  # by replacement
    for token in unknown_tokens:
        word = token.lower()
        for index, character in enumerate(token):
            ligature = contexts.get((word[:index], word[index + 1 :]))
            # "diferent" is a misspelling, and so is a letter that replaces two in a short word.
            if ligature and character not in ligature and (len(word) > 3 or not character.islower()):
                is_typable = character.islower() or (index == 0 and character.isalnum())
                explained_words[character if is_typable else "symbol"].add(word)
            if len(word) > 1 and (ligature := contexts.get((word[:index], word[index:]))):
                explained_words[""].add(word[:index] + ligature + word[index:])
    for first, second in pairwise(tokens):
        if (first in unknown_tokens or second in unknown_tokens) and (
            ligature := contexts.get((first.lower(), second))
        ):
            explained_words[""].add(first.lower() + ligature + second)
    return sum(map(len, explained_words["symbol"])) >= _MIN_SYMBOL_LIGATURE_CHARACTERS or any(
        len(words) > 1 and sum(map(len, words)) >= _MIN_LETTER_LIGATURE_CHARACTERS for words in explained_words.values()
    )


def _has_damaged_spacing(words: list[str]) -> bool:
    """Return whether many distinct words are joined to the next, or split in two."""
    common_words = _load_common_words()
    unknown_words = set(words).difference(load_lexicon().word_indices)
    min_join_count = max(_MIN_WORD_JOINS, _MIN_WORD_JOIN_FRACTION * len(words))
    if len(unknown_words) >= min_join_count and _count_word_joins(unknown_words) >= min_join_count:
        return True
    min_error_count = max(_MIN_SPACING_ERRORS, _MIN_SPACING_ERROR_FRACTION * len(words))
    if len(unknown_words) < min_error_count:
        return False
    joined_count = sum(_is_concatenation(word, common_words) for word in unknown_words)
    split_words = {
        first + second for first, second in pairwise(words) if first in unknown_words or second in unknown_words
    }
    return max(joined_count, len(split_words & common_words)) >= min_error_count


def _count_word_joins(unknown_words: set[str]) -> int:
    """Count the words that consist of two common words of two letters or more, of which one is frequent."""
    common_words, frequent_words = _load_common_words(), _load_common_words(_FREQUENT_IDF)
    join_count = 0
    for word in unknown_words:
        for index in range(2, len(word) - 1) if 4 < len(word) <= _MAX_WORD_CHARACTERS else ():
            if (first := word[:index]) in common_words and word[index:] in (
                common_words if first in frequent_words else frequent_words
            ):
                join_count += 1
                break
    return join_count


def _is_concatenation(word: str, common_words: frozenset[str]) -> bool:
    return len(word) > _MAX_WORD_CHARACTERS or any(
        word[:index] in common_words
        and (
            word[index:] in common_words
            or any(
                word[index:end] in common_words and word[end:] in common_words
                for end in range(index + 3, len(word) - 2)
            )
        )
        for index in range(1, len(word))
    )
