import re
import sqlite3
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.harness.doc_examples import REPOSITORY_ROOT, read_code_blocks, run_shell
from tests.harness.essay_factory import generate_essay


@pytest.fixture
def client_environment(shared_service, tmp_path):
    """Write the input files that the examples read, and return environment variables for a new tenant."""
    (tmp_path / "essay.txt").write_text(generate_essay(1))
    with ZipFile(tmp_path / "submissions.zip", "w") as archive:
        archive.writestr("Ana Rivera_123_assignsubmission_file/essay.txt", generate_essay(2))
    key = shared_service.run_admin("keys", "create", "--tenant", tmp_path.name).strip()
    return {"TRAITMARK_URL": shared_service.url, "TRAITMARK_KEY": key}


def run_python(directory, environment, *arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=directory, env=environment, text=True)


def test_documented_shell_examples_run(client_environment, tmp_path):
    single, batch, feed, _ = (
        run_shell(script, tmp_path, client_environment, "curl") for script in read_code_blocks("integration.md", "sh")
    )
    assert '"status":"scored"' in single
    assert '"text":"I think' in single
    assert "moodle-participant-123,course7/essay3" in batch
    assert feed.count('"student_id":"41"') == 2
    assert ",scored," in (tmp_path / "scores.csv").read_text()


def test_documented_python_example_runs(client_environment, tmp_path):
    (example,) = read_code_blocks("integration.md", "python")
    levels, weakest_sentence, reason, feed = run_python(tmp_path, client_environment, "-c", example).splitlines()
    assert (levels[:9], reason) == ("cohesion=", "The text is blank.")
    assert re.fullmatch(r"2 results, up to 2-\d+", feed)
    assert weakest_sentence
    assert weakest_sentence in generate_essay(1)


def test_nightly_sync_stores_each_result_once(client_environment, tmp_path):
    (directory := tmp_path / "submissions/essay2").mkdir(parents=True)
    for expected_count, students in ((2, ["ana", "ben"]), (0, []), (1, ["wei"])):
        for student in students:
            (directory / f"{student}.txt").write_text(generate_essay(student))
        output = run_python(
            tmp_path, client_environment, REPOSITORY_ROOT / "examples/nightly_sync.py", "submissions", "book.db"
        )
        assert output == f"{expected_count} new results.\n"
    rows = sqlite3.connect(tmp_path / "book.db").execute("SELECT student, status FROM marks ORDER BY 1").fetchall()
    assert rows == [("ana", "scored"), ("ben", "scored"), ("wei", "scored")]
