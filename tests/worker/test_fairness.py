"""The order in which the pipeline scores the essays of competing tenants."""

from collections import Counter

from tests.harness.essay_factory import generate_essay, generate_essays
from tests.harness.stub_models import compute_constant_scores
from traitmark.database.job_partitions import NO_PREREQUISITE, Partition
from traitmark.database.jobs import PRIORITY_BULK, PRIORITY_SINGLE
from traitmark.services import job_queue
from traitmark_worker.scheduling import AdmissionLimit, FairScheduler


def create_partition(tenant, priority=PRIORITY_BULK):
    return Partition(tenant, priority, NO_PREREQUISITE)


def count_batches(scheduler, costs_by_partition, batch_count):
    """Serve `batch_count` batches from partitions that never empty, and return the batch counts by tenant."""
    counts = Counter()
    for _ in range(batch_count):
        partition = scheduler.sort_partitions(costs_by_partition)[0]
        scheduler.charge_tenant(partition.tenant, costs_by_partition[partition])
        counts[partition.tenant] += 1
    return counts


def test_tenants_get_equal_cost_whatever_their_priority():
    costs = {create_partition("north", PRIORITY_SINGLE): 900, create_partition("south"): 100}
    assert count_batches(FairScheduler(), costs, 100) == {"north": 10, "south": 90}


def test_an_idle_tenant_earns_no_credit():
    scheduler = FairScheduler()
    count_batches(scheduler, {create_partition("north"): 1}, 100)
    counts = count_batches(scheduler, {create_partition("north"): 1, create_partition("south"): 1}, 21)
    assert counts == {"north": 10, "south": 11}


def test_one_tenant_cannot_fill_a_stage():
    limit, in_flight = AdmissionLimit(2), []
    for tenant in ("north", "south", "east", "west"):
        for priority in (PRIORITY_BULK, PRIORITY_SINGLE):
            while limit.admits_partition(create_partition(tenant, priority), in_flight):
                in_flight.append(create_partition(tenant, priority))
    assert Counter(partition.tenant for partition in in_flight) == {"north": 3, "south": 2, "east": 1}
    assert len(in_flight) == limit.max_count


def test_a_batch_overtakes_the_long_single_essays_of_another_tenant(stub_service):
    north_headers, scored_texts = stub_service.create_auth_headers("north"), []

    def record_texts(texts):
        scored_texts.extend(texts)
        return compute_constant_scores(texts)

    stub_service.model_cache.add_engine(stub_service.bundled_version, record_texts)
    stub_service.settings.batch_tokens = 10_000
    long_text, short_texts = generate_essay(0, 1000), generate_essays(40)
    for _ in range(20):
        stub_service.submit_essay(long_text, headers=north_headers)
    stub_service.submit_batch(short_texts)
    stub_service.process_backlog()
    assert len(scored_texts) == 60
    assert set(scored_texts[-5:]) == {long_text}


def test_jobs_whose_model_cannot_load_are_not_claimed_again_until_it_loads(stub_service, tiny_checkpoint, monkeypatch):
    service, model_cache, version = stub_service, stub_service.model_cache, tiny_checkpoint.version
    model_cache.add_engine(version)
    service.import_model(tiny_checkpoint)
    service.score_and_get_version(assignment_id="pinned", model_version=version)
    del model_cache.engines[version]
    model_cache.load_errors[version] = "corrupt"
    service.submit_batch(generate_essays(50), model_version=version)
    service.submit_batch(generate_essays(50), assignment_id="pinned")
    other_batch = service.submit_batch(generate_essays(5))
    service.create_pipeline().process_pending_jobs()
    assert service.get(f"/v1/batches/{other_batch['id']}")["scored"] == 5
    partitions = job_queue.list_due_partitions(service.database)
    assert [partition.prerequisite for partition in partitions] == [version]
    with monkeypatch.context() as patch:
        patch.delattr(job_queue, "claim_jobs")
        service.create_pipeline().process_pending_jobs()

    model_cache.add_engine(version)
    service.process_backlog()
    assert Counter(essay["model_version"] for essay in service.get("/v1/essays", limit=200)["essays"])[version] == 101
