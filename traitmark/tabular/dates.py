"""Parse a table's column of dates in the formats that spreadsheets, forms and people write."""

import re
from datetime import UTC, datetime, timedelta

from dateutil import parser

from traitmark.domain.errors import InputError

_YEAR_FIRST_PATTERN = re.compile(r"^\d{4}|\s\d{4}[./-]\d")
_YEAR_LAST_PATTERN = re.compile(r"(?<!\d)(\d\d?)[./-](\d\d?)[./-]\d\d")
_UNIX_TIME_PATTERN = re.compile(r"\d{10}(\d{3}|\.\d+)?")
# A spreadsheet's date cell without its format is a count of days. These are the years 2009 to 2064.
_SERIAL_DATE_PATTERN = re.compile(r"[45]\d{4}(\.\d+)?")
_SERIAL_DATE_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
# dateutil inverts the sign of "GMT+1", as POSIX does. Google Forms means +01:00.
_OFFSET_PREFIX_PATTERN = re.compile(r"(GMT|UTC)(?=[+-])")
# dateutil takes missing fields from a default, so a complete date is one that is equal under both.
_DEFAULT_DATES = (datetime(2000, 1, 1), datetime(2004, 3, 2))
_MAX_DATE_CHARACTERS = 100


class DateColumn:
    """Call `add_cell` for every row before `parse_cell`: any row can determine the order of day and month."""

    def __init__(self, column_name: str) -> None:
        self._column_name = column_name
        self._day_first_values: set[bool] = set()

    def add_cell(self, cell: str) -> None:
        if match := _YEAR_LAST_PATTERN.search(cell):
            first_number, second_number = map(int, match.groups())
            if min(first_number, second_number) <= 12 < max(first_number, second_number) <= 31:
                self._day_first_values.add(first_number > 12)

    def parse_cell(self, cell: str, row_label: str) -> datetime | None:
        """Return None for a cell without digits, such as "" or "N/A". A time without a numeric offset is UTC."""
        if not re.search(r"\d", cell := cell.strip()):
            return None
        day_first_values = {False} if _YEAR_FIRST_PATTERN.search(cell) else self._day_first_values or {False, True}
        message_prefix = f"{row_label}, column {self._column_name}: {cell[:_MAX_DATE_CHARACTERS]!r}"
        advice = "Write it as year-month-day, such as 2026-01-31 14:30, or rename the column to ignore it."
        try:
            candidates = {_parse_date(cell, day_first) for day_first in day_first_values}
        except ValueError, ArithmeticError:
            raise InputError(f"{message_prefix} is not a valid date with a day, a month and a year. {advice}") from None
        if len(candidates) > 1:
            dates = " or ".join(f"{date.day} {date:%B}" for date in sorted(candidates))
            raise InputError(f"{message_prefix} is ambiguous: it can be {dates}. {advice}")
        return candidates.pop()


def _parse_date(cell: str, day_first: bool) -> datetime:
    if len(cell) > _MAX_DATE_CHARACTERS:
        raise ValueError(f"The date exceeds {_MAX_DATE_CHARACTERS} characters.")
    if _UNIX_TIME_PATTERN.fullmatch(cell):
        return datetime.fromtimestamp(int(cell) / 1000 if cell.isdigit() and len(cell) == 13 else float(cell), UTC)
    if _SERIAL_DATE_PATTERN.fullmatch(cell):
        return _SERIAL_DATE_EPOCH + timedelta(seconds=round(timedelta(days=float(cell)).total_seconds()))
    cell = _OFFSET_PREFIX_PATTERN.sub("", cell)
    date, other_date = (
        parser.parse(cell, default=default, dayfirst=day_first, tzinfos=lambda _, offset: offset or 0)
        for default in _DEFAULT_DATES
    )
    if date != other_date:
        raise ValueError("The date is incomplete.")
    return date.astimezone(UTC)
