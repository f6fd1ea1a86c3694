"""Rubric files, and the validation of a definition."""

import json

import pytest

from traitmark.documents.rubric_files import format_rubric_toml, parse_rubric_file
from traitmark.domain.errors import InputError

RUBRIC_TOML = """
[[criteria]]
name = 'Use of "language"'
weights = {grammar = 2, syntax = 1}
levels = [{name = "Low", points = 1, min_score = 1}, {name = "Élevé", points = 2, min_score = 2.75}]
"""


def test_toml_and_json_round_trip():
    rubric = parse_rubric_file(RUBRIC_TOML.replace("\n", "\r\n").encode("utf-16"), "rubric.toml")
    assert [level.name for level in rubric.criteria[0].levels] == ["Low", "Élevé"]
    assert parse_rubric_file(format_rubric_toml(rubric, "A comment.").encode(), "rubric.toml") == rubric
    assert parse_rubric_file(json.dumps(rubric.model_dump()).encode("utf-8-sig"), "rubric.JSON") == rubric


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2.75", "2,75", "is not valid TOML.*line 5"),
        ("2.75", "nan", "levels #2, min_score"),
        ("2.75", "1.0", "'Élevé' has min_score 1.0; it needs one above"),
        (", min_score = 2.75", "", "'Élevé' has min_score None"),
        ("min_score = 1}", "min_score = 2}", "so that every essay has a level"),
        ("points = 2", "points = 0", "from lowest to highest"),
        ("Élevé", "low", "2 levels .* are named 'low'"),
        ("grammar", "content", "criteria #1, weights, content: Input should be 'cohesion'"),
        ("grammar = 2", "grammar = -2", "weights, grammar"),
        ("grammar = 2, syntax = 1", "grammar = 0", "every weight"),
        ("weights", "weight", "weight: Extra inputs"),
        ("\n[[", RUBRIC_TOML + "[[", "2 criteria are named"),
    ],
)
def test_invalid_definition_is_rejected_with_its_location(old, new, message):
    with pytest.raises(InputError, match=f"rubric.toml.*{message}"):
        parse_rubric_file(RUBRIC_TOML.replace(old, new).encode(), "rubric.toml")
