"""Exclude a list of references, with or without its heading."""

import re

import regex

from traitmark.documents.cleanup.draft import Draft
from traitmark.documents.cleanup.word_classes import ends_sentence, has_sentence_word, is_prose

_HEADING = re.compile(
    r"""(?:\d\.?\ )?(?:(?:my|list\ of|annotated|selected)\ )?
    (?:works?\ (?:cited|sited|consulted)(?:\ page)?|ref+er+ences?(?:\ (?:list|page))?|bibliograph?y|bibliograf[ií]a
    |referencias|(?:re)?sources?(?:\ (?:cited|used|consulted))?|citations?|(?:foot|end)notes?|notes|links|websites)
    \ ?(?::|\.?$)""",
    re.IGNORECASE | re.VERBOSE,
)
_URL = r"https?://|www\.|doi(?:\.org|:)"
_YEAR = r"\b(?:1[6-9]|20)\d\d\b"
_SOURCE_DETAIL = re.compile(rf"{_URL}|{_YEAR}|\.(?:com|org|edu|gov|net)\b|\b(?:pp?|vol|n\.d)\.|\bIbid\b")
_NAME = r"\p{Lu}[\p{L}'-]+"
_CITATION = regex.compile(
    rf"""(?:[-*\u2022]\ ?)?(?:
    (?:{_URL})\S+$|Ibid\b
    # APA and Harvard: Surname, A. B. (2020). Or: Organization. (2020).
    |{_NAME}(?:\ {_NAME})?,\ \p{{Lu}}\.[^()]{{0,120}}\((?:{_YEAR}|n\.d)
    |{_NAME}(?:\ [\p{{L}}&]+){{0,6}}\.\ \((?:{_YEAR}|n\.d)[^()]{{0,20}}\)\.
    # MLA and Chicago: Surname, Name. Title. Publisher, 2020.
    |{_NAME}(?:\ {_NAME})?,\ {_NAME}(?:\ \p{{Lu}}\w*)?(?:,?\ (?:and\ {_NAME}\ {_NAME}|et\ al))?\.
        \ .{{5,250}}[,.(]\ ?(?:\d+\ )?(?:\p{{Lu}}\w+\.?\ )?{_YEAR}
    # A Chicago note: Name Surname, Title (Publisher, 2020), 12.
    |{_NAME}(?:\ \p{{Lu}}[\p{{L}}.'-]*){{1,3}},\ "?\p{{Lu}}.{{5,200}}{_YEAR}\)[,:.]
    # MLA with no author: "Title." Site, 2020, URL.
    |"[^"]{{5,150}}\."\ \p{{Lu}}[^.]{{2,80}},\ .{{0,80}}(?:{_URL}|{_YEAR}[.,])
    )""",
    regex.VERBOSE,
)
_MAX_ENTRY_CHARACTERS = 450
_MIN_ESSAY_CHARACTERS = 400
_WRAPPED_LINE_LENGTHS = range(40, 135)


def is_citation(paragraph: str) -> bool:
    """Return whether `paragraph` has the form of a citation, even with no heading above it."""
    if len(paragraph) > _MAX_ENTRY_CHARACTERS or not (match := _CITATION.match(paragraph)):
        return False
    return not is_prose(paragraph) or not has_sentence_word(paragraph) or "(" in match[0][-8:]


def exclude_references(draft: Draft) -> None:
    paragraphs = draft.paragraphs
    start = next((index for index in range(1, len(paragraphs)) if _is_heading(paragraphs[index])), None)
    if start is None:
        start = end = len(paragraphs)
        while start > 1 and is_citation(paragraphs[start - 1]):
            start -= 1
        # After a short text, a link is more likely the subject of a covering note, which screening must see.
        if (
            start < end
            and re.match(_URL, paragraphs[start])
            and sum(map(len, paragraphs[:start])) < _MIN_ESSAY_CHARACTERS
        ):
            return
    else:
        end = start + 1
        while end < len(paragraphs) and (
            _is_entry(paragraphs[end]) or _continues_entry(*paragraphs[end - 1 : end + 1])
        ):
            end += 1
        # With no source detail and more text after it, this is a section of the essay.
        if end < len(paragraphs) and not any(map(_SOURCE_DETAIL.search, paragraphs[start:end])):
            return
    draft.exclude_paragraphs("references", range(start, end))


def _is_heading(paragraph: str) -> bool:
    match = _HEADING.match(paragraph)
    return bool(match and _is_entry(paragraph[match.end() :].strip()))


def _continues_entry(previous_line: str, line: str) -> bool:
    """Return whether `line` is the next line of a hard-wrapped entry."""
    return (
        len(previous_line) in _WRAPPED_LINE_LENGTHS
        and len(line) <= len(previous_line) + 20
        and not ends_sentence(previous_line)
        and not has_sentence_word(line)
    )


def _is_entry(paragraph: str) -> bool:
    if is_citation(paragraph):
        return True
    if len(paragraph) > _MAX_ENTRY_CHARACTERS:
        return False
    if _SOURCE_DETAIL.search(paragraph):
        return not (is_prose(paragraph) and has_sentence_word(paragraph)) or bool(re.search(_URL, paragraph))
    return not is_prose(paragraph) and not re.search(r"\b(?:I|i|we|you|is|are)\b|^[Tt]hank|^Sincerely", paragraph)
