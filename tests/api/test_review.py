"""Flags, ranges, sentence effects and corrections."""

import csv
import io
import threading

import pytest

from tests.harness.essay_factory import generate_essay, generate_essays
from traitmark.domain.rubric import TRAITS
from traitmark.settings import Settings
from traitmark_worker.detector_cache import DetectorCache
from traitmark_worker.tasks.explanations import process_pending_explanations

SHORT_TEXT = generate_essay(0, 3)


def put_correction(service, essay, headers=None, **body):
    return service.http.put(f"/v1/essays/{essay['id']}/correction", json=body, headers=headers)


def test_correction_reaches_feed_and_outbox_and_preserves_model_scores(service):
    service.request("PATCH", "/v1/admin/tenant", json={"webhook_url": "http://127.0.0.1:1/"})
    essay, teacher_headers = (
        service.score_and_get(service.submit_essay(SHORT_TEXT)),
        service.create_auth_headers("default", "teacher"),
    )
    assert essay["flags"] == ["very_short"]
    assert all(low < essay["scores"][trait] < high for trait, (low, high) in essay["ranges"].items())
    assert service.get("/v1/essays", needs_review=True)["essays"] == [essay]
    assert (
        put_correction(service, essay, service.create_auth_headers("default"), scores={"grammar": 1}).status_code == 403
    )

    for _ in range(2):  # a retry is idempotent
        corrected = put_correction(service, essay, teacher_headers, scores={"grammar": 1}, revision=1).json()
    assert (corrected["revision"], corrected["corrected"], corrected["ranges"]) == (2, True, None)
    assert (corrected["scores"], corrected["model_scores"]) == (essay["scores"] | {"grammar": 1}, essay["scores"])
    assert service.get("/v1/results")["essays"] == [essay, corrected]
    with service.database.read() as connection:
        assert connection.exec_driver_sql("SELECT revision FROM outbox ORDER BY 1").scalars().all() == [1, 2]
    assert service.get("/v1/essays", needs_review=True)["essays"] == []
    assert put_correction(service, essay, teacher_headers, scores={"syntax": 1}, revision=1).status_code == 409
    assert (
        put_correction(service, essay, teacher_headers, scores={"syntax": 1}).json()["model_scores"] == essay["scores"]
    )


@pytest.mark.parametrize("scores", [{"grammar": 5.5}, {"grammar": "3"}, {"gramar": 3}, {"grammar": True}])
def test_invalid_score_is_rejected(service, scores):
    assert put_correction(service, service.score_and_get(service.submit_essay()), scores=scores).status_code == 422


def test_correction_requires_all_traits_if_unscorable_and_conflicts_if_queued(service):
    essay = service.submit_essay("Too short.")
    assert put_correction(service, essay).status_code == 409
    service.process_backlog()
    assert "cohesion" in put_correction(service, essay, scores={"grammar": 1}).json()["detail"]
    corrected = put_correction(service, essay, scores=dict.fromkeys(TRAITS, 1)).json()
    assert (corrected["status"], corrected["reason"], corrected["model_scores"]) == ("scored", None, None)


def test_rescore_never_replaces_a_correction(service, tiny_checkpoint):
    corrected_before, corrected_during, uncorrected = (
        service.score_and_get(service.submit_essay(text, assignment_id="a")) for text in generate_essays(3)
    )
    put_correction(service, corrected_before, scores={"grammar": 1})
    service.activate_model(tiny_checkpoint)
    assert service.post_admin("rescore", assignment_id="a")["queued"] == 2
    put_correction(service, corrected_during, scores={"grammar": 1})
    assert [
        service.score_and_get(essay)["corrected"] for essay in (corrected_before, corrected_during, uncorrected)
    ] == [True, True, False]
    assert service.score_and_get(uncorrected)["model_version"] == tiny_checkpoint.version


def test_batch_csv_contains_flags_and_ranges(service):
    batch = service.submit_batch([SHORT_TEXT, ""], prompt="Should the city build a zoo for wild animals?")
    service.process_backlog()
    scored, blank = csv.DictReader(io.StringIO(service.http.get(f"/v1/batches/{batch['id']}/results?format=csv").text))
    assert (scored["flags"], blank["flags"], blank["syntax_low"]) == ("very_short off_prompt", "", "")
    assert float(scored["syntax_low"]) < float(scored["syntax"]) < float(scored["syntax_high"])


def test_sentence_effects_are_computed_on_request_and_erased_with_the_essay(service):
    essay = service.submit_essay(generate_essay(0, 5, proficiency=1))
    path = f"/v1/essays/{essay['id']}/sentences"
    assert service.http.get(path).status_code == 409
    service.process_backlog()
    assert [service.http.get(path).status_code for _ in range(2)] == [202, 202]
    process_pending_explanations(
        service.database, service.model_cache, DetectorCache(Settings(detector="none")), threading.Event()
    )
    sentences = service.get(path)["sentences"]
    assert " ".join(sentence["text"] for sentence in sentences) == " ".join(generate_essay(0, 5, proficiency=1).split())
    assert len({sentence["effects"]["grammar"] for sentence in sentences}) > 1
    service.request("DELETE", "/v1/admin/records", params={"essay_id": essay["id"]})
    with service.database.read() as connection:
        assert not connection.exec_driver_sql("SELECT * FROM explanations").all()


def test_retraining_from_corrections_requires_consent_and_minimum_essay_count(service):
    def start_run():
        return service.http.post("/v1/admin/runs/from-corrections", json={})

    assert start_run().status_code == 403
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": True})
    essays = service.submit_batch(generate_essays(101, 3))["essays"]
    service.process_backlog()
    assert "has 0 distinct essays" in start_run().json()["detail"]
    for essay in essays[:100]:
        put_correction(service, essay, scores={"grammar": 1})
    assert start_run().json()["essays"] == 100
