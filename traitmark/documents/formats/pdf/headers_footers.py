"""Remove running headers, footers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from traitmark.documents.formats.pdf.margins import ends_sentence
from traitmark.documents.formats.pdf.primitives import Line, compute_body_size
from traitmark.domain.extraction import ExcludedPart

_EDGE_HEIGHT_FRACTION = 0.14
_MAX_EDGE_LINES = 6
_MAX_FIELD_WORDS = 5
# Word and Google Docs place headers 36 points from the page edge, and the body 72 points.
_MARGIN_POINTS = 54
_DEFAULT_MARGIN_POINTS = 72
# LaTeX leaves a margin of up to a fifth of the page below its page number.
_PAGE_NUMBER_HEIGHT_FRACTION = 0.25
_STANDALONE_PAGE_NUMBER = re.compile(
    r"\W{0,2}(page |p\. ?)?\d{1,3}( ?(/|of) ?\d{1,3})?( ?[-\u2013)\]])?", re.IGNORECASE
)
_PAGE_LABEL = re.compile(r"\bPage \W?\s?\d{1,3}( of \d{1,3})?$|^\d{1,3} \| ?P ?a ?g ?e$")
# A letter's greeting or closing, or a sentence with a personal pronoun.
_STUDENT_LINE = re.compile(r",$|^(?:dear|hello|hi|thank)\b|^i\b|\b(?:we|they|he|she|it|my)\b", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


class _BodyFormat(NamedTuple):
    left_margin: float
    size: float
    line_distance: float


def remove_headers_and_footers(lines: list[Line]) -> tuple[list[Line], list[ExcludedPart]]:
    # Tagged headers and footers are already excluded, and must not affect the layout of the body.
    lines = [line for line in lines if line.text or line.words[0][0].exclusion != "header_footer"]
    visible_lines = [line for line in lines if line.text]
    edges_by_page = [
        list(_find_edge_lines(list(page_lines))) for _, page_lines in groupby(visible_lines, key=lambda line: line.page)
    ]
    repeat_counts = Counter(
        key
        for page_edges in edges_by_page
        for key in {_build_repeat_key(line) for edge_lines, _ in page_edges for line in edge_lines}
    )
    line_distances = Counter(round(below.baseline - above.baseline, 1) for above, below in pairwise(visible_lines))
    body = _BodyFormat(
        left_margin=min((line.left for line in visible_lines if len(line.words) > 8), default=_DEFAULT_MARGIN_POINTS),
        size=compute_body_size(visible_lines),
        line_distance=max(line_distances, key=line_distances.__getitem__, default=0.0),
    )
    excluded_lines = dict.fromkeys(
        line
        for page_edges in edges_by_page
        for edge_lines, inward_lines in page_edges
        for line in _find_headers_and_footers(edge_lines, inward_lines, repeat_counts, body)
    )
    parts = [ExcludedPart("header_footer", text) for text in dict.fromkeys(line.text for line in excluded_lines)]
    return [line for line in lines if line not in excluded_lines], parts


def _find_edge_lines(lines: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Yield, for the top and bottom edges, the lines near the edge and all lines ordered from that edge inward."""
    height = lines[0].page.height
    top_down_lines = sorted(lines, key=lambda line: line.baseline)
    yield (
        [line for line in top_down_lines[:_MAX_EDGE_LINES] if line.baseline < _EDGE_HEIGHT_FRACTION * height],
        top_down_lines,
    )
    bottom_up_lines = top_down_lines[::-1]
    yield (
        [
            line
            for line in bottom_up_lines[:_MAX_EDGE_LINES]
            if height - line.baseline
            < height * (_PAGE_NUMBER_HEIGHT_FRACTION if line.text.isdigit() else _EDGE_HEIGHT_FRACTION)
        ],
        bottom_up_lines,
    )


def _build_repeat_key(line: Line) -> tuple[str, int]:
    return _DIGITS.sub("0", line.text), round(line.baseline / 2)


