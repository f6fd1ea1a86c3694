"""Write essay results as CSV, escaping user text that a spreadsheet would evaluate as a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

from traitmark.domain.rubric import TRAITS

BYTE_ORDER_MARK = "\ufeff"

_FORMULA_PREFIX = re.compile(r'(^|[;\t])([ "]*[=+\-@])')
_LEVEL_COLUMNS = tuple(f"{trait}_level" for trait in TRAITS)
_RANGE_COLUMNS = tuple(f"{trait}_{bound}" for trait in TRAITS for bound in ("low", "high"))

# Column names and their order are public.
KAGGLE_COLUMNS = ("text_id", *TRAITS)
LOCAL_COLUMNS = (
    *KAGGLE_COLUMNS,
    "status",
    "reason",
    "flags",
    "model_version",
    "student_id",
    *_RANGE_COLUMNS,
    "student_name",
)
SERVER_COLUMNS = (
    *KAGGLE_COLUMNS,
    *_LEVEL_COLUMNS,
    *("flags", "status", "reason", "model_version", "revision"),
    *("id", "external_id", "student_id", "assignment_id", "file_name", "corrected"),
    *_RANGE_COLUMNS,
    *("course_id", "student_name", "submitted_at", "overall", "superseded", "comment", "corrected_by"),
)


def list_grade_columns(criterion_names: Iterable[str]) -> list[str]:
    """Return the columns that follow SERVER_COLUMNS: none if there are no criteria."""
    columns = [f"{name} {field}" for name in dict.fromkeys(criterion_names) for field in ("level", "points")]
    return ["rubric", "rubric_version", "points", "max_points", *columns] if columns else []


def write_results(
    file: TextIO,
    results: Iterable[tuple[str, Mapping[str, Any]]],
    columns: Sequence[str] = SERVER_COLUMNS,
    *,
    with_header: bool = True,
) -> None:
    """Write a header, then one row per `(text_id, result)` pair as `results` yields it.

    Each result has the structure of `Essay.model_dump()`. A missing or None field produces empty cells.
    """
    writer = csv.writer(file, lineterminator="\n")
    if with_header:
        writer.writerow(map(_escape_formula, columns))
    for text_id, result in results:
        cells = _flatten_result(text_id, result)
        writer.writerow(_escape_formula(cells.get(column)) for column in columns)


def _flatten_result(text_id: str, result: Mapping[str, Any]) -> dict[str, object]:
    cells = {**result, "text_id": text_id, "flags": " ".join(result.get("flags") or ())}
    if overall := result.get("overall"):
        cells["overall"] = round(overall, 3)
    if submitted_at := result.get("submitted_at"):
        cells["submitted_at"] = submitted_at.isoformat()
    if grade := result.get("grade"):
        cells |= {field: _format_points(grade[field]) for field in ("points", "max_points")}
        for name, criterion in grade["criteria"].items():
            cells[f"{name} level"], cells[f"{name} points"] = criterion["level"], _format_points(criterion["points"])
    for trait in TRAITS:
        if scores := result.get("scores"):
            cells[trait] = scores[trait]
        if levels := result.get("levels"):
            cells[f"{trait}_level"] = levels[trait]
        if ranges := result.get("ranges"):
            cells[f"{trait}_low"], cells[f"{trait}_high"] = ranges[trait]
    return cells


def _format_points(points: float | None) -> float | None:
    return int(points) if points is not None and points.is_integer() else points


def _escape_formula(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # A spreadsheet whose delimiter is a semicolon or a tab splits cells there, regardless of quoting.
    return _FORMULA_PREFIX.sub(r"\1'\2", " ".join(cell.splitlines()))


def get_byte_order_mark(lines: Iterable[str]) -> str:
    """Return the prefix that Excel needs to read `lines` as UTF-8. ASCII needs none, and some parsers reject one."""
    return "" if all(map(str.isascii, lines)) else BYTE_ORDER_MARK
