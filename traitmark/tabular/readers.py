"""Stream rows of cells from delimited text, spreadsheets and JSON Lines."""

import csv
import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import PurePath
from typing import Any, BinaryIO

from traitmark.domain.errors import InputError, TooLargeError
from traitmark.tabular.decoding import detect_encoding
from traitmark.tabular.spreadsheets import read_spreadsheet

# The 1-based row number in the source file, and the row's cells.
Row = tuple[int, list[str]]
# Reopens the file, so that it can be streamed in several passes.
Opener = Callable[[], BinaryIO]

_DELIMITED_SUFFIXES = (".csv", ".tsv")
_SPREADSHEET_SUFFIXES = (".xlsx", ".xls", ".ods")
_JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
MAX_UNCOMPRESSED_BYTES = 500_000_000
MAX_ROW_CHARACTERS = 2_000_000
MAX_COLUMNS = 500
_MAX_BLANK_ROWS = 2**20  # the row limit of a spreadsheet
_CHUNK_BYTES = 2**20

csv.field_size_limit(MAX_ROW_CHARACTERS)


def is_table(name: str) -> bool:
    return name.lower().removesuffix(".gz").endswith(_DELIMITED_SUFFIXES + _SPREADSHEET_SUFFIXES + _JSON_LINES_SUFFIXES)


def read_sheets(opener: Opener, name: str, max_rows: int) -> dict[str, Iterator[Row]]:
    """Return candidate row iterators by label: one per sheet, or one per possible delimiter."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    if suffix in _SPREADSHEET_SUFFIXES:
        with opener() as file:
            sheets = read_spreadsheet(file, name, MAX_ROW_CHARACTERS)
        return {
            f"sheet {title!r}": ((row_number, list(map(_format_cell, values))) for row_number, values in rows)
            for title, rows in sheets.items()
        }
    read_lines = partial(_read_lines, opener, name, detect_encoding(_read_encoding_sample(opener, name), name))
    if suffix in _JSON_LINES_SUFFIXES:
        return {"lines": _read_json_rows(read_lines, name, max_rows)}
    return {f"delimiter {delimiter!r}": _read_delimited_rows(read_lines(), delimiter, name) for delimiter in ",;\t|"}


def build_column_limit_error(name: str) -> TooLargeError:
    return TooLargeError(f"A table is limited to {MAX_COLUMNS} columns, and {name} has more.")


@contextmanager
def _open_decompressed(opener: Opener, name: str) -> Iterator[Any]:
    try:
        with opener() as file:
            yield gzip.GzipFile(fileobj=file) if name.lower().endswith(".gz") else file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name} is a truncated or corrupt gzip file. Copy it again.") from error
    except UnicodeDecodeError:
        raise InputError(f"{name} mixes encodings. Save it as UTF-8.") from None


def _read_encoding_sample(opener: Opener, name: str) -> bytes:
    """Return the first non-ASCII chunk, since ASCII does not distinguish encodings, or else the last chunk."""
    sample = b""
    with _open_decompressed(opener, name) as file:
        while chunk := file.read(_CHUNK_BYTES):
            if sample.isascii():
                # Extend to a newline to avoid splitting a character. In UTF-16 (has NULs), that would split one.
                sample = chunk if b"\0" in chunk else chunk + file.readline(4 * MAX_ROW_CHARACTERS)
            if file.tell() > MAX_UNCOMPRESSED_BYTES and isinstance(file, gzip.GzipFile):
                raise TooLargeError(f"{name} decompresses to more than {MAX_UNCOMPRESSED_BYTES:,} bytes. Split it.")
    return sample


def _read_lines(opener: Opener, name: str, encoding: str) -> Iterator[str]:
    with _open_decompressed(opener, name) as file, io.TextIOWrapper(file, encoding, newline="") as text:
        yield from iter(partial(text.readline, MAX_ROW_CHARACTERS + 1), "")


def _read_delimited_rows(lines: Iterator[str], delimiter: str, name: str) -> Iterator[Row]:
    row_number = row_length = blank_row_count = 0

    def read_checked_lines() -> Iterator[str]:
        nonlocal row_length
        for line in lines:
            _check_row_length(row_length := row_length + len(line), row_number + 1, name)
            yield line

    try:
        for row_number, cells in enumerate(
            csv.reader(read_checked_lines(), delimiter=delimiter, strict=True, skipinitialspace=True), 1
        ):
            row_length = 0
            if "".join(cells).strip():
                yield row_number, cells
            else:
                _check_blank_row_count(blank_row_count := blank_row_count + 1, name)
    except csv.Error as error:
        raise InputError(
            f"{name}, row {row_number + 1}: a quotation mark is unmatched, or the file is truncated ({error})."
        ) from error


def _read_json_rows(read_lines: Callable[[], Iterator[str]], name: str, max_rows: int) -> Iterator[Row]:
    header: dict[str, object] = {}
    for _, record in islice(_read_json_records(read_lines(), name), max_rows):
        header |= dict.fromkeys(record)
        if len(header) > MAX_COLUMNS:
            raise build_column_limit_error(name)
    yield 0, list(header)
    for row_number, record in _read_json_records(read_lines(), name):
        yield row_number, [_format_cell(record.get(key)) for key in header]


def _read_json_records(lines: Iterator[str], name: str) -> Iterator[tuple[int, dict[str, object]]]:
    blank_row_count = 0
    for row_number, line in enumerate(lines, 1):
        _check_row_length(len(line), row_number, name)
        try:
            record = json.loads(line) if line.strip() else {}
        except ValueError, RecursionError:
            record = None
        if not isinstance(record, dict):
            raise InputError(f"{name}, row {row_number}: each line must be one JSON object.")
        if any(_format_cell(value).strip() for value in record.values()):
            yield row_number, record
        else:
            _check_blank_row_count(blank_row_count := blank_row_count + 1, name)


def _check_row_length(row_length: int, row_number: int, name: str) -> None:
    if row_length > MAX_ROW_CHARACTERS:
        raise TooLargeError(
            f"{name}, row {row_number} exceeds the limit of {MAX_ROW_CHARACTERS:,} characters. "
            "A quotation mark may be unmatched."
        )


def _check_blank_row_count(blank_row_count: int, name: str) -> None:
    if blank_row_count > _MAX_BLANK_ROWS:
        raise TooLargeError(f"{name} has more than {_MAX_BLANK_ROWS:,} empty rows. Remove them.")


def _format_cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
