"""Detect the format of a single-essay file and extract its canonical text.

Format readers are imported lazily, so reading plain text loads no parser library.
"""

import re

import regex

from traitmark.documents.cleanup import read_plain_text
from traitmark.documents.formats import error_messages
from traitmark.documents.formats.limits import MAX_FILE_BYTES, MAX_MARKUP_BYTES, check_length
from traitmark.documents.lms_paths import get_canvas_page_type
from traitmark.domain.errors import InputError, TooLargeError
from traitmark.domain.extraction import ExtractedText
from traitmark.tabular.decoding import decode_text
lazy from traitmark.documents.formats.doc import extract_doc_text
lazy from traitmark.documents.formats.docx import extract_docx_text
lazy from traitmark.documents.formats.html import extract_html_text
lazy from traitmark.documents.formats.markdown import extract_markdown_text
lazy from traitmark.documents.formats.odt import extract_odt_text
lazy from traitmark.documents.formats.office_archive import OfficeArchive
lazy from traitmark.documents.formats.pdf import extract_pdf_text
lazy from traitmark.documents.formats.rtf import extract_rtf_text

_HTML_SUFFIXES = ("html", "htm", "xhtml")
_MARKDOWN_SUFFIXES = ("md", "markdown")
# Web applications export HTML as .doc, and some editors save plain text as .rtf.
_TEXT_SUFFIXES = ("", "txt", "text", "rtf", "doc", *_HTML_SUFFIXES, *_MARKDOWN_SUFFIXES)
_BINARY_SUFFIXES = ("docx", "odt", "pdf")
_ERRORS_BY_SUFFIX = {
    "pages": error_messages.PAGES,
    "gdoc": error_messages.GOOGLE_SHORTCUT,
    **dict.fromkeys(("url", "webloc"), error_messages.LINK),
    **dict.fromkeys(_BINARY_SUFFIXES, error_messages.CORRUPT),
}
# The dots in "Mr. Lee essay" and "essay v1.2" do not start an extension.
_SUFFIX = re.compile(r"\.([a-z][a-z0-9]{0,7})\Z")
_PAGES_PARTS = ("Index/Document.iwa", "Index.zip", "buildVersionHistory.plist")
_GOOGLE_SHORTCUT = re.compile(r'\s*\{[^{}]{0,1000}"(doc_id|resource_id)"\s*:')
_RTF_SIGNATURE = re.compile(rb"(\xef\xbb\xbf)?\s*\{\s*\\rtf")
_LEGACY_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_OFFICE_STREAM = "EncryptedPackage".encode("utf-16-le")
_IMAGE_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif|avif)", re.DOTALL
)
_PDF_SIGNATURE = re.compile(rb"%PDF-\d\.\d[ \t]*[\r\n%]")
_HTML_PREFIX = re.compile(
    r"\s*(<\?xml[^>]*>\s*)?"
    r"<(!doctype html|!--|(html|head|meta|title|link|style|script|body|div|p|h\d|span|b|table|ul|ol)[\s/>])",
    re.IGNORECASE,
)
_UNSUPPORTED_MARKUP_PREFIX = re.compile(
    r"\s*(\{\\rtf|\[InternetShortcut\]|<\?xml|<svg\b|%!PS|MIME-Version:|From: <Saved by)"
)
_NON_TEXT_CHARACTER = regex.compile(r"[[\p{Cc}\p{Co}\p{Cn}\ufffd]--\s]", regex.V1)
_MAX_NON_TEXT_FRACTION = 0.03


def extract_document(content: bytes, name: str) -> ExtractedText:
    """Return the raw text of `content`, or raise an InputError that quotes neither `name` nor the essay.

    The format is detected from `content` first, because students rename files.
    """
    if len(content) > MAX_FILE_BYTES:
        raise TooLargeError(error_messages.format_size_error(MAX_FILE_BYTES, "bytes"))
    if get_canvas_page_type(name) == "link":
        raise InputError(error_messages.LINK)
    if ".pages/" in name.lower():  # a member of a document that was saved as a package
        raise InputError(error_messages.PAGES)
    extracted = _extract_text(content, name)
    check_length(extracted.text)
    return extracted


def _extract_text(content: bytes, name: str) -> ExtractedText:
    if content.startswith(b"PK\x03\x04"):
        return _read_office_document(content)
    if _RTF_SIGNATURE.match(content):
        return extract_rtf_text(content)
    if content.startswith(b"%PDF-") or _PDF_SIGNATURE.search(content, 0, 1024):
        return extract_pdf_text(content)
    if content.startswith(_LEGACY_OFFICE_SIGNATURE):
        if _ENCRYPTED_OFFICE_STREAM in content:
            raise InputError(error_messages.ENCRYPTED)
        return extract_doc_text(content)
    if _IMAGE_SIGNATURE.match(content):
        raise InputError(error_messages.IMAGE_ONLY)
    return _read_text_document(content, name)


def _read_office_document(content: bytes) -> ExtractedText:
    archive = OfficeArchive(content)
    if any(part in archive for part in _PAGES_PARTS):
        raise InputError(error_messages.PAGES)
    return extract_odt_text(archive) if "content.xml" in archive else extract_docx_text(archive)


def _read_text_document(content: bytes, name: str) -> ExtractedText:
    suffix = match[1] if (match := _SUFFIX.search(name.strip().lower())) else ""
    if suffix not in _TEXT_SUFFIXES:
        raise InputError(_ERRORS_BY_SUFFIX.get(suffix, error_messages.UNSUPPORTED))
    if len(content) > MAX_MARKUP_BYTES:
        raise TooLargeError(error_messages.format_size_error(MAX_MARKUP_BYTES, "bytes"))
    if suffix == "doc" and not _HTML_PREFIX.match(content[:1024].decode("ascii", errors="ignore")):
        raise InputError(error_messages.LEGACY_OFFICE)
    text = decode_text(content, "The file")
    if _GOOGLE_SHORTCUT.match(text):
        raise InputError(error_messages.GOOGLE_SHORTCUT)
    is_html = _HTML_PREFIX.match(text)
    if not is_html and _UNSUPPORTED_MARKUP_PREFIX.match(text):
        raise InputError(error_messages.UNSUPPORTED)
    sample = text[:10_000]
    if len(_NON_TEXT_CHARACTER.findall(sample)) > max(2, _MAX_NON_TEXT_FRACTION * len(sample)):
        raise InputError(error_messages.CORRUPT)
    if suffix in _MARKDOWN_SUFFIXES:
        return extract_markdown_text(text)
    if suffix not in _HTML_SUFFIXES and not is_html:
        return read_plain_text(text)

    return extract_html_text(text, from_canvas=get_canvas_page_type(name) == "text")
