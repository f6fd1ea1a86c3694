"""Splitting canonical text into sentences."""

import re

import sentencex

# Learners often omit the space after a period, or put one before it. Two letters on each side exclude "a.m.".
_MISSPACED_BOUNDARY_PATTERN = re.compile(
    r"(?<=[a-z]{2}[.!?])(?=I\b|[A-Za-z]{2})(?!(?:com|org|net|edu|gov|co)\b)|(?<=\w [.!?])(?= ?[A-Za-z])"
)
# A shorter span is merged with the next. This also bounds the sentence count of a text of only periods.
_MIN_SENTENCE_CHARACTERS = 12


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Return each sentence's (start, end) in code points. The spans cover all of `text` but its whitespace."""
    boundaries = {boundary["end_index"] for boundary in sentencex.get_sentence_boundaries("en", text)}
    boundaries.update(match.start() for match in _MISSPACED_BOUNDARY_PATTERN.finditer(text))
    spans: list[tuple[int, int]] = []
    start = 0
    for end in sorted(boundaries | {len(text)}):
        segment = text[start:end]
        if segment.strip():
            span = end - len(segment.lstrip()), start + len(segment.rstrip())
            if spans and spans[-1][1] - spans[-1][0] < _MIN_SENTENCE_CHARACTERS:
                span = spans.pop()[0], span[1]
            spans.append(span)
        start = end
    return spans
