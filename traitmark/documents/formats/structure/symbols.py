"""Decode text in symbol fonts, whose character codes are glyph indexes rather than Unicode."""

import re
from string import ascii_lowercase, ascii_uppercase

_PRIVATE_USE_OFFSET = 0xF000
_PRIVATE_USE_CHARACTER = re.compile("[\uf020-\uf0ff]")
# Word's AutoCorrect inserts one symbol at a time. A longer run is text that was typed in the wrong font.
_MAX_SYMBOL_RUN_LENGTH = 2
_GREEK = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ"
_SYMBOL_CHARACTERS = {
    **{code: chr(code) for code in range(0x20, 0x40)},
    **dict(zip((ascii_lowercase + ascii_uppercase).encode(), _GREEK + _GREEK.upper(), strict=True)),
    **dict(zip(b"[]_{|}\xa2\xb2\xbc\xbe\xb0\xb1\xb4\xb8", "[]_{|}'\"…—°±×÷", strict=True)),  # noqa: RUF001
    **dict(zip(b"\xa3\xb3\xb9\xbb\xab\xac\xae\xde\xb7\xa9\xd2\xd3\xd4", "≤≥≠≈↔←→⇒•♥®©™", strict=True)),
}
_WINGDINGS_CHARACTERS = dict(zip(b"JKL\xdf\xe0\xe7\xe8\xef\xf0\xf3\xfb\xfc", "☺😐☹←→←→⇦⇨⇔✗✓", strict=True))
_WINGDINGS_BULLETS = b"Flnoquv"


def decode_symbols(text: str, font_name: str) -> str:
    if _is_symbol_font(font_name) and len(text.strip()) <= _MAX_SYMBOL_RUN_LENGTH:
        return "".join(
            character if character.isspace() else decode_symbol(ord(character), font_name) for character in text
        )
    if _is_symbol_font(font_name):
        return _PRIVATE_USE_CHARACTER.sub(lambda match: decode_symbol(ord(match[0]), font_name), text)
    return _PRIVATE_USE_CHARACTER.sub(_decode_in_unknown_font, text)


def _decode_in_unknown_font(match: re.Match[str]) -> str:
    """A private-use character is most often AutoCorrect's smiley or arrow, or else Symbol's punctuation or Greek."""
    code = ord(match[0]) - _PRIVATE_USE_OFFSET
    return decode_symbol(code, "Wingdings" if code in _WINGDINGS_CHARACTERS or code in _WINGDINGS_BULLETS else "Symbol")


def decode_symbol(code: int, font_name: str) -> str:
    """Return the character that `font_name` draws for `code`. An unknown glyph is a space, which separates words."""
    if 0 <= code - _PRIVATE_USE_OFFSET <= 0xFF:
        code -= _PRIVATE_USE_OFFSET
    if code > 0xFF:
        return chr(code) if code <= 0x10FFFF else " "
    if not _is_symbol_font(font_name):
        return bytes([code]).decode("cp1252", errors="ignore") or " "
    return {"symbol": _SYMBOL_CHARACTERS, "wingdings": _WINGDINGS_CHARACTERS}.get(font_name.lower(), {}).get(code, " ")


def _is_symbol_font(font_name: str) -> bool:
    return font_name.lower() == "symbol" or font_name.lower().startswith(("wingdings", "webdings"))
