"""Reject a page that may have writing outside its text layer, so that a partial essay is never scored."""

import ctypes
from statistics import median

import pypdfium2 as pdfium
from pypdfium2 import raw

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.limits import MIN_WORDS_WITH_IMAGE
from traitmark.documents.formats.pdf.graphics import Graphics
from traitmark.documents.formats.pdf.primitives import Box, Page
from traitmark.domain.errors import InputError

# The maximum fraction of the page area that images may cover: with body text, and with almost no text.
_MAX_ILLUSTRATION_FRACTION = 0.3
_MAX_LOGO_FRACTION = 0.05
# A full-page photograph inside one-inch margins covers more than this fraction.
_MAX_COVER_FRACTION = 0.55
# An image that covers more than this fraction and is painted before any text is a background.
_MIN_BACKGROUND_FRACTION = 0.9
_MIN_TITLE_SIZE_RATIO = 1.3
# Tablet handwriting and outlined text have many path segments. Borders and rules have few.
_MAX_PATH_SEGMENTS = 1_000
# Bounds the cost of laying out one line.
_MAX_FIGURES_PER_PAGE = 50
_ANNOTATION_TEXT_KEYS = {raw.FPDF_ANNOT_WIDGET: b"V", raw.FPDF_ANNOT_FREETEXT: b"Contents"}


def check_annotations(page: pdfium.PdfPage) -> None:
    if _count_annotation_words(page) >= MIN_WORDS_WITH_IMAGE:
        raise InputError(error_messages.FORM_FIELDS)


def check_pages_are_typed(pages: list[tuple[Page, Graphics]]) -> None:
    for page, graphics in pages:
        if _may_be_scan(page, graphics) and not (
            page.number == 1 and len(pages) > 1 and _is_title_page(page, graphics, pages[1][0])
        ):
            raise InputError(error_messages.format_scanned_page_error(page.number))


def select_figures(graphics: Graphics, page_box: Box) -> list[Box]:
    """Return the images that are not page backgrounds, largest first."""
    figures = [image.box for image in graphics.images if image.box.area <= _MIN_BACKGROUND_FRACTION * page_box.area]
    return sorted(figures, key=lambda box: -box.area)[:_MAX_FIGURES_PER_PAGE]


def _may_be_scan(page: Page, graphics: Graphics) -> bool:
    image_fraction, background_fraction = _measure_images(page, graphics)
    return image_fraction > _MAX_ILLUSTRATION_FRACTION or (
        _count_words(page) < MIN_WORDS_WITH_IMAGE
        and (
            image_fraction + background_fraction > _MAX_LOGO_FRACTION
            or graphics.path_segment_count > _MAX_PATH_SEGMENTS
        )
    )


def _is_title_page(page: Page, graphics: Graphics, next_page: Page) -> bool:
    """Return whether `page` has a typed title, and a typed essay starts on `next_page`."""
    if page.has_writing_in_image or not 0 < _count_words(page) < MIN_WORDS_WITH_IMAGE <= _count_words(next_page):
        return False
    # A scanning application's stamp is never larger than body text.
    body_size = median(glyph.size for glyph in next_page.glyphs)
    if max(glyph.size for glyph in page.glyphs) >= _MIN_TITLE_SIZE_RATIO * body_size:
        return True
    return (
        sum(_measure_images(page, graphics)) <= _MAX_COVER_FRACTION
        and graphics.path_segment_count <= _MAX_PATH_SEGMENTS
    )


def _count_words(page: Page) -> int:
    glyphs = [glyph for glyph in page.glyphs if glyph.exclusion != "header_footer"]
    return len("".join(" " * glyph.after_generated_space + glyph.text for glyph in glyphs).split())


def _measure_images(page: Page, graphics: Graphics) -> tuple[float, float]:
    """Return the fractions of the page area covered by images and by backgrounds."""
    image_fraction = background_fraction = 0.0
    for box, before_text, _ in graphics.images:
        area_fraction = box.area / max(1.0, page.width * page.height)
        if before_text and area_fraction > _MIN_BACKGROUND_FRACTION:
            background_fraction += area_fraction
        else:
            image_fraction += area_fraction
    return image_fraction, background_fraction


def _count_annotation_words(page: pdfium.PdfPage) -> int:
    """Count the words in form fields and free text annotations. Comment annotations are not counted."""
    word_count = 0
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if key := _ANNOTATION_TEXT_KEYS.get(raw.FPDFAnnot_GetSubtype(annotation)):
            value = (ctypes.c_ushort * (raw.FPDFAnnot_GetStringValue(annotation, key, None, 0) // 2))()
            raw.FPDFAnnot_GetStringValue(annotation, key, value, ctypes.sizeof(value))
            word_count += len(bytes(value).decode("utf-16-le", errors="ignore").strip("\0").split())
        raw.FPDFPage_CloseAnnot(annotation)
    return word_count
