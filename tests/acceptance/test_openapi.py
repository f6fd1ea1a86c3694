import subprocess
import sys

from tests.harness.service import Service

_CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,ignored_auth"


def test_schemathesis_finds_no_server_error_or_schema_violation(tmp_path, database_url):
    # No worker and no trainer: nothing may request a webhook URL or download an encoder that the fuzzer generated.
    with Service(tmp_path, worker_count=0, with_trainer=False, database_url=database_url) as service:
        key = service.run_admin("keys", "create", "--role", "admin").strip()
        service.client.submit("One essay, so that lists are not empty.")
        options = {"--checks": _CHECKS, "--seed": 1, "--max-examples": 8, "--phases": "examples,coverage,fuzzing"}
        options |= {"--generation-database": "none", "--header": f"Authorization: Bearer {key}"}
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
        command += [
            f"{service.url}/openapi.json",
            *(str(argument) for option in options.items() for argument in option),
        ]
        # /readyz correctly returns 503 when there is no worker.
        result = subprocess.run([*command, "--exclude-path", "/readyz"], cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout[-6000:] + result.stderr[-2000:]
        assert service.http.get("/v1/results", headers={"Authorization": f"Bearer {key}"}).is_success
