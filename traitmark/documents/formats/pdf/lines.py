"""Group the glyphs of a page into words and lines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import regex

from traitmark.documents.formats.pdf.primitives import Glyph, Line, Page, Word, join_glyphs

_BULLET = regex.compile(r"[\u2022\u2023\u2043\u25a0-\u25ff\p{Co}\ufffd]")
_NUMBERING = re.compile(r"\(?([0-9]{1,2}|[A-Za-z]|[ivxIVX]{2,4})[.)]|[-o\u00b7\u2013]")
# The narrowest spaces, in condensed or justified text, are 0.15 em. Kerning and rounded positions stay below this.
_MIN_SPACE_EMS = 0.125
# In a row whose spaces are only gaps, kerning narrows some, and so does the overhang in PDFium's box of an "f".
_MIN_KERNED_SPACE_EMS = 0.09
_MIN_SPACE_AFTER_OVERHANG_EMS = 0.065
_MAX_HYPHEN_GAP_EMS = 1
_MIN_GAPS_FOR_LETTER_SPACING = 8
_COMBINING_ACCENTS = dict(
    zip(
        "`\u00b4\u02c6\u02dc\u00af\u02d8\u02d9\u00a8\u02da\u02c7\u00b8\u02db",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c\u0327\u0328",
        strict=True,
    )
)


def extract_lines(page: Page) -> list[Line]:
    """Return lines in content stream order, which is the editor's reading order, including across columns."""
    page_letter_spacing = _estimate_letter_spacing(page.glyphs, 0.0)
    lines = []
    for row in _split_rows(_compose_accents(page.glyphs)):
        words = _split_words(row, _estimate_letter_spacing(row, page_letter_spacing))
        if words:
            lines.append(Line(page, words, has_trailing_space=row[-1].text == " "))
    return lines


def remove_list_marker(line: Line) -> Line:
    """Automatic numbering is followed by a tab, whereas a typed number is followed by a normal space."""
    if len(line.words) < 2:
        return line
    marker, word, *following_words = line.words
    space_width = following_words[0][0].left - word[-1].right if following_words else 0.3 * word[0].size
    is_tab_separated = word[0].left - marker[-1].right > 1.5 * space_width
    if is_tab_separated and (_BULLET.fullmatch(join_glyphs(marker)) or _NUMBERING.fullmatch(join_glyphs(marker))):
        return replace(line, words=line.words[1:], starts_list_item=True)
    return line


def _compose_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """TeX draws an accented letter as a spacing accent and a letter at the same position."""
    composed = glyphs[:1]
    for glyph in glyphs[1:]:
        accent, letter = (glyph, composed[-1]) if glyph.text in _COMBINING_ACCENTS else (composed[-1], glyph)
        if (
            accent.text in _COMBINING_ACCENTS
            and letter.text.isalpha()
            and letter.left < (accent.left + accent.right) / 2 < letter.right
            and abs(letter.baseline - accent.baseline) < letter.size / 2
        ):
            text = unicodedata.normalize("NFC", letter.text.replace("\u0131", "i") + _COMBINING_ACCENTS[accent.text])
            composed[-1] = letter._replace(text=text, after_generated_space=composed[-1].after_generated_space)
        else:
            composed.append(glyph)
    return composed


def _split_rows(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    row: list[Glyph] = []
    for glyph in glyphs:
        if row and (
            abs(glyph.baseline - row[-1].baseline) > 0.7 * max(glyph.size, row[-1].size)
            # Word draws a line number after its line.
            or (glyph.text.isdigit() and glyph.right < row[0].left - glyph.size / 2 and row[0].text.isascii())
        ):
            yield row
            row = []
        row.append(glyph)
    if row:
        yield row


def _estimate_letter_spacing(glyphs: list[Glyph], default: float) -> float:
    """Return the usual gap between the letters of a word, in ems."""
    gaps = sorted(
        (current.left - previous.right) / current.size
        for previous, current in pairwise(glyphs)
        if " " not in (previous.text, current.text)
    )
    # A gap of half an em separates table cells or single letters.
    if len(gaps) < _MIN_GAPS_FOR_LETTER_SPACING or gaps[len(gaps) // 2] > 0.5:
        return default
    return max(0.0, gaps[len(gaps) // 2])


def _split_words(row: list[Glyph], letter_spacing: float) -> list[Word]:
    """PDFium omits a space that is a text object of its own, and generates one only for a wide gap."""
    gaps = [
        (glyph.left - previous.right) / max(glyph.size, previous.size) - letter_spacing
        if " " not in (previous.text, glyph.text)
        else 0.0
        for previous, glyph in pairwise(row)
    ]
    has_implicit_spaces = sum(gap > _MIN_SPACE_EMS for gap in gaps) >= 2
    # LibreOffice positions an automatic hyphen apart from its syllable, at the margin.
    if gaps and row[-1].text == "-" and gaps[-1] < _MAX_HYPHEN_GAP_EMS and not has_implicit_spaces:
        gaps[-1] = 0.0
    words: list[Word] = [[]]
    for glyph, gap in zip(row, [0.0, *gaps], strict=True):
        if words[-1] and (glyph.text == " " or _is_word_boundary(words[-1][-1], glyph, gap, has_implicit_spaces)):
            words.append([])
        if glyph.text != " ":
            words[-1].append(glyph)
    return [word for word in words if word]


def _is_word_boundary(previous: Glyph, glyph: Glyph, gap: float, has_implicit_spaces: bool) -> bool:
    if gap > _MIN_SPACE_EMS or (glyph.after_generated_space and gap < -1):
        return True
    min_gap = _MIN_SPACE_AFTER_OVERHANG_EMS if previous.text[-1] in "fALPTY" else _MIN_KERNED_SPACE_EMS
    return has_implicit_spaces and glyph.text.isalnum() and gap > min_gap
