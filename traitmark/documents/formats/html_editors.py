"""Recognize the HTML that Word, Google Docs, LibreOffice, Markdown renderers and Canvas generate around an essay."""

import re

from lxml.etree import _Element as Element

from traitmark.documents.formats.css import Style
from traitmark.documents.formats.structure.model import get_style_role

_MARK_CLASSES = {
    *("msocomanchor", "screenreader-only", "sr-only", "sdfootnoteanc", "sdendnoteanc"),
    *("footnote-ref", "footnote-backref"),
}
_TYPES_BY_CLASS = {"msocomtxt": "comment", "msodel": "deleted_text", "footnotes": "footnote"}
_TYPES_BY_WORD_ELEMENT = {
    "comment": "comment",
    **dict.fromkeys(("header", "footer"), "header_footer"),
    **dict.fromkeys(("footnote", "endnote"), "footnote"),
}
_NOTE_LINK = re.compile(r"#(cmnt|ftnt|_ftn|_edn|_msocom_)\d+")
_NOTE_ID = re.compile(r"sd(foot|end)note\d+")
_CONTENTS_ID = re.compile(r"toc|table[- ]of[- ]contents ?\d*", re.IGNORECASE)
_HEADING_LINK = re.compile(r"#(h\.|_Toc|__RefHeading)")


def is_generated_mark(element: Element, style: Style) -> bool:
    """Return whether `element` is a bullet, a note's anchor or text for a screen reader."""
    return bool(
        _MARK_CLASSES.intersection(_list_classes(element))
        or style.get("mso-list") == "ignore"
        or _NOTE_LINK.fullmatch(element.get("href", ""))
    )


def get_auxiliary_type(element: Element, style: Style) -> str | None:
    """Return the `ExcludedPart.type` of a comment, note, deletion, header or footer, and None for other elements."""
    if element.tag == "del":
        return "deleted_text"
    if _NOTE_ID.fullmatch(element.get("id", "")):
        return "footnote"
    if element.tag == "div":
        if element.get("title", element.get("type", "")).lower() in ("header", "footer"):
            return "header_footer"
        link = element[0].find("a") if len(element) else None
        if link is not None and (target := link.get("href", "")).startswith(("#cmnt_ref", "#ftnt_ref")):
            return "comment" if target.startswith("#cmnt") else "footnote"
    word_type = _TYPES_BY_WORD_ELEMENT.get(style.get("mso-element", "").partition("-")[0])
    return word_type or next(filter(None, map(_TYPES_BY_CLASS.get, _list_classes(element))), None)


def get_generated_role(element: Element, style: Style) -> str | None:
    """Return the paragraph role that an editor's style had before it was exported."""
    if style.get("mso-element", "").startswith("dropcap"):
        return "drop_cap"
    if _CONTENTS_ID.fullmatch(element.get("id", "")) or (element.tag == "p" and _is_contents_entry(element)):
        return "table_of_contents"
    roles = (get_style_role(name.removeprefix("mso")) for name in _list_classes(element))
    return next(filter(None, roles), None) if element.tag in ("p", "h1") else None


def find_generated_elements(root: Element, from_canvas: bool) -> dict[Element, str]:
    """Return the `ExcludedPart.type` of the elements that only their position identifies."""
    google_elements = [item for item in _find_google_auxiliary_elements(root) if not get_auxiliary_type(item, {})]
    return dict.fromkeys(_find_canvas_heading(root, from_canvas), "heading") | dict.fromkeys(
        google_elements, "header_footer"
    )


def _list_classes(element: Element) -> list[str]:
    return element.get("class", "").lower().split()


def _is_contents_entry(paragraph: Element) -> bool:
    """Return whether all the text of `paragraph` is in links to headings."""
    links = [link for link in paragraph.iter("a") if _HEADING_LINK.match(link.get("href", ""))]
    linked_text = "".join(text for link in links for text in link.itertext())
    return bool(links) and "".join(linked_text.split()) == "".join("".join(paragraph.itertext()).split())


def _find_canvas_heading(root: Element, from_canvas: bool) -> list[Element]:
    """Canvas repeats the title, "assignment: student", in an h1 before the div that contains the essay."""
    heading, title = root.find(".//h1"), " ".join(root.findtext(".//title", "").split())
    if heading is None or " ".join("".join(heading.itertext()).split()) != title:
        return []
    precedes_div = [sibling.tag for sibling in heading.itersiblings("*")][:1] == ["div"]
    return [heading] if from_canvas or (": " in title and precedes_div) else []


def _find_google_auxiliary_elements(root: Element) -> list[Element]:
    """Google Docs puts paragraphs directly in the body, and wraps each header, footer, comment and note in a div."""
    body = root.find("body")
    if body is None or "doc-content" not in body.get("class", "").split() or body.find("p") is None:
        return []
    return body.findall("div")
