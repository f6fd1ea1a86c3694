"""Detect the character encoding of tables and text documents."""

lazy import chardet

from traitmark.domain.errors import InputError

# Among all code pages, a few accents in English text are too little evidence to choose by.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"),
    *("gb18030", "cp932", "cp949", "big5hkscs"),
)


def detect_encoding(content: bytes, name: str) -> str:
    encoding = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(f"{name} is corrupt, or is not text in a known encoding. Save it as UTF-8.")
    return encoding


def decode_text(content: bytes, name: str) -> str:
    """An undecodable byte becomes U+FFFD, which screening rejects if it is inside a word."""
    return content.decode(detect_encoding(content, name), errors="replace")
