"""The format-independent model of a styled document, and the builder that format readers fill."""

import re
from dataclasses import dataclass, field

from traitmark.documents.formats.structure.symbols import decode_symbols

type Color = tuple[int, int, int]

WHITE: Color = (255, 255, 255)
_HEX_COLOR = re.compile("#?([0-9a-fA-F]{6})")
_LENGTH = re.compile(r"([0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)(pt|px|in|cm|mm|)")
_POINTS_PER_UNIT = {"pt": 1, "px": 0.75, "": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
_MIN_COLOR_DIFFERENCE = 24  # of 255, in at least one channel
_MIN_FONT_POINTS = 3
_ROLES_BY_STYLE_NAME = {
    "title": r"(sub)?title",
    "section_heading": r"heading ?\d?",
    "heading": r"author|date",
    "table_of_contents": r"(toc|contents) ?(\d|heading)|table of figures",
    "references": r"(end ?note ?)?bibliography ?(\d|heading)?",
    "caption": r"(image |table )?caption",
    "footnote": r"(foot|end)note( ?text)?",
}
_STYLE_NAME = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _ROLES_BY_STYLE_NAME.items()))


@dataclass(frozen=True)
class TextStyle:
    # The `ExcludedPart.type` of text that the file marks as not being body text.
    excluded_as: str | None = None
    # None is the automatic color, which contrasts with any background.
    color: Color | None = None
    # None if unknown, such as an image or a gradient.
    background: Color | None = WHITE
    font_points: float | None = None
    font_name: str = ""
    is_bold: bool = False
    is_struck: bool = False
    is_superscript: bool = False
    is_centered: bool = False

    @property
    def is_illegible(self) -> bool:
        if self.font_points is not None and self.font_points < _MIN_FONT_POINTS:
            return True
        if self.color is None or self.background is None:
            return False
        return all(abs(a - b) < _MIN_COLOR_DIFFERENCE for a, b in zip(self.color, self.background, strict=True))


@dataclass(frozen=True)
class Run:
    text: str
    style: TextStyle


@dataclass(frozen=True)
class Cell:
    """The position of a table cell. A nested table has its own `table_index`."""

    table_index: int
    row_index: int
    column_index: int
    is_header: bool = False


@dataclass
class Paragraph:
    runs: list[Run]
    # What the paragraph's style declares it to be: an `ExcludedPart.type`, or "section_heading".
    role: str | None = None
    cell: Cell | None = None
    # Set by the exclusion rules.
    excluded_as: str | None = None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def word_count(self) -> int:
        return len(self.text.split())

    @property
    def is_centered(self) -> bool:
        return all(run.style.is_centered for run in self.runs if run.text.strip())

    @property
    def is_bold(self) -> bool:
        return all(run.style.is_bold for run in self.runs if any(map(str.isalnum, run.text)))


@dataclass
class Document:
    paragraphs: list[Paragraph] = field(default_factory=list)
    # Displayed areas in square inches. None if the file does not state a size.
    image_areas: list[float | None] = field(default_factory=list)
    pending_runs: list[Run] = field(default_factory=list)
    # The latest position in each table, by table index.
    last_cells: list[Cell] = field(default_factory=list)

    def add_text(self, text: str | None, style: TextStyle) -> None:
        if text:
            self.pending_runs.append(Run(decode_symbols(text, style.font_name), style))

    def end_paragraph(self, role: str | None = None, cell: Cell | None = None) -> None:
        self.paragraphs.append(Paragraph(self.pending_runs, role, cell))
        self.pending_runs = []

    def add_excluded_part(self, part_type: str, text: str) -> None:
        """Record a note or a header without ending the current paragraph."""
        self.paragraphs.append(Paragraph([Run(text, TextStyle(excluded_as=part_type))]))

    def allocate_table_index(self) -> int:
        self.last_cells.append(Cell(len(self.last_cells), -1, -1))
        return len(self.last_cells) - 1

    def enter_table_part(self, tag: str, enclosing: Cell | None) -> Cell | None:
        """Return the position inside a table ("tbl"), its next row ("tr") or its next cell ("tc" or "th")."""
        if tag == "tbl":
            return self.last_cells[self.allocate_table_index()]
        if enclosing is None:
            return None
        last = self.last_cells[enclosing.table_index]
        position = (last.row_index + 1, -1) if tag == "tr" else (last.row_index, last.column_index + 1)
        cell = self.last_cells[last.table_index] = Cell(last.table_index, *position, is_header=tag == "th")
        return cell


def get_style_role(style_name: str) -> str | None:
    """Return the role of a built-in style. Word and LibreOffice store these names in English in every locale."""
    match = _STYLE_NAME.fullmatch(style_name.lower())
    return match.lastgroup if match else None


def parse_hex_color(value: str | None) -> Color | None:
    if not (match := _HEX_COLOR.fullmatch(value or "")):
        return None
    red, green, blue = bytes.fromhex(match[1])
    return red, green, blue


def parse_points(length: str) -> float | None:
    """Convert an absolute CSS or ODF length. Return None for a relative or invalid one."""
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _POINTS_PER_UNIT[match[2]] if match else None


def compute_area(width: str, height: str) -> float | None:
    """Return square inches, or None if both lengths are unknown. One known length is taken as a square's side."""
    sides = [points / _POINTS_PER_UNIT["in"] for points in map(parse_points, (width, height)) if points is not None]
    return sides[0] * sides[-1] if sides else None


def count_words(paragraphs: list[Paragraph]) -> int:
    return sum(paragraph.word_count for paragraph in paragraphs)
