"""`pip install ./client` on the oldest supported Python version. The test needs access to a package index."""

import json
import subprocess

from tests.harness.doc_examples import REPOSITORY_ROOT
from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.executables import require_executable
from tests.harness.service import ADMIN_KEY, Service

PROGRAM = """
import io, json, sys
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

from traitmark_client import Client

with Client(*sys.argv[1:]) as client, open("essay.txt", "rb") as file, open("essays.csv", "rb") as table:
    essays = [
        client.submit(Path("essay.txt").read_text(), student_id="ana"),
        client.submit_file(file, student_id="ana"),
        client.submit_file(io.BytesIO(Path("essay.txt").read_bytes()), file_name="essay.txt", student_id="ana"),
    ]
    batch = client.wait_for_batch(client.submit_batch_file(table).id, timeout=60)
    print(json.dumps({
        "requirements": requires("traitmark-client"),
        "server_modules": [name for name in ("traitmark", "numpy", "sqlalchemy") if find_spec(name)],
        "ids": [essay.id for essay in essays],
        "scores": [client.wait(essay.id, timeout=60).scores.model_dump() for essay in essays],
        "listed_ids": [essay.id for essay in client.list_essays(student_id="ana", status="scored")],
        "batch_scored_count": batch.scored,
    }))
"""


def test_client_installs_alone_on_python_3_11_and_works_against_the_service(tmp_path):
    subprocess.run([require_executable("python3.11"), "-m", "venv", tmp_path / "venv"], check=True)
    python = tmp_path / "venv/bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", REPOSITORY_ROOT / "client"], check=True)
    (tmp_path / "essay.txt").write_text(generate_essay(1))
    write_labeled_csv(tmp_path / "essays.csv", generate_labeled_essays(3))

    with Service(tmp_path, worker_count=1, with_trainer=False) as service:
        command = [python, "-I", "-W", "error", "-c", PROGRAM, service.url, ADMIN_KEY]
        output = json.loads(subprocess.check_output(command, cwd=tmp_path))
        expected_scores = service.get(f"/v1/essays/{output['ids'][0]}")["scores"]

    assert [requirement.partition(">")[0] for requirement in output["requirements"]] == ["httpx", "pydantic"]
    assert output["server_modules"] == []
    assert output["scores"] == [expected_scores] * 3
    assert output["listed_ids"] == output["ids"]
    assert output["batch_scored_count"] == 3
