"""Input that exceeds each limit, sent to an API process with memory and CPU limits."""

import gzip
import io
import json
import resource
from itertools import repeat
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2
from openpyxl import Workbook

from tests.harness.service import Service

_HEADROOM_BYTES = 400_000_000


def build_zip(members):
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for index, member in enumerate(members):
            archive.writestr(f"{index}.txt", member)
    return content.getvalue()


def build_upload(name, content):
    return {"files": {"file": (name, content)}}


def test_input_over_a_limit_is_rejected_with_the_limit_in_the_message(tmp_path):
    with pypdfium2.PdfDocument.new() as pdf:
        for _ in range(101):
            pdf.new_page(600, 800)
        pdf.save(long_pdf := io.BytesIO())
    workbook = Workbook()
    workbook.active["A1"] = workbook.active["BZ1000000"] = "text"
    workbook.save(sparse_workbook := io.BytesIO())
    rejected_cases = [
        ("essays", {"json": {"text": "a" * 100_001}}, 422, "100000 characters"),
        ("essays", {"content": repeat(b" " * 10**6, 40)}, 413, "32,000,000 bytes"),
        ("essays", {"content": b"[" * 10**6}, 422, "recursion limit"),
        ("essays", build_upload("a.pdf", bytes(21_000_000)), 413, "20,000,000 bytes"),
        ("batches", {"json": {"essays": [{"text": "a"}] * 1001}}, 422, "1000 items"),
        ("batches", {"content": json.dumps({"essays": [{}] * 7_000_000})}, 413, "values"),
        ("batches", build_upload("a.csv", "text\n" + "a\n" * 20_000_000), 413, "1,000 essays"),
        ("batches", build_upload("a.jsonl", '{"text":"a"}\n' * 4_000_000), 413, "1,000 essays"),
        ("batches", build_upload("a.csv.gz", gzip.compress(bytes(10**7), 1) * 60), 413, "decompresses to more than"),
        ("batches", build_upload("a.csv", "text\n" + "," * 40_000_000), 413, "2,000,000 characters"),
        ("batches", build_upload("a.csv", "text\n" + "\n" * 40_000_000), 413, "empty rows"),
        ("batches", build_upload("a.xlsx", sparse_workbook.getvalue()), 413, "stray cell"),
        ("batches", build_upload("a.zip", build_zip(["a"] * 1001)), 413, "1,000 essays"),
        ("batches", build_upload("a.zip", build_zip([""] * 10_001)), 413, "10,000 entries"),
        ("batches", build_upload("a.zip", build_zip([bytes(40_000_000)] * 13)), 413, "500,000,000 bytes"),
        ("admin/keys", {"json": {"label": "a" * 200_000}}, 413, "100,000 bytes"),
    ]
    unscorable_cases = [
        (build_upload("a.html", "<div>" * 5000 + "Deep."), "256"),
        (build_upload("a.pdf", long_pdf.getvalue()), "100 pages"),
        (build_upload("a.txt", "word " * 30_000), "100,000 characters"),
    ]
    with Service(tmp_path) as service:
        (api_process,) = service.find_child_processes("api")
        api_process.rlimit(resource.RLIMIT_DATA, (api_process.memory_info().data + _HEADROOM_BYTES,) * 2)
        api_process.rlimit(resource.RLIMIT_CPU, (int(sum(api_process.cpu_times())) + 15,) * 2)
        for path, request, expected_status, expected_message in rejected_cases:
            response = service.http.post(f"/v1/{path}", **request)
            assert (response.status_code, expected_message in response.json()["detail"]) == (expected_status, True), (
                expected_message,
                response.text,
            )
        assert service.get("/v1/essays")["essays"] == []
        for request, expected_message in unscorable_cases:
            assert (
                expected_message
                in service.http.post("/v1/essays", headers={"Prefer": "wait=60"}, **request).json()["reason"]
            )
        assert service.find_child_processes("api") == [api_process]
