"""Read a Word 97-2003 file. office_oxide omits its tracked deletions and hidden text."""

import re
from dataclasses import replace
from typing import Any

import office_oxide

from traitmark.documents.formats import error_messages
from traitmark.documents.formats.structure import extract_body
from traitmark.documents.formats.structure.model import Cell, Document, Run, TextStyle
from traitmark.documents.formats.structure.symbols import decode_symbols
from traitmark.domain.errors import InputError
from traitmark.domain.extraction import ExtractedText

# An element of office_oxide's intermediate representation.
type _Node = dict[str, Any]

_CHILD_LISTS = {"content": None, "items": None, "rows": "tr", "cells": "tc"}
# An entry in the file's font table. The library does not report which run has which font.
_WINGDINGS_ENTRY = "Wingdings".encode("utf-16-le")
# AutoCorrect's smileys are J, K and L in Wingdings. They are told from initials by following a sentence or a word.
_WINGDINGS_SMILEY = re.compile(
    r"(?:(?<=[a-z]{3}[.!?] )|(?<=[a-z]{3}[.!?])|(?<=[a-z]{3}))[JKL](?= *$| (?![A-Z]\b[. ][A-Z]))"
    r"|(?<=[a-z] )[JL](?= *$)",
    re.MULTILINE,
)


def extract_doc_text(content: bytes) -> ExtractedText:
    try:
        tree = office_oxide.Document.from_bytes(content, "doc").to_ir()
    except office_oxide.OfficeOxideError:
        raise InputError(error_messages.LEGACY_OFFICE) from None
    if tree["metadata"].get("text_truncated"):
        raise InputError(error_messages.LEGACY_OFFICE)
    document = Document()
    for section in tree["sections"]:
        _read_node({"content": section["elements"]}, document, None, None)
        for name, node in section.items():
            if name.endswith(("header", "footer")):
                _read_node(node, document, "header_footer", None)
    extracted = extract_body(document)
    if _WINGDINGS_ENTRY in content:
        text = _WINGDINGS_SMILEY.sub(lambda match: decode_symbols(match[0], "Wingdings"), extracted.text)
        extracted = replace(extracted, text=text)
    # The library does not report shading, so white text may be legible on a dark background.
    if any(part.type == "hidden_text" for part in extracted.excluded):
        return replace(extracted, flags=tuple(dict.fromkeys((*extracted.flags, "ambiguous_content"))))
    return extracted


def _read_node(node: _Node, document: Document, part_type: str | None, cell: Cell | None) -> None:
    node_type = node.get("type")
    if node_type in ("text", "line_break"):
        document.add_text(node.get("text", "\n"), _get_text_style(node, part_type))
    elif node_type == "image":
        document.image_areas.append(None)
    elif node_type in ("footnote", "endnote"):
        part_type = "comment" if node.get("marker") == "comment" else "footnote"
    elif node_type == "table":
        cell = document.enter_table_part("tbl", cell)
    for name, table_part in _CHILD_LISTS.items():
        for child in node.get(name, ()):
            _read_node(child, document, part_type, document.enter_table_part(table_part, cell) if table_part else cell)
    if "nested" in node:
        _read_node(node["nested"], document, part_type, cell)
    if node.get("alignment") == "center":
        document.pending_runs = [Run(run.text, replace(run.style, is_centered=True)) for run in document.pending_runs]
    if node_type in ("paragraph", "heading"):
        document.end_paragraph("section_heading" if node_type == "heading" else None, cell)


def _get_text_style(node: _Node, part_type: str | None) -> TextStyle:
    half_points = node.get("font_size_half_pt")
    return TextStyle(
        excluded_as=part_type,
        color=tuple(node["color"]) if "color" in node else None,
        font_points=half_points / 2 if half_points else None,
        is_bold=node.get("bold", False),
        is_struck=node.get("strikethrough", False),
        is_superscript=node.get("vertical_align") == "superscript",
    )
