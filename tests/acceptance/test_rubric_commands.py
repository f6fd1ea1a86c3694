"""`rubric fit`, `admin rubrics` and the client's rubric calls, against a running service."""

import csv
import io
import tomllib

from tests.harness.doc_examples import read_code_blocks
from tests.harness.essay_factory import generate_essay, generate_labeled_essays
from tests.harness.service import run_cli
from traitmark_client import Client


def test_fit_writes_a_rubric_from_named_and_numeric_columns(tiny_checkpoint, tmp_path):
    table_path, rubric_path = tmp_path / "marks.csv", tmp_path / "rubric.toml"
    with table_path.open("w", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerows([["Essay", "Language Use", "Mark"], ["", "Oro", "221"]])
        for essay in generate_labeled_essays(60, seed=3):
            is_high = sum(essay.scores) > 18
            writer.writerow([essay.text, "Oro" if is_high else "Plata", "7,5" if is_high else "5"])
    options = ["--criterion", "Language Use", "Mark", "--levels", "language use=Plata,Oro"]
    result = run_cli("rubric", "fit", table_path, *options, "--model", tiny_checkpoint.directory, "-o", rubric_path)
    assert "Skipped row 2: The text is blank." in result.stderr
    assert "kappa" in result.stdout
    assert "60 of 61" in result.stdout
    assert {
        criterion["name"]: [(level["name"], level["points"]) for level in criterion["levels"]]
        for criterion in tomllib.loads(rubric_path.read_text())["criteria"]
    } == {"Language Use": [("Plata", 1), ("Oro", 2)], "Mark": [("5", 5), ("7.5", 7.5)]}


def test_documented_rubric_grades_an_essay_through_the_commands_and_the_client(shared_service, tmp_path):
    rubric_path, essay_path = tmp_path / "district.toml", tmp_path / "essay.txt"
    rubric_path.write_text(read_code_blocks("rubrics.md", "toml")[0])
    essay_path.write_text(generate_essay(1))
    tenant_option = ["--tenant", "rubric-school"]
    key = shared_service.run_admin("keys", "create", "--role", "teacher", *tenant_option).strip()
    output = shared_service.run_admin("rubrics", "put", "district", rubric_path, *tenant_option)
    assert "version 1, out of 7 points" in output
    output = shared_service.run_cli("submit", essay_path, "--rubric", "district", "--key", key).stdout
    (row,) = csv.DictReader(io.StringIO(output))
    assert (row["points"], row["max_points"], row["Language use points"] in ("1", "2", "3")) == ("", "7", True)

    with Client(shared_service.url, key) as client:
        client.correct(row["id"], grammar=3, syntax=2.25)
        assert client.set_criteria(row["id"], {"Content": "Complete"}).grade.points == 6
        language_criterion = client.get_rubric_version("district", 1).criteria[0]
        client.put_rubric("district", {"criteria": [language_criterion.model_dump()]})
        assert [rubric.version for rubric in client.list_rubrics()] == [2]
        assert client.regrade("district", dry_run=True).cleared == 1
        assert "Moved 1 essays to version 2" in shared_service.run_admin(
            "rubrics", "regrade", "district", *tenant_option
        )
        assert client.get(row["id"]).grade.points == 2
    assert "Language use" in shared_service.run_admin("rubrics", "list", *tenant_option)
