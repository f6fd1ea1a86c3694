"""Remove the review pane that Word prints to the right of the body, with comments and tracked changes."""

import math
import re

from traitmark.documents.formats.pdf.primitives import Line, Page
from traitmark.domain.extraction import ExcludedPart

# The label is in the language of Word's interface, as in "Commented [AR1]:" or "Comentado [AR1]:".
_BALLOON_LABEL = re.compile(r"\w+( \w+)? \[\w*\d+\]:|(Deleted|Formatted):")


def remove_margin_comments(lines: list[Line]) -> tuple[list[Line], list[ExcludedPart]]:
    pane_lefts: dict[Page, float] = {}
    for line in lines:
        if line.left > 0.6 * line.page.width and _BALLOON_LABEL.match(line.text):
            pane_lefts[line.page] = min(line.left - line.size, pane_lefts.get(line.page, math.inf))
    body_lines: list[Line] = []
    comments: list[list[str]] = []
    for line in lines:
        if line.left < pane_lefts.get(line.page, math.inf):
            body_lines.append(line)
        elif comments and not _BALLOON_LABEL.match(line.text):
            comments[-1].append(line.text)
        else:
            comments.append([line.text])
    return body_lines, [ExcludedPart("comment", " ".join(comment)) for comment in comments]
