"""Rejoin the lines of hard-wrapped paragraphs. Text with one paragraph per line is unchanged."""

import re
from dataclasses import dataclass
from itertools import pairwise

# Lines up to this width may have been wrapped in a proportional font, or be double-spaced.
_MAX_PAGE_WIDTH = 135
_MIN_WIDTH = 15
# In a proportional font, a full line can be shorter than the longest by this fraction.
_PROPORTIONAL_SLACK = 0.25
_MIN_INDENT = 2
_SENTENCE_END = re.compile(r"""[.?!]["'\u201d\u2019)]*$""")
_INNER_SENTENCE_END = re.compile(r"[.?!,] ")
_PARAGRAPH_OPENER = re.compile(
    r"(?:First|Second|Third|Last)(?:ly)?\b|Finally|In (?:conclusion|summary)|To (?:begin|conclude|sum)|All in all"
    r"|(?:Another|(?:My|The) (?:first|second|third|last|final)) (?:reason|example)"
)
# A bullet, a comment or a footnote.
_ITEM_MARKER = re.compile(r"[\u2022\u25cf\u25e6\u25aa]|\[(?:[a-z]|\d+)\] ?\w")


@dataclass(slots=True)
class _Line:
    raw_text: str
    text: str
    indent: int
    blank_lines_before: int


@dataclass(frozen=True)
class _Wrapping:
    width: int
    margin: int  # the indent of a line that continues a paragraph
    line_spacing: int  # the number of blank lines between the lines of one paragraph

    def measure_line(self, line: _Line) -> int:
        return len(line.text) + max(0, line.indent - self.margin)

    def measure_free_space(self, line: _Line, next_line: _Line) -> int:
        """Return the columns that would remain after appending the next word. Negative if it does not fit."""
        return self.width - self.measure_line(line) - 1 - len(next_line.text.split(maxsplit=1)[0])

    def is_separated(self, line: _Line) -> bool:
        return line.blank_lines_before > self.line_spacing or line.indent >= self.margin + _MIN_INDENT


def unwrap_lines(raw_lines: list[str]) -> tuple[list[str], bool]:
    """Return one line per paragraph, and whether a paragraph break may be missing or misplaced."""
    if not _may_be_wrapped(raw_lines):
        return raw_lines, False
    if _is_cut_inside_words(raw_lines, width := max(map(len, raw_lines))):
        return "".join(line if len(line) == width else line + "\n" for line in raw_lines).splitlines(), False
    lines = _parse_lines(raw_lines)
    for line_spacing in sorted({line.blank_lines_before for line in lines[1:]})[:2]:
        wrapping = _estimate_wrapping(lines, line_spacing)
        pairs = [(line, next_line) for line, next_line in pairwise(lines) if not wrapping.is_separated(next_line)]
        # The lines of a heading can resemble a wrapped paragraph, but they are a small part of the text.
        if sum(len(line.text) * (1 if len(line.text) <= 1.5 * wrapping.width else -1) for line in lines) < 0:
            continue
        has_separators = len(pairs) < len(lines) - 2
        if (slack := _detect_slack(wrapping, pairs, has_separators)) is not None:
            # A separator beside the first or last line may set off only a title or a signature.
            is_ambiguous = not any(map(wrapping.is_separated, lines[3:-1])) and any(
                _may_end_paragraph(*pair, wrapping, slack) for pair in pairs
            )
            return _join_lines(lines, wrapping, slack, has_separators), is_ambiguous
    return raw_lines, _has_wrapped_sentences(lines)


def _has_wrapped_sentences(lines: list[_Line]) -> bool:
    """Detect wrapping in too few lines to rejoin them safely: the longest lines stop inside a sentence."""
    wrapping = _Wrapping(max((len(line.text) for line in lines), default=0), margin=0, line_spacing=0)
    full_lines = [
        line
        for line, next_line in pairwise(lines)
        if not next_line.blank_lines_before
        and next_line.text[0].islower()
        and wrapping.measure_free_space(line, next_line) < 0
    ]
    return sum(not _SENTENCE_END.search(line.text[-4:]) for line in full_lines) >= 2


def _may_be_wrapped(raw_lines: list[str]) -> bool:
    """A fast check that rules out most essays: wrapped lines are short, or nearly as long as the longest."""
    lengths = list(map(len, raw_lines))
    if sum(_MIN_WIDTH <= length <= _MAX_PAGE_WIDTH + 20 for length in lengths) >= 3:
        return True
    min_full_length = max(lengths, default=0) - 30
    return sum(length >= min_full_length and next_length > 0 for length, next_length in pairwise(lengths)) >= 2


