"""Extract essay text from a PDF by inferring its layout from glyph positions."""

from traitmark.documents.formats.pdf.captions import remove_captions
from traitmark.documents.formats.pdf.dehyphenation import join_wrapped_lines
from traitmark.documents.formats.pdf.drop_caps import attach_drop_caps
from traitmark.documents.formats.pdf.footnotes import remove_footnotes
from traitmark.documents.formats.pdf.headers_footers import remove_headers_and_footers
from traitmark.documents.formats.pdf.ligatures import repair_ligatures
from traitmark.documents.formats.pdf.line_numbers import remove_line_numbers
from traitmark.documents.formats.pdf.lines import extract_lines, remove_list_marker
from traitmark.documents.formats.pdf.margin_comments import remove_margin_comments
from traitmark.documents.formats.pdf.pages import read_pages
from traitmark.documents.formats.pdf.paragraphs import split_paragraphs
from traitmark.documents.formats.pdf.primitives import collect_excluded_glyphs
from traitmark.documents.formats.pdf.titles import list_question_titles
from traitmark.documents.formats.pdf.unmapped_glyphs import decode_tex_glyphs, remove_unmapped_glyphs
from traitmark.domain.extraction import ExtractedText


def extract_pdf_text(content: bytes) -> ExtractedText:
    pages = read_pages(content)
    lines = [line for page in pages for line in extract_lines(attach_drop_caps(page))]
    lines = repair_ligatures(decode_tex_glyphs(lines))
    excluded = collect_excluded_glyphs(lines)
    for remove_parts in (
        remove_margin_comments,
        remove_line_numbers,
        remove_headers_and_footers,
        remove_captions,
        remove_footnotes,
    ):
        lines, parts = remove_parts(lines)
        excluded += parts
    paragraph_lines = split_paragraphs([remove_list_marker(line) for line in lines])
    text = remove_unmapped_glyphs("\n".join(join_wrapped_lines(paragraph_lines)))
    flags = ("large_image",) if any(page.has_writing_in_image for page in pages) else ()
    return ExtractedText(text, tuple(excluded), flags, list_question_titles(paragraph_lines))
