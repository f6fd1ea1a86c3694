"""The class, student and agreement reports through the API."""

import threading

import pytest

from tests.harness.claims import claim_jobs
from tests.harness.classes import generate_words, submit_scored
from tests.harness.detectors import ScriptedDetectorCache
from tests.harness.gradebook import create_teacher_headers
from tests.harness.service import ADMIN_KEY
from traitmark.database.results import ScoringResult
from traitmark.domain.rubric import TRAITS
from traitmark.services.job_queue import store_results
from traitmark_client import Client
from traitmark_worker.tasks.feedback import process_pending_feedback


@pytest.fixture
def service(create_in_process_service):
    return create_in_process_service(model_cache=None, detector="none")


def correct_essay(service, essay_id, headers=None, **scores):
    service.request("PUT", f"/v1/essays/{essay_id}/correction", json={"scores": scores}, headers=headers)


def submit_unscorable(service, **metadata):
    essay_id = service.submit_essay("12345", **metadata)["id"]
    claim = claim_jobs(service.database)
    store_results(
        service.database, claim, [ScoringResult(claim.jobs[0].essay_number, "unscorable", reason="No words.")]
    )
    return essay_id


def list_reason_types(report):
    return [(item["student_id"], [reason["type"] for reason in item["reasons"]]) for item in report["attention"]]


def test_the_class_report_counts_current_drafts_with_their_corrections(service):
    submit_scored(service, "ana", score=1.0, submitted_at="2026-01-01")
    submit_scored(service, "ana", score=4.0, submitted_at="2026-01-02")
    correct_essay(service, submit_scored(service, "ben"), grammar=2.0)
    submit_scored(service, "cai", score=2.0)
    submit_scored(service, "dan", course_id="other")
    submit_unscorable(service, student_id="eva", assignment_id="week 1")
    service.submit_essay(student_id="fay", assignment_id="week 1")

    report = service.get("/v1/reports/assignment", assignment_id="week 1")
    assert [report[f"{name}_count"] for name in ("essay", "scored", "corrected", "pending")] == [5, 3, 1, 1]
    grammar = report["traits"]["grammar"]
    assert {item["level"]: item["count"] for item in grammar["levels"] if item["count"]} == {2: 2, 4: 1}
    assert (grammar["mean"], report["traits"]["syntax"]["mean"]) == (2.667, 3)
    assert list_reason_types(report) == [("eva", ["no_score"]), ("cai", ["low_score"]), ("ben", ["low_trait"])]
    assert report["feedback"] == {"available": False, "counted": 0, "pending": 0}
    assert "no error detector" in report["notes"][0]


def test_a_change_of_model_is_a_break_and_never_a_decline(service):
    history = [("old", 3.0), ("old", 4.0), ("new", 3.0), ("new", 3.1)]
    summaries = []
    for week, (model_version, score) in enumerate(history):
        submit_scored(service, "ana", assignment_id=str(week), score=score, scored_by=model_version)
        report = service.get("/v1/reports/student", student_id="ana")
        summaries.append(report["summary"][-1])
    assert [point["model_changed"] for point in report["points"]] == [False, False, True, False]
    assert "rose from 3.0 to 4.0" in summaries[1]
    assert "cannot be compared" in summaries[2]
    assert "last 2 essays, the overall score ended about where it began" in summaries[3]
    assert "model changed" in report["notes"][1]

    submit_scored(service, "ben", assignment_id="1", score=4.0, scored_by="new")
    submit_scored(service, "ben", assignment_id="2", score=3.0, scored_by="new")
    assert list_reason_types(service.get("/v1/reports/assignment", assignment_id="2")) == [("ben", ["decline"])]
    assert "2 different models" in service.get("/v1/reports/assignment", assignment_id="1")["notes"][-1]


