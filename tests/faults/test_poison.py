from pathlib import Path

import pytest

from tests.harness.essay_factory import generate_essays
from tests.harness.polling import wait_until


@pytest.mark.parametrize("fault_keyword", ["CRASH", "HANG", "NAN"])
def test_poison_essay_fails_in_isolation_and_can_be_requeued(
    create_production_service, fault_injection_environment, fault_keyword
):
    texts = generate_essays(9)
    texts[4] += f" {fault_keyword} Zebediah"
    with create_production_service(
        environment=fault_injection_environment, lease_seconds=1, with_trainer=False
    ) as service:
        essays = service.client.wait_for_batch(service.submit_batch(texts).id, 180).essays
        assert [essay.status for essay in essays] == ["scored"] * 4 + ["failed"] + ["scored"] * 4
        assert (essays[4].scores, "internal error" in essays[4].reason) == (None, True)
        assert "traitmark admin requeue" in service.run_admin("status")

        Path(fault_injection_environment["FAULT_FLAG_PATH"]).unlink()
        assert "Queued 1 " in service.run_admin("requeue")
        wait_until(lambda: service.client.get(essays[4].id).status == "scored")
        assert [essay.revision for essay in service.read_feed()] == [1] * 9 + [2]
        assert "Zebediah" not in service.log_path.read_text()
