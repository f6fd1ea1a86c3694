"""Interpret the field instructions that Word writes in DOCX and RTF."""

import re

from traitmark.documents.formats.structure.symbols import decode_symbol

_FIELD_ROLE = re.compile(
    r"\s*((?P<table_of_contents>TOC)|(?P<references>BIBLIOGRAPHY|ADDIN .{0,40}(BIBL|EN\.REFLIST)\w*))\b", re.IGNORECASE
)
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+([0-9]{1,5})\s+\\f\s*"([^"]*)"')


def get_field_role(instruction: str) -> str | None:
    """Return the role of the paragraphs that the field generates, or None if its result is ordinary text."""
    match = _FIELD_ROLE.match(instruction)
    return next((role for role, text in match.groupdict().items() if text), None) if match else None


def get_field_symbol(instruction: str) -> str:
    """Return the character of a SYMBOL field, which has no stored result, or "" for any other field."""
    match = _SYMBOL_FIELD.match(instruction)
    return decode_symbol(int(match[1]), match[2]) if match else ""
