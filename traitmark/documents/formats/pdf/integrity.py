"""Reject a truncated or corrupt PDF, for which PDFium would return partial text without an error."""

import re
import zlib

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.limits import MAX_PDF_UNCOMPRESSED_BYTES
from traitmark.domain.errors import InputError, TooLargeError

_STREAM_START = re.compile(rb">>\s{0,8}stream\r?\n")
_FLATE_FILTER = re.compile(rb"/Filter[\s\[]*/FlateDecode")
_IMAGE_SUBTYPE = re.compile(rb"/Subtype\s*/Image")
_TEXT_OBJECT_START = re.compile(rb"(^|\s)BT\s")
_INLINE_IMAGE_DATA = re.compile(rb"\sID\s")
# Keys of image, font, color profile and cross-reference streams.
_BINARY_STREAM_KEY = re.compile(rb"/(Width|Length1|N|W)\b|/(Type1C|CIDFontType0C|OpenType|EmbeddedFile)")
_DIRECT_LENGTH = re.compile(rb"/Length\s+(\d{1,10})\s*(/|$)")
_LENGTH_TOLERANCE_BYTES = 2
_ZEROED_BLOCK = bytes(32)
_DICTIONARY_BYTES = 1_000
_CHUNK_BYTES = 4_096


def verify_integrity(content: bytes) -> None:
    if content.rfind(b"%%EOF") < content.rfind(b"endobj"):
        raise InputError(error_messages.CORRUPT)


def verify_streams(content: bytes) -> None:
    """Verify each compressed stream and uncompressed text stream of `content`, which must not be encrypted."""
    remaining_bytes, position = MAX_PDF_UNCOMPRESSED_BYTES, 0
    while stream := _STREAM_START.search(content, position):
        preceding_bytes = content[max(position, stream.start() - _DICTIONARY_BYTES) : stream.start()]
        dictionary, position = preceding_bytes.rpartition(b" obj")[2], stream.end()
        if _FLATE_FILTER.search(dictionary) and not _IMAGE_SUBTYPE.search(dictionary):
            position, remaining_bytes = _verify_stream(content, position, remaining_bytes)
        elif b"/Filter" not in dictionary and (end := content.find(b"endstream", position)) >= 0:
            _verify_uncompressed_stream(dictionary, content[position:end])
            position = end


def _verify_uncompressed_stream(dictionary: bytes, stream: bytes) -> None:
    """There is no checksum, but lost bytes contradict /Length, and an unwritten block is zeroed."""
    if not _TEXT_OBJECT_START.search(stream) or _BINARY_STREAM_KEY.search(dictionary):
        return
    length = _DIRECT_LENGTH.search(dictionary)
    is_truncated = length is not None and int(length[1]) > len(stream) + _LENGTH_TOLERANCE_BYTES
    is_overwritten = not _INLINE_IMAGE_DATA.search(stream) and _ZEROED_BLOCK in stream
    if is_truncated or is_overwritten:
        raise InputError(error_messages.CORRUPT)


def _verify_stream(content: bytes, position: int, remaining_bytes: int) -> tuple[int, int]:
    """Verify the checksum of the stream at `position`. Return its end offset and the updated `remaining_bytes`."""
    if content[position : position + 12].lstrip().startswith(b"endstream"):
        return position, remaining_bytes
    decompressor = zlib.decompressobj()
    while not decompressor.eof and (chunk := content[position : position + _CHUNK_BYTES]):
        position += len(chunk)
        try:
            remaining_bytes -= len(decompressor.decompress(chunk))
        except zlib.error:
            raise InputError(error_messages.CORRUPT) from None
        if remaining_bytes < 0:
            raise TooLargeError(
                error_messages.format_size_error(MAX_PDF_UNCOMPRESSED_BYTES, "bytes after decompression")
            )
    if not decompressor.eof:
        raise InputError(error_messages.CORRUPT)
    return position - len(decompressor.unused_data), remaining_bytes
