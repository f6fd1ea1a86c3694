import csv
import io

import pytest

from traitmark.domain.rubric import TRAITS
from traitmark.tabular.csv_writer import KAGGLE_COLUMNS, LOCAL_COLUMNS, SERVER_COLUMNS, write_results

TRAIT_HEADER = "cohesion,syntax,vocabulary,phraseology,grammar,conventions"
LEVEL_HEADER = ",".join(f"{trait}_level" for trait in TRAITS)
RANGE_HEADER = ",".join(f"{trait}_low,{trait}_high" for trait in TRAITS)


def format_results(results, columns):
    write_results(file := io.StringIO(), results, columns)
    return file.getvalue()


@pytest.mark.parametrize(
    ("columns", "expected_header"),
    [
        (KAGGLE_COLUMNS, f"text_id,{TRAIT_HEADER}"),
        (
            LOCAL_COLUMNS,
            f"text_id,{TRAIT_HEADER},status,reason,flags,model_version,student_id,{RANGE_HEADER},student_name",
        ),
        (
            SERVER_COLUMNS,
            f"text_id,{TRAIT_HEADER},{LEVEL_HEADER},flags,status,reason,model_version,revision,"
            f"id,external_id,student_id,assignment_id,file_name,corrected,{RANGE_HEADER},"
            "course_id,student_name,submitted_at,overall,superseded,comment,corrected_by",
        ),
    ],
    ids=["kaggle", "local", "server"],
)
def test_column_order_is_stable(columns, expected_header):
    assert format_results([], columns) == f"{expected_header}\n"


def test_values_are_written_by_trait_name_and_missing_fields_are_empty():
    scores = {trait: 2.125 + index / 2 for index, trait in enumerate(reversed(TRAITS))}
    result = {
        "scores": scores,
        "levels": {trait: score - 0.125 for trait, score in scores.items()},
        "ranges": {trait: (score - 0.25, score + 0.25) for trait, score in scores.items()},
        "flags": ["short", "jumbled"],
    }
    output = format_results([("A1", result), ("B2", {"status": "unscorable", "scores": None})], SERVER_COLUMNS)
    scored_row, unscorable_row = csv.DictReader(io.StringIO(output))
    cohesion_cells = [scored_row[f"cohesion{suffix}"] for suffix in ("", "_level", "_low", "_high")]
    assert cohesion_cells == ["4.625", "4.5", "4.375", "4.875"]
    assert scored_row["flags"] == "short jumbled"
    assert unscorable_row == dict.fromkeys(SERVER_COLUMNS, "") | {"text_id": "B2", "status": "unscorable"}


@pytest.mark.parametrize(("text_id", "expected_cell"), [("=1+1", "'=1+1"), ("a;@b", "a;'@b"), ("a\nb", "a b")])
def test_user_text_is_escaped(text_id, expected_cell):
    assert format_results([(text_id, {})], ["text_id"]) == f"text_id\n{expected_cell}\n"
