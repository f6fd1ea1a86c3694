"""Remove the HTML tags and entities that an editor left in plain text. A student's own `<` and `&` are kept."""

import html
import re
from dataclasses import replace
from html.entities import html5

from traitmark.domain.extraction import ExtractedText
lazy from traitmark.documents.formats.html import extract_html_text

_TAG_NAMES = """a abbr article b big blockquote body br center cite code col colgroup del div em figcaption figure font
    footer h[1-6] head header hr html i img ins li link main mark meta ol p pre s script section small span strike
    strong style sub sup table tbody td tfoot th thead title tr u ul wbr xml [mowv]:\\w+""".split()  # noqa: SIM905
# An attribute needs a value, so that "a<b and c>d" is not a tag.
_ATTRIBUTE = r"""\s++(?:[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++)|hidden|data-[\w-]++)"""
_TAG = rf"</?(?:{'|'.join(_TAG_NAMES)})(?:{_ATTRIBUTE})*+\s*+/?>|<!--(?=\S|\s[^<>]*+>)|<!doctype html[^<>]*+>"
_TAG_OR_BRACKET = re.compile(rf"({_TAG})|<", re.IGNORECASE)
# Editors close their tags. One with a space on each side is mentioned in a sentence: "the </p> tag".
_EDITOR_TAG = re.compile(r"<(?:/[a-z]|br\b|p>|(?:p|div|img) )", re.IGNORECASE)
_BLOCK_TAG = re.compile(r"</(?:p|div|li|td|h[1-6])>", re.IGNORECASE)
_LINE_BREAK_TAG = re.compile(r"<br\b", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:amp;){0,3}(#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,30};)")
_EXCEL_CARRIAGE_RETURN = "_x000D_"
_EMAIL_QUOTE_PREFIX = re.compile(r"^(?:> ?)+", re.MULTILINE)


def remove_markup(text: str) -> ExtractedText:
    if text.startswith(">") and all(line.startswith(">") for line in text.splitlines() if line.strip()):
        text = _EMAIL_QUOTE_PREFIX.sub("", text)
    if "_" in text:
        text = text.replace(_EXCEL_CARRIAGE_RETURN + "\n", "\n").replace(_EXCEL_CARRIAGE_RETURN, "\n")
    if not _has_editor_tags(text):
        # An export may have escaped the editor's tags as entities.
        text = _unescape_entities(text)
        if not _has_editor_tags(text):
            return ExtractedText(text)
    extracted = extract_html_text(_convert_to_html(text), from_canvas=False)
    return replace(extracted, text=_unescape_entities(extracted.text))


def _has_editor_tags(text: str) -> bool:
    return "<" in text and any(
        match[1]
        and _EDITOR_TAG.match(match[1])
        and not (
            text[match.start() - 1 : match.start()] == " " and text[match.end() : match.end() + 1] in (" ", ".", ",")
        )
        for match in _TAG_OR_BRACKET.finditer(text)
    )


def _convert_to_html(text: str) -> str:
    """Escape each `<` that starts no tag, and preserve the line breaks that no tag stands for."""
    markup = _TAG_OR_BRACKET.sub(lambda match: " ".join(match[1].split()) if match[1] else "&lt;", text)
    if _BLOCK_TAG.search(markup):
        return markup
    return re.sub(
        r"\n\r?\n" if _LINE_BREAK_TAG.search(markup) else r"\n", lambda match: "<br>" * match[0].count("\n"), markup
    )


def _unescape_entities(text: str) -> str:
    """`html.unescape` alone would also convert names with no semicolon, as in "pens&notes"."""
    if "&" not in text:
        return text
    return _ENTITY.sub(
        lambda match: html.unescape(f"&{match[1]}") if match[1][0] == "#" else html5.get(match[1], match[0]), text
    )
