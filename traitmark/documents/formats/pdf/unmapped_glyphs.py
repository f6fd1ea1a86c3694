"""Handle glyphs that have no Unicode mapping in their font: decode TeX's, remove symbols, and reject letters."""

from dataclasses import replace

import regex

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.pdf.dictionary import is_english_word
from traitmark.documents.formats.pdf.primitives import Line
from traitmark.domain.errors import InputError

UNMAPPED_GLYPH = regex.compile(r"[[\p{Co}\p{Cc}\p{Cs}\ufffd]--\n]", regex.V1)
_UNMAPPED_GLYPH_IN_WORD = regex.compile(r"\ufffd[\p{L}\ufffd]|\p{L}\ufffd")
_PRIVATE_USE_OFFSET = 0xF0000
# LaTeX's T1 (Cork) encoding, which its bitmap fonts use without a mapping.
_T1_CHARACTERS = {
    **{code: chr(code) for code in (*range(0x21, 0x7F), *range(0xC0, 0xD7), *range(0xE0, 0xF7), *range(0xF8, 0xFF))},
    **dict(zip((16, 17, 21, 22, 96), "\u201c\u201d\u2013\u2014\u2018", strict=True)),
    **dict(enumerate(("ff", "fi", "fl", "ffi", "ffl"), 27)),
}
_T1_TRANSLATION = {_PRIVATE_USE_OFFSET + code: text for code, text in _T1_CHARACTERS.items()}
_MIN_ENGLISH_FRACTION = 0.7
_MIN_SAMPLE_WORDS = 20
_MAX_SAMPLE_WORDS = 300


def encode_character_code(code: int) -> str:
    """Return a private use character that preserves the font's own `code` for an unmapped glyph."""
    return chr(_PRIVATE_USE_OFFSET + code % 0xFFFE)


def decode_tex_glyphs(lines: list[Line]) -> list[Line]:
    """Decode unmapped glyphs as T1 if that turns entirely unmapped words into English."""
    words = [
        word.translate(_T1_TRANSLATION).strip(".,")
        for line in lines
        for word in line.text.split()
        if len(word) > 2 and ord(min(word)) >= _PRIVATE_USE_OFFSET
    ][:_MAX_SAMPLE_WORDS]
    if len(words) < _MIN_SAMPLE_WORDS or sum(map(is_english_word, words)) < _MIN_ENGLISH_FRACTION * len(words):
        return lines
    return [
        replace(
            line,
            words=[
                [glyph._replace(text=glyph.text.translate(_T1_TRANSLATION)) for glyph in word] for word in line.words
            ],
        )
        for line in lines
    ]


def remove_unmapped_glyphs(text: str) -> str:
    text = UNMAPPED_GLYPH.sub("\ufffd", text)
    if _UNMAPPED_GLYPH_IN_WORD.search(text):
        raise InputError(error_messages.UNMAPPED_GLYPHS)
    return text.replace("\ufffd", "")
