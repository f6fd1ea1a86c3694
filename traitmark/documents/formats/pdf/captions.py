"""Remove the captions of figures."""

import re

from traitmark.documents.formats.pdf.primitives import Box, Line, compute_body_size
from traitmark.domain.extraction import ExcludedPart

_CAPTION_LABEL = re.compile(
    r"(figure|fig\.|image|picture|photo|illustration|source)( ?\d{1,2}\b(?! (?-i:[a-z]))|:)", re.IGNORECASE
)
_MAX_CAPTION_LINES = 4


def remove_captions(lines: list[Line]) -> tuple[list[Line], list[ExcludedPart]]:
    body_size = compute_body_size(lines)
    remaining_lines: list[Line] = []
    captions: list[list[Line]] = []
    previous_line = None
    for line in lines:
        if captions and captions[-1][-1] is previous_line and _continues_caption(captions[-1], line, body_size):
            captions[-1].append(line)
        elif _CAPTION_LABEL.match(line.text) and any(_is_below(line, figure) for figure in line.page.figures):
            captions.append([line])
        else:
            remaining_lines.append(line)
        previous_line = line
    return remaining_lines, [ExcludedPart("caption", " ".join(line.text for line in caption)) for caption in captions]


def _is_below(line: Line, figure: Box) -> bool:
    return 0 < line.baseline - figure.bottom < 3.5 * line.size and line.left < figure.right and figure.left < line.right


def _continues_caption(caption: list[Line], line: Line, body_size: float) -> bool:
    last_line = caption[-1]
    return (
        len(caption) < _MAX_CAPTION_LINES
        and abs(line.size - last_line.size) < 0.2
        and 0 < line.baseline - last_line.baseline < 1.5 * line.size
        and (line.size < body_size - 0.4 or (line.text[:1].islower() and not last_line.text.endswith(".")))
    )
