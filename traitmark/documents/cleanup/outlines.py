"""Exclude a table of contents, and an outline whose end is marked. Flag any other outline or earlier draft."""

import re

from traitmark.documents.cleanup.draft import Draft

_CONTENTS_HEADING = re.compile(r"(?:table of )?contents?:?|index:?", re.IGNORECASE)
_CONTENTS_ENTRY = re.compile(r"(?P<section>.{2,80}?)(?:(?P<leader> ?(?:[._\u00b7] ?){3,40})| )(?:page |p\. ?)?\d{1,2}")
_OUTLINE_HEADING = re.compile(
    r"(?:(?:my|essay) )?(?:outline|plan|planning|brainstorm(?:ing)?|pre-?writing|(?:rough|first) draft|draft 1) ?:?",
    re.IGNORECASE,
)
_NOTES_HEADING = re.compile(r"(?:my )?(?:notes|ideas) ?:?|tab 1", re.IGNORECASE)
_ESSAY_HEADING = re.compile(
    r"(?:final (?:draft|copy|version|essay)|(?:my )?essay|final|draft|tab 2) ?:?", re.IGNORECASE
)
_LIST_ITEM = re.compile(r"[-*\u2022\u25cf]|(?:\d|[IVX]{1,3}|[A-Da-d])[.)] ")
_MAX_HEADING_CHARACTERS = 20
_MAX_ITEM_CHARACTERS = 120
_MIN_LIST_ITEMS = 3
_MAX_FRONT_LINES = 100


def exclude_table_of_contents(draft: Draft) -> None:
    paragraphs = draft.paragraphs
    # It precedes the first long paragraph.
    line_count = next((i for i, text in enumerate(paragraphs) if len(text) > 2 * _MAX_ITEM_CHARACTERS), len(paragraphs))
    line_count = min(line_count, _MAX_FRONT_LINES)
    if line_count < 2:
        return
    heading_index = next((i for i in range(line_count) if _CONTENTS_HEADING.fullmatch(paragraphs[i])), None)
    later_headings = {paragraph.lower() for paragraph in paragraphs if len(paragraph) <= _MAX_ITEM_CHARACTERS}
    sections: dict[int, str] = {}
    for index in range(line_count):
        follows_heading = heading_index is not None and index == heading_index + len(sections) + 1
        if match := _CONTENTS_ENTRY.fullmatch(paragraphs[index]):
            if match["leader"] or follows_heading or match["section"].lower() in later_headings:
                sections[index] = match["section"].lower()
        elif follows_heading and paragraphs[index] in paragraphs[index + 1 :]:
            sections[index] = paragraphs[index].lower()
    if len(sections) >= (2 if heading_index is None else 1):
        draft.exclude_paragraphs("table_of_contents", [*sections, *([] if heading_index is None else [heading_index])])
        section_names = set(sections.values()) - {"works cited", "references", "bibliography"}
        draft.exclude_paragraphs(
            "title", [i for i, text in enumerate(draft.paragraphs) if text.lower() in section_names]
        )


def exclude_outline(draft: Draft) -> None:
    paragraphs = draft.paragraphs
    headings = {index: text for index, text in enumerate(paragraphs) if len(text) <= _MAX_HEADING_CHARACTERS}
    end = next((i for i, text in reversed(headings.items()) if _ESSAY_HEADING.fullmatch(text)), None)
    start = next((i for i, text in headings.items() if _OUTLINE_HEADING.fullmatch(text)), None)
    if start is None and end is not None:
        start = next((i for i, text in headings.items() if i < end and _NOTES_HEADING.fullmatch(text)), None)
    if start is None:
        if _starts_with_list(paragraphs) or (
            end and sum(map(len, paragraphs[:end])) > sum(map(len, paragraphs[end:])) / 2 > 100
        ):
            draft.flag_ambiguous()
    elif end is not None and start < end < len(paragraphs) - 1 and _is_outline(paragraphs[start:end]):
        draft.exclude_paragraphs("outline", range(start, end + 1))
    elif "draft" not in paragraphs[start].lower() or end is not None:
        draft.flag_ambiguous()


def _is_outline(paragraphs: list[str]) -> bool:
    return all(len(paragraph) <= _MAX_ITEM_CHARACTERS for paragraph in paragraphs)


def _starts_with_list(paragraphs: list[str]) -> bool:
    """Return whether list items precede the first full paragraph."""
    item_count = 0
    for paragraph in paragraphs:
        if len(paragraph) > _MAX_ITEM_CHARACTERS:
            return item_count >= _MIN_LIST_ITEMS
        item_count += bool(_LIST_ITEM.match(paragraph))
    return False
