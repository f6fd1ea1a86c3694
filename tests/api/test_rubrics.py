"""Rubric versions, grades, teacher-judged criteria and regrading."""

import csv
import io

import pytest

from tests.harness.essay_factory import generate_essay, generate_essays
from tests.harness.in_process_service import build_auth_headers
from traitmark.database.corrections import list_corrected_essays
from traitmark.domain.rubric import TRAITS
from traitmark.services import regrading
from traitmark.services.webhooks import claim_deliveries
from traitmark_api.routes import essays as essay_routes

CONTENT = {"name": "=Content", "levels": [{"name": "Weak", "points": 0}, {"name": "Strong", "points": 4.5}]}


# Every trait scores 3.0.
pytestmark = pytest.mark.usefixtures("stub_service")


def put_rubric(service, min_score=3.0, other_criteria=(), name="district"):
    levels = [
        {"name": "Emerging", "points": 1, "min_score": 1.0},
        {"name": "Developing", "points": 2, "min_score": min_score},
    ]
    # With these weights, the unrounded mean of 3.0 and 3.0 is below 3.0.
    criterion = {"name": "Language", "weights": {"grammar": 0.7, "syntax": 0.1}, "levels": levels}
    return service.request("PUT", f"/v1/rubrics/{name}", json={"criteria": [criterion, *other_criteria]})


def put_correction(service, essay, **body):
    return service.http.put(f"/v1/essays/{essay['id']}/correction", json=body)


def regrade(service, headers=None, **body):
    result = service.request("POST", "/v1/rubrics/district/regrade", json=body, headers=headers)
    return result["regraded"], result["changed"], result["cleared"]


def list_feed_points(service):
    return [essay["grade"] and essay["grade"]["points"] for essay in service.get("/v1/results")["essays"]]


def test_grade_follows_corrections_and_each_revision_keeps_its_own(service):
    service.request("PATCH", "/v1/admin/tenant", json={"webhook_url": "http://127.0.0.1:1/"})
    put_rubric(service)
    queued = service.submit_essay(rubric="district")
    assert (queued["rubric"], queued["rubric_version"], queued["grade"]) == ("district", 1, None)
    essay = service.score_and_get(queued)
    assert essay["grade"] == {
        "rubric": "district",
        "version": 1,
        "points": 2,
        "max_points": 2,
        "criteria": {"Language": {"level": "Developing", "points": 2}},
        "graded_by": None,
    }
    assert put_correction(service, essay, scores={"grammar": 2.5}).json()["grade"]["points"] == 1
    service.request("DELETE", f"/v1/essays/{essay['id']}/correction")
    service.score_and_get(service.submit_essay())
    service.score_and_get(service.submit_essay(" ", rubric="district"))
    assert list_feed_points(service) == [2, 1, 2, None, None]
    _, deliveries = claim_deliveries(service.database, "default", 10, 60)
    graded_essays = [delivery.essay for delivery in deliveries if delivery.essay.grade]
    assert {essay.revision: essay.grade.points for essay in graded_essays} == {1: 2, 2: 1, 3: 2}


def test_editing_a_rubric_changes_only_later_essays(service):
    assert [put_rubric(service)["version"] for _ in range(2)] == [1, 1]
    first = service.submit_essay(rubric="district", external_id="first")
    assert put_rubric(service, min_score=4)["version"] == 2
    service.process_backlog()
    assert service.submit_essay(rubric="district", external_id="first")["rubric_version"] == 1
    put_correction(service, first, scores={"grammar": 3.5})
    service.score_and_get(service.submit_essay(rubric="district"))
    assert list_feed_points(service) == [2, 2, 1]
    assert [rubric["version"] for rubric in service.get("/v1/rubrics")["rubrics"]] == [2]
    assert service.get("/v1/rubrics/district", version=1)["criteria"][0]["levels"][1]["min_score"] == 3


def test_total_waits_for_teacher_judged_criteria_which_do_not_confirm_scores(service):
    put_rubric(service, other_criteria=[CONTENT])
    essay = service.score_and_get(service.submit_essay(rubric="district"))
    assert essay["grade"]["criteria"]["=Content"] == {"level": None, "points": None}
    for criteria, message in (
        ({"=Content": "Good"}, "Use one of: Weak, Strong"),
        ({"Ideas": "Weak"}, "no criterion 'Ideas'"),
        ({"Language": "Emerging"}, "computed from the trait scores"),
    ):
        assert message in put_correction(service, essay, criteria=criteria).json()["detail"]

    for _ in range(2):  # a retry is idempotent
        filled = put_correction(service, essay, criteria={"=Content": "Weak"}, revision=1).json()
    assert (filled["revision"], filled["corrected"], filled["grade"]["max_points"]) == (2, False, 6.5)
    assert filled["grade"]["graded_by"]
    with service.database.read() as connection:
        assert list_corrected_essays(connection, "default", 10) == []
    assert put_correction(service, essay, criteria={"=Content": "Strong"}, revision=1).status_code == 409
    service.request("DELETE", f"/v1/essays/{essay['id']}/correction")
    put_correction(service, essay, scores={"grammar": 1}, criteria={"=Content": "Weak"})
    put_correction(service, essay, scores={"grammar": 1}, criteria={"=Content": "Strong"})
    put_correction(service, essay, scores={"grammar": 5})
    assert put_correction(service, essay, criteria={"=Content": None}).json()["corrected"]
    assert list_feed_points(service) == [None, 2, None, 1, 5.5, 6.5, None]


