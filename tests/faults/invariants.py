"""The delivery invariant, checked through the client: every accepted essay gets exactly one result."""

from tests.harness.essay_factory import generate_essays
from tests.harness.polling import wait_until

RECOVERY_TIMEOUT_SECONDS = 30


def submit_slow_essays(service, count=60, seed=0):
    """Submit `count` essays that fault injection delays, and return their ids once a batch is in flight."""
    batch = service.submit_batch([f"{text} SLOW" for text in generate_essays(count, sentence_count=30, seed=seed)])
    wait_until(lambda: service.get("/v1/essays", status="scoring")["essays"], interval_seconds=0.01)
    return [essay.id for essay in batch.essays]


def assert_each_scored_once(service, essay_ids):
    """Assert that scoring resumes within `RECOVERY_TIMEOUT_SECONDS` and yields one result for each of `essay_ids`."""
    next_count = min(len(service.read_feed()) + 1, len(essay_ids))
    wait_until(lambda: len(service.read_feed()) >= next_count, RECOVERY_TIMEOUT_SECONDS, interval_seconds=0.2)
    wait_until(lambda: len(service.read_feed()) >= len(essay_ids), interval_seconds=0.2)
    assert sorted((essay.id, essay.status, essay.revision) for essay in service.read_feed()) == [
        (essay_id, "scored", 1) for essay_id in sorted(essay_ids)
    ]
