"""Remove margin line numbers that were saved as text."""

import re
from itertools import pairwise
from statistics import median

_NUMBERED_LINE = re.compile(r"\s*(\d{1,4})(?:([.:)|]| \|)(?=\s|$)|(?=\s|$))")
_MIN_NUMBER_COUNT = 3
_MIN_CONSECUTIVE_COUNT = 5
_MIN_NUMBERED_FRACTION = 0.7
_MIN_WRAPPED_CHARACTERS = 50
_SPARSE_STEP = 5


def remove_line_numbers(lines: list[str]) -> tuple[list[str], list[str]]:
    """Return `lines` without their numbers, and the numbers. A student's numbered list is kept."""
    matches = {index: match for index, line in enumerate(lines) if line and (match := _NUMBERED_LINE.match(line))}
    if len(matches) < _MIN_NUMBER_COUNT:
        return lines, []
    if _numbers_every_line(lines, matches):
        # Spaces keep the columns aligned, and so preserve the indents of paragraphs.
        replacements = {index: " " * match.end() + lines[index][match.end() :] for index, match in matches.items()}
    else:
        matches = _select_sparse_numbers(matches)
        replacements = {index: lines[index][match.end() :].lstrip() for index, match in matches.items()}
    return [replacements.get(index, line) for index, line in enumerate(lines)], [m[1] for m in matches.values()]


def _numbers_every_line(lines: list[str], matches: dict[int, re.Match[str]]) -> bool:
    numbers = [int(match[1]) for match in matches.values()]
    is_sequence = all(number in (previous + 1, 1) for previous, number in pairwise(numbers))
    if not is_sequence or max(numbers) < _MIN_CONSECUTIVE_COUNT:
        return False
    texts = [text for index, match in matches.items() if (text := lines[index][match.end() :].strip())]
    if not texts:
        return len(numbers) >= 2 * _MIN_CONSECUTIVE_COUNT
    if len(matches) < _MIN_NUMBERED_FRACTION * sum(bool(line.strip()) for line in lines):
        return False
    # "1." also starts a list item, but sentences do not run on from one item to the next.
    run_on_count = sum(first[-1] not in ".?!" and second[0].islower() for first, second in pairwise(texts))
    return not any(match[2] for match in matches.values()) or (
        run_on_count >= _MIN_NUMBER_COUNT and median(map(len, texts)) >= _MIN_WRAPPED_CHARACTERS
    )


def _select_sparse_numbers(matches: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
    """Select 5, 10, 15 and so on, where they are about five lines apart."""
    selected: dict[int, re.Match[str]] = {}
    previous_index = -1
    for index, match in matches.items():
        is_next = int(match[1]) == _SPARSE_STEP * (len(selected) + 1) and not match[2]
        if is_next and index - previous_index >= _SPARSE_STEP:
            selected[previous_index := index] = match
    return selected if len(selected) >= _MIN_NUMBER_COUNT else {}