def _find_headers_and_footers(
    edge_lines: list[Line], inward_lines: list[Line], repeat_counts: Counter[tuple[str, int]], body: _BodyFormat
) -> list[Line]:
    """Return the leading `edge_lines` that are not body text, including any between a page number and the edge."""
    excluded_count = 0
    for index, line in enumerate(edge_lines):
        line_distance = abs(inward_lines[index + 1].baseline - line.baseline) if index + 1 < len(inward_lines) else 0.0
        is_separated = line_distance > 1.5 * line.size
        # A repeated paragraph can start two pages with the same line, but that line has full width.
        is_running_header = repeat_counts[_build_repeat_key(line)] > 1 and (
            (is_separated and abs(line_distance - body.line_distance) > 0.5)
            or line.right - line.left < 0.6 * line.page.width
        )
        in_margin = _measure_edge_distance(line) < _MARGIN_POINTS < body.left_margin
        is_isolated_footer = (
            line.baseline > line.page.height / 2
            and line_distance > 6 * line.size
            and (len(line.text) < 60 or in_margin)
            and not any(figure.bottom > line.baseline - line_distance for figure in line.page.figures if not in_margin)
        )
        # A one-page document cannot repeat its header, so its formatting must differ from that of body text.
        has_header_format = is_separated and (
            (_has_tab_stops(line) and not _has_tab_stops(inward_lines[index + 1]))
            or (in_margin and (line.size < body.size - 0.4 or _is_short_and_detached(line, line_distance)))
        )
        if index == excluded_count and (
            is_running_header or _is_page_number(line) or is_isolated_footer or has_header_format
        ):
            excluded_count += 1
        elif is_separated and ((in_margin and _is_label(line)) or (_is_page_number(line) and _is_label(edge_lines[0]))):
            excluded_count = index + 1
    if edge_lines and edge_lines[0].page.number == 1:
        excluded_count = max(excluded_count, _count_block_lines(edge_lines, inward_lines, body))
    return edge_lines[:excluded_count]


def _count_block_lines(edge_lines: list[Line], inward_lines: list[Line], body: _BodyFormat) -> int:
    """Return the line count of a header or footer of several short lines that starts in the margin, or 0."""
    if not _measure_edge_distance(edge_lines[0]) < _MARGIN_POINTS < body.left_margin:
        return 0
    is_header = edge_lines[0].baseline < edge_lines[0].page.height / 2
    distinct_count = 0
    for index, (line, next_line) in enumerate(zip(edge_lines, inward_lines[1:], strict=False)):
        is_short = line.right - line.left < 0.6 * line.page.width or _has_tab_stops(line)
        if not is_short or _STUDENT_LINE.search(line.text) or (ends_sentence(line) and not index):
            break
        line_distance = abs(next_line.baseline - line.baseline)
        if index and line_distance > (1.5 if is_header else 2.6) * line.size:
            return index + 1
        # A tall header pushes the body down and leaves no gap, so only its format distinguishes it.
        is_distinct = line.size < body.size - 0.4 or line.left > line.page.width / 2 or _has_tab_stops(line)
        distinct_count += is_distinct and distinct_count == index
    return distinct_count if distinct_count > 1 else 0


def _measure_edge_distance(line: Line) -> float:
    return min(line.baseline, line.page.height - line.baseline)


def _has_tab_stops(line: Line) -> bool:
    """Return whether `line` consists of short left, center or right fields, none of which continues a sentence."""
    field_starts = [
        index
        for index, (previous_word, word) in enumerate(pairwise(line.words), 1)
        if word[0].left - previous_word[-1].right > 5 * line.size
    ]
    return (
        bool(field_starts)
        and all(
            end - start <= _MAX_FIELD_WORDS and not line.words[start][0].text.islower()
            for start, end in pairwise([0, *field_starts, len(line.words)])
        )
        and not any(map(line.is_beside, line.page.figures))
    )


def _is_short_and_detached(line: Line, line_distance: float) -> bool:
    return len(line.text) < 60 and line_distance > 2.6 * line.size and not line.text[:1].islower()


def _is_label(line: Line) -> bool:
    return len(line.text) < 60 and not line.text.endswith((".", "!", "?")) and not line.text[:1].islower()


def _is_page_number(line: Line) -> bool:
    follows_surname = line.left > line.page.width / 2 and line.text.endswith(f" {line.page.number}")
    return follows_surname or bool(_STANDALONE_PAGE_NUMBER.fullmatch(line.text) or _PAGE_LABEL.search(line.text))
