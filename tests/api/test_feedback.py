"""Word-level feedback through the API: the request, dismissals, the report, privacy and the background queue."""

import threading

import pytest
import sqlalchemy as sa

from tests.harness.detectors import ScriptedDetectorCache
from tests.harness.essay_factory import generate_essay, generate_essays
from traitmark.database.feedback import FEEDBACK_QUEUE
from traitmark.database.schema import feedback as feedback_table
from traitmark.services.feedback import queue_feedback
from traitmark.services.request_scheduling import RequestScheduler
from traitmark_worker.detector_cache import DetectorCache
from traitmark_worker.tasks.explanations import process_pending_explanations
from traitmark_worker.tasks.feedback import process_pending_feedback

TEXT = f"I like \U0001f600 and 1 < 2 & 3 becuase my sister walk to it. {generate_essay(0, 5, proficiency=1)}"
TAGS = {"becuase": "SPELLING", "walk": ("INFLECT:s", "agreement", 0.9)}


@pytest.fixture
def service(create_in_process_service, tmp_path):
    return create_in_process_service(detector=tmp_path)


def compute_feedback(service, text=TEXT, **metadata):
    essay = service.score_and_get(service.submit_essay(text, **metadata))
    path = f"/v1/essays/{essay['id']}/feedback"
    assert service.http.get(path).status_code == 202
    process_pending_feedback(service.database, ScriptedDetectorCache(TAGS), threading.Event())
    return path


def read_feedback_rows(service, *column_keys):
    with service.database.read() as connection:
        return connection.execute(sa.select(*feedback_table.c[column_keys]).order_by(feedback_table.c.essay)).all()


def test_feedback_is_computed_on_request_exported_and_erased(service):
    assert service.http.get(f"/v1/essays/{service.submit_essay()['id']}/feedback").status_code == 409
    path = compute_feedback(service, student_id="ana")
    feedback = service.get(path)
    assert [
        (feedback["text"][annotation["start"] : annotation["end"]], annotation["category"], annotation["suggestion"])
        for annotation in feedback["annotations"]
    ] == [("becuase", "spelling", "because"), ("walk", "agreement", "walks")]
    assert read_feedback_rows(service, "word_count", "spelling", "plural") == [
        (feedback["summary"]["word_count"], 1, 0)
    ]
    assert service.http.get(path, headers=service.create_auth_headers("south")).status_code == 404

    assert service.get("/v1/admin/records", student_id="ana")["essays"][0]["feedback"] == feedback
    service.request("DELETE", "/v1/admin/records", params={"student_id": "ana"})
    assert "because" not in str(read_feedback_rows(service, "essay", "annotations"))


def test_dismissal_hides_an_annotation_from_the_student_the_summary_the_report_and_the_counts(service):
    path = compute_feedback(service, student_id="<b>ana")
    teacher, student = service.create_auth_headers("default", "teacher"), service.create_auth_headers("default")
    spelling, agreement = service.get(path)["annotations"]
    dismissal_path = f"{path}/dismissals/{agreement['id']}"
    assert service.http.put(dismissal_path, headers=student).status_code == 403
    assert service.http.put(dismissal_path, headers=service.create_auth_headers("south", "teacher")).status_code == 404
    assert service.http.put(f"{path}/dismissals/3").status_code == 404

    for _ in range(2):  # a retry is idempotent
        assert service.request("PUT", dismissal_path, headers=teacher)["dismissed"] == [agreement]
    feedback = service.request("GET", path, headers=student)
    assert (feedback["annotations"], feedback["dismissed"]) == ([spelling], [])
    assert [item["category"] for item in feedback["summary"]["practice"]] == ["spelling"]
    assert read_feedback_rows(service, "spelling", "agreement") == [(1, 0)]
    page = service.http.get(f"{path}/report").text
    assert "[because]" in page and "[walks]" not in page
    assert "&lt;b&gt;ana" in page and "1 &lt; 2 &amp; 3" in page

    assert service.request("DELETE", dismissal_path, headers=teacher)["annotations"] == [spelling, agreement]
    assert read_feedback_rows(service, "spelling", "agreement") == [(1, 1)]


def test_sentences_report_their_error_counts(service):
    path = f"/v1/essays/{service.score_and_get(service.submit_essay(TEXT))['id']}/sentences"
    service.http.get(path)
    process_pending_explanations(service.database, service.model_cache, ScriptedDetectorCache(TAGS), threading.Event())
    assert [sentence["error_count"] for sentence in service.get(path)["sentences"]] == [2, 0, 0, 0, 0, 0]


def test_without_a_detector_feedback_is_refused_and_scoring_works(create_in_process_service):
    service = create_in_process_service(detector="none")
    essay = service.score_and_get(service.submit_essay())
    response = service.http.get(f"/v1/essays/{essay['id']}/feedback")
    assert (essay["status"], response.status_code) == ("scored", 409)
    assert "TRAITMARK_DETECTOR" in response.json()["detail"]


def test_a_detector_that_cannot_load_is_reported_and_costs_no_attempt(service):
    service.http.get(f"/v1/essays/{service.score_and_get(service.submit_essay())['id']}/feedback")
    detector_cache = DetectorCache(service.settings)
    process_pending_feedback(service.database, detector_cache, threading.Event())
    assert "is not a checkpoint" in detector_cache.load_errors["detector"]
    assert read_feedback_rows(service, "attempts", "word_count") == [(0, None)]


def test_a_request_precedes_its_tenants_backlog_and_does_not_wait_for_another_tenants_endless_request(service):
    north = service.create_auth_headers("north")
    endless_essay = service.submit_essay(TEXT, headers=north)
    texts = generate_essays(3, 3)
    essay_ids = [essay["id"] for essay in service.submit_batch([*texts, ""])["essays"]]
    service.process_backlog()
    finished_texts = []

    def compute_result(request):
        while "becuase" in request.text:
            yield
        finished_texts.append(request.text.split())
        return {"word_count": 1}

    scheduler = RequestScheduler(service.database, FEEDBACK_QUEUE, compute_result)
    service.http.get(f"/v1/essays/{endless_essay['id']}/feedback", headers=north)
    scheduler.run_round()
    queued_ids = [*essay_ids, endless_essay["id"]]
    assert [queue_feedback(service.database, service.settings, "default", queued_ids) for _ in range(2)] == [3, 0]
    service.http.get(f"/v1/essays/{essay_ids[2]}/feedback")
    for _ in range(3):
        scheduler.run_round()
    assert (len(finished_texts), finished_texts[0]) == (3, texts[2].split())

    stopping = threading.Event()
    stopping.set()
    scheduler.process_requests(stopping)
    assert read_feedback_rows(service, "attempts", "word_count") == [(0, None), (1, 1), (1, 1), (1, 1)]


def test_a_request_that_always_fails_ends_in_a_conflict(service):
    path = f"/v1/essays/{service.score_and_get(service.submit_essay())['id']}/feedback"

    def raise_error(request):
        yield 1 / 0

    for _ in range(3):
        assert service.http.get(path).status_code == 202
        RequestScheduler(service.database, FEEDBACK_QUEUE, raise_error).run_round()
        service.execute_statement(feedback_table.update().values(due_at=0))
    assert "failed 3 times" in service.http.get(path).json()["detail"]
