"""Remove the line numbers that an editor prints in a margin."""

from bisect import bisect_left
from dataclasses import replace
from itertools import groupby, pairwise

from traitmark.documents.formats.pdf.primitives import Line, Word, join_glyphs
from traitmark.domain.extraction import ExcludedPart

# A header or a wide title may extend into the margin.
_MAX_OVERLAPPING_LINE_FRACTION = 0.1


def remove_line_numbers(lines: list[Line]) -> tuple[list[Line], list[ExcludedPart]]:
    numbers = [
        word for _, page_lines in groupby(lines, key=lambda line: line.page) for word in _find_numbers(list(page_lines))
    ]
    values = [int(join_glyphs(word)) for word in numbers]
    # Numbering may restart on each page. Editors number every line, or every second, fifth or tenth.
    step_count = sum(second - first in (1, 2, 5, 10) for first, second in pairwise(values))
    if step_count < max(1, len(values) // 2):
        return lines, []
    number_ids = set(map(id, numbers))
    remaining_lines = [
        replace(line, words=words)
        for line in lines
        if (words := [word for word in line.words if id(word) not in number_ids])
    ]
    return remaining_lines, [ExcludedPart("line_numbers", " ".join(map(str, values)))]


def _find_numbers(lines: list[Line]) -> list[Word]:
    """Return the numbers on one page that have almost no text above or below them."""
    candidates, lefts, rights = [], [], []
    for line in lines:
        words = list(line.words)
        for index in (0, -1):
            if words and _is_number(words[index]):
                candidates.append(words.pop(index))
        if words:
            lefts.append(words[0][0].left)
            rights.append(words[-1][-1].right)
    lefts.sort()
    rights.sort()

    def count_overlapping_lines(word: Word) -> int:
        padding = 0.4 * word[0].size
        return bisect_left(lefts, word[-1].right + padding) - bisect_left(rights, word[0].left - padding)

    numbers = [
        word for word in candidates if count_overlapping_lines(word) <= _MAX_OVERLAPPING_LINE_FRACTION * len(lefts)
    ]
    # Short lines leave the right of a page empty, so a number there must be aligned with another.
    edges = sorted(edge for word in numbers for edge in {word[0].left, word[-1].right})

    def is_aligned(edge: float) -> bool:
        return bisect_left(edges, edge + 0.5) - bisect_left(edges, edge - 0.5) > 1

    return [
        word
        for word in numbers
        if lefts and (word[-1].right < lefts[0] or is_aligned(word[0].left) or is_aligned(word[-1].right))
    ]


def _is_number(word: Word) -> bool:
    text = join_glyphs(word)
    return len(text) <= 4 and text.isascii() and text.isdigit()
