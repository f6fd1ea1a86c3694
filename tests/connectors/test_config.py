"""The configuration file, and the mapping of scores to levels."""

import re
from types import SimpleNamespace

import pytest

from tests.harness.doc_examples import REPOSITORY_ROOT
from traitmark_connectors.config import CourseConfig, load_config
from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.html_text import extract_text
from traitmark_connectors.mapping import build_mapping
from traitmark_connectors.site import Assignment, Criterion, Level

CONFIG = (
    '[traitmark]\nurl = "http://api:8000"\n[lms]\ntype = "moodle"\nurl = "https://lms.example"\n[[courses]]\nid = 7\n'
)


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        (CONFIG + "assignment = [1]", "courses.0.assignment: Extra inputs"),
        (CONFIG + 'criteria = {Style = ["gramar"]}', r"criteria.Style is \['gramar']"),
        (CONFIG + "[[courses]]\nid = 7", "course 7 without `assignments` is listed twice"),
        (CONFIG.replace("https", "http"), "lms.url: use https"),
        (CONFIG.replace("[lms]", '[lms]\ntoken_env = "abc123secret"'), "lms.token_env"),
        (CONFIG.replace("[lms]", '[lms]\ntoken = "abc123secret"'), "lms.token"),
        ("[lms", "not valid TOML"),
    ],
)
def test_invalid_configuration_names_the_key_and_no_token(tmp_path, text, expected_message):
    (path := tmp_path / "lms.toml").write_text(text)
    with pytest.raises(ConnectorError, match=expected_message) as error:
        load_config(path)
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("page", ["lms", "moodle", "canvas"])
def test_documented_configuration_is_valid(tmp_path, page):
    text = re.search(r"```toml\n(.*?)```", (REPOSITORY_ROOT / f"docs/{page}.md").read_text(), re.DOTALL)[1]
    (path := tmp_path / "lms.toml").write_text(text, encoding="utf-8-sig")
    assert load_config(path).courses


@pytest.mark.parametrize(
    ("points", "expected_points"),
    [
        ([1, 2, 3, 4, 5], [1, 2, 3, 5]),
        ([0, 1, 2, 3, 4, 5], [1, 2, 3, 5]),
        ([0, 10, 15, 20], [0, 10, 10, 20]),
        ([4], [4] * 4),
    ],
)
def test_trait_score_selects_the_nearest_level(points, expected_points):
    criterion = Criterion("c", " grammar", tuple(Level(str(value), str(value), value) for value in points))
    mapping = build_mapping(Assignment(1, 1, "", "", 100, (criterion,)), CourseConfig(id=1), None)
    essays = [SimpleNamespace(scores=SimpleNamespace(grammar=score)) for score in (1, 2.49, 2.5, 5)]
    assert [mapping.select_levels(essay)["c"].points for essay in essays] == expected_points


def test_prompt_has_one_line_per_block_without_scripts_or_comments():
    html = "<p>A <i>b</i>c<!-- note -->d &amp;\ne<br>f</p><script>x</script><ul><li>g</li></ul>h"
    assert extract_text(html) == "A bcd & e\nf\ng\nh"
