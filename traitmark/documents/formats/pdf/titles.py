"""Find a title that only its position distinguishes from a sentence."""

from traitmark.documents.formats.pdf.margins import MAX_INDENT_POINTS
from traitmark.documents.formats.pdf.primitives import Line


def list_question_titles(paragraphs: list[list[Line]]) -> tuple[str, ...]:
    """Return the centered questions above the first paragraph that has several lines."""
    start = next((index for index, lines in enumerate(paragraphs) if len(lines) > 1), 0)
    if not start:
        return ()
    left_margin = min(line.left for line in paragraphs[start])
    right_margin = max(line.right for lines in paragraphs for line in lines)
    return tuple(
        line.text
        for (line,) in paragraphs[:start]
        if line.text.endswith("?")
        and line.left > left_margin + MAX_INDENT_POINTS
        and abs(line.left + line.right - left_margin - right_margin) < 2 * line.size
    )
