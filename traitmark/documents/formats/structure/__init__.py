"""Separate the essay from the parts of a styled document that its structure shows are something else."""

import re
from itertools import pairwise

from traitmark.documents.formats.limits import check_length, check_not_image_only
from traitmark.documents.formats.structure.model import Document, Paragraph, Run, count_words
from traitmark.documents.formats.structure.runs import exclude_runs
from traitmark.documents.formats.structure.tables import exclude_table_parts
from traitmark.domain.extraction import ExcludedPart, ExtractedText

# Students apply these styles to body text too, so a longer paragraph is kept.
_MAX_WORDS_BY_ROLE = {
    "title": 25,
    "heading": 10,
    "caption": 30,
    "table_of_contents": 25,
    "references": 80,
    "footnote": 80,
}
_MAX_HEADING_WORDS, _MAX_BOLD_HEADING_WORDS = 14, 8
_MIN_SENTENCE_WORDS = 8
_MIN_ESSAY_WORDS = 50
_MIN_IMAGE_SQUARE_INCHES, _LARGE_IMAGE_SQUARE_INCHES = 0.5, 10
_DROP_CAP = re.compile(r"[\"'\u2018\u201c]?[A-Za-z]")
_MIN_DROP_CAP_POINTS = 30
_AUXILIARY_TAB_TITLE = re.compile(
    r"(my |essay )?(outline|notes|plan(ning)?|brainstorm(ing)?|ideas|research|sources|instructions|rubric|feedback"
    r"|(rough|first) draft)"
)


def extract_body(document: Document) -> ExtractedText:
    """Return the raw text of `document`, one paragraph per line, and the parts that its structure excludes."""
    check_length("".join(paragraph.text for paragraph in document.paragraphs))
    is_blank = [not paragraph.word_count for paragraph in document.paragraphs]
    excluded, is_ambiguous = exclude_runs(document.paragraphs)
    paragraphs = _join_drop_caps(
        [item for item, was_blank in zip(document.paragraphs, is_blank, strict=True) if was_blank or item.word_count]
    )
    image_areas = [area for area in document.image_areas if area is None or area >= _MIN_IMAGE_SQUARE_INCHES]
    check_not_image_only(" ".join(paragraph.text for paragraph in paragraphs), has_image=bool(image_areas))

    is_bold_distinctive = 2 * count_words([item for item in paragraphs if item.is_bold]) < count_words(paragraphs)
    is_ambiguous |= exclude_table_parts(paragraphs, is_bold_distinctive)
    _exclude_by_role(paragraphs)
    is_ambiguous |= _exclude_auxiliary_tabs(paragraphs)
    body = [paragraph for paragraph in paragraphs if not paragraph.excluded_as]
    excluded += [ExcludedPart(item.excluded_as, item.text) for item in paragraphs if item.excluded_as]
    conditions = {
        "ambiguous_content": is_ambiguous,
        "large_image": any(area is None or area >= _LARGE_IMAGE_SQUARE_INCHES for area in image_areas),
    }
    # Where lines end in manual breaks, a blank line distinguishes the end of a paragraph.
    separator = "\n\n" if any("\n" in paragraph.text.strip() for paragraph in body) else "\n"
    return ExtractedText(
        separator.join(paragraph.text for paragraph in body),
        tuple(part for part in excluded if part.text.strip()),
        tuple(name for name, is_flagged in conditions.items() if is_flagged),
        _list_headings(body, is_bold_distinctive),
    )


def _join_drop_caps(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Word stores a drop cap as a paragraph of its own, in every format that it writes."""
    joined_ids = set()
    for cap, paragraph in pairwise(item for item in paragraphs if item.word_count):
        letters = cap.text.strip()
        is_enlarged = any((run.style.font_points or 0) >= _MIN_DROP_CAP_POINTS for run in cap.runs)
        is_unmarked_cap = _DROP_CAP.fullmatch(letters) and (
            is_enlarged or (letters.isupper() and paragraph.text.lstrip()[0].islower())
        )
        if cap.role == "drop_cap" or (is_unmarked_cap and not paragraph.cell):
            paragraph.runs.insert(0, Run(cap.text if cap.role == "drop_cap" else letters, paragraph.runs[0].style))
            joined_ids.add(id(cap))
    return [paragraph for paragraph in paragraphs if id(paragraph) not in joined_ids]


def _exclude_by_role(paragraphs: list[Paragraph]) -> None:
    total_word_count = count_words(paragraphs)
    for role, max_words in _MAX_WORDS_BY_ROLE.items():
        styled = [paragraph for paragraph in paragraphs if paragraph.role == role]
        styled_word_count = count_words(styled)
        if total_word_count - styled_word_count < min(styled_word_count, _MIN_ESSAY_WORDS):
            continue  # the essay itself has this style
        for paragraph in styled:
            is_sentence = paragraph.word_count >= _MIN_SENTENCE_WORDS and paragraph.text.rstrip().endswith(".")
            if paragraph.word_count <= max_words and not (is_sentence and role in ("title", "heading")):
                paragraph.excluded_as = paragraph.excluded_as or role


def _exclude_auxiliary_tabs(paragraphs: list[Paragraph]) -> bool:
    """Google Docs exports every tab, each under its name as a title. Return whether several tabs remain."""
    tabs: list[tuple[str, list[Paragraph]]] = []
    for paragraph in paragraphs:
        if paragraph.role == paragraph.excluded_as == "title":
            if tabs and not tabs[-1][1]:
                continue  # the essay's own title follows the tab's name
            tabs.append((paragraph.text.strip().lower(), []))
        elif tabs and paragraph.word_count and not paragraph.excluded_as:
            tabs[-1][1].append(paragraph)
    essay_tabs = [members for title, members in tabs if members and not _AUXILIARY_TAB_TITLE.fullmatch(title)]
    if not any(count_words(members) >= _MIN_ESSAY_WORDS for members in essay_tabs):
        return sum(bool(members) for _, members in tabs) > 1
    for title, members in tabs:
        for paragraph in members if _AUXILIARY_TAB_TITLE.fullmatch(title) else ():
            paragraph.excluded_as = "outline"
    return len(essay_tabs) > 1


def _list_headings(body: list[Paragraph], is_bold_distinctive: bool) -> tuple[str, ...]:
    # A centered question above an essay that is not centered is its title.
    essay_start = next((index for index, item in enumerate(body) if item.word_count > _MAX_WORDS_BY_ROLE["title"]), 0)
    front_matter = body[:essay_start] if essay_start and not body[essay_start].is_centered else []
    question_ids = {id(item) for item in front_matter if item.is_centered and item.text.rstrip().endswith("?")}

    def is_heading(paragraph: Paragraph) -> bool:
        if not paragraph.word_count or paragraph.text.rstrip().endswith((".", "!", ",")):
            return False
        if id(paragraph) in question_ids:
            return True
        if paragraph.role == "section_heading":
            return paragraph.word_count <= _MAX_HEADING_WORDS
        return is_bold_distinctive and paragraph.is_bold and paragraph.word_count <= _MAX_BOLD_HEADING_WORDS

    # A heading introduces text, so the last paragraph is not one.
    headings = list(filter(is_heading, [paragraph for paragraph in body if paragraph.word_count][:-1]))
    return tuple(paragraph.text for paragraph in headings) if 2 * count_words(headings) < count_words(body) else ()
