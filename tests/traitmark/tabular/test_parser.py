import csv
import gzip
import io
import json

import pytest
from openpyxl import Workbook

from traitmark.documents.essay_tables import parse_labeled_essays
from traitmark.domain.errors import InputError
from traitmark.domain.essay import LabeledEssay
from traitmark.domain.rubric import TRAITS
from traitmark.tabular.parser import parse_table

TEXTS = ['She said "no"; I left, sadly.\n\nThe caf\u00e9 shut.', "I like school."]
ROWS = [["text_id", "full_text", *TRAITS], ["A1", TEXTS[0], *[3.5] * 6], ["B2", TEXTS[1], *[2] * 6]]
EXPECTED_ESSAYS = [LabeledEssay(TEXTS[0], (3.5,) * 6), LabeledEssay(TEXTS[1], (2.0,) * 6)]


def build_delimited_file(rows, encoding="utf-8", **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def build_spreadsheet(rows):
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


IRREGULAR_ROWS = [
    ["Scores, spring term"],
    [],
    [" Text ID", "Full Text", *map(str.upper, TRAITS)],
    ROWS[1],
    [""] * 8,
    ROWS[2],
]
FILES = {
    "plain.csv": build_delimited_file(ROWS),
    "european.CSV": build_delimited_file(
        [[str(cell).replace("3.5", "3,5") for cell in row] for row in ROWS], "cp1252", delimiter=";"
    ),
    "unicode.tsv": build_delimited_file(ROWS, "utf-16", delimiter="\t"),
    "irregular.csv": build_delimited_file(IRREGULAR_ROWS, "utf-8-sig"),
    "irregular.xlsx": build_spreadsheet(IRREGULAR_ROWS),
    "compressed.csv.gz": gzip.compress(build_delimited_file(ROWS)),
    "lines.jsonl": "\n\n".join(json.dumps(dict(zip(ROWS[0], row, strict=True))) for row in ROWS[1:]).encode(),
    # The column layout of the ELLIPSE corpus.
    "corpus.csv": build_delimited_file(
        [
            ["text_id_kaggle", "full_text", "gender", "num_words", "prompt", "Overall", *map(str.title, TRAITS)],
            *(["1.99E+11", row[1], "Female", 9, "School", 5, *row[2:]] for row in ROWS[1:]),
        ]
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_every_table_format_parses_to_the_same_essays(name):
    assert parse_labeled_essays(parse_table(FILES[name], name)) == EXPECTED_ESSAYS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (build_delimited_file([*ROWS, ["C3", "Hi.", 3, 3, "35", 3, 3, 3]]), "row 4, column vocabulary: '35'"),
        (
            build_delimited_file([*ROWS, ["C3", "Hi.", 3, 3, 3, 3, 3, ""]]),
            "row 4, column conventions: The score is missing",
        ),
        (build_delimited_file([*ROWS, ["C3", " ", *[3] * 6]]), "row 4, column full_text: The text is blank"),
        (build_delimited_file(ROWS) + b"C3,Yes, I do.,3,3,3,3,3,3", "row 4: 9 cells under 8 columns"),
        (build_delimited_file(ROWS) + b'C3,"Cut sho', "row 4: a quotation mark is unmatched"),
        (build_delimited_file([row[:-1] for row in ROWS]), "no column named conventions"),
        (build_delimited_file(ROWS[:1]), "no essays"),
        (b"", "no column of essays"),
    ],
)
def test_invalid_table_raises_an_error_with_its_location(content, message):
    with pytest.raises(InputError, match=message):
        parse_labeled_essays(parse_table(content, "scores.csv"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_encoding_is_detected_when_non_ascii_text_follows_the_first_chunk(encoding):
    content = build_delimited_file([ROWS[0], *[["C3", "Plain. " * 200, *[3] * 6]] * 1000, ROWS[1]], encoding)
    assert parse_labeled_essays(parse_table(content, "long.csv"))[-1] == EXPECTED_ESSAYS[0]
