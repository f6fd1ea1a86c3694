"""Reject a PDF whose ligatures are mapped to a space or to nothing, as in "di erent"."""

from itertools import pairwise
from statistics import median

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.pdf.dictionary import is_valid_token
from traitmark.documents.formats.pdf.ligature_metrics import LIGATURES, estimate_width
from traitmark.documents.formats.pdf.primitives import Line, join_glyphs
from traitmark.domain.errors import InputError


def check_no_blank_ligatures(lines: list[Line], letter_widths: dict[str, float]) -> None:
    """A ligature that is mapped to a space or to nothing leaves a gap of its own width.

    Such text is not repaired, because "time" without its ligature is also a word.
    """
    for line in lines:
        word_pairs = list(pairwise(line.words))
        gaps = [(second[0].left - first[-1].right) / line.size for first, second in word_pairs]
        space_width = median(gaps) if gaps else 0.0
        for (first, second), gap in zip(word_pairs, gaps, strict=True):
            if gap > space_width + 0.15 and _is_blank_ligature(
                join_glyphs(first), join_glyphs(second), gap, space_width, letter_widths
            ):
                raise InputError(error_messages.UNMAPPED_GLYPHS)


def _is_blank_ligature(
    first: str, second: str, gap: float, space_width: float, letter_widths: dict[str, float]
) -> bool:
    if not second[0].islower():
        return False
    for ligature in LIGATURES:
        width = estimate_width(ligature, letter_widths)
        is_inside_word = first[-1].isalpha() and abs(gap - width) < 0.12
        if (
            is_inside_word
            and is_valid_token(first + ligature + second)
            and not (is_valid_token(first) and is_valid_token(second))
        ):
            return True
        starts_word = abs(gap - space_width - width) < 0.12
        if starts_word and len(second) > 1 and is_valid_token(ligature + second) and not is_valid_token(second):
            return True
    return False