def _parse_lines(raw_lines: list[str]) -> list[_Line]:
    lines, blank_count = [], 0
    for raw_line in raw_lines:
        if text := raw_line.strip():
            indent = len(raw_line[: len(raw_line) - len(raw_line.lstrip())].expandtabs(4))
            lines.append(_Line(raw_line, text, indent, blank_count))
        blank_count = 0 if text else blank_count + 1
    return lines


def _estimate_wrapping(lines: list[_Line], line_spacing: int) -> _Wrapping:
    pairs = [(line, next_line) for line, next_line in pairwise(lines) if next_line.blank_lines_before <= line_spacing]
    margin = sorted(line.indent for line in lines)[len(lines) // 5]
    # Whether an indent counts toward the width depends on the program that wrapped the text.
    lengths = sorted(len(line.text) for line, next_line in pairs)
    # A URL or a pasted paragraph can exceed the width.
    upper_quartile = lengths[len(lengths) * 3 // 4]
    return _Wrapping(max(length for length in lengths if length <= upper_quartile + 10), margin, line_spacing)


def _detect_slack(wrapping: _Wrapping, pairs: list[tuple[_Line, _Line]], has_separators: bool) -> int | None:
    """Return the most free columns that a full line has, or None if the line breaks in `pairs` are the student's."""
    is_page_width = wrapping.width <= _MAX_PAGE_WIDTH
    if wrapping.width < _MIN_WIDTH or (wrapping.line_spacing and not is_page_width):
        return None
    # Short lines, such as a heading's, are no evidence either way.
    long_pairs = [pair for pair in pairs if len(pair[0].text) >= wrapping.width / 2]
    unfinished_pairs = [pair for pair in long_pairs if not _SENTENCE_END.search(pair[0].text[-4:])]
    if len(unfinished_pairs) < max(2, len(long_pairs) / 2):
        return None
    free_spaces = [wrapping.measure_free_space(*pair) for pair in unfinished_pairs]
    # A student who writes one sentence per line has no punctuation inside the lines.
    has_inner_punctuation = sum(bool(_INNER_SENTENCE_END.search(line.text)) for line, _ in unfinished_pairs) >= 2
    has_other_evidence = has_separators or (has_inner_punctuation and is_page_width)
    min_line_count = 2 if has_other_evidence and not wrapping.line_spacing else 4
    slack = round(_PROPORTIONAL_SLACK * wrapping.width)
    full_line_count = sum(free_space < 1 for free_space in free_spaces)
    if full_line_count >= max(min_line_count, 0.85 * len(free_spaces)):
        return slack if has_separators and full_line_count < len(free_spaces) else 1
    full_line_count = sum(free_space < slack for free_space in free_spaces)
    if is_page_width and full_line_count >= max(5 if has_inner_punctuation else 10, 0.8 * len(free_spaces)):
        return slack
    return None


def _join_lines(lines: list[_Line], wrapping: _Wrapping, slack: int, has_separators: bool) -> list[str]:
    pieces = [lines[0].text]
    for line, next_line in pairwise(lines):
        if not _is_continued(line, next_line, wrapping, slack, has_separators):
            pieces.append("\n")
        elif not (line.raw_text.endswith("-") and line.raw_text[-2:-1].isalpha()):
            pieces.append(" ")
        pieces.append(next_line.text)
    return "".join(pieces).split("\n")


def _is_continued(line: _Line, next_line: _Line, wrapping: _Wrapping, slack: int, has_separators: bool) -> bool:
    if wrapping.is_separated(next_line) or _ITEM_MARKER.match(next_line.text):
        return False
    if len(line.text) > 1.5 * wrapping.width and " " in line.text:
        return False
    free_space = wrapping.measure_free_space(line, next_line)
    is_sentence_end = _SENTENCE_END.search(line.text[-4:])
    if not has_separators:
        if is_sentence_end and _PARAGRAPH_OPENER.match(next_line.text):
            return False
        return free_space < (slack / 2 if is_sentence_end else slack)
    return free_space < slack or (free_space < wrapping.width / 2 and next_line.text[0].islower())


def _may_end_paragraph(line: _Line, next_line: _Line, wrapping: _Wrapping, slack: int) -> bool:
    """With no blank lines or indents, a sentence that ends on a full line may or may not end its paragraph."""
    return bool(_SENTENCE_END.search(line.text[-4:])) and wrapping.measure_free_space(line, next_line) < slack


def _is_cut_inside_words(raw_lines: list[str], width: int) -> bool:
    """Detect lines that were cut at a fixed column, so that some start with a space and some end with one."""
    full_lines = [line for line in raw_lines if len(line) == width]
    return (
        len(full_lines) >= max(5, 0.6 * sum(map(bool, raw_lines)))
        and any(line[0] == " " and line[1] != " " for line in raw_lines[1:] if len(line) > 1)
        and 0 < sum(line[-1] == " " for line in full_lines) < len(full_lines) / 2
    )