def test_criteria_need_a_rubric_and_scores(service):
    put_rubric(service, other_criteria=[CONTENT])
    criteria = {"=Content": "Strong"}
    assert put_correction(service, service.score_and_get(service.submit_essay()), criteria=criteria).status_code == 422
    blank = service.score_and_get(service.submit_essay(" ", rubric="district"))
    assert put_correction(service, blank, criteria=criteria).status_code == 422
    assert put_correction(service, blank, criteria=criteria, comment="On paper.").status_code == 422
    graded = put_correction(service, blank, criteria=criteria, scores=dict.fromkeys(TRAITS, 4)).json()
    assert graded["grade"]["points"] == 6.5


def test_regrade_is_audited_and_keeps_corrections_and_history(service, monkeypatch):
    monkeypatch.setattr(regrading, "_CHUNK_SIZE", 2)
    put_rubric(service, other_criteria=[CONTENT])
    first, second = service.submit_batch(generate_essays(2), rubric="district")["essays"]
    service.process_backlog()
    put_correction(service, first, scores={"grammar": 5}, comment="Good.", criteria={"=Content": "Strong"})
    put_correction(service, second, criteria={"=Content": "Weak"})
    queued, history = service.submit_essay(rubric="district"), service.get("/v1/results")["essays"]
    put_rubric(service, 4, [CONTENT | {"levels": CONTENT["levels"][1:]}])

    assert regrade(service, dry_run=True) == (3, 1, 1)
    assert service.get(f"/v1/essays/{first['id']}")["rubric_version"] == 1
    assert [regrade(service), regrade(service)] == [(3, 1, 1), (0, 0, 0)]
    *old_entries, moved_first, moved_second = service.get("/v1/results")["essays"]
    assert old_entries == history
    assert (moved_first["corrected"], moved_first["comment"], moved_first["grade"]["points"]) == (True, "Good.", 6.5)
    assert (moved_second["grade"]["version"], moved_second["grade"]["points"]) == (2, None)
    details = [entry["detail"] for entry in service.get("/v1/admin/audit") if entry["action"] == "regrade"]
    assert details == ["rubric district, version 2, 3 essays"]

    put_rubric(service, 2)
    assert regrade(service)[0] == 3
    assert service.score_and_get(queued)["grade"]["version"] == 3
    service.request("DELETE", "/v1/admin/records", params={"essay_id": first["id"]})
    assert (
        len(
            {
                row.essay
                for table, rows in service.read_tables().items()
                if table.name == "essay_rubrics"
                for row in rows
            }
        )
        == 2
    )


def test_regrade_puts_a_rubric_on_one_assignment_within_the_keys_courses(service):
    put_rubric(service)
    for course_id in ("a", "b"):
        service.submit_essay(course_id=course_id, assignment_id="1", external_id=course_id)
    service.process_backlog()
    key = service.post_admin("keys", role="teacher", course_ids=["a"])
    headers = build_auth_headers(key["key"])
    repost = {"text": generate_essay(0), "course_id": "a", "assignment_id": "1", "external_id": "a"}
    assert service.http.post("/v1/essays", json=repost | {"rubric": "district"}).status_code == 409
    other_course = {"course_id": "b", "assignment_id": "1"}
    assert service.http.post("/v1/rubrics/district/regrade", json=other_course, headers=headers).status_code == 404
    assert regrade(service, headers, course_id="a", assignment_id="1") == (1, 0, 0)
    assert list_feed_points(service) == [None, None, 2]
    for body in (repost, repost | {"rubric": "district"}):
        assert service.request("POST", "/v1/essays", json=body)["grade"]["points"] == 2


def test_rubrics_belong_to_one_tenant_and_scoring_keys_only_read_them(service):
    criteria = put_rubric(service)["criteria"]
    headers = service.create_auth_headers("other")
    assert service.request("GET", "/v1/rubrics", headers=headers) == {"rubrics": []}
    response = service.http.post("/v1/essays", json={"text": "An essay.", "rubric": "district"}, headers=headers)
    assert (response.status_code, service.request("GET", "/v1/essays", headers=headers)["essays"]) == (422, [])
    assert service.http.put("/v1/rubrics/district", json={"criteria": criteria}, headers=headers).status_code == 403
    assert service.http.post("/v1/rubrics/district/regrade", json={}, headers=headers).status_code == 403


def test_csv_has_the_criteria_of_every_page(service, monkeypatch):
    monkeypatch.setattr(essay_routes, "MAX_PAGE_ESSAYS", 1)
    put_rubric(service)
    put_rubric(service, other_criteria=[CONTENT], name="state")
    service.submit_essay()
    table = f'text,rubric\n"{generate_essay(1)}",\n"{generate_essay(2)}",state\n'
    batch = service.upload_file("/v1/batches", "essays.csv", table.encode(), rubric="district").json()
    service.process_backlog()
    for path, row_count in (("/v1/essays", 3), (f"/v1/batches/{batch['id']}/results", 2)):
        content = service.http.get(path, params={"format": "csv"}).content.decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(content)))
        columns = ("rubric", "points", "max_points", "Language level", "Language points", "'=Content level")
        assert len(rows) == row_count
        assert [[row[column] for column in columns] for row in rows[-2:]] == [
            ["district", "2", "2", "Developing", "2", ""],
            ["state", "", "6.5", "Developing", "2", ""],
        ]
