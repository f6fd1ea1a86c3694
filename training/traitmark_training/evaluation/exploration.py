"""Summary statistics of a table of essays. Missing and invalid values are counted here; training rejects them."""

import pandas as pd

from traitmark.documents.cleanup import extract_essay_text
from traitmark.documents.essay_tables import parse_score
from traitmark.domain.essay import compute_essay_digest
from traitmark.domain.rubric import LEVELS, TRAITS, round_to_level
from traitmark.tabular.parser import Table

_MAX_LISTED_ITEMS = 10
_LENGTH_QUANTILES = {"shortest": 0, "5%": 0.05, "25%": 0.25, "median": 0.5, "75%": 0.75, "95%": 0.95, "longest": 1}


def build_essay_frame(table: Table) -> pd.DataFrame:
    """Return canonical text, word count and scores, indexed by row number. A missing or invalid score is NaN."""
    cells = pd.DataFrame.from_dict(table.rows, orient="index")
    frame = cells[table.text_column].map(extract_essay_text).to_frame("text")
    frame["words"] = frame["text"].map(lambda text: len(text.split()))
    for trait in TRAITS:
        if trait in table.columns:
            frame[trait] = cells[trait].map(parse_score).astype(float)
    return frame


def count_levels(frame: pd.DataFrame) -> dict[str, list[int]]:
    levels_by_trait = {trait: frame[trait].dropna().map(round_to_level) for trait in TRAITS if trait in frame}
    return {trait: [int((levels == level).sum()) for level in LEVELS] for trait, levels in levels_by_trait.items()}


def build_summaries(table: Table, frame: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Return the summary tables, keyed by title."""
    score_rows = [
        (trait, f"{frame[trait].mean():.2f}", f"{frame[trait].std():.2f}", *counts)
        for trait, counts in count_levels(frame).items()
    ]
    lengths = {label: round(frame["words"].quantile(quantile)) for label, quantile in _LENGTH_QUANTILES.items()}
    return {
        "Columns": pd.DataFrame([_summarize_column(table, frame, column) for column in table.columns]),
        "Duplicates": _summarize_duplicates(table, frame),
        "Scores: essays at each level": pd.DataFrame(score_rows, columns=["trait", "mean", "sd", *map(str, LEVELS)]),
        "Length in words": pd.DataFrame([lengths]),
    }


def _summarize_column(table: Table, frame: pd.DataFrame, column: str) -> dict[str, object]:
    cells = pd.Series({row_number: row[column].strip() for row_number, row in table.rows.items()})
    is_missing = frame["text"] == "" if column == table.text_column else cells == ""
    is_invalid = frame[column].isna() & ~is_missing if column in TRAITS else is_missing & False
    is_numeric = pd.to_numeric(cells[~is_missing], errors="coerce").notna().all()
    return {
        "column": column,
        "type": "score" if column in TRAITS else "number" if is_numeric else "text",
        "distinct": cells[~is_missing].nunique(),
        "missing": int(is_missing.sum()),
        "invalid scores": int(is_invalid.sum()),
        "in rows": _format_truncated_list(list(cells.index[is_missing | is_invalid])),
    }


def _summarize_duplicates(table: Table, frame: pd.DataFrame) -> pd.DataFrame:
    keys = {"essay": frame.loc[frame["text"] != "", "text"].map(compute_essay_digest)}
    if table.id_column:
        ids = {row_number: row[table.id_column].strip() for row_number, row in table.rows.items()}
        keys["id"] = pd.Series({row_number: essay_id for row_number, essay_id in ids.items() if essay_id}, dtype=object)
    summary_rows = []
    for key_name, values in keys.items():
        duplicates = values[values.duplicated(keep=False)]
        groups = [
            "=".join(map(str, row_numbers[:_MAX_LISTED_ITEMS]))
            for row_numbers in duplicates.groupby(duplicates).groups.values()
        ]
        if groups:
            extra_count = len(duplicates) - len(groups)
            summary_rows.append(
                {"same": key_name, "extra copies": extra_count, "in rows": _format_truncated_list(groups)}
            )
    return pd.DataFrame(summary_rows)


def _format_truncated_list(items: list[str] | list[int]) -> str:
    return ", ".join(map(str, items[:_MAX_LISTED_ITEMS])) + (", ..." if len(items) > _MAX_LISTED_ITEMS else "")
