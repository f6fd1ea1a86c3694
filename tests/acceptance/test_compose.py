"""docker-compose.yml, validated by Compose, with its commands run as plain processes."""

import json
import subprocess
from pathlib import Path

from tests.harness.essay_factory import generate_essay
from tests.harness.executables import require_executable
from tests.harness.service import ADMIN_KEY

COMPOSE_FILE = Path(__file__).parents[2] / "docker-compose.yml"
SECRETS = {"POSTGRES_PASSWORD": "one", "REDIS_PASSWORD": "two", "TRAITMARK_ADMIN_KEY": ADMIN_KEY}


def run_compose_config(secrets):
    options = ["--file", COMPOSE_FILE, "--env-file", "/dev/null", "--profile", "gpu", "--profile", "lms"]
    return subprocess.run(
        [require_executable("docker-compose"), *options, "config", "--format", "json"], env=secrets, capture_output=True
    )


def test_no_secret_has_a_default():
    for missing_name in SECRETS:
        result = run_compose_config({name: value for name, value in SECRETS.items() if name != missing_name})
        assert (result.returncode, missing_name.encode() in result.stderr) == (1, True)


def test_connector_gets_only_its_own_secrets_and_keeps_its_state_in_its_own_volume():
    service = json.loads(run_compose_config(SECRETS | {"LMS_TOKEN": "a", "TRAITMARK_KEY": "b"}).stdout)["services"][
        "lms"
    ]
    assert (service["profiles"], service["environment"]) == (["lms"], {"LMS_TOKEN": "a", "TRAITMARK_KEY": "b"})
    state_volume, config_file = service["volumes"]
    assert service["command"][:3] == ["lms", "sync", config_file["target"]]
    assert (state_volume["source"], state_volume["target"]) == ("lms", str(Path(service["command"][-1]).parent))


def test_compose_commands_settings_and_health_checks_score_an_essay(create_production_service, redis):
    services = json.loads(run_compose_config(SECRETS).stdout)["services"]
    assert [services[name]["command"][0] for name in ("migrate", "api", "worker", "trainer")] == [
        "migrate",
        "api",
        "worker",
        "trainer",
    ]
    assert services["worker-gpu"]["deploy"]["resources"]["reservations"]["devices"][0]["capabilities"] == ["gpu"]
    redis.execute_command("config", "set", "requirepass", services["redis"]["command"][-1])
    broker_url = services["worker"]["environment"]["TRAITMARK_BROKER_URL"].replace(
        "redis:6379", f"127.0.0.1:{redis.port}"
    )
    health_check = services["worker"]["healthcheck"]["test"][2:]
    with create_production_service(broker_url=broker_url) as service:
        assert service.client.wait(service.client.submit(generate_essay(1)).id, 60).status == "scored"
        assert "unreachable" not in service.log_path.read_text()
        service.run_cli(*health_check)
        service.stop("worker 0", "trainer")
        service.run_cli(*health_check, expect_success=False)
