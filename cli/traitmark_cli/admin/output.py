"""Table and JSON output of the admin commands."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime

lazy from pydantic import BaseModel
lazy from pydantic_core import to_jsonable_python

from traitmark_cli.terminal import print_table


def print_json(response: BaseModel | Sequence[BaseModel]) -> None:
    print(json.dumps(to_jsonable_python(response), indent=2))


def print_rows(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        print_table(header, ([_format_cell(value) for value in row] for row in rows))
    else:
        print("None.")


def _format_cell(value: object) -> object:
    if isinstance(value, datetime):
        return f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    return ", ".join(value) if isinstance(value, list) else value
