import csv
import json
import shlex
import signal
import subprocess

import httpx
import pytest

from tests.harness.essay_factory import generate_essays, generate_labeled_essays, write_labeled_csv
from tests.harness.executables import require_executable
from tests.harness.polling import wait_until
from tests.harness.service import CLI_COMMAND, Service, get_clean_environment, run_cli
from traitmark.domain.rubric import TRAITS


@pytest.fixture(scope="module")
def running_service(tmp_path_factory):
    """`traitmark serve` with an empty PATH, so that it uses the filesystem broker."""
    with Service(tmp_path_factory.mktemp("service"), environment={"PATH": ""}) as service:
        yield service


def test_demo_prints_scores_and_a_working_curl_command_and_ctrl_c_exits_silently(tmp_path):
    log_path, data_dir_option = tmp_path / "log", ["--data-dir", str(tmp_path / "data")]
    require_executable("redis-server")
    require_executable("curl")
    with log_path.open("w") as log_file:
        command = [*CLI_COMMAND, "serve", "--demo", "--port", "0", *data_dir_option]
        process = subprocess.Popen(command, stdout=log_file, stderr=log_file, env=get_clean_environment())
    try:
        wait_until(lambda: "Ctrl-C" in log_path.read_text())
        lines = log_path.read_text().splitlines()
        beginner, intermediate, advanced = (float(line.split()[1]) for line in lines if ".txt" in line)
        assert beginner < intermediate < advanced
        assert any("a private redis-server" in line for line in lines)
        curl_command = shlex.split(next(line for line in lines if line.startswith("curl")))
        assert json.loads(subprocess.check_output(curl_command))["status"] == "scored"
        assert "Nothing is wrong" in run_cli("admin", "status", *data_dir_option).stdout
        second_serve = run_cli("serve", "--port", 0, *data_dir_option, expect_success=False)
        assert "Another `traitmark serve`" in second_serve.stderr
    finally:
        process.send_signal(signal.SIGINT)
    assert process.wait(60) == 0
    assert log_path.read_text().splitlines() == lines


def test_service_and_score_command_return_identical_scores(running_service, tmp_path):
    assert "files in the data directory" in running_service.log_path.read_text()
    table_path = write_labeled_csv(tmp_path / "essays.csv", generate_labeled_essays(40, sentence_count=12))
    rows = csv.DictReader(running_service.run_cli("score", table_path).stdout.splitlines())
    client = running_service.client
    batch = client.wait_for_batch(client.submit_batch_file(table_path).id, timeout=60)
    assert {essay.external_id: essay.scores.model_dump() for essay in batch.essays} == {
        row["text_id"]: {trait: float(row[trait]) for trait in TRAITS} for row in rows
    }


def test_submit_resumes_after_an_interruption_without_duplicates(running_service, tmp_path):
    key = running_service.run_admin("keys", "create", "--tenant", "submitter", "--role", "scoring").strip()
    input_directory, output_path = tmp_path / "class", tmp_path / "scores.csv"
    input_directory.mkdir()
    for index, text in enumerate([*generate_essays(1000), ""]):
        (input_directory / f"{index:04}.txt").write_text(text)
    arguments = ["submit", str(input_directory), "-o", str(output_path), "--key", key]

    def get_page(cursor=""):
        headers = {"Authorization": f"Bearer {key}"}
        return running_service.http.get(f"/v1/essays?limit=1000&after={cursor}", headers=headers).json()

    interrupted_process = subprocess.Popen([*CLI_COMMAND, *arguments], env=running_service.environment)
    wait_until(lambda: get_page()["essays"])
    interrupted_process.kill()
    interrupted_process.wait()
    assert not output_path.exists()
    running_service.run_cli(*arguments)
    rows = list(csv.DictReader(output_path.read_text().splitlines()))
    assert [row["status"] for row in rows] == ["scored"] * 1000 + ["unscorable"]
    assert {row["id"] for row in rows[:-1]} == {essay["id"] for essay in get_page()["essays"]}
    assert get_page(get_page()["cursor"])["essays"] == []


def test_admin_tenant_changes_only_the_given_settings_and_rejects_invalid_values(running_service):
    running_service.run_admin("tenant", "--retention-days", 30)
    tenant = json.loads(running_service.run_admin("tenant", "--consent"))
    assert (tenant["retention_days"], tenant["training_consent"]) == (30, True)
    tenant = json.loads(running_service.run_admin("tenant", "--retention-days", 0))
    assert (tenant["retention_days"], tenant["training_consent"]) == (None, True)
    assert tenant == running_service.get("/v1/admin/tenant")
    result = running_service.run_cli("admin", "tenant", "--webhook", "not a URL", expect_success=False)
    assert "webhook_url" in result.stderr


def test_retrain_from_corrections_states_the_missing_consent_and_then_the_essay_count(running_service):
    def get_error():
        return running_service.run_cli("admin", "retrain", "--from-corrections", expect_success=False).stderr

    running_service.http.patch("/v1/admin/tenant", json={"training_consent": False}).raise_for_status()
    assert "consent" in get_error()
    running_service.run_admin("tenant", "--consent")
    assert "has 0 distinct essays" in get_error()


def test_api_processes_share_one_port(create_production_service):
    environment = {"TRAITMARK_API_PROCESSES": "2"}
    with create_production_service(worker_count=0, with_trainer=False, environment=environment) as service:
        api_processes = service.find_child_processes("api")
        assert len(api_processes) == 2
        for suspended_process in api_processes:
            suspended_process.suspend()
            try:
                assert httpx.get(f"{service.url}/healthz", timeout=60).status_code == 200
            finally:
                suspended_process.resume()
