"""Convert table rows to named or labeled essays."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from traitmark.documents.cleanup import extract_essay_text
from traitmark.domain.errors import InputError
from traitmark.domain.essay import LabeledEssay, get_unusable_reason
from traitmark.domain.rubric import TRAITS
from traitmark.tabular.parser import Table, parse_id
from traitmark_client.limits import MAX_SCORE, MIN_SCORE

_NUMBER = re.compile(r"\d+([.,]\d*)?([eE][+-]?\d+)?")
_MAX_REPORTED_ERRORS = 5


def get_essay_name(table: Table, row_number: int, row: Mapping[str, str]) -> str:
    """Return the id in `row`, or "row {row_number}" if it has none."""
    name = parse_id(row[table.id_column]) if table.id_column else None
    return name or f"row {row_number}"


def list_essay_identifiers(table: Table, row_number: int, row: Mapping[str, str]) -> list[str]:
    """Return the ids under which the essay of `row` may be stored. An id posted as JSON can be "4101.0"."""
    return list(dict.fromkeys([row.get(table.id_column or "", "").strip(), get_essay_name(table, row_number, row)]))


def join_texts(score_table: Table, texts: Mapping[str, str], source: str) -> Table:
    """Fill the text column of `score_table` from `texts`, by row id. `source` describes `texts` in errors."""
    rows = {}
    for row_number, row in score_table.rows.items():
        identifiers = list_essay_identifiers(score_table, row_number, row)
        if (name := next(filter(texts.__contains__, identifiers), identifiers[-1])) not in texts:
            raise InputError(
                f"{score_table.name}, row {row_number}, column {score_table.id_column}: {name!r} is not in {source}."
            )
        rows[row_number] = row | {score_table.text_column: texts[name]}
    return replace(score_table, rows=rows)


def extract_row_text(table: Table, row: Mapping[str, str]) -> str:
    return extract_essay_text(row[table.text_column], row.get("prompt"))


def parse_score(cell: str) -> float | None:
    """Parse a number with a decimal point or comma. Return None if `cell` is non-numeric or out of range."""
    if not _NUMBER.fullmatch(cell := cell.strip()):
        return None
    score = float(cell.replace(",", "."))
    return score if MIN_SCORE <= score <= MAX_SCORE else None


def parse_labeled_essays(table: Table) -> list[LabeledEssay]:
    """Return one essay per row of `table`. Raise InputError if any row is invalid: no row is skipped."""
    return list(stream_labeled_essays(table, table.rows.items()))


def stream_labeled_essays(table: Table, records: Iterable[tuple[int, Mapping[str, str]]]) -> Iterator[LabeledEssay]:
    """Yield one essay per `(row_number, row)`. After the last, raise InputError if any row was invalid."""
    if missing := [trait for trait in TRAITS if trait not in table.columns]:
        raise InputError(f"{table.name} has no column named {', '.join(missing)}. Each of the six traits needs one.")
    errors = []
    for row_number, row in records:
        text = extract_row_text(table, row)
        if reason := get_unusable_reason(text):
            errors.append(f"row {row_number}, column {table.text_column}: {reason}")
        scores = []
        for trait in TRAITS:
            if (score := parse_score(row[trait])) is not None:
                scores.append(score)
            elif cell := row[trait].strip():
                errors.append(f"row {row_number}, column {trait}: {cell[:20]!r} is not a score from 1 to 5.")
            else:
                errors.append(f"row {row_number}, column {trait}: The score is missing.")
        yield LabeledEssay(text, tuple(scores), parse_id(row.get("student_id", "").replace("\0", "")))
    if errors:
        lines = [f"{table.name}, {error}" for error in errors[:_MAX_REPORTED_ERRORS]]
        if omitted_count := len(errors) - len(lines):
            lines.append(f"... and {omitted_count} more.")
        raise InputError("\n".join([*lines, "Correct or remove these rows."]))
