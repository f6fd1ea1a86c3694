"""Exclude the labels and form fields of a template's tables, and tables of data."""

import re
from collections import defaultdict
from dataclasses import dataclass

from traitmark.documents.formats.structure.model import Cell, Paragraph, count_words

_MAX_LABEL_WORDS = 50
_MAX_PLAIN_LABEL_WORDS = 4
_MAX_DATA_CELL_WORDS = 4
_MAX_HEADING_FIELD_WORDS = 20
_MIN_ESSAY_WORDS = 50
_MIN_GRID_COLUMNS = 3
_FIELD_LABELS = {
    "heading": r"(student|teacher|your|full|first|last)?('s)? ?(name|id|number)|student|teacher|instructor|class|course"
    r"|period|section|group|(due )?date|school|subject|level|grade|assignment|e-?mail",
    "title": r"(essay )?title",
    "word_count": r"word count|(number of )?words",
    "prompt": r"(writing |essay )?(prompt|topic|question|task)|instructions|directions",
    "comment": r"(teacher('s)? )?(comments?|feedback)|score|marks?",
}
_FIELD_LABEL = re.compile("|".join(f"(?P<{part_type}>{pattern})" for part_type, pattern in _FIELD_LABELS.items()))
_SECTION_LABEL = re.compile(
    r"(\d\W+)?(intro(duction)?|(main )?body( paragraphs?)?|paragraph|conclusion|hook|thesis( statement)?"
    r"|(counter)?claim|topic sentence|reason|evidence|explanation|rebuttal|essay|response|answer)"
    r"( #?\d)?[ ]*([-:(\n\u2013\u2014]|\Z)"
    r"|(write|type|state|restate|explain|describe|give|introduce|summari[sz]e|support)\b.*\b(your|here|below)\b"
)


@dataclass(frozen=True)
class _CellContent:
    position: Cell
    paragraphs: list[Paragraph]
    text: str
    word_count: int

    def exclude_as(self, part_type: str) -> None:
        for paragraph in self.paragraphs:
            paragraph.excluded_as = paragraph.excluded_as or part_type


def exclude_table_parts(paragraphs: list[Paragraph], is_bold_distinctive: bool) -> bool:
    """Set `excluded_as` on the cells that are not the essay. Return whether a remaining table may not be either."""
    total_word_count = count_words(paragraphs)
    is_ambiguous = False
    for cells in _group_tables(paragraphs):
        _exclude_fields(cells, total_word_count)
        _exclude_labels(cells, is_bold_distinctive)
        remaining = [cell for cell in cells.values() if not cell.paragraphs[0].excluded_as]
        if len(cells) > 1 and total_word_count - sum(cell.word_count for cell in cells.values()) >= _MIN_ESSAY_WORDS:
            if all(cell.word_count <= _MAX_DATA_CELL_WORDS for cell in remaining):
                for cell in remaining:
                    cell.exclude_as("table")
            else:  # a grid of sentences beside an essay is usually a rubric or a plan
                is_ambiguous |= any(column_index >= _MIN_GRID_COLUMNS - 1 for _, column_index in cells)
    return is_ambiguous


def _group_tables(paragraphs: list[Paragraph]) -> list[dict[tuple[int, int], _CellContent]]:
    """Return each table's non-empty cells by (row_index, column_index)."""
    paragraphs_by_cell = defaultdict(list)
    for paragraph in paragraphs:
        if paragraph.cell and paragraph.word_count:
            paragraphs_by_cell[paragraph.cell].append(paragraph)
    tables: defaultdict[int, dict[tuple[int, int], _CellContent]] = defaultdict(dict)
    for cell, members in paragraphs_by_cell.items():
        text = "\n".join(" ".join(member.text.split()) for member in members).lower().replace("\u2019", "'")
        tables[cell.table_index][cell.row_index, cell.column_index] = _CellContent(
            cell, members, text, count_words(members)
        )
    return list(tables.values())


def _get_field_type(cell: _CellContent) -> str | None:
    match = _FIELD_LABEL.fullmatch(cell.text.rstrip(" :"))
    return match.lastgroup if match else None


def _exclude_fields(cells: dict[tuple[int, int], _CellContent], total_word_count: int) -> None:
    """Exclude a label such as "Name", with its value: the cell to its right, or below it in a row of labels."""
    for (row_index, column_index), label in cells.items():
        if label.paragraphs[0].excluded_as or not (part_type := _get_field_type(label)):
            continue
        label.exclude_as("template_label")
        value = cells.get((row_index, column_index + 1))
        if value is None or _get_field_type(value) or _SECTION_LABEL.match(value.text):
            # Below a label with a blank value is the next row's label, or the essay.
            left = cells.get((row_index, column_index - 1))
            is_in_label_row = value is not None or (left is not None and _get_field_type(left))
            value = cells.get((row_index + 1, column_index)) if is_in_label_row else None
        max_words = total_word_count // 3 if part_type in ("prompt", "comment") else _MAX_HEADING_FIELD_WORDS
        if value and value.word_count <= max_words and not _get_field_type(value):
            value.exclude_as(part_type)


def _exclude_labels(cells: dict[tuple[int, int], _CellContent], is_bold_distinctive: bool) -> None:
    def is_label(cell: _CellContent) -> bool:
        if cell.word_count > _MAX_LABEL_WORDS:
            return False
        row_index, column_index = cell.position.row_index, cell.position.column_index
        neighbors = [
            cells[key] for key in ((row_index, column_index + 1), (row_index + 1, column_index)) if key in cells
        ]
        is_emphasized = cell.position.is_header or (
            is_bold_distinctive and all(paragraph.is_bold for paragraph in cell.paragraphs)
        )
        # "Hook: I never liked Mondays." is a label and the student's sentence in one cell.
        has_answer = column_index == 0 and (row_index, 1) in cells
        if _SECTION_LABEL.match(cell.text) and (is_emphasized or has_answer or cell.text.endswith((")", ":"))):
            return True
        if cell.text.endswith((".", "!", ",")):
            return False
        is_short = len(cell.text.partition("(")[0].split()) <= _MAX_PLAIN_LABEL_WORDS or cell.text.endswith(":")
        precedes_answer = any(neighbor.word_count > 2 * _MAX_PLAIN_LABEL_WORDS for neighbor in neighbors)
        return is_emphasized or (precedes_answer and (is_short or (has_answer and cell.text.endswith("?"))))

    for cell in cells.values():
        if is_label(cell):
            cell.exclude_as("template_label")
