"""Read an ODT file, with all tracked changes accepted."""

from dataclasses import replace
from typing import Any

from lxml.etree import _Element as Element

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.office_archive import OfficeArchive, get_local_name, list_style_chain
from traitmark.documents.formats.structure import extract_body
from traitmark.documents.formats.structure.model import (
    Cell,
    Document,
    TextStyle,
    compute_area,
    get_style_role,
    parse_hex_color,
    parse_points,
)
from traitmark.domain.errors import InputError
from traitmark.domain.extraction import ExtractedText

_TEXT_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_DRAWING_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_MANIFEST_PATH = "META-INF/manifest.xml"

_CHARACTER_ELEMENTS = {"s": " ", "tab": "\t", "line-break": "\n"}
_IGNORED_TAGS = {"number", "page-number", "ruby-text", "script", "forms", "covered-table-cell", "change-info"}
# Deleted text is stored under tracked-changes; inserted text is inline in the body.
_AUXILIARY_TAGS = {"tracked-changes": "deleted_text", "annotation": "comment", "note": "footnote"}
_INDEX_ROLES = {
    **dict.fromkeys(("table-of-content", "illustration-index", "table-index"), "table_of_contents"),
    "bibliography": "references",
}
_TABLE_PARTS = {"table": "tbl", "table-row": "tr", "table-cell": "tc"}
_NEWLINES_TO_SPACES = str.maketrans("\r\n", "  ")


def extract_odt_text(archive: OfficeArchive) -> ExtractedText:
    if _MANIFEST_PATH in archive and b"encryption-data" in archive.read_part(_MANIFEST_PATH):
        raise InputError(error_messages.ENCRYPTED)
    content = archive.parse_xml("content.xml")
    if (body := content.find("{*}body/{*}text")) is None:
        raise InputError(error_messages.UNSUPPORTED)
    styles = archive.parse_xml("styles.xml") if "styles.xml" in archive else content
    # Skip the automatic styles in styles.xml: they apply to headers and footers, and content.xml reuses their names.
    reader = _BodyReader([*styles.findall("{*}styles/{*}style"), *content.findall("{*}automatic-styles/{*}style")])
    page_fields: dict[str, Any] = {}
    for page_layout in styles.iterfind("{*}automatic-styles/{*}page-layout"):
        page_fields |= _read_fields(page_layout)
    reader.read_blocks(body, TextStyle(**page_fields), None, None)
    for master_styles in styles.iterfind("{*}master-styles"):
        reader.add_auxiliary_text(master_styles, "header_footer")
    return extract_body(reader.document)