def test_reports_queue_missing_error_counts_and_follow_dismissals(create_in_process_service, tmp_path):
    service = create_in_process_service(model_cache=None, detector=tmp_path)
    essay_id = submit_scored(service, "ana", f"My sister walk becuase {generate_words(0, 45)} becuase")
    submit_scored(service, "ben", generate_words(1, 50))
    report = service.get("/v1/reports/assignment", assignment_id="week 1")
    assert (report["feedback"], report["error_categories"]) == ({"available": True, "counted": 0, "pending": 2}, [])

    tags = {"becuase": "SPELLING", "walk": ("INFLECT:s", "agreement", 0.9)}
    process_pending_feedback(service.database, ScriptedDetectorCache(tags), threading.Event())
    report = service.get("/v1/reports/assignment", assignment_id="week 1")
    assert (report["feedback"]["pending"], report["notes"]) == (0, [])
    assert report["error_categories"] == [
        {"category": "spelling", "count": 2, "essay_count": 1, "per_100_words": 2.0},
        {"category": "agreement", "count": 1, "essay_count": 1, "per_100_words": 1.0},
    ]
    service.request("PUT", f"/v1/essays/{essay_id}/feedback/dismissals/1")
    (point,) = service.get("/v1/reports/student", student_id="ana")["points"]
    assert (point["errors_per_100_words"], point["category_rates"]["agreement"]) == (4.0, 0)


def test_agreement_is_stated_for_each_teacher_from_current_corrections(service):
    assert service.get("/v1/reports/agreement")["overall"] is None
    kim, lee = create_teacher_headers(service, "Kim"), create_teacher_headers(service, "Lee")
    correct_essay(service, submit_scored(service, "ana", score=3.1), kim, **dict.fromkeys(TRAITS, 3.5) | {"grammar": 5})
    correct_essay(service, submit_scored(service, "ben"), kim)
    correct_essay(service, submit_scored(service, "cai"), lee, syntax=3.1)
    correct_essay(service, withdrawn := submit_scored(service, "dan"), lee, syntax=1)
    service.request("DELETE", f"/v1/essays/{withdrawn}/correction")
    correct_essay(service, submit_scored(service, "eva", submitted_at="2026-01-01"), lee, syntax=1)
    submit_scored(service, "eva")
    correct_essay(service, submit_unscorable(service), lee, **dict.fromkeys(TRAITS, 1))

    report = service.get("/v1/reports/agreement")
    assert [(item["teacher"], item["essay_count"], item["same_level"]) for item in report["teachers"]] == [
        ("Kim", 2, 0.5),
        ("Lee", 1, 1),
    ]
    assert report["overall"]["mean_difference"] == 0.25
    assert report["teachers"][0]["summary"] == (
        "On 2 essays, Kim and the model gave the same level for 50% of scores, and were within half a point for 92%. "
        "On average, Kim scored 0.4 points higher than the model. "
        "The largest gap is in grammar, where Kim scored 1.0 points higher. "
        "That is too few essays to draw a conclusion."
    )


def test_reports_respect_a_keys_role_tenant_and_courses(service):
    for course_id in ("red", "blue"):
        correct_essay(service, submit_scored(service, "ana", course_id=course_id, student_name=f"Ana {course_id}"))
    limited = create_teacher_headers(service, "Kim", ["red"])
    queries = {"assignment": {"assignment_id": "week 1"}, "student": {"student_id": "ana"}, "agreement": {}}

    def request_reports(headers, **filters):
        paths = {f"/v1/reports/{name}": query | filters for name, query in queries.items()}
        return [service.http.get(path, params=query, headers=headers) for path, query in paths.items()]

    assignment, student, agreement = (response.json() for response in request_reports(limited))
    assert (assignment["course_id"], assignment["essay_count"]) == ("red", 1)
    assert (student["student_name"], len(student["points"])) == ("Ana red", 1)
    assert agreement["overall"]["essay_count"] == 1
    for headers in (limited, service.create_auth_headers("other", "teacher")):
        assignment, student, agreement = request_reports(headers, course_id="blue")
        assert (assignment.status_code, student.status_code, agreement.json()["overall"]) == (404, 404, None)
    assert [response.status_code for response in request_reports(None)] == [422, 200, 200]
    assert {response.status_code for response in request_reports(service.create_auth_headers("default"))} == {403}


def test_the_client_reads_reports_and_shared_passages(service):
    essay_id = submit_scored(service, "ana/1", course_id="red")
    correct_essay(service, essay_id, grammar=4)
    client = Client("http://testserver", ADMIN_KEY)
    client._transport.http = service.http
    assert client.get_assignment_report("week 1").traits["grammar"].mean == 4
    assert client.get_student_report("ana/1", course_id="red").points[0].corrected
    assert client.get_agreement_report(assignment_id="week 1").overall.essay_count == 1
    assert client.get_similarity(essay_id).pending
