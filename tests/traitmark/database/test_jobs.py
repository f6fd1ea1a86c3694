import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.claims import claim_jobs
from tests.harness.claims import store_scores as store_version_scores
from tests.harness.essay_factory import generate_essay, generate_essays
from traitmark.database import jobs, schema
from traitmark.database.job_partitions import NO_PREREQUISITE, Partition
from traitmark.services.job_queue import list_due_partitions


def store_scores(service, claim, score=3.0):
    return store_version_scores(service.database, claim, service.bundled_version, score)


def test_claim_is_limited_by_token_budget_and_returns_partial_batches(service):
    service.submit_batch([generate_essay(index, sentence_count=30) for index in range(5)])
    assert [len(claim_jobs(service.database, token_budget).jobs) for token_budget in (1, 1300, 10_000)] == [1, 2, 2]
    assert claim_jobs(service.database) is None
    assert len(service.get("/v1/essays", status="scoring")["essays"]) == 5


def test_retries_are_claimed_in_small_batches_and_then_alone(service):
    service.submit_batch(generate_essays(8, sentence_count=1))
    claims = [claim_jobs(service.database, 6_400, lease_seconds=0) for _ in range(3)]
    assert [[job.attempts for job in claim.jobs] for claim in claims] == [[0] * 8, [1] * 4, [2]]
    with service.database.write() as connection:
        assert jobs.claim_jobs(connection, claims[0].partition, 6_400, 60) is None


def test_expired_lease_cannot_overwrite_a_result(service):
    essay = service.submit_essay()
    expired_claim = claim_jobs(service.database, lease_seconds=0)
    assert len(store_scores(service, claim_jobs(service.database), 4.0)) == 1
    assert store_scores(service, expired_claim, 2.0) == []
    (stored,) = service.get(f"/v1/essays/{essay['id']}/results")
    assert stored["scores"]["grammar"] == 4.0


def test_each_partition_is_listed_once_with_its_first_due_job(service):
    service.submit_batch(generate_essays(30))
    service.submit_batch(generate_essays(2), model_version=service.bundled_version)
    service.submit_essay(headers=service.create_auth_headers("north"))
    claim_jobs(service.database, 1)
    assert set(list_due_partitions(service.database)) == {
        Partition("default", jobs.PRIORITY_BULK, NO_PREREQUISITE, 2),
        Partition("default", jobs.PRIORITY_BULK, service.bundled_version, 31),
        Partition("north", jobs.PRIORITY_SINGLE, NO_PREREQUISITE, 1),
    }


def test_feed_skips_no_result_under_concurrent_commits(service):
    submitted = service.submit_batch(generate_essays(400, sentence_count=1))["essays"]

    def process_jobs():
        while claim := claim_jobs(service.database, 250):
            store_scores(service, claim)

    cursor, feed_ids = "", []
    with ThreadPoolExecutor(6) as executor:
        workers = [executor.submit(process_jobs) for _ in range(6)]
        while True:
            workers_done = all(worker.done() for worker in workers)
            page = service.get("/v1/results", after=cursor, limit=1000)
            cursor, feed_ids = page["cursor"], feed_ids + [essay["id"] for essay in page["essays"]]
            if workers_done:
                break
    assert [worker.exception() for worker in workers] == [None] * 6
    assert sorted(feed_ids) == sorted(essay["id"] for essay in submitted)


@pytest.mark.parametrize("seed", range(2))
def test_any_event_order_yields_one_immutable_result_per_essay(service, seed):
    rng, submitted, claims, final_results = random.Random(seed), [], [], {}

    def release_random_claim():
        claim = rng.choice(claims)
        with service.database.write() as connection:
            jobs.release_jobs(
                connection,
                claim.lease_token,
                [job.essay_number for job in claim.jobs],
                count_attempt=rng.random() < 0.5,
            )

    events = [
        lambda: submitted.append(service.submit_essay(external_id=str(rng.randrange(25)))["id"]),
        lambda: claims.extend(filter(None, [claim_jobs(service.database, rng.choice([1, 400]))])),
        lambda: service.execute_statement(schema.jobs.update().values(due_at=0)),
        lambda: claims and release_random_claim(),
        lambda: claims and store_scores(service, rng.choice(claims[-4:]), rng.uniform(1, 5)),
    ]
    for _ in range(120):
        rng.choice(events)()
        for essay in service.get("/v1/essays")["essays"]:
            assert (essay["status"] in ("queued", "scoring")) == (essay["revision"] == 0) == (essay["scores"] is None)
            if essay["revision"] or essay["id"] in final_results:
                assert final_results.setdefault(essay["id"], essay) == essay
    assert final_results
    service.execute_statement(schema.jobs.update().values(due_at=0))
    service.process_backlog()
    assert sorted(essay["id"] for essay in service.get("/v1/results")["essays"]) == sorted(set(submitted))
