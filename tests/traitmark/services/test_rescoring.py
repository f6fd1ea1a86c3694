import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.essay_factory import generate_essays
from tests.harness.stub_models import StubModelCache
from traitmark.database.schema import essays, jobs
from traitmark.schemas import RescoreRequest
from traitmark.services import privacy, rescoring
from traitmark.services.job_queue import MAX_ATTEMPTS


@pytest.fixture
def new_version(service, tiny_checkpoint):
    """An imported version. The service's engines return constant scores."""
    service.model_cache = StubModelCache(service.bundled_version, tiny_checkpoint.version)
    return service.import_model(tiny_checkpoint)


def fail_pending_jobs(service):
    service.execute_statement(jobs.update().values(attempts=MAX_ATTEMPTS))
    service.process_backlog()


def list_versions(service):
    return [essay["model_version"] for essay in service.get("/v1/essays", limit=1000)["essays"]]


def test_a_failed_rescore_keeps_the_earlier_result_and_can_be_requeued(service, new_version):
    essay = service.score_and_get(service.submit_essay(assignment_id="a1"))
    service.post_admin("rescore", assignment_id="a1", model_version=new_version)
    fail_pending_jobs(service)
    assert service.get("/v1/results")["essays"] == [essay] == [service.get(f"/v1/essays/{essay['id']}")]
    assert "Rescoring failed for 1 " in " ".join(service.get("/v1/admin/status")["problems"])

    assert service.post_admin("requeue") == {"queued": 1}
    assert service.score_and_get(essay)["model_version"] == new_version
    assert "Rescoring" not in " ".join(service.get("/v1/admin/status")["problems"])


def test_rescore_counts_each_skipped_essay_by_reason(service, new_version):
    service.submit_essay(assignment_id="a1")
    fail_pending_jobs(service)
    corrected = service.score_and_get(service.submit_essay(assignment_id="a1"))
    service.request("PUT", f"/v1/essays/{corrected['id']}/correction", json={"scores": {"grammar": 1}})
    service.submit_batch(["Too short."] * 2 + generate_essays(3), assignment_id="a1")
    service.submit_batch(generate_essays(4), assignment_id="a1", model_version=new_version)
    service.process_backlog()
    service.submit_batch(generate_essays(5), assignment_id="a1")
    assert service.post_admin("rescore", assignment_id="a1", model_version=new_version) == {
        "queued": 3,
        "skipped": {"failed": 1, "corrected": 1, "unscorable": 2, "up_to_date": 4, "pending": 5},
    }


def test_rescore_releases_essays_that_wait_for_the_previous_pin(service, new_version):
    service.score_and_get_version(assignment_id="a1", model_version=new_version)
    del service.model_cache.engines[new_version]
    service.submit_essay(assignment_id="a1")
    service.create_pipeline().process_pending_jobs()
    service.post_admin("rescore", scored_by=new_version)
    service.process_backlog()
    assert list_versions(service) == [service.bundled_version] * 2


def test_other_writers_proceed_between_the_chunks_of_a_requeue(service, new_version, monkeypatch):
    service.submit_batch(generate_essays(5))
    service.process_backlog()
    service.execute_statement(essays.update().values(status="failed"))
    backlogs = []

    def process_committed_jobs(_seconds):
        backlogs.append(service.get("/v1/admin/status")["backlog"])
        service.create_pipeline().process_pending_jobs()

    monkeypatch.setattr(rescoring, "_CHUNK_SIZE", 2)
    monkeypatch.setattr(rescoring, "sleep", process_committed_jobs)
    assert rescoring.requeue_failed_essays(service.database, "default", "test").queued == 5
    assert backlogs == [0, 2, 2]


def test_concurrent_rescores_claims_and_erasures_do_not_deadlock(service, new_version, monkeypatch):
    monkeypatch.setattr(rescoring, "_CHUNK_SIZE", 20)
    essay_ids = [essay["id"] for essay in service.submit_batch(generate_essays(100, 2), assignment_id="a1")["essays"]]
    service.settings.batch_tokens, finished = 500, threading.Event()

    def process_jobs():
        pipeline = service.create_pipeline()
        while not finished.wait(0.001):
            pipeline.process_pending_jobs()

    def rescore_repeatedly(version):
        for _ in range(8):
            request = RescoreRequest(assignment_id="a1", model_version=version)
            rescoring.rescore_essays(service.database, "default", "test", request)

    def erase_essays():
        for essay_id in essay_ids[::5]:
            privacy.erase_records(service.database, "default", "test", privacy.DataSubject(essay_id=essay_id))

    with ThreadPoolExecutor(5) as executor:
        workers = [executor.submit(process_jobs) for _ in range(2)]
        writers = [executor.submit(rescore_repeatedly, version) for version in (service.bundled_version, new_version)]
        writer_errors = [future.exception() for future in (*writers, executor.submit(erase_essays))]
        finished.set()
    assert writer_errors + [worker.exception() for worker in workers] == [None] * 5
    pinned_version = service.score_and_get_version(assignment_id="a1")
    assert list_versions(service) == [pinned_version] * 81
