import base64

import pytest

from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from traitmark.database.schema import essays
from traitmark.domain.essay import LabeledEssay
from traitmark.services import deletion
from traitmark.services.deletion import delete_expired_essays

PRIVATE_TEXT = generate_essay(5) + " My uncle is called Zebediah."


def test_export_contains_all_essays_of_one_student(service):
    submitted = service.submit_essay(PRIVATE_TEXT, student_id="7/ana", prompt="Family")
    service.submit_essay(student_id="ben")
    scored = service.score_and_get(submitted)
    expected = [
        {
            "id": submitted["id"],
            "text": PRIVATE_TEXT,
            "excluded": [],
            "prompt": "Family",
            "document": None,
            "essay": scored,
            "results": [scored],
            "feedback": None,
        }
    ]
    assert service.get("/v1/admin/records", student_id="7/ana")["essays"] == expected
    assert service.get("/v1/admin/records", essay_id=submitted["id"])["essays"] == expected


def test_erasing_a_student_removes_their_data_from_tables_and_files(service, tmp_path):
    service.request("PATCH", "/v1/admin/tenant", json={"webhook_url": "http://127.0.0.1:1/"})
    service.upload_file("/v1/essays", "Zebediah.txt", PRIVATE_TEXT, student_id="Zebediah-1")
    other_essay = service.score_and_get(service.submit_essay(student_id="ben"))
    service.upload_file("/v1/essays", "Zebediah 2.txt", PRIVATE_TEXT, student_id="Zebediah-1")
    training_essays = [*generate_labeled_essays(120), LabeledEssay(PRIVATE_TEXT, (3,) * 6)]
    service.upload_file(
        "/v1/admin/runs", "scores.csv", write_labeled_csv(tmp_path / "scores.csv", training_essays).read_bytes()
    )
    assert service.dump_database().count("called Zebediah") == 3

    assert service.request("DELETE", "/v1/admin/records", params={"student_id": "Zebediah-1"}) == {"erased": 2}
    assert "Zebediah" not in service.dump_database()
    assert not any(b"Zebediah" in path.read_bytes() for path in tmp_path.glob("traitmark.db*"))
    assert service.get("/v1/results")["essays"] == [other_essay]


def test_essay_erased_while_queued_gets_no_result(service):
    service.request("DELETE", "/v1/admin/records", params={"essay_id": service.submit_essay()["id"]})
    service.process_backlog()
    assert service.get("/v1/results")["essays"] == []


def test_essays_expire_only_under_a_retention_period(service):
    old_essay = service.score_and_get(service.submit_essay())
    service.execute_statement(essays.update().values(created_at=essays.c.created_at - 31 * 86_400))
    new_essay = service.score_and_get(service.submit_essay())

    def delete_expired_and_list_ids():
        delete_expired_essays(service.database)
        return [essay["id"] for essay in service.get("/v1/essays")["essays"]]

    assert delete_expired_and_list_ids() == [old_essay["id"], new_essay["id"]]
    service.request("PATCH", "/v1/admin/tenant", json={"retention_days": 30})
    assert delete_expired_and_list_ids() == [new_essay["id"]]


@pytest.mark.parametrize("consent", [False, True])
def test_training_on_submitted_essays_requires_consent(service, consent):
    batch = service.submit_batch([essay.text for essay in generate_labeled_essays(120)])
    table = "id,cohesion,syntax,vocabulary,phraseology,grammar,conventions\n"
    table += "".join(f"{essay['id']},3,3,3,3,3,3\n" for essay in batch["essays"])
    if consent:
        service.request("PATCH", "/v1/admin/tenant", json={"training_consent": True})
    assert service.upload_file("/v1/admin/runs", "scores.csv", table, submitted="true").status_code == (
        202 if consent else 403
    )


def test_audit_log_records_actor_and_action(service, tiny_checkpoint, tmp_path):
    service.create_auth_headers("default")
    service.upload_file(
        "/v1/admin/runs",
        "scores.csv",
        write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(120)).read_bytes(),
    )
    service.activate_model(tiny_checkpoint)
    service.post_admin("rollback")
    for method in ("GET", "DELETE"):
        service.request(method, "/v1/admin/records", params={"student_id": "ana"})
    entries = service.get("/v1/admin/audit")[::-1]
    actions = ["create key", "retrain", "import", "activate", "roll back", "export", "erase"]
    assert [(entry["actor"], entry["action"]) for entry in entries] == [("first-admin", action) for action in actions]
    assert entries[-1]["detail"] == "a student's essays: none"


def test_export_contains_an_unreadable_upload(service):
    content = b"%PDF-1.7 Zebediah"
    essay = service.score_and_get(service.upload_file("/v1/essays", "essay.pdf", content).json())
    [record] = service.get("/v1/admin/records", essay_id=essay["id"])["essays"]
    assert (essay["status"], base64.b64decode(record["document"])) == ("unscorable", content)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_erasure_during_a_long_read_is_reported_as_pending_and_completed_later(service, tmp_path, monkeypatch):
    monkeypatch.setattr(deletion, "PURGE_TIMEOUT_SECONDS", 0)
    service.submit_essay(PRIVATE_TEXT, student_id="z")
    with service.database.read() as reader:
        reader.exec_driver_sql("BEGIN")
        reader.exec_driver_sql("SELECT count(*) FROM contents").all()
        response = service.http.delete("/v1/admin/records?student_id=z")
        assert (response.status_code, response.json()) == (202, {"erased": 1, "purge_pending": True})
    delete_expired_essays(service.database)
    assert not any(b"Zebediah" in path.read_bytes() for path in tmp_path.glob("traitmark.db*"))
