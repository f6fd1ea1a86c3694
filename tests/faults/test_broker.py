"""Polling hides a broken broker, so this test disables it."""

from tests.faults.invariants import RECOVERY_TIMEOUT_SECONDS
from tests.harness.essay_factory import generate_essay, generate_essays


def test_broker_message_triggers_scoring_without_polling(create_service, fault_injection_environment):
    # With no Redis on PATH, `serve` uses the filesystem transport. Production mode uses Redis.
    environment = fault_injection_environment | {"DISABLE_POLLING": "1", "PATH": ""}
    with create_service(environment=environment, with_trainer=False) as service:
        essay = service.client.submit(generate_essay(1))
        assert service.client.wait(essay.id, RECOVERY_TIMEOUT_SECONDS).status == "scored"
        batch = service.submit_batch(generate_essays(2))
        assert service.client.wait_for_batch(batch.id, RECOVERY_TIMEOUT_SECONDS).scored == 2
        assert "Polling is disabled." in service.log_path.read_text()
