"""Remove footnotes and endnotes, and the superscript references to them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from traitmark.documents.formats.pdf.primitives import Glyph, Line, Page, compute_body_size, join_glyphs
from traitmark.domain.extraction import ExcludedPart

# Word numbers endnotes with roman numerals.
_MARKER = r"\d{1,3}|[ivx]{1,5}|[*\u2217\u2020\u2021]{1,3}"
_REFERENCE = re.compile(rf"\[?({_MARKER})(,({_MARKER}))*\]?")
_NOTE_START = re.compile(rf"\[?({_MARKER})[\].)]?")
# An exponent follows a number or a unit, as in 10² or km².
_EXPONENT_BASE = re.compile(r"\b(?<![,.'\u2019])(\d{1,3}|[b-z]|[kcm]m|ft)$")
_SIZE_TOLERANCE_POINTS = 0.4
_MAX_SUPERSCRIPT_SIZE_RATIO = 0.9


def remove_footnotes(lines: list[Line]) -> tuple[list[Line], list[ExcludedPart]]:
    body_size = compute_body_size(lines)
    body_lines: list[Line] = []
    notes: list[list[Line]] = []
    # The markers that the body has referenced, and whose notes have not been found yet.
    pending_markers: set[str] = set()
    previous_line = None
    # Some editors draw a page's notes before its body.
    markers_by_page: defaultdict[Page, set[str]] = defaultdict(set)
    for line in lines:
        references = [reference for reference in _find_references(line) if reference[0] is not line.words[0][0]]
        markers_by_page[line.page] |= _get_markers(references)
    for line in lines:
        pending_markers |= markers_by_page.pop(line.page, set())
        follows_note = bool(notes) and notes[-1][-1] is previous_line
        marker = _get_note_marker(line, body_size)
        if marker in pending_markers and (follows_note or _is_set_apart(line, previous_line, body_size)):
            pending_markers.remove(marker)
            notes.append([line])
        elif notes and _continues_note(notes[-1][-1], line, previous_line, body_size):
            notes[-1].append(line)
        else:
            references = list(_find_references(line))
            pending_markers |= _get_markers(references)
            body_lines.append(_exclude_references(line, references))
        previous_line = line
    return body_lines, [ExcludedPart("footnote", " ".join(line.text for line in note)) for note in notes]


def _is_superscript(glyph: Glyph, line: Line) -> bool:
    return glyph.size < _MAX_SUPERSCRIPT_SIZE_RATIO * line.size and line.baseline - glyph.baseline > 0.15 * line.size


def _find_references(line: Line) -> Iterator[list[Glyph]]:
    max_size = _MAX_SUPERSCRIPT_SIZE_RATIO * line.size
    if not any(glyph.size < max_size for word in line.words for glyph in word):
        return
    for word in line.words:
        base = ""
        for is_superscript, run in groupby(word, key=lambda glyph: _is_superscript(glyph, line)):
            glyphs = list(run)
            text = join_glyphs(glyphs)
            if is_superscript and _REFERENCE.fullmatch(text) and not _EXPONENT_BASE.search(base):
                yield glyphs
            base = text


def _get_markers(references: list[list[Glyph]]) -> set[str]:
    return set(re.findall(_MARKER, " ".join(map(join_glyphs, references))))


def _exclude_references(line: Line, references: list[list[Glyph]]) -> Line:
    if not references:
        return line
    excluded = {glyph for reference in references for glyph in reference}
    words = [
        [glyph._replace(exclusion="footnote") if glyph in excluded else glyph for glyph in word] for word in line.words
    ]
    return replace(line, words=words)


def _get_note_marker(line: Line, body_size: float) -> str | None:
    first_word = line.words[0]
    superscript = [glyph for glyph in first_word if _is_superscript(glyph, line)]
    if superscript[:1] == first_word[:1]:
        match = _NOTE_START.fullmatch(join_glyphs(superscript))
    elif _is_smaller(line, body_size):
        match = re.match(rf"{_NOTE_START.pattern}(?![a-z\d])", line.text)
    else:
        return None
    return match[1] if match else None


def _is_smaller(line: Line, body_size: float) -> bool:
    return line.size < body_size - _SIZE_TOLERANCE_POINTS


def _is_set_apart(line: Line, previous_line: Line | None, body_size: float) -> bool:
    return (
        previous_line is None
        or _is_smaller(line, body_size)
        or not 0 < line.baseline - previous_line.baseline < 1.5 * line.size
    )


def _continues_note(note_line: Line, line: Line, previous_line: Line | None, body_size: float) -> bool:
    if abs(line.size - note_line.size) > _SIZE_TOLERANCE_POINTS:
        return False
    if line.page is note_line.page and line.baseline > note_line.baseline:
        return previous_line is note_line
    # A long note continues at the bottom of the next page or column. Endnotes continue at its top.
    return (
        _is_smaller(line, body_size)
        and line.page.number <= note_line.page.number + 1
        and note_line.baseline > 0.75 * note_line.page.height
        and (previous_line is note_line or line.baseline > line.page.height / 2)
        and line.text[:1].islower()
    )
