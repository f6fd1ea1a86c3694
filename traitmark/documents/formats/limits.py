"""Document size limits. They are far above the size of any essay, and bound the processing cost of one file."""

from traitmark.documents.formats import error_messages
from traitmark.domain.errors import InputError, TooLargeError

MAX_FILE_BYTES = 50_000_000
# Applies to plain text, HTML, and each decompressed XML part of a DOCX or ODT.
MAX_MARKUP_BYTES = 10_000_000
MAX_TAGS = 200_000
MAX_ATTRIBUTES = 500
MAX_CHARACTERS = 500_000
MAX_PDF_PAGES = 100
# Applies to page and font streams. Image streams are not decompressed.
MAX_PDF_UNCOMPRESSED_BYTES = 100_000_000

# A name, title and prompt can total this many words. With fewer, the essay may be in the image.
MIN_WORDS_WITH_IMAGE = 50


def check_length(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError(error_messages.format_size_error(MAX_CHARACTERS, "characters"))
    return text


def check_markup(markup: bytes) -> bytes:
    if len(markup) > MAX_MARKUP_BYTES:
        raise TooLargeError(error_messages.format_size_error(MAX_MARKUP_BYTES, "bytes"))
    if markup.count(b"<") > MAX_TAGS:
        raise TooLargeError(error_messages.format_size_error(MAX_TAGS, "formatting tags"))
    return markup


def check_not_image_only(text: str, has_image: bool) -> str:
    if has_image and len(text.split(maxsplit=MIN_WORDS_WITH_IMAGE)) < MIN_WORDS_WITH_IMAGE:
        raise InputError(error_messages.IMAGE_ONLY)
    return text
