"""Split lines into paragraphs by distinguishing hard line breaks from automatic wrapping."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from traitmark.documents.formats.pdf.dehyphenation import BREAK_CHARACTERS
from traitmark.documents.formats.pdf.margins import (
    MAX_INDENT_POINTS,
    SPACE_WIDTH_EMS,
    Margins,
    compute_unused_width,
    ends_sentence,
    estimate_right_margins,
    is_mid_sentence,
)
from traitmark.documents.formats.pdf.primitives import Line


@dataclass(frozen=True)
class _Layout:
    right_margins: Margins
    # The baseline distance within a paragraph, in ems.
    line_spacing: float
    # The width that a wrapped line may leave unused, in text that was wrapped by character count.
    unused_width_tolerance: float
    is_left_aligned: bool
    # Whether spacing or indents separate paragraphs, so that a short line alone is weak evidence of a break.
    marks_paragraphs: bool
    # Some editors retain the trailing space of a wrapped line, so its absence indicates a hard break.
    wraps_with_trailing_space: bool


def split_paragraphs(lines: list[Line]) -> list[list[Line]]:
    if not lines:
        return []
    layout = _measure_layout(lines)
    paragraphs = [[lines[0]]]
    for line, next_line, following_line in zip(lines, lines[1:], [*lines[2:], lines[-1]], strict=False):
        if _ends_paragraph(line, next_line, following_line, layout):
            paragraphs.append([])
        paragraphs[-1].append(next_line)
    visible_paragraphs = ([line for line in paragraph if line.text] for paragraph in paragraphs)
    return [paragraph for paragraph in visible_paragraphs if paragraph]


def _ends_paragraph(line: Line, next_line: Line, following_line: Line, layout: _Layout) -> bool:
    if next_line.starts_list_item:
        return True
    if _has_extra_spacing(line, next_line, layout.line_spacing) and not _surrounds_figure(line, next_line):
        return True
    if is_mid_sentence(line, next_line) and line.has_trailing_space:
        return False  # a short line here is beside a shape or in a block quotation
    is_indented = layout.is_left_aligned and _is_indented(line, next_line, following_line)
    # Consecutive paragraphs of one line have the same indent, so only the missing space shows the break.
    is_marked = is_indented or (layout.wraps_with_trailing_space and _lacks_trailing_space(line, layout.right_margins))
    if layout.marks_paragraphs and not is_marked and _is_unfinished(line, next_line, layout.right_margins):
        return False
    if compute_unused_width(line, next_line, layout.right_margins) > layout.unused_width_tolerance:
        return True
    if is_mid_sentence(line, next_line):
        # Unlike a hanging indent or a figure, a first-line indent lasts one line of a sentence that wraps.
        return (
            is_indented
            and not next_line.page.figures
            and abs(following_line.left - line.left) < 1
            and is_mid_sentence(next_line, following_line)
            and compute_unused_width(next_line, following_line, layout.right_margins) <= 0
        )
    return is_marked


def _has_extra_spacing(line: Line, next_line: Line, line_spacing: float) -> bool:
    return _compute_line_spacing(line, next_line) > line_spacing + 0.3


def _is_unfinished(line: Line, next_line: Line, right_margins: Margins) -> bool:
    """Return whether a long `line` stops within a sentence. Across pages, spacing is not available as evidence."""
    filled_fraction = (line.right - line.left) / max(1.0, right_margins[line] - line.left)
    return (
        not ends_sentence(line)
        and _compute_line_spacing(line, next_line) > 0
        and abs(line.size - next_line.size) < 0.5
        and filled_fraction > (0.5 if is_mid_sentence(line, next_line) else 0.8)
    )


def _surrounds_figure(line: Line, next_line: Line) -> bool:
    """Return whether a figure interrupts a sentence between the two lines."""
    return is_mid_sentence(line, next_line) and any(
        line.baseline - line.size < figure.top and figure.bottom < next_line.baseline + line.size
        for figure in line.page.figures
    )


def _is_indented(line: Line, next_line: Line, following_line: Line) -> bool:
    is_displaced = any(
        line.left < figure.right and (figure.left + figure.right) / 2 < next_line.left and next_line.is_beside(figure)
        for figure in next_line.page.figures
    )
    # A figure moves the left margin, so the line after `next_line` locates it, if that is also beside the figure.
    if is_displaced:
        return following_line.left > line.left + 2 * line.size and _has_indent(next_line, following_line)
    # A paragraph of one line is indented too, so only the line after `next_line` shows the margin.
    follows_single_line = (
        abs(next_line.left - line.left) < 1
        and ends_sentence(line)
        and is_mid_sentence(next_line, following_line)
        and not any(map(line.is_beside, line.page.figures))
    )
    return _has_indent(next_line, following_line if follows_single_line else line)


def _has_indent(line: Line, reference_line: Line) -> bool:
    return line.size / 2 < line.left - reference_line.left < 2 * MAX_INDENT_POINTS


def _measure_layout(lines: list[Line]) -> _Layout:
    right_margins = estimate_right_margins(lines)
    line_pairs = list(pairwise(lines))
    wrapped_pairs = [
        (line, next_line)
        for line, next_line in line_pairs
        if is_mid_sentence(line, next_line)
        and compute_unused_width(line, next_line, right_margins) < line.page.width / 5
    ]
    spacings = [spacing for pair in wrapped_pairs if (spacing := _compute_line_spacing(*pair))]
    spacings = spacings or [
        min((spacing for pair in line_pairs if (spacing := _compute_line_spacing(*pair))), default=0.0)
    ]
    unused_widths = [width for pair in wrapped_pairs if (width := compute_unused_width(*pair, right_margins)) > 0]
    space_flags = [
        not _lacks_trailing_space(line, right_margins)
        for line, _ in wrapped_pairs
        if not _is_full_width(line, right_margins)
    ]
    line_spacing = median(spacings)
    marked_break_count = sum(
        ends_sentence(line)
        and len(next_line.words) > 5
        and (_has_extra_spacing(line, next_line, line_spacing) or _has_indent(next_line, line))
        for line, next_line in line_pairs
    )
    return _Layout(
        right_margins=right_margins,
        line_spacing=line_spacing,
        marks_paragraphs=marked_break_count >= 2,
        unused_width_tolerance=1.5 * max(unused_widths) if len(unused_widths) > len(wrapped_pairs) / 5 else 0.0,
        is_left_aligned=Counter(round(line.left) for line in lines).most_common(1)[0][1] >= len(lines) / 3,
        wraps_with_trailing_space=bool(space_flags) and sum(space_flags) > 0.8 * len(space_flags),
    )


def _lacks_trailing_space(line: Line, right_margins: Margins) -> bool:
    return not (
        line.has_trailing_space
        or any(map(line.is_beside, line.page.figures))
        or line.text.endswith(BREAK_CHARACTERS)
        or _is_full_width(line, right_margins)
    )


def _is_full_width(line: Line, right_margins: Margins) -> bool:
    """Return whether less than one space fits between `line` and its right margin."""
    return right_margins[line] - line.right < SPACE_WIDTH_EMS * line.size


def _compute_line_spacing(line: Line, next_line: Line) -> float:
    """Return the baseline distance in ems, or 0 if `next_line` starts a page or a column."""
    if next_line.page is not line.page:
        return 0.0
    return max(0.0, next_line.baseline - line.baseline) / max(line.size, next_line.size)
