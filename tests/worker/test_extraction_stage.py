from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.claims import claim_jobs
from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until
from tests.worker.faulty_parser import extract_with_faults
from traitmark.database.job_partitions import NO_PREREQUISITE
from traitmark.database.schema import jobs
from traitmark.services.job_queue import MAX_ATTEMPTS
from traitmark_worker.stages import extraction

ESSAY = generate_essay(0)


@pytest.fixture(autouse=True)
def inject_parser_faults(monkeypatch):
    monkeypatch.setattr(extraction, "extract_document_text", extract_with_faults)


def upload_document(service, text, file_name="essay.txt", headers=None):
    return service.request("POST", "/v1/essays", files={"file": (file_name, text.encode())}, headers=headers)


def test_extracted_text_is_stored_unless_the_document_is_unreadable(stub_service):
    documents = [(ESSAY, "essay.txt"), ("Too short.", "essay.txt"), ("PK\x03\x04 truncated", "essay.docx")]
    essays = [upload_document(stub_service, *document) for document in documents]
    # The migration gives this prerequisite to the jobs of release 0.1.0.
    stub_service.execute_statement(jobs.update().values(prerequisite=NO_PREREQUISITE))
    assert [
        (stub_service.score_and_get(essay)["status"], stub_service.get(f"/v1/essays/{essay['id']}/text")["text"])
        for essay in essays
    ] == [("scored", ESSAY), ("unscorable", "Too short."), ("unscorable", None)]


@pytest.mark.parametrize(
    ("fault_keyword", "max_cpu_seconds", "expected_status", "expected_reason"),
    [
        ("SPIN", 0.2, "unscorable", "more than 0.2 seconds"),
        ("ALLOCATE", 30, "unscorable", "too much memory"),
        ("CRASH", 30, "failed", "internal error"),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_parser_fault_affects_only_its_document(
    stub_service, monkeypatch, fault_keyword, max_cpu_seconds, expected_status, expected_reason
):
    monkeypatch.setattr(extraction, "MAX_CPU_SECONDS", max_cpu_seconds)
    essays = [upload_document(stub_service, text) for text in (ESSAY, f"{fault_keyword} {ESSAY}", ESSAY)]
    essays = [stub_service.score_and_get(essay) for essay in essays]
    assert [essay["status"] for essay in essays] == ["scored", expected_status, "scored"]
    assert expected_reason in essays[1]["reason"]


def test_worker_crashes_count_no_attempt_against_a_document(stub_service):
    essay = upload_document(stub_service, ESSAY)
    for _ in range(MAX_ATTEMPTS):
        assert claim_jobs(stub_service.database, lease_seconds=0)
    assert stub_service.score_and_get(essay)["status"] == "scored"


def test_slow_documents_do_not_block_the_document_of_another_tenant(stub_service, tmp_path):
    (block_path := tmp_path / "block").touch()
    north_headers = stub_service.create_auth_headers("north")
    for _ in range(40):
        upload_document(stub_service, f"BLOCK {block_path}", headers=north_headers)
    with ThreadPoolExecutor() as executor:
        executor.submit(stub_service.create_pipeline().process_pending_jobs)
        try:
            wait_until(
                lambda: stub_service.request("GET", "/v1/essays?status=scoring", headers=north_headers)["essays"]
            )
            essay = upload_document(stub_service, ESSAY)
            wait_until(lambda: stub_service.get(f"/v1/essays/{essay['id']}")["status"] == "scored")
        finally:
            block_path.unlink()
