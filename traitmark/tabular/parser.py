"""Detect the header of an essay table, and map its rows to normalized column names."""

import io
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from traitmark.domain.errors import InputError, TooLargeError
from traitmark.domain.rubric import TRAITS
from traitmark.tabular.readers import MAX_COLUMNS, Opener, Row, build_column_limit_error, read_sheets

# In order of preference.
TEXT_COLUMNS = ("full_text", "essay_text", "text", "essay")
ID_COLUMNS = ("text_id", "text_id_kaggle", "essay_id", "external_id", "id")
_KNOWN_COLUMNS = {*TEXT_COLUMNS, *ID_COLUMNS, *TRAITS}
_INTEGRAL_FLOAT = re.compile(r"(0|[1-9][0-9]*)\.0+")
_HEADER_SEARCH_ROWS = 30
_HEADER_SEARCH_CHARACTERS = 1_000_000  # the searched rows are all in memory, for each candidate
_MAX_HEADER_CELLS = 2**14  # the column limit of a spreadsheet, including empty columns
_MAX_ROWS = 1_000_000  # for a table loaded into memory


@dataclass(frozen=True)
class Table:
    name: str
    columns: list[str]
    text_column: str
    id_column: str | None
    # Keyed by 1-based row number in the source file.
    rows: dict[int, dict[str, str]]


def read_table(path: Path) -> Table:
    return parse_table(path.read_bytes(), str(path))


def parse_table(content: bytes, name: str, *, with_texts: bool = True, max_rows: int = _MAX_ROWS) -> Table:
    """Load all rows. If `with_texts` is false, an id column is required instead of a text column."""
    table, records = stream_table(lambda: io.BytesIO(content), name, with_texts=with_texts, max_rows=max_rows)
    return replace(table, rows=dict(records))


def stream_table(
    opener: Opener, name: str, *, with_texts: bool = True, max_rows: int = sys.maxsize
) -> tuple[Table, Iterator[tuple[int, dict[str, str]]]]:
    """Return a Table with empty `rows`, and an iterator of `(row_number, row)` pairs."""
    header, rows = _select_sheet(read_sheets(opener, name, max_rows), name, TEXT_COLUMNS if with_texts else ID_COLUMNS)
    columns = [column for column in dict.fromkeys(header) if column]
    if len(columns) > MAX_COLUMNS:
        raise build_column_limit_error(name)
    if duplicates := sorted(column for column in _KNOWN_COLUMNS if header.count(column) > 1):
        raise InputError(f"{name} has two columns named {duplicates[0]}. Remove or rename one.")
    text_columns = [column for column in TEXT_COLUMNS if column in header] or [TEXT_COLUMNS[0]]
    if len(text_columns) > 1 and text_columns[0] != TEXT_COLUMNS[0]:
        raise InputError(
            f"{name} has both {text_columns[0]} and {text_columns[1]}. Name the essays' column {TEXT_COLUMNS[0]}."
        )
    id_column = next((column for column in ID_COLUMNS if column in header), None)
    return Table(name, columns, text_columns[0], id_column, {}), _read_records(header, rows, name, max_rows)


def _read_records(
    header: list[str], rows: Iterator[Row], name: str, max_rows: int
) -> Iterator[tuple[int, dict[str, str]]]:
    column_indexes = {column: index for index, column in enumerate(header) if column}
    min_cell_count = 1 + max(index for column, index in column_indexes.items() if column in _KNOWN_COLUMNS)
    row_count = 0
    for row_count, (row_number, cells) in enumerate(rows, 1):
        if row_count > max_rows:
            raise TooLargeError(f"{name} has more than the limit of {max_rows:,} essays. Split it.")
        if "".join(cells[len(header) :]).strip():
            raise InputError(
                f"{name}, row {row_number}: {len(cells)} cells under {len(header)} columns. "
                "A text that contains the delimiter needs quotation marks around it."
            )
        if len(cells) < min_cell_count:
            raise InputError(
                f"{name}, row {row_number}: {len(cells)} cells under {len(header)} columns. "
                "The row is truncated, or a text with line breaks lacks quotation marks around it."
            )
        # Concatenated files repeat their header.
        if _normalize_header(cells[:min_cell_count]) != header[:min_cell_count]:
            yield (
                row_number,
                {column: cells[index] if index < len(cells) else "" for column, index in column_indexes.items()},
            )
    if not row_count:
        raise InputError(f"{name} has a header but no essays.")


def _select_sheet(
    sheets: dict[str, Iterator[Row]], name: str, required_columns: tuple[str, ...]
) -> tuple[list[str], Iterator[Row]]:
    """Return the header and data rows of the candidate whose header has the most known columns."""
    candidates = {label: table for label, rows in sheets.items() if (table := _find_header(rows, required_columns))}
    if not candidates:
        column_description = "essays" if required_columns == TEXT_COLUMNS else "ids"
        raise InputError(
            f"{name} has no column of {column_description}. Name it one of: {', '.join(required_columns)}."
        )
    best_label = max(candidates, key=lambda label: len(_KNOWN_COLUMNS & {*candidates[label][0]}))
    if len(candidates) > 1 and best_label.startswith("sheet"):
        raise InputError(f"{name} has essays in {' and '.join(candidates)}. Save one sheet to a file.")
    return candidates[best_label]


def _find_header(rows: Iterator[Row], required_columns: tuple[str, ...]) -> tuple[list[str], Iterator[Row]] | None:
    leading_rows: list[Row] = []
    deferred_error, character_count = None, 0
    try:
        for row in islice(rows, _HEADER_SEARCH_ROWS):
            leading_rows.append(row)
            if (character_count := character_count + sum(map(len, row[1])) + len(row[1])) > _HEADER_SEARCH_CHARACTERS:
                break
    except InputError as error:
        deferred_error = error  # deferred until the rows are read, because a wrong delimiter also causes parse errors

    def iterate_rows_from(start: int) -> Iterator[Row]:
        yield from leading_rows[start:]
        if deferred_error:
            raise deferred_error
        yield from rows

    normalized_rows = [_normalize_header(cells[:_MAX_HEADER_CELLS]) for _, cells in leading_rows]
    header_indexes = [index for index, names in enumerate(normalized_rows) if {*names} & {*required_columns}]
    if not header_indexes:
        if deferred_error and not leading_rows:
            return [required_columns[0]], iterate_rows_from(0)
        return None
    index = max(header_indexes, key=lambda index: len(_KNOWN_COLUMNS & {*normalized_rows[index]}))
    return normalized_rows[index], iterate_rows_from(index + 1)


def _normalize_header(cells: list[str]) -> list[str]:
    return list(map(normalize_column_name, cells))


def normalize_column_name(cell: str) -> str:
    return re.sub(r"\W+", "_", cell[:100].lower()).strip("_")


def parse_id(cell: str) -> str | None:
    """Return the id as typed, or None if blank. pandas writes 4101 as 4101.0 in a column that has a blank cell."""
    match = _INTEGRAL_FLOAT.fullmatch(typed_id := cell.strip())
    return match[1] if match else typed_id or None
