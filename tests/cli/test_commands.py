"""The commands that need no server."""

import csv
import io
import json
import tomllib

from tests.harness.doc_examples import REPOSITORY_ROOT
from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.service import get_clean_environment, run_cli
from traitmark.domain.rubric import TRAITS


def test_version_option_prints_the_version_of_both_distributions():
    paths = [REPOSITORY_ROOT / "pyproject.toml", REPOSITORY_ROOT / "client/pyproject.toml"]
    versions = {tomllib.loads(path.read_text())["project"]["version"] for path in paths}
    assert [run_cli("--version").stdout] == [f"traitmark {version}\n" for version in versions]


def test_explore_reports_missing_values_and_duplicates_and_saves_plots(tmp_path):
    essays = generate_labeled_essays(10)
    table_path = write_labeled_csv(tmp_path / "essays.csv", [*essays, essays[0]])
    table_path.write_text(table_path.read_text() + "E99,Hello.,3,3,3,3,,3\n")
    output = run_cli("explore", table_path, "--plots", tmp_path, "--report", tmp_path / "a.html").stdout
    assert all(expected in output for expected in ("12 rows", "2=12", "Length in words", "Sample, row"))
    rows = [line.split() for line in output.splitlines()]
    assert [row[3:] for row in rows if row[:2] == ["grammar", "score"]] == [["1", "0", "13"]]
    assert (tmp_path / "scores.png").read_bytes().startswith(b"\x89PNG")
    assert "<td>2=12</td>" in (tmp_path / "a.html").read_text()


def test_train_writes_a_checkpoint_that_evaluate_reports_on_by_group(encoder_directory, tmp_path):
    train_path = write_labeled_csv(tmp_path / "train.csv", generate_labeled_essays(130, seed=5))
    recipe_path, report_path, model_directory = tmp_path / "recipe.toml", tmp_path / "report.html", tmp_path / "model"
    recipe_path.write_text("learning_rate = 2e-3")
    result = run_cli("train", train_path, "--base", encoder_directory, "--recipe", recipe_path, "-o", model_directory)
    assert "117 essays, with 13 held out" in result.stderr
    assert "never overwritten" in run_cli("train", train_path, "-o", model_directory, expect_success=False).stderr

    test_path = write_labeled_csv(tmp_path / "test.csv", generate_labeled_essays(62, seed=6))
    group_column = ["Home Room", *["<b>$7^$", " <B>$7^$", "8"] * 21]
    rows = zip(group_column, csv.reader(io.StringIO(test_path.read_text())), strict=False)
    with test_path.open("w", newline="") as file:
        csv.writer(file).writerows([group, *row] for group, row in rows)
    options = ["--model", model_directory, "--by", "home room"]
    metrics = json.loads(run_cli("evaluate", test_path, *options, "--json", "--report", report_path).stdout)
    assert metrics["mcrmse"] < metrics["mcrmse_of_the_mean"] / 2
    assert {name: group["essays"] for name, group in metrics["by"]["home_room"].items()} == {"<b>$7^$": 42, "8": 20}
    report = report_path.read_text()
    assert all(expected in report for expected in ("&lt;b&gt;$7^$ (42)", "<td>Met</td>", "data:image/png"))
    assert "Correlation of at least 0.70: met." in run_cli("evaluate", test_path, *options).stdout
    assert "no column sex" in run_cli("evaluate", test_path, "--by", "sex", expect_success=False).stderr


def test_score_reports_scores_or_a_reason_for_each_file_in_a_directory(tmp_path):
    files = {"a.txt": generate_essay(1), "b.txt": "", "c.pdf": "not one", ".DS_Store": "system file"}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    result = run_cli("score", tmp_path)
    assert "Scored 1 of 3 essays; 2 unscorable" in result.stderr
    rows = list(csv.DictReader(io.StringIO(result.stdout)))
    assert [(row["text_id"][-5:], row["status"], bool(row["grammar"]), bool(row["reason"])) for row in rows] == [
        ("a.txt", "scored", True, False),
        ("b.txt", "unscorable", False, True),
        ("c.pdf", "unscorable", False, True),
    ]
    assert float(rows[0]["grammar_low"]) < float(rows[0]["grammar"]) < float(rows[0]["grammar_high"])
    kaggle_csv = run_cli("score", tmp_path / "b.txt", "--format", "kaggle").stdout
    assert kaggle_csv.splitlines() == [",".join(["text_id", *TRAITS]), f"{tmp_path / 'b.txt'},,,,,,"]
    assert "No such file" in run_cli("score", tmp_path / "absent.csv", expect_success=False).stderr


def test_score_keeps_names_and_flags_multiple_files_in_an_ascii_locale(tmp_path):
    (directory := tmp_path / "class" / "Zo\u00eb_7_assignsubmission_file").mkdir(parents=True)
    for seed in (1, 2):
        (directory / f"{seed}.txt").write_text(generate_essay(seed))
    environment = get_clean_environment() | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run_cli("score", directory.parent, "-o", output_path := tmp_path / "scores.csv", environment=environment)
    assert output_path.read_bytes().startswith(b"\xef\xbb\xbftext_id")
    rows = csv.DictReader(output_path.read_text(encoding="utf-8-sig").splitlines())
    assert [("Zo\u00eb" in row["text_id"], row["student_id"], "multiple_files" in row["flags"]) for row in rows] == [
        (True, "moodle-participant-7", True)
    ] * 2
    (table_path := tmp_path / "essays.csv").write_text("id,text\nZo\u00eb,-\n")
    kaggle_csv = run_cli("score", table_path, "--format", "kaggle", environment=environment).stdout
    assert kaggle_csv.splitlines() == [",".join(["text_id", *TRAITS]), "Zo\u00eb,,,,,,"]
