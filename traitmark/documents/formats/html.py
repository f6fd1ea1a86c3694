"""Extract the visible text of an HTML page, excluding content that editors and LMSs generate."""

import re
from dataclasses import dataclass, field, replace
from html import unescape

from lxml import etree
from lxml.etree import _Element as Element

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.css import Style, StyleResolver, derive_text_style
from traitmark.documents.formats.html_editors import (
    find_generated_elements,
    get_auxiliary_type,
    get_generated_role,
    is_generated_mark,
)
from traitmark.documents.formats.limits import MAX_ATTRIBUTES, check_markup
from traitmark.documents.formats.structure import extract_body
from traitmark.documents.formats.structure.model import Cell, Document, TextStyle, compute_area
from traitmark.domain.errors import InputError, TooLargeError
from traitmark.domain.extraction import ExtractedText

_BLOCK_TAGS = {
    *("address", "article", "aside", "blockquote", "br", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr"),
    *("legend", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
}
_IGNORED_TAGS = {
    *("annotation", "audio", "button", "canvas", "iframe", "nav", "noembed", "noframes", "noscript", "object"),
    *("rp", "rt", "script", "select", "style", "svg", "template", "title", "video", "xml"),
}
_ROLES_BY_TAG = {"figcaption": "caption", "caption": "caption", **{f"h{n}": "section_heading" for n in range(1, 7)}}
_TABLE_PARTS = {"table": "tbl", "tr": "tr", "td": "tc", "th": "th"}
_WORD_FALLBACK = re.compile(r"\[if !support(Lists|Annotations|Footnotes)\]")

_ICON_CLASS = re.compile("emoji|emoticon|icon|equation")
_ZERO = re.compile(r"(0+(\.0*)?|\.0+)([a-z]*|%)")
_WHITESPACE_TO_SPACES = str.maketrans("\r\n\f\t", "    ")
_TAG = re.compile(r"</?[A-Za-z][\w:-]*(\s[^<>]*)?/?>|<!")
_OVERLONG_CHARACTER_REFERENCE = re.compile(r"&#[0-9]{100,};?")  # int() raises ValueError on very long digit strings
# libxml2 drops whatever follows </html>, and ignores the stray end tags at which a browser ends a line.
_DOCUMENT_END_TAG = re.compile(r"</(html|body)\s*>", re.IGNORECASE)
_LINE_END_TAG = re.compile(r"</(p|br)\s*>", re.IGNORECASE)


@dataclass(frozen=True)
class _Context:
    """What an element inherits from its ancestors."""

    text_style: TextStyle = field(default_factory=TextStyle)
    preserves_newlines: bool = False
    # A descendant can undo these two, unlike display: none.
    is_invisible: bool = False
    has_zero_font_size: bool = False
    role: str | None = None
    cell: Cell | None = None


def extract_html_text(markup: str, from_canvas: bool = False) -> ExtractedText:
    check_markup(markup.encode(errors="ignore"))
    if not _TAG.search(markup):
        # Plain text. Parsing it as HTML would drop its paragraph breaks and everything after an "a<b".
        return ExtractedText(unescape(_OVERLONG_CHARACTER_REFERENCE.sub("", markup)))
    if (root := _parse_html(markup)) is None:
        return ExtractedText("")
    try:
        reader = _BodyReader(root, from_canvas)
        reader.read_element(root, _Context())
    except RecursionError:  # deeply nested brackets in the CSS
        raise TooLargeError(error_messages.TOO_DEEP) from None
    except ValueError:  # a number of thousands of digits in the CSS
        raise InputError(error_messages.CORRUPT) from None
    reader.end_paragraph(_Context())
    return extract_body(reader.document)


def _parse_html(markup: str) -> Element | None:
    source = _LINE_END_TAG.sub(r"\g<0><br>", _DOCUMENT_END_TAG.sub("", markup.replace("\0", ""))).encode(
        errors="ignore"
    )
    # Building an element is quadratic in its attribute count, so check the count first, without a tree.
    checking_parser = etree.HTMLParser(encoding="utf-8", target=_AttributeCountChecker())  # type: ignore[call-overload]
    etree.fromstring(b"<html>" + source, checking_parser)
    parser = etree.HTMLParser(encoding="utf-8", no_network=True)
    root: Element | None = etree.fromstring(source or b" ", parser)
    # At its depth limit of 256 the parser returns a truncated tree instead of raising.
    for error in parser.error_log.filter_from_fatals():
        raise TooLargeError(error_messages.TOO_DEEP) if "depth" in error.message else InputError(error_messages.CORRUPT)
    return root


class _AttributeCountChecker:
    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(attributes) > MAX_ATTRIBUTES:
            raise TooLargeError(error_messages.format_size_error(MAX_ATTRIBUTES, "attributes on one tag"))

    def close(self) -> None:
        pass


class _BodyReader:
    def __init__(self, root: Element, from_canvas: bool) -> None:
        self.document = Document()
        self._style_resolver = StyleResolver(root)
        self._generated_types = find_generated_elements(root, from_canvas)

    def read_element(self, element: Element, parent_context: _Context) -> None:
        tag, style = str(element.tag), self._style_resolver.resolve_style(element)
        if tag in _IGNORED_TAGS or is_generated_mark(element, style):
            return
        context = self._derive_context(element, style, parent_context)
        is_excluded = context.text_style.excluded_as is not None
        # An element that is not displayed does not end the paragraph around it.
        is_block = _is_block(tag, style) and not is_excluded
        if tag == "img" and not is_excluded:
            self.document.image_areas.append(_get_image_area(element, style))
        elif tag == "br" or (is_excluded and tag in _BLOCK_TAGS):
            self.document.add_text("\n", context.text_style)
        elif is_block:
            self.end_paragraph(parent_context)
        self._add_text(element.text, context)
        for child in _list_content_children(element):
            if isinstance(child.tag, str):
                self.read_element(child, context)
            self._add_text(child.tail, context)
        if is_block:
            self.end_paragraph(context)

    def end_paragraph(self, context: _Context) -> None:
        if self.document.pending_runs:
            self.document.end_paragraph(context.role, context.cell)

    def _add_text(self, text: str | None, context: _Context) -> None:
        text, text_style, runs = text or "", context.text_style, self.document.pending_runs
        if not context.preserves_newlines:
            text = text.translate(_WHITESPACE_TO_SPACES)
            # The indentation of the markup is not the student's.
            text = text.lstrip(" ") if not runs or runs[-1].text.endswith("\n") else text
        if context.is_invisible or context.has_zero_font_size:
            text_style = replace(text_style, excluded_as=text_style.excluded_as or "hidden_text", font_points=None)
        self.document.add_text(text, text_style)

    def _derive_context(self, element: Element, style: Style, parent: _Context) -> _Context:
        tag, text_style = str(element.tag), derive_text_style(element, style, parent.text_style)
        part_type = self._generated_types.get(element) or get_auxiliary_type(element, style)
        part_type = part_type or ("hidden_text" if _is_hidden(element, style) else None)
        if part_type and not text_style.excluded_as:
            text_style = replace(text_style, excluded_as=part_type)
        white_space = style.get("white-space", "pre" if tag in ("pre", "textarea") else None)
        return _Context(
            text_style,
            white_space.startswith(("pre", "break-spaces")) if white_space else parent.preserves_newlines,
            style["visibility"] in ("hidden", "collapse") if "visibility" in style else parent.is_invisible,
            bool(_ZERO.fullmatch(style["font-size"])) if "font-size" in style else parent.has_zero_font_size,
            parent.role or get_generated_role(element, style) or _ROLES_BY_TAG.get(tag),
            self.document.enter_table_part(_TABLE_PARTS[tag], parent.cell) if tag in _TABLE_PARTS else parent.cell,
        )


def _get_image_area(image: Element, style: Style) -> float | None:
    if _ICON_CLASS.search(image.get("class", "")):
        return 0
    return compute_area(*(style.get(side) or image.get(side, "") for side in ("width", "height")))


def _list_content_children(element: Element) -> list[Element]:
    """Return the children, excluding the bullets and note references that Word puts in conditional comments."""
    children: list[Element] = []
    fallback_start_index = None
    for child in element:
        comment = "" if isinstance(child.tag, str) else child.text or ""
        if _WORD_FALLBACK.fullmatch(comment):
            fallback_start_index = len(children)
        elif comment == "[endif]" and fallback_start_index is not None:
            del children[fallback_start_index:]
            fallback_start_index = None
        children.append(child)
    return children


def _is_block(tag: str, style: Style) -> bool:
    if tag == "br" or "display" not in style:
        return tag in _BLOCK_TAGS and tag != "br"
    return not style["display"].startswith(("inline", "contents")) and (
        tag in _BLOCK_TAGS or style["display"] in ("block", "list-item", "flex", "grid")
    )


def _is_hidden(element: Element, style: Style) -> bool:
    return (
        element.get("hidden") is not None
        or style.get("display") == "none"
        or style.get("mso-hide") == "all"
        or bool(_ZERO.fullmatch(style.get("opacity", "")))
    )