class _BodyReader:
    def __init__(self, styles: list[Element]) -> None:
        self.document = Document()
        self._parents = {
            _get_attributes(style).get("name", ""): _get_attributes(style).get("parent-style-name") for style in styles
        }
        self._fields = {_get_attributes(style).get("name", ""): _read_fields(style) for style in styles}

    def read_blocks(self, parent: Element, parent_style: TextStyle, role: str | None, cell: Cell | None) -> None:
        for element in parent:
            if self._skip_auxiliary(element):
                continue
            name, style = get_local_name(element), self._derive_style(element, parent_style)
            if name in ("p", "h"):
                # A frame can be anchored inside a word, so its text is deferred to the end of the paragraph.
                frames: list[Element] = []
                self._read_runs(element, frames, style)
                self.document.end_paragraph(role or self._get_role(element), cell)
                for frame in frames:
                    self.read_blocks(frame, self._derive_style(frame, parent_style), None, None)
            elif name == "image":
                size = _get_attributes(parent)
                self.document.image_areas.append(compute_area(size.get("width", ""), size.get("height", "")))
            else:
                child_cell = self.document.enter_table_part(_TABLE_PARTS[name], cell) if name in _TABLE_PARTS else cell
                self.read_blocks(element, style, _INDEX_ROLES.get(name, role), child_cell)

    def add_auxiliary_text(self, element: Element, part_type: str) -> None:
        for paragraph in element.iterfind(".//{*}p"):
            if paragraph.find(".//{*}p") is None and next(paragraph.iterancestors("{*}change-info"), None) is None:
                for space in paragraph.iter("{*}s", "{*}tab", "{*}line-break"):
                    space.text = " "
                self.document.add_excluded_part(part_type, "".join(paragraph.itertext()))

    def _read_runs(self, parent: Element, frames: list[Element], style: TextStyle) -> None:
        text = _CHARACTER_ELEMENTS.get(get_local_name(parent)) or (parent.text or "").translate(_NEWLINES_TO_SPACES)
        self.document.add_text(text, style)
        for element in parent:
            if str(element.tag).startswith(_DRAWING_NAMESPACE):
                frames.append(element)
            elif not self._skip_auxiliary(element):
                self._read_runs(element, frames, self._derive_style(element, style))
            self.document.add_text((element.tail or "").translate(_NEWLINES_TO_SPACES), style)

    def _skip_auxiliary(self, element: Element) -> bool:
        """Return whether `element` is outside the body text, after recording it if it is a note or a deletion."""
        name = get_local_name(element)
        if name in _AUXILIARY_TAGS:
            self.add_auxiliary_text(element, _AUXILIARY_TAGS[name])
        return name in _AUXILIARY_TAGS or name in _IGNORED_TAGS

    def _list_styles(self, element: Element) -> list[str]:
        return list_style_chain(_get_attributes(element).get("style-name"), self._parents)

    def _get_role(self, paragraph: Element) -> str | None:
        # Direct formatting creates an automatic style, whose parent is the named style.
        roles = (get_style_role(name.replace("_20_", " ")) for name in self._list_styles(paragraph)[:2])
        return next(filter(None, roles), "section_heading" if get_local_name(paragraph) == "h" else None)

    def _derive_style(self, element: Element, parent_style: TextStyle) -> TextStyle:
        fields: dict[str, Any] = {}
        for name in reversed(self._list_styles(element)):
            fields |= self._fields[name]
        if _is_hidden(element):
            fields["excluded_as"] = "hidden_text"
        elif get_local_name(element) == "placeholder":
            fields["excluded_as"] = "template_label"
        return replace(parent_style, **fields) if fields else parent_style


def _get_attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _read_fields(style: Element) -> dict[str, Any]:
    """Return the `TextStyle` fields that `style` sets."""
    properties = {
        name: value for child in style for name, value in _get_attributes(child).items() if value != "transparent"
    }
    fields: dict[str, Any] = {}
    if "display" in properties:
        fields["excluded_as"] = "hidden_text" if properties["display"] == "none" else None
    if "color" in properties or "use-window-font-color" in properties:
        is_automatic = properties.get("use-window-font-color") == "true"
        fields["color"] = None if is_automatic else parse_hex_color(properties.get("color"))
    if properties.get("fill", "none") != "none":
        fields["background"] = parse_hex_color(properties.get("fill-color")) if properties["fill"] == "solid" else None
    elif background := parse_hex_color(properties.get("background-color")):
        fields["background"] = background
    if points := parse_points(properties.get("font-size", "")):
        fields["font_points"] = points
    if "font-name" in properties:
        fields["font_name"] = properties["font-name"].rstrip("0123456789")  # Symbol1 is a second declaration of Symbol
    if "font-weight" in properties:
        fields["is_bold"] = properties["font-weight"] in ("bold", "600", "700", "800", "900")
    if "text-line-through-style" in properties:
        fields["is_struck"] = properties["text-line-through-style"] != "none"
    if "text-align" in properties:
        fields["is_centered"] = properties["text-align"] == "center"
    if "text-position" in properties:
        fields["is_superscript"] = properties["text-position"].startswith(("super", *"123456789"))
    return fields


def _is_hidden(element: Element) -> bool:
    return (
        element.get(f"{_TEXT_NAMESPACE}display") == "none"
        or element.get(f"{_TEXT_NAMESPACE}is-hidden") == "true"
        or element.find(f"{_TEXT_NAMESPACE}hidden-paragraph[@{_TEXT_NAMESPACE}is-hidden='true']") is not None
    )
