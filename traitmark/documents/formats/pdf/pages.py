"""Read the glyphs and figures of each page with PDFium."""

import ctypes
import math
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.limits import MAX_CHARACTERS, MAX_PDF_PAGES, MIN_WORDS_WITH_IMAGE
from traitmark.documents.formats.pdf.graphics import Color, Graphics, PageTransform, get_color, read_graphics
from traitmark.documents.formats.pdf.images import ImageInspector
from traitmark.documents.formats.pdf.integrity import verify_integrity, verify_streams
from traitmark.documents.formats.pdf.primitives import Glyph, Page
from traitmark.documents.formats.pdf.scan_detection import check_annotations, check_pages_are_typed, select_figures
from traitmark.documents.formats.pdf.unmapped_glyphs import encode_character_code
from traitmark.domain.errors import InputError, TooLargeError

# PDFium is not thread-safe, even across documents. Its handles must also be closed under this lock.
_PDFIUM_LOCK = threading.Lock()
_LINE_END_HYPHENS = (0x2, 0xFFFE)
_INVISIBLE_RENDER_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
# Google Docs surrounds text runs with these, which would hide the punctuation at the end of a line.
_ZERO_WIDTH_CHARACTERS = frozenset("\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\ufeff")
_MIN_FONT_POINTS = 2
_LETTERS_PER_WORD = 4


class _TextRun(NamedTuple):
    size: float
    degrees: int
    color: Color
    font: str
    exclusion: str | None


def read_pages(content: bytes) -> list[Page]:
    verify_integrity(content)
    with _PDFIUM_LOCK:
        try:
            with closing(pdfium.PdfDocument(content)) as document:
                if len(document) > MAX_PDF_PAGES:
                    raise TooLargeError(error_messages.format_size_error(MAX_PDF_PAGES, "pages"))
                verify_streams(_decrypt_document(document) or content)
                pages_with_graphics = list(_iterate_pages(document))
        except pdfium.PdfiumError as error:
            is_encrypted = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise InputError(error_messages.ENCRYPTED if is_encrypted else error_messages.CORRUPT) from None
    check_pages_are_typed(pages_with_graphics)
    return _restore_white_essay([page for page, _ in pages_with_graphics])


def _decrypt_document(document: pdfium.PdfDocument) -> bytes | None:
    """Return the bytes of a document that is encrypted with an empty password, or None if it is not encrypted."""
    if raw.FPDF_GetSecurityHandlerRevision(document) < 0:
        return None
    output = BytesIO()
    document.save(output, flags=raw.FPDF_REMOVE_SECURITY)
    return output.getvalue()


def _iterate_pages(document: pdfium.PdfDocument) -> Iterator[tuple[Page, Graphics]]:
    character_count = 0
    inspector = ImageInspector()
    for index in range(len(document)):
        with closing(document[index]) as pdf_page, closing(pdf_page.get_textpage()) as text_page:
            character_count += text_page.count_chars()
            if character_count > MAX_CHARACTERS:
                raise TooLargeError(error_messages.format_size_error(MAX_CHARACTERS, "characters"))
            check_annotations(pdf_page)
            yield _build_page(index + 1, pdf_page, text_page.raw, inspector)


def _build_page(
    page_number: int, pdf_page: pdfium.PdfPage, text_page: raw.FPDF_TEXTPAGE, inspector: ImageInspector
) -> tuple[Page, Graphics]:
    runs = dict(_iterate_visible_characters(text_page, page_number))
    # Text that is not at the dominant angle is a watermark or a stamp.
    degrees = Counter(run.degrees for run in runs.values()).most_common(1)[0][0] if runs else 0
    transform = PageTransform(pdf_page.get_bbox(), degrees)
    _, _, width, height = transform.page_box
    graphics = read_graphics(pdf_page, transform)

    glyphs: list[Glyph] = []
    x, y, character_box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    outline = outline_left, outline_right, outline_bottom, outline_top = [ctypes.c_double() for _ in range(4)]
    for index, run in runs.items():
        raw.FPDFText_GetCharOrigin(text_page, index, x, y)
        raw.FPDFText_GetLooseCharBox(text_page, index, character_box)
        (left, baseline), right = transform.map_point(x.value, y.value), transform.map_right_edge(character_box)
        if abs(run.degrees - degrees) > 3 or right < 0 or left > width or not 0 <= baseline <= height:
            continue
        after_generated_space = (
            index > 0 and index - 1 not in runs and raw.FPDFText_IsGenerated(text_page, index - 1) == 1
        )
        text = _get_character(text_page, index)
        if text in _ZERO_WIDTH_CHARACTERS:
            continue
        outline_width, top = 0.0, baseline
        if text != " ":
            raw.FPDFText_GetCharBox(text_page, index, *outline)
            outline_width, top = transform.measure_outline(
                outline_left.value, outline_right.value, outline_bottom.value, outline_top.value
            )
        glyph = Glyph(
            text, left, right, baseline, run.size, run.font, outline_width, baseline - top, after_generated_space
        )
        if exclusion := run.exclusion or graphics.classify_glyph(glyph, run.color):
            glyph = glyph._replace(exclusion=exclusion)
        _append_glyph(glyphs, glyph)
    figures = select_figures(graphics, transform.page_box)
    has_writing = inspector.detect_writing(graphics, transform.page_box)
    return Page(page_number, width, height, glyphs, figures, has_writing), graphics


