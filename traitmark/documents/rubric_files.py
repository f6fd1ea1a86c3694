"""Reading and writing a rubric as a file."""

import json
import tomllib
from collections.abc import Sequence

import tomlkit
from pydantic import ValidationError

from traitmark.domain.errors import InputError
from traitmark.tabular.decoding import decode_text
from traitmark_client.rubric_schemas import NewRubric

_MAX_REPORTED_ERRORS = 5


def parse_rubric_file(content: bytes, name: str) -> NewRubric:
    """Parse JSON if `name` ends in .json, and otherwise TOML."""
    format_name, parse = ("JSON", json.loads) if name.lower().endswith(".json") else ("TOML", tomllib.loads)
    try:
        document = parse(decode_text(content, name))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid {format_name}: {error}.") from None
    try:
        return NewRubric.model_validate(document)
    except ValidationError as error:
        lines = [
            f"{name}{_format_location(details['loc'])}: {details['msg'].removeprefix('Value error, ')}."
            for details in error.errors()[:_MAX_REPORTED_ERRORS]
        ]
        raise InputError("\n".join(lines)) from None


def _format_location(location: Sequence[int | str]) -> str:
    """Format ("criteria", 0, "name") as ", criteria #1, name"."""
    return "".join(f" #{part + 1}" if isinstance(part, int) else f", {part}" for part in location if part != "[key]")


def format_rubric_toml(rubric: NewRubric, header_comment: str) -> str:
    criteria = tomlkit.aot()
    for criterion in rubric.criteria:
        levels = tomlkit.array().multiline(True)
        levels.extend(_build_inline_table(level.model_dump(exclude_none=True)) for level in criterion.levels)
        criteria.append({"name": criterion.name, "weights": _build_inline_table(criterion.weights), "levels": levels})
    return f"# {header_comment}\n\n{tomlkit.dumps({'criteria': criteria})}"


def _build_inline_table[Key: str](values: dict[Key, float]) -> tomlkit.items.InlineTable:
    table = tomlkit.inline_table()
    table.update(values)
    return table
