"""Date columns of tables."""

from datetime import UTC, datetime

import pytest

from traitmark.domain.errors import InputError
from traitmark.tabular.dates import DateColumn


def parse_first_cell(*cells):
    column = DateColumn("submitted_at")
    for cell in cells:
        column.add_cell(cell)
    return column.parse_cell(cells[0], "class.csv, row 2")


@pytest.mark.parametrize(
    "cells",
    [
        ["2026-01-05T14:30:00Z"],
        ["2026-01-05 14:30:00", "13/01/2026"],
        ["2026/01/05 3:30:00 PM GMT+1"],
        ["2026/01/05 2:30:00 PM EST"],
        ["Monday, 5 January 2026, 2:30 PM"],
        ["Jan 5th, 2026 at 9:30am -05:00"],
        ["05-Jan-26 14:30"],
        ["05.01.2026 14:30", "", "13.01.2026"],
        ["1/5/26 14:30", "1/13/26", "2026-01-14"],
        ["46027.604167"],
        ["1767623400"],
        ["1767623400000"],
    ],
)
def test_unambiguous_date_is_parsed(cells):
    assert parse_first_cell(*cells) == datetime(2026, 1, 5, 14, 30, tzinfo=UTC)


def test_cell_without_digits_has_no_date():
    assert [parse_first_cell(cell) for cell in ("", " - ", "N/A")] == [None] * 3


@pytest.mark.parametrize("other_cells", [[], ["2026-01-13", "13 Jan 2026"], ["13/01/2026", "01/13/2026"]])
def test_date_is_ambiguous_unless_the_column_has_one_order(other_cells):
    with pytest.raises(InputError, match=r"row 2, column submitted_at: '05/01/2026' is ambiguous.*5 January or 1 May"):
        parse_first_cell("05/01/2026", *other_cells)
    assert parse_first_cell("05/05/2026", *other_cells) == datetime(2026, 5, 5, tzinfo=UTC)


@pytest.mark.parametrize("cell", ["Jan 5", "January 2026", "14:30", "31/02/2026", "week 3", "9" * 30, "1 " * 100])
def test_incomplete_or_invalid_date_is_rejected(cell):
    with pytest.raises(InputError, match=r"row 2, column submitted_at: .* is not a valid date"):
        parse_first_cell(cell)
