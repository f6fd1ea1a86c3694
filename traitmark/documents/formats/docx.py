"""Read a DOCX file, with all tracked changes accepted."""

import posixpath
import re
from dataclasses import dataclass, replace

from lxml.etree import _Element as Element

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.docx_styles import StyleSheet, get_attribute, get_child_value, is_enabled
from traitmark.documents.formats.office_archive import OfficeArchive, get_local_name
from traitmark.documents.formats.structure import extract_body
from traitmark.documents.formats.structure.fields import get_field_role, get_field_symbol
from traitmark.documents.formats.structure.model import WHITE, Cell, Document, TextStyle, parse_hex_color
from traitmark.documents.formats.structure.symbols import decode_symbol
from traitmark.domain.errors import InputError
from traitmark.domain.extraction import ExtractedText

# Tags are matched by local name, because Transitional and Strict documents use different namespaces.
_CHARACTER_ELEMENTS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_IGNORED_TAGS = {"moveFrom", "pPr", "rPr", "rt", "sdtPr", "Fallback"}
# tag -> (the property that excludes the element, the type of the excluded part)
_EXCLUSION_PROPERTIES = {
    "tr": ("{*}trPr/{*}del", "deleted_text"),
    "tc": ("{*}tcPr/{*}cellDel", "deleted_text"),
    "sdt": ("{*}sdtPr/{*}showingPlcHdr", "template_label"),
}
_GALLERY_ROLES = {"Table of Contents": "table_of_contents", "Bibliographies": "references"}
_AUXILIARY_PARTS = {
    **dict.fromkeys(("footnotes", "endnotes"), "footnote"),
    **dict.fromkeys(("header", "footer"), "header_footer"),
    "comments": "comment",
}
_MAX_AUXILIARY_PARTS = 12
_HEX_CODE = re.compile("[0-9A-Fa-f]{1,8}")
_EMUS_PER_INCH = 914_400


def extract_docx_text(archive: OfficeArchive) -> ExtractedText:
    document_path = dict(_list_related_parts(archive, "")).get("officeDocument")
    if document_path is None or (body := (root := archive.parse_xml(document_path)).find("{*}body")) is None:
        raise InputError(error_messages.UNSUPPORTED)
    related_parts = [(name, path) for name, path in _list_related_parts(archive, document_path) if path in archive]
    styles_path = dict(related_parts).get("styles")
    reader = _BodyReader(StyleSheet(archive.parse_xml(styles_path).findall("{*}style") if styles_path else []))
    page = root.find("{*}background")
    page_color = None if page is None else parse_hex_color(get_attribute(page, "color"))
    reader.read_children(body, _Context(TextStyle(background=page_color or WHITE)))
    reader.document.end_paragraph()
    for name, path in [part for part in related_parts if part[0] in _AUXILIARY_PARTS][:_MAX_AUXILIARY_PARTS]:
        for paragraph in archive.parse_optional_xml(path).iterfind(".//{*}p"):
            if paragraph.find(".//{*}p") is None and (text := "".join(paragraph.itertext("{*}t", with_tail=False))):
                reader.document.add_excluded_part(_AUXILIARY_PARTS[name], text)
    return extract_body(reader.document)


def _list_related_parts(archive: OfficeArchive, source_path: str) -> list[tuple[str, str]]:
    """Return `(relationship type, path)` pairs."""
    directory, name = posixpath.split(source_path)
    relationships_path = posixpath.join(directory, "_rels", f"{name}.rels")
    return [
        (
            relationship.get("Type", "").rpartition("/")[2],
            posixpath.normpath(posixpath.join(directory, relationship.get("Target", ""))).lstrip("/"),
        )
        for relationship in (archive.parse_xml(relationships_path) if relationships_path in archive else ())
    ]


@dataclass(frozen=True)
class _Context:
    style: TextStyle
    role: str | None = None
    cell: Cell | None = None


