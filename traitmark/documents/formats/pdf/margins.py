"""Estimate the right margin at which each line wraps, which differs between columns and beside figures."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from traitmark.documents.formats.pdf.primitives import Box, Line

MAX_INDENT_POINTS = 50
# A space is about 0.25 em. The remainder allows for kerning and for an underestimated right margin.
SPACE_WIDTH_EMS = 0.4
_SENTENCE_END = re.compile("[.!?:\u2026][\"'\u201d\u2019)]*$")
_MIN_COLUMN_LINES = 5
_MAX_FIGURE_PADDING_POINTS = 24
_MIN_WRAPPED_LINE_WORDS = 3

type Margins = dict[Line, float]


def estimate_right_margins(lines: list[Line]) -> Margins:
    margins = _estimate_column_margins(lines)
    _narrow_beside_figures(lines, margins)
    for block in list(_find_narrow_blocks(lines, margins)):
        _narrow_block(block, margins)
    return margins


def ends_sentence(line: Line) -> bool:
    return bool(_SENTENCE_END.search(line.text))


def is_mid_sentence(line: Line, next_line: Line) -> bool:
    return not ends_sentence(line) and next_line.text[:1].islower()


def compute_unused_width(line: Line, next_line: Line, margins: Margins) -> float:
    """Return the width left if the first word of `next_line` were appended. It is negative for a wrapped line."""
    return margins[line] - line.right - next_line.first_word_width - SPACE_WIDTH_EMS * line.size


def _estimate_column_margins(lines: list[Line]) -> Margins:
    """Lines with similar left coordinates form a column. Other lines, such as titles, use the page's margin."""
    right_by_left: dict[int, float] = {}
    for line in lines:
        right_by_left[round(line.left)] = max(line.right, right_by_left.get(round(line.left), 0.0))
    line_counts = Counter(round(line.left) for line in lines)
    max_right = max(right_by_left.values())
    if not any(is_mid_sentence(*pair) for pair in pairwise(lines)):
        # Possibly no line was wrapped, so the line widths do not determine the margin.
        return dict.fromkeys(lines, max(max_right, lines[0].page.width - 1.5 * min(right_by_left)))
    margin_by_left = {}
    for left in right_by_left:
        nearby_lefts = [
            candidate
            for candidate in range(left - MAX_INDENT_POINTS, left + MAX_INDENT_POINTS)
            if candidate in right_by_left
        ]
        margin_by_left[left] = (
            max(map(right_by_left.__getitem__, nearby_lefts))
            if sum(map(line_counts.__getitem__, nearby_lefts)) >= _MIN_COLUMN_LINES
            else max_right
        )
    return {line: margin_by_left[round(line.left)] for line in lines}


def _narrow_beside_figures(lines: list[Line], margins: Margins) -> None:
    lines_by_figure: defaultdict[tuple[int, Box], list[Line]] = defaultdict(list)
    for line in lines:
        for figure in line.page.figures:
            if line.right <= figure.left + 1 < margins[line] and line.is_beside(figure):
                lines_by_figure[line.page.number, figure].append(line)
    for (_, figure), adjacent_lines in lines_by_figure.items():
        margin = max(figure.left - _MAX_FIGURE_PADDING_POINTS, *(line.right for line in adjacent_lines))
        for line in adjacent_lines:
            margins[line] = min(margins[line], margin)


def _find_narrow_blocks(lines: list[Line], margins: Margins) -> Iterator[list[tuple[Line, Line]]]:
    """Yield each run of aligned lines that stop short of their margin, with each line paired with its successor."""
    block: list[tuple[Line, Line]] = []
    for line, next_line in pairwise(lines):
        is_short = margins[line] - line.right > 4 * line.size
        if block and not (
            is_short
            and abs(line.left - block[-1][0].left) < MAX_INDENT_POINTS
            and abs(line.size - block[-1][0].size) < 1
        ):
            yield block
            block = []
        if is_short:
            block.append((line, next_line))
    yield block


def _narrow_block(block: list[tuple[Line, Line]], margins: Margins) -> None:
    """Sentences that wrap at one width indicate a column under a wide title, a quotation or text beside a shape."""
    wrapped_pairs = [
        (line, next_line)
        for line, next_line in block
        if is_mid_sentence(line, next_line) and len(line.words) >= _MIN_WRAPPED_LINE_WORDS
    ]
    if len(wrapped_pairs) < max(2, 0.3 * len(block)):
        return
    widest_line = max((line for line, _ in wrapped_pairs), key=lambda line: line.right)
    margin = max(line.right for line, _ in block if line.right < widest_line.right + 2 * widest_line.size)
    narrowed = {line: max(margin, line.right) for line, _ in block if line.right <= margin}
    if sum(compute_unused_width(*pair, narrowed) <= 0 for pair in wrapped_pairs) >= 0.8 * len(wrapped_pairs):
        margins.update(narrowed)
