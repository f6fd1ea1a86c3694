"""Attach each drop cap to the first word of its paragraph."""

from dataclasses import replace
from itertools import takewhile
from statistics import median

from traitmark.documents.formats.pdf.dictionary import is_english_word
from traitmark.documents.formats.pdf.primitives import Box, Glyph, Page, join_glyphs

_MIN_SIZE_RATIO = 1.7
_CAP_HEIGHT_EMS = 0.7
# Each drop cap costs one pass over the page.
_MAX_DROP_CAPS_PER_PAGE = 30


def attach_drop_caps(page: Page) -> Page:
    if not page.glyphs:
        return page
    min_size = _MIN_SIZE_RATIO * median(glyph.size for glyph in page.glyphs)
    large_glyphs = [glyph for glyph in page.glyphs if glyph.size >= min_size and glyph.text != " "]
    rows: dict[int, list[Glyph]] = {}
    for glyph in large_glyphs:
        rows.setdefault(round(glyph.baseline), []).append(glyph)
    # A drop cap may include an opening quotation mark, or be a short word.
    candidates = [row for row in rows.values() if len(row) <= 4 and row[-1].text.isalpha()]
    for drop_cap in candidates[:_MAX_DROP_CAPS_PER_PAGE]:
        page = _attach_drop_cap(page, drop_cap, min_size)
    return page


def _attach_drop_cap(page: Page, drop_cap: list[Glyph], min_size: float) -> Page:
    letter = drop_cap[-1]
    box = Box(drop_cap[0].left, letter.baseline - _CAP_HEIGHT_EMS * letter.size, letter.right, letter.baseline)
    glyphs = [
        glyph for glyph in page.glyphs if glyph not in drop_cap and not (glyph.text == " " and glyph.size >= min_size)
    ]
    adjacent_indices = [
        index
        for index, glyph in enumerate(glyphs)
        if glyph.size < min_size
        and glyph.text != " "
        and _starts_row(glyphs, index)
        and (letter.left + letter.right) / 2 < glyph.left < box.right + 2 * glyph.size
        and box.top < glyph.baseline < box.bottom + glyph.size / 2
    ]
    if not adjacent_indices:
        return page
    index = min(adjacent_indices, key=lambda index: (round(glyphs[index].baseline), glyphs[index].left))
    first_glyph = glyphs[index]
    remainder = [first_glyph, *takewhile(_continues_word, glyphs[index + 1 : index + 30])]
    text = join_glyphs(drop_cap)
    inserted = [first_glyph._replace(text=text, left=box.left, right=first_glyph.left)]
    if _is_separate_word(text, join_glyphs(remainder)):
        inserted.append(first_glyph._replace(text=" ", right=first_glyph.left))
    glyphs[index : index + 1] = [*inserted, first_glyph._replace(after_generated_space=False)]
    return replace(page, glyphs=glyphs, figures=[*page.figures, box])


def _starts_row(glyphs: list[Glyph], index: int) -> bool:
    preceding_glyphs = [glyph for glyph in glyphs[max(0, index - 3) : index] if glyph.text != " "]
    return not preceding_glyphs or not (
        abs(preceding_glyphs[-1].baseline - glyphs[index].baseline) < glyphs[index].size / 2
        and preceding_glyphs[-1].right > glyphs[index].left - glyphs[index].size
    )


def _continues_word(glyph: Glyph) -> bool:
    return glyph.text.isalpha() and not glyph.after_generated_space


def _is_separate_word(drop_cap: str, remainder: str) -> bool:
    """The gap after a drop cap is the same in "I think" and "In", so only the words distinguish them."""
    letters = drop_cap.lstrip("\"'\u201c\u2018")
    is_word = letters in ("A", "I") or len(letters) > 1
    return is_word and len(remainder) > 1 and is_english_word(remainder) and not is_english_word(letters + remainder)