class _BodyReader:
    def __init__(self, style_sheet: StyleSheet) -> None:
        self.document = Document()
        self._style_sheet = style_sheet
        self._text_boxes: list[tuple[Element, _Context]] = []
        # The instruction of each open field, outermost first, and the role that one gave the current paragraph.
        self._field_instructions: list[str] = []
        self._field_role: str | None = None

    def read_children(self, parent: Element, context: _Context) -> None:
        for element in parent:
            name = get_local_name(element)
            if name in ("t", "delText"):
                self.document.add_text((element.text or "").replace("\n", " "), context.style)
            elif name in _CHARACTER_ELEMENTS:
                # A page break can be inside a sentence, where it separates words and not paragraphs.
                is_page_break = get_attribute(element, "type") in ("page", "column") and self._is_inside_sentence()
                self.document.add_text(" " if is_page_break else _CHARACTER_ELEMENTS[name], context.style)
            elif name in ("sym", "symEx"):
                self.document.add_text(_read_symbol(element), replace(context.style, font_name=""))
            elif name in ("fldChar", "instrText"):
                self._read_field_part(element, context.style)
            elif name == "p":
                self._read_paragraph(element, context)
            elif name == "txbxContent":
                self._text_boxes.append((element, _Context(_get_text_box_style(element, context.style))))
            elif name in ("blip", "imagedata"):
                self.document.image_areas.append(_get_image_area(element))
            elif name == "altChunk":
                raise InputError(error_messages.EMBEDDED)
            elif name == "AlternateContent":
                for alternative in _select_alternative(element):
                    self.read_children(alternative, context)
            elif name not in _IGNORED_TAGS and not _is_note_reference(element):
                self.read_children(element, self._derive_context(element, name, context))

    def _derive_context(self, element: Element, name: str, context: _Context) -> _Context:
        style, role, cell = context.style, context.role, context.cell
        if name in ("r", "tc", "tbl"):
            style = self._style_sheet.derive_style(element, style)
        if name == "del":
            style = replace(style, excluded_as="deleted_text")
        elif name in _EXCLUSION_PROPERTIES and is_enabled(element.find(_EXCLUSION_PROPERTIES[name][0])):
            style = replace(style, excluded_as=_EXCLUSION_PROPERTIES[name][1])
        if name == "sdt":
            role = _GALLERY_ROLES.get(get_child_value(element, "{*}sdtPr/*/{*}docPartGallery") or "", role)
        elif name in ("tbl", "tr", "tc"):
            cell = self.document.enter_table_part(name, cell)
        return _Context(style, role, cell)

    def _read_paragraph(self, paragraph: Element, context: _Context) -> None:
        self.read_children(paragraph, replace(context, style=self._style_sheet.derive_style(paragraph, context.style)))
        # A deleted paragraph mark merges the paragraph with the next one.
        if all(paragraph.find("{*}pPr/{*}rPr/{*}" + change) is None for change in ("del", "moveFrom")):
            role = context.role or self._field_role or self._style_sheet.get_role(paragraph)
            self.document.end_paragraph(role, context.cell)
            self._field_role = get_field_role(self._field_instructions[0]) if self._field_instructions else None
        # A text box can be anchored inside a word, so its text is deferred to the end of the paragraph.
        text_boxes, self._text_boxes = self._text_boxes, []
        for text_box, text_box_context in text_boxes:
            self.read_children(text_box, text_box_context)

    def _read_field_part(self, element: Element, style: TextStyle) -> None:
        instructions = self._field_instructions
        if (part_type := get_attribute(element, "fldCharType")) == "begin":
            instructions.append("")
        elif instructions and part_type is None:
            instructions[-1] = (instructions[-1] + (element.text or ""))[:200]
            self._field_role = self._field_role or get_field_role(instructions[-1])
        elif instructions and part_type == "end":
            self.document.add_text(get_field_symbol(instructions.pop()), replace(style, font_name=""))
            # A field that ends before any of this paragraph's text did not generate it.
            if not self.document.pending_runs and not instructions:
                self._field_role = None

    def _is_inside_sentence(self) -> bool:
        runs = self.document.pending_runs
        return bool(runs) and runs[-1].text.endswith(" ") and runs[-1].text.rstrip()[-1:].islower()


def _select_alternative(element: Element) -> list[Element]:
    """Return the first alternative with content that can be read. An emoji's fallback is its character."""
    content_tags = ("{*}t", "{*}symEx", "{*}blip", "{*}imagedata")
    return [item for item in element if next(item.iter(*content_tags), None) is not None][:1]


def _is_note_reference(element: Element) -> bool:
    """Return whether `element` is a run whose text is a note's custom mark, such as an asterisk."""
    references = element.iterchildren("{*}footnoteReference", "{*}endnoteReference")
    return any(get_attribute(item, "customMarkFollows") in ("1", "true", "on") for item in references)


def _read_symbol(element: Element) -> str:
    code = get_attribute(element, "char") or ""
    return decode_symbol(int(code, 16), get_attribute(element, "font") or "") if _HEX_CODE.fullmatch(code) else " "


def _get_text_box_style(content: Element, anchor_style: TextStyle) -> TextStyle:
    """A filled shape has an unknown background, on which white text may be legible."""
    shape = next(content.iterancestors("{*}wsp"), None)
    is_transparent = shape is not None and shape.find("{*}spPr/{*}noFill") is not None
    return TextStyle(anchor_style.excluded_as, background=anchor_style.background if is_transparent else None)


def _get_image_area(image: Element) -> float | None:
    drawing = next(image.iterancestors("{*}inline", "{*}anchor"), None)
    if drawing is None or (extent := drawing.find("{*}extent")) is None:
        return None
    width, height = extent.get("cx", "")[:12], extent.get("cy", "")[:12]
    return int(width) * int(height) / _EMUS_PER_INCH**2 if width.isdecimal() and height.isdecimal() else None
