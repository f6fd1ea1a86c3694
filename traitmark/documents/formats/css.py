"""Resolve the CSS properties that determine an element's visibility, emphasis and line breaks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import tinycss2
from lxml.etree import _Element as Element
from tinycss2.ast import AtRule, Node, QualifiedRule
from tinycss2.color3 import RGBA, parse_color

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.css_selectors import SelectorIndex
from traitmark.documents.formats.structure.model import Color, TextStyle, parse_points
from traitmark.domain.errors import TooLargeError

MAX_CSS_CHARACTERS = 1_000_000

Style = dict[str, str]

_PROPERTIES = (
    *("display", "visibility", "opacity", "white-space", "mso-element", "mso-hide", "mso-list", "width", "height"),
    *("color", "background", "background-color", "background-image", "font-size", "font-weight", "font-family"),
    *("text-decoration", "text-decoration-line", "vertical-align", "text-align"),
)
_RELEVANT_PROPERTY = re.compile("|".join(_PROPERTIES), re.IGNORECASE)
_TAG_FIELDS: dict[str, dict[str, Any]] = {
    **{tag: {"is_bold": True} for tag in ("b", "strong")},
    **{tag: {"is_struck": True} for tag in ("s", "strike")},
    "sup": {"is_superscript": True},
}
_SCREEN_MEDIA = ("", "all", "screen", "only screen")
_NO_BACKGROUND = ("", "none", "transparent", "inherit", "initial", "unset")
_MIN_ALPHA = 0.1


class StyleResolver:
    """Applies the page's style sheets and inline styles. Rules for print or for certain screen sizes are ignored."""

    def __init__(self, root: Element) -> None:
        self._character_count = 0
        self._inline_cache: dict[str, Style] = {}
        self._selectors = SelectorIndex(root)
        stylesheets = (sheet.text or "" for sheet in root.iter("style") if sheet.get("media") != "print")
        rules = tinycss2.parse_stylesheet(self._check_total_size("\n".join(stylesheets)), skip_comments=True)
        for rule in _iterate_screen_rules(rules):
            if style := _parse_declarations(rule.content):
                self._selectors.add_rule(tinycss2.serialize(rule.prelude), style)

    def resolve_style(self, element: Element) -> Style:
        return self._selectors.match_style(element) | self._parse_inline(element.get("style", ""))

    def _parse_inline(self, css: str) -> Style:
        if css not in self._inline_cache:
            self._inline_cache[css] = (
                _parse_declarations(self._check_total_size(css)) if _RELEVANT_PROPERTY.search(css) else {}
            )
        return self._inline_cache[css]

    def _check_total_size(self, css: str) -> str:
        self._character_count += len(css)
        if self._character_count > MAX_CSS_CHARACTERS:
            raise TooLargeError(error_messages.format_size_error(MAX_CSS_CHARACTERS, "characters of styles"))
        return css


def _parse_declarations(css: str | Iterable[Node]) -> Style:
    return {
        node.lower_name: tinycss2.serialize(node.value).strip().lower()
        for node in tinycss2.parse_declaration_list(css, skip_comments=True)
        if node.type == "declaration" and node.lower_name in _PROPERTIES
    }


def _iterate_screen_rules(rules: Iterable[Node]) -> Iterator[QualifiedRule]:
    for rule in rules:
        if isinstance(rule, QualifiedRule):
            yield rule
        elif (
            isinstance(rule, AtRule)
            and rule.lower_at_keyword == "media"
            and tinycss2.serialize(rule.prelude).strip().lower() in _SCREEN_MEDIA
        ):
            yield from _iterate_screen_rules(tinycss2.parse_rule_list(rule.content or [], skip_comments=True))


def derive_text_style(element: Element, style: Style, parent: TextStyle) -> TextStyle:
    """Apply the tag, presentational attributes and resolved `style` of `element` to `parent`."""
    fields = dict(_TAG_FIELDS.get(str(element.tag), {}))
    background = style.get("background-color") or style.get("background") or element.get("bgcolor", "")
    if style.get("background-image", "") not in _NO_BACKGROUND:
        fields["background"] = None
    elif background not in _NO_BACKGROUND:
        rgba = _parse_rgba(background)
        if rgba is None or rgba.alpha >= _MIN_ALPHA:
            fields["background"] = _convert_color(rgba) if rgba and rgba.alpha == 1 else None
    if (color := style.get("color") or element.get("color") or element.get("text")) and color != "inherit":
        rgba = _parse_rgba(color)
        is_transparent = rgba is not None and rgba.alpha < _MIN_ALPHA
        fields["color"] = (
            fields.get("background", parent.background) if is_transparent else rgba and _convert_color(rgba)
        )
    if "font-size" in style:
        fields["font_points"] = parse_points(style["font-size"])
    if font_names := style.get("font-family") or element.get("face"):
        fields["font_name"] = font_names.partition(",")[0].strip(" '\"")
    if "font-weight" in style:
        fields["is_bold"] = style["font-weight"] in ("bold", "bolder", "600", "700", "800", "900")
    if "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", ""):
        fields["is_struck"] = True
    if alignment := style.get("text-align") or element.get("align"):
        fields["is_centered"] = alignment.lower() == "center"
    if style.get("vertical-align") == "super":
        fields["is_superscript"] = True
    return replace(parent, **fields) if fields else parent


@lru_cache(256)
def _parse_rgba(value: str) -> RGBA | None:
    color = parse_color(value[:100])
    return color if isinstance(color, RGBA) else None


def _convert_color(color: RGBA) -> Color:
    return round(255 * color.red), round(255 * color.green), round(255 * color.blue)