def _append_glyph(glyphs: list[Glyph], glyph: Glyph) -> None:
    """Merge the characters that PDFium reports for one glyph: the letters of a ligature, or a surrogate pair."""
    if (
        glyphs
        and (previous := glyphs[-1]).left == glyph.left
        and previous.baseline == glyph.baseline
        and " " not in (previous.text, glyph.text)
    ):
        text = (previous.text + glyph.text).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        glyphs[-1] = previous._replace(text=text, right=max(previous.right, glyph.right))
    else:
        glyphs.append(glyph)


def _restore_white_essay(pages: list[Page]) -> list[Page]:
    """An essay pasted from a dark theme is entirely white, apart from a typed name or title."""
    letter_counts = Counter(glyph.exclusion for page in pages for glyph in page.glyphs if glyph.text != " ")
    if letter_counts[None] >= min(letter_counts["hidden_text"], _LETTERS_PER_WORD * MIN_WORDS_WITH_IMAGE):
        return pages
    return [
        replace(
            page,
            glyphs=[
                glyph._replace(exclusion=None) if glyph.exclusion == "hidden_text" else glyph for glyph in page.glyphs
            ],
        )
        for page in pages
    ]


def _iterate_visible_characters(text_page: raw.FPDF_TEXTPAGE, page_number: int) -> Iterator[tuple[int, _TextRun]]:
    runs: dict[int, _TextRun | None] = {}
    for index in range(raw.FPDFText_CountChars(text_page)):
        if raw.FPDFText_IsGenerated(text_page, index) or not (
            text_object := raw.FPDFText_GetTextObject(text_page, index)
        ):
            continue
        address = ctypes.addressof(text_object.contents)
        if address not in runs:
            runs[address] = _read_text_run(text_page, index, text_object, page_number)
        if run := runs[address]:
            yield index, run


def _read_text_run(
    text_page: raw.FPDF_TEXTPAGE, index: int, text_object: raw.FPDF_PAGEOBJECT, page_number: int
) -> _TextRun | None:
    """Return None for text that is not rendered, such as an OCR layer, or is too small to read."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(text_page, index)) * math.hypot(matrix.c, matrix.d)
    render_mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
    if not size >= _MIN_FONT_POINTS or render_mode in _INVISIBLE_RENDER_MODES:
        return None
    is_outlined = render_mode in (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)
    return _TextRun(
        size=size,
        degrees=round(math.degrees(math.atan2(matrix.b, matrix.a))),
        color=get_color(raw.FPDFPageObj_GetStrokeColor if is_outlined else raw.FPDFPageObj_GetFillColor, text_object),
        # Slanted or condensed text has other outlines than upright text in the same font.
        font=f"{_identify_font(text_object, page_number)}:{_describe_distortion(matrix)}",
        exclusion="header_footer" if _is_pagination_artifact(text_object) else None,
    )


def _describe_distortion(matrix: raw.FS_MATRIX) -> str:
    squared_height = matrix.c**2 + matrix.d**2
    aspect_ratio = math.sqrt((matrix.a**2 + matrix.b**2) / squared_height)
    return f"{aspect_ratio:.1f}:{abs(matrix.a * matrix.c + matrix.b * matrix.d) / squared_height:.1f}"


def _identify_font(text_object: raw.FPDF_PAGEOBJECT, page_number: int) -> str:
    """A Type 3 font has no name, and PDFium reuses its address once the page is closed."""
    font, name = raw.FPDFTextObj_GetFont(text_object), ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    if name.value:
        return f"{name.value.decode('latin-1')}:{raw.FPDFFont_GetWeight(font)}:{raw.FPDFFont_GetIsEmbedded(font)}"
    return f"{page_number}:{ctypes.cast(font, ctypes.c_void_p).value}"


def _is_pagination_artifact(text_object: raw.FPDF_PAGEOBJECT) -> bool:
    """Of the artifacts in a tagged PDF, only headers, footers and watermarks have these properties."""
    name, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
    for index in range(raw.FPDFPageObj_CountMarks(text_object)):
        content_mark = raw.FPDFPageObj_GetMark(text_object, index)
        if any(raw.FPDFPageObjMark_GetParamValueType(content_mark, key) for key in (b"Attached", b"Subtype")):
            raw.FPDFPageObjMark_GetName(content_mark, name, ctypes.sizeof(name), length)
            if bytes(name).startswith("Artifact".encode("utf-16-le")):
                return True
    return False


def _get_character(text_page: raw.FPDF_TEXTPAGE, index: int) -> str:
    code_point = raw.FPDFText_GetUnicode(text_page, index)
    if code_point in _LINE_END_HYPHENS and raw.FPDFText_IsHyphen(text_page, index):
        return "-"
    if raw.FPDFText_HasUnicodeMapError(text_page, index):
        return encode_character_code(code_point)
    if not 0 < code_point <= 0x10FFFF:
        return "\ufffd"
    return " " if chr(code_point).isspace() else chr(code_point)
