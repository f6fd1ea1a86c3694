import gzip
import io
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import sqlalchemy as sa

from tests.harness.essay_factory import generate_essay
from traitmark.database.schema import contents
from traitmark.domain.rubric import TRAITS
from traitmark.services import retraining
from traitmark_api import ingestion

_MEMBER_BYTES, _MEMBER_COUNT = 2_000_000, 40


def build_zip(members):
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for index, member in enumerate(members):
            archive.writestr(f"{index}.txt", member)
    return content.getvalue()


def build_wide_table():
    row = f"An essay.,{'a' * (_MEMBER_BYTES - 100)}\n"
    return gzip.compress(f"text,notes\n{row * _MEMBER_COUNT}".encode(), 1)


@pytest.mark.parametrize("file_name", ["a.zip", "a.csv.gz"])
def test_compressed_upload_is_never_all_in_memory_or_in_the_database(service, file_name):
    content = build_zip([bytes(_MEMBER_BYTES)] * _MEMBER_COUNT) if file_name == "a.zip" else build_wide_table()
    tracemalloc.start()
    try:
        assert service.upload_file("/v1/batches", file_name, content).json()["total"] == _MEMBER_COUNT
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < _MEMBER_BYTES * _MEMBER_COUNT * 0.75
    with service.database.read() as connection:
        assert (connection.scalar(sa.select(sa.func.sum(sa.func.length(contents.c.document)))) or 0) < len(content)


def test_document_that_was_stored_uncompressed_is_scored(service):
    essay = service.upload_file("/v1/essays", "a.txt", "Replaced.").json()
    service.execute_statement(contents.update().values(document=generate_essay(0).encode()))
    assert service.score_and_get(essay)["status"] == "scored"


def test_tenants_uploads_run_one_at_a_time_and_block_no_other_tenant(service, monkeypatch):
    read_submissions, started_names = ingestion.read_submissions, []
    has_started, may_continue = threading.Event(), threading.Event()

    def read_when_allowed(file, name):
        if name == "blocked.zip":
            started_names.append(name)
            has_started.set()
            may_continue.wait()
        return read_submissions(file, name)

    monkeypatch.setattr(ingestion, "read_submissions", read_when_allowed)
    content, headers = build_zip(["An essay."]), service.create_auth_headers("north")
    with ThreadPoolExecutor(45) as executor:  # more than the threads that serve all other routes
        try:
            uploads = [executor.submit(service.upload_file, "/v1/batches", "blocked.zip", content) for _ in range(44)]
            assert has_started.wait(30)
            other_upload = executor.submit(
                service.request, "POST", "/v1/batches", files={"file": ("a.zip", content)}, headers=headers
            )
            assert other_upload.result(30)["total"] == 1
            service.submit_essay()
            assert len(started_names) == 1
        finally:
            may_continue.set()
        assert {upload.result().status_code for upload in uploads} == {202}


def test_run_with_too_much_text_is_rejected_before_the_rest_is_read(service, monkeypatch):
    monkeypatch.setattr(retraining, "MAX_TRAINING_TEXT_BYTES", 10_000)
    content = f"text,{','.join(TRAITS)}\n" + "An essay.,3,3,3,3,3,3\n" * 1000 + '"truncated'
    response = service.upload_file("/v1/admin/runs", "a.csv", content)
    assert (response.status_code, "10,000 bytes of text" in response.json()["detail"]) == (413, True)
