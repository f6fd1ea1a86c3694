"""Lists of courses, assignments, students and batches, and the filters of the essay list."""

import csv
import io

from tests.harness.essay_factory import generate_essay
from tests.harness.gradebook import list_field
from traitmark.database.schema import essays
from traitmark.services.deletion import delete_expired_essays


def test_lists_are_newest_first_paged_and_searchable(service):
    for course_id, student_id, name in [
        ("7A", "1", None),
        ("7A", "1", "Zoë Núñez"),
        ("7B", "2", "Bo"),
        ("8_", "1", None),
    ]:
        service.submit_batch(
            ["Text."], course_id=course_id, assignment_id="Essay", student_id=student_id, student_name=name
        )
    service.submit_batch(["Text."], assignment_id="Essay")
    assert list_field(service, "courses", "course_id") == ["8_", "7B", "7A"]
    assert list_field(service, "courses", "essay_count") == [1, 1, 2]
    assert list_field(service, "courses", "course_id", search="_") == ["8_"]
    assert list_field(service, "assignments", "course_id", search="ESS") == [None, "8_", "7B", "7A"]
    assert list_field(service, "assignments", "essay_count", course_id="7A") == [2]
    assert list_field(service, "students", "student_name") == ["Zoë Núñez", "Bo"]
    assert list_field(service, "students", "essay_count", search="nunez ZOE") == [3]
    assert list_field(service, "students", "essay_count", course_id="7A", student_id="1") == [2]
    assert list_field(service, "batches", "course_id") == [None, "8_", "7B", "7A", "7A"]
    assert list_field(service, "batches", "total", search="7a", assignment_id="Essay") == [1, 1]
    assert list_field(service, "essays", "course_id", search="zoe", order="newest") == ["8_", "7A", "7A"]
    assert list_field(service, "essays", "course_id", search="bo", assignment_id="Essay") == ["7B"]
    for collection in ("essays", "batches"):
        assert list_field(service, collection, "course_id", has_course=False) == [None]
    for collection in ("essays", "courses", "batches"):
        assert service.http.get(f"/v1/{collection}?after=x").status_code == 422


def test_erasure_and_retention_remove_names_and_list_entries(stub_service):
    service = stub_service
    erased = service.submit_essay(course_id="7A", assignment_id="a", student_name="Zebediah")
    misnamed = service.submit_essay(course_id="7B", assignment_id="a", student_id="2", student_name="Quentin")
    service.submit_essay(course_id="7B", assignment_id="b", student_id="2", student_name="Bo")
    service.process_backlog()
    service.request("PUT", f"/v1/essays/{erased['id']}/correction", json={"comment": "Well done, Zebediah"})
    (record,) = service.get("/v1/admin/records", student_id=erased["student_id"])["essays"]
    assert (record["essay"]["student_name"], record["results"][1]["comment"]) == ("Zebediah", "Well done, Zebediah")
    for subject in ({"student_id": erased["student_id"]}, {"essay_id": misnamed["id"]}):
        service.request("DELETE", "/v1/admin/records", params=subject)
    assert not any(name in service.dump_database().lower() for name in ("zebediah", "quentin"))
    assert list_field(service, "courses", "course_id") == ["7B"]
    assert list_field(service, "assignments", "assignment_id") == ["b"]
    assert list_field(service, "students", "student_name") == ["Bo"]
    service.request("PATCH", "/v1/admin/tenant", json={"retention_days": 1})
    service.execute_statement(essays.update().values(created_at=1))
    assert delete_expired_essays(service.database) == 1
    assert [service.get(f"/v1/{name}")[name] for name in ("courses", "assignments", "students")] == [[], [], []]


def test_latest_submitted_draft_is_current_in_any_order_of_arrival(stub_service):
    service, metadata = stub_service, {"course_id": "7A", "assignment_id": "a", "student_id": "1"}
    first = service.submit_essay(**metadata)
    assert (first["superseded"], first["submitted_at"]) == (False, first["created_at"])
    latest = service.submit_essay(**metadata)
    assert service.submit_essay(**metadata, submitted_at="2020-01-01T10:00:00+02:00")["superseded"]
    others = [service.submit_essay(**metadata | {field: "other"}) for field in metadata]
    service.process_backlog()
    service.request("PUT", f"/v1/essays/{first['id']}/correction", json={})
    current_ids = [essay["id"] for essay in (latest, *others)]
    assert list_field(service, "essays", "id", superseded=False) == current_ids
    assert {essay["id"] for essay in service.get("/v1/results")["essays"] if not essay["superseded"]} == {*current_ids}
    service.request("DELETE", "/v1/admin/records", params={"essay_id": latest["id"]})
    assert not service.get(f"/v1/essays/{first['id']}")["superseded"]


def test_review_has_flagged_and_unscorable_current_drafts(stub_service):
    service = stub_service
    texts = ["", "", "I like school because my friends are there and we play together every day.", generate_essay(0)]
    _, blank, flagged, _ = [
        service.submit_essay(text, course_id="7A", assignment_id="a", student_id=student_id)["id"]
        for text, student_id in zip(texts, "1123", strict=True)
    ]
    service.process_backlog()
    assert list_field(service, "essays", "id", review=True, course_id="7A") == [blank, flagged]
    assert list_field(service, "essays", "id", needs_review=True) == [flagged]
    assert list_field(service, "assignments", "review_count") == [2]
    reviewed = service.request("PUT", f"/v1/essays/{blank}/correction", json={"comment": "Send it again."})
    assert (reviewed["status"], reviewed["corrected"], reviewed["reason"]) == (
        "unscorable",
        False,
        "The text is blank.",
    )
    assert list_field(service, "essays", "id", review=True) == [flagged]


def test_csv_has_every_match_with_names_as_text(service, monkeypatch):
    monkeypatch.setattr("traitmark_api.routes.essays.MAX_PAGE_ESSAYS", 2)
    names = ["Ana", "Bo", "=1+1", "Zoë", "Dan"]
    for name in names:
        essay = service.submit_essay(student_name=name, course_id="7A", prompt="Why?")
    service.submit_essay(student_name="Eve", course_id="7B")
    content = service.http.get("/v1/essays?course_id=7A&format=csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert [row["student_name"] for row in rows] == [name.replace("=", "'=") for name in names]
    assert service.get(f"/v1/essays/{essay['id']}/text")["prompt"] == "Why?"
