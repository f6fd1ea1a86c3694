import csv
import io
from zipfile import ZipFile

from tests.harness.essay_factory import generate_essay, generate_essays


def build_zip(files):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return content.getvalue()


def score_and_get_results(service, response):
    assert response.status_code == 202, response.text
    service.process_backlog()
    return service.get(f"{response.headers['Location']}/results")["essays"]


def test_batch_preserves_order_and_counts_results(service):
    essays = [
        {"text": text, "external_id": external_id}
        for external_id, text in zip("cab", [*generate_essays(2), ""], strict=True)
    ]
    batch = service.request("POST", "/v1/batches", json={"essays": essays})
    assert [essay["external_id"] for essay in batch["essays"]] == list("cab")
    assert service.get(f"/v1/batches/{batch['id']}")["finished"] == 0
    service.process_backlog()
    counts = service.get(f"/v1/batches/{batch['id']}")
    assert [counts[name] for name in ("total", "finished", "scored", "unscorable")] == [3, 3, 2, 1]


def test_conflict_rolls_back_the_batch(service):
    service.submit_essay(external_id="taken")
    essays = [{"text": "New."}, {"text": "Other.", "external_id": "taken"}]
    response = service.http.post("/v1/batches", json={"essays": essays})
    assert (response.status_code, "taken" in response.json()["detail"]) == (409, True)
    assert len(service.get("/v1/essays")["essays"]) == 1


def test_table_upload_maps_each_result_to_its_student(service):
    table = f'Class 7\n\nText ID;Student ID;Essay\ne1;ana;"{generate_essay(1)}"\n;;\ne2;ben;\n'.encode("utf-16")
    essays = score_and_get_results(service, service.upload_file("/v1/batches", "class.csv", table, assignment_id="a1"))
    assert [[essay[name] for name in ("external_id", "student_id", "assignment_id", "status")] for essay in essays] == [
        ["e1", "ana", "a1", "scored"],
        ["e2", "ben", "a1", "unscorable"],
    ]


def test_corrupt_file_does_not_fail_its_zip(service):
    text = generate_essay(1, sentence_count=4)
    files = {
        "riveraana_4101_text.html": f"<title>Essay: Ana Rivera</title><h1>Essay: Ana Rivera</h1><p>{text}</p>",
        "okoben_LATE_4102_88001_essay.docx": b"not a document",
        "chenwei_4103_88002_essay.txt": text,
    }
    ana, ben, wei = score_and_get_results(
        service, service.upload_file("/v1/batches", "submissions.zip", build_zip(files))
    )
    assert [essay["student_id"] for essay in (ana, ben, wei)] == ["4101", "4102", "4103"]
    assert ana["scores"] == wei["scores"] is not None
    assert (ben["status"], "corrupt" in ben["reason"]) == ("unscorable", True)


def test_csv_export_escapes_formulas(service):
    batch = service.submit_batch([generate_essay(1)], external_id="=1+1", student_id="@SUM(A1)", assignment_id="a;-2+3")
    service.process_backlog()
    response = service.http.get(f"/v1/batches/{batch['id']}/results", headers={"Accept": "text/csv"})
    (row,) = csv.DictReader(io.StringIO(response.text))
    assert [row[name] for name in ("text_id", "student_id", "assignment_id")] == ["'=1+1", "'@SUM(A1)", "a;'-2+3"]
    assert 1 <= float(row["grammar"]) <= 5
