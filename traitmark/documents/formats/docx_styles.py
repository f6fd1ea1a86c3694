"""Resolve the formatting of DOCX paragraphs and runs through the style hierarchy."""

from dataclasses import replace
from typing import Any

from lxml.etree import _Element as Element

from traitmark.documents.formats.office_archive import get_local_name, list_style_chain
from traitmark.documents.formats.structure.model import WHITE, TextStyle, get_style_role, parse_hex_color

_FALSE_VALUES = ("0", "false", "off")
_TOGGLE_FIELDS = {"b": "is_bold", "strike": "is_struck", "dstrike": "is_struck"}


class StyleSheet:
    def __init__(self, styles: list[Element]) -> None:
        self._styles = {get_attribute(style, "styleId") or "": style for style in styles}
        self._parents = {name: get_child_value(style, "{*}basedOn") for name, style in self._styles.items()}
        self._fields = {name: _read_fields(style) for name, style in self._styles.items()}

    def get_role(self, paragraph: Element) -> str | None:
        if (frame := paragraph.find("{*}pPr/{*}framePr")) is not None and get_attribute(frame, "dropCap") in (
            "drop",
            "margin",
        ):
            return "drop_cap"
        style_id = get_child_value(paragraph, "{*}pPr/{*}pStyle") or ""
        name = get_child_value(self._styles[style_id], "{*}name") if style_id in self._styles else None
        return get_style_role(name or style_id)

    def derive_style(self, element: Element, parent_style: TextStyle) -> TextStyle:
        """Apply the named style of a paragraph, run, cell or table, and then its direct formatting."""
        is_paragraph = get_local_name(element) == "p"
        style_id = get_child_value(element, "{*}pPr/{*}pStyle" if is_paragraph else "{*}rPr/{*}rStyle")
        fields: dict[str, Any] = {}
        for name in reversed(list_style_chain(style_id, self._parents)):
            fields |= self._fields[name]
        fields |= _read_fields(element)
        if parent_style.excluded_as not in (None, "hidden_text"):
            fields.pop("excluded_as", None)
        return replace(parent_style, **fields) if fields else parent_style


def _read_fields(element: Element) -> dict[str, Any]:
    """Return the `TextStyle` fields that `element` sets. The rPr within a pPr formats only the paragraph mark."""
    fields: dict[str, Any] = {}
    for properties in element.iterchildren("{*}pPr", "{*}rPr", "{*}tcPr", "{*}tblPr"):
        for child in properties:
            name, value = get_local_name(child), get_attribute(child, "val") or ""
            if name == "vanish":
                fields["excluded_as"] = "hidden_text" if is_enabled(child) else None
            elif name in _TOGGLE_FIELDS:
                field = _TOGGLE_FIELDS[name]
                fields[field] = fields.get(field) or is_enabled(child)
            elif name == "color":
                fields["color"] = parse_hex_color(value)
            elif name == "shd" and (
                fill := parse_hex_color(get_attribute(child, "color" if value == "solid" else "fill"))
            ):
                fields.setdefault("background", fill)
            elif name == "highlight" and value != "none":
                fields["background"] = {"white": WHITE, "black": (0, 0, 0)}.get(value)
            elif name == "sz" and value.isdecimal() and (half_points := int(value[:5])):
                fields["font_points"] = half_points / 2
            elif name == "jc" and get_local_name(properties) == "pPr":
                fields["is_centered"] = value == "center"
            elif name == "vertAlign":
                fields["is_superscript"] = value == "superscript"
            elif name == "rFonts" and (font_name := get_attribute(child, "ascii")):
                fields["font_name"] = font_name
    return fields


def is_enabled(toggle: Element | None) -> bool:
    return toggle is not None and get_attribute(toggle, "val") not in _FALSE_VALUES


def get_child_value(element: Element, path: str) -> str | None:
    child = element.find(path)
    return None if child is None else get_attribute(child, "val")


def get_attribute(element: Element, name: str) -> str | None:
    return element.get(str(element.tag).removesuffix(get_local_name(element)) + name)
