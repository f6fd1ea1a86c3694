"""`similar_to_classmate` through the API: who is flagged, the passages, later revisions, races and erasure."""

import threading

import pytest

from tests.harness.claims import claim_jobs, store_scores
from tests.harness.classes import change_words, generate_words, score_pending, submit_scored
from tests.harness.gradebook import create_teacher_headers
from traitmark.database.schema import fingerprints, similar_pairs, similarity_cursors
from traitmark.services import similarity
from traitmark_worker.tasks.similarity import process_pending_comparisons

FLAG = "similar_to_classmate"
PASSAGE = generate_words("passage", 100)


@pytest.fixture
def service(create_in_process_service):
    return create_in_process_service(model_cache=None)


def compare_essays(service):
    process_pending_comparisons(service.database, threading.Event())


def get_flags(service, *essay_ids):
    return [service.get(f"/v1/essays/{essay_id}")["flags"] for essay_id in essay_ids]


def test_a_copied_passage_flags_both_essays_in_the_feed_and_is_shown(service):
    text = f"\U0001f600 Don't stop. {generate_words(1, 150)}. {PASSAGE.capitalize()}. {generate_words(2, 50)}."
    source = submit_scored(service, "ana", text, score=4.0)
    unrelated = submit_scored(service, "cai")
    compare_essays(service)
    cursor = service.get("/v1/results")["cursor"]
    copy = submit_scored(
        service, "ben", f"{change_words(PASSAGE)}. Zebras {generate_words(3, 200)}", student_name="Ben"
    )
    assert service.get(f"/v1/essays/{copy}/similarity") == {"id": copy, "pending": True, "matches": []}
    for _ in range(2):
        compare_essays(service)

    feed = service.get("/v1/results", after=cursor)["essays"]
    assert [(essay["id"], essay["revision"], essay["flags"], essay["overall"]) for essay in feed] == [
        (copy, 1, [], 3.0),
        (source, 2, [FLAG], 4.0),
        (copy, 2, [FLAG], 3.0),
    ]
    assert [essay["id"] for essay in service.get("/v1/essays", needs_review=True)["essays"]] == [source, copy]
    assert service.get(f"/v1/essays/{unrelated}/similarity") == {"id": unrelated, "pending": False, "matches": []}
    (match,) = service.get(f"/v1/essays/{source}/similarity")["matches"]
    (passage,) = match["passages"]
    assert (match["essay_id"], match["student_name"], match["shared_word_count"]) == (copy, "Ben", 90)
    assert passage["text"] == PASSAGE.capitalize()
    assert service.get(f"/v1/essays/{source}/text")["text"][passage["start"] : passage["end"]] == passage["text"]
    assert passage["classmate_text"] == change_words(PASSAGE)
    for headers, status in (
        (service.create_auth_headers("default"), 403),
        (create_teacher_headers(service, "Kim", ["other"]), 404),
    ):
        assert service.http.get(f"/v1/essays/{source}/similarity", headers=headers).status_code == status


def test_only_other_students_in_the_same_tenant_course_and_assignment_are_compared(service):
    submit_scored(service, "ana", PASSAGE)
    submit_scored(service, "ana", change_words(PASSAGE))
    submit_scored(service, "ben", PASSAGE, assignment_id="week 2")
    submit_scored(service, "cai", PASSAGE, course_id="other")
    submit_scored(service, "dan", PASSAGE, headers=service.create_auth_headers("other"))
    submit_scored(service, None, PASSAGE)
    submit_scored(service, "eva", "Too short.", assignment_id="week 4")
    prompt = generate_words("prompt", 120)
    for student_id, interval in (("ana", 60), ("ben", 70)):
        text = f"{generate_words(student_id, 30)} {change_words(prompt, interval)} {student_id}"
        submit_scored(service, student_id, text, assignment_id="week 3", prompt=prompt)
    compare_essays(service)
    tables = service.read_tables()
    assert (len(tables[fingerprints]), tables[similar_pairs]) == (8, [])


def test_the_flag_survives_corrections_withdrawals_and_a_rescore_in_flight(service):
    corrected = submit_scored(service, "ana", PASSAGE)
    rescored = submit_scored(service, "ben", PASSAGE, scored_by="old")
    path = f"/v1/essays/{corrected}/correction"
    body = {"scores": {"grammar": 1.5}, "comment": "See me."}
    before = service.request("PUT", path, json=body, headers=create_teacher_headers(service, "Kim"))
    assert service.post_admin("rescore", assignment_id="week 1")["queued"] == 1
    claim = claim_jobs(service.database)
    compare_essays(service)
    store_scores(service.database, claim, service.bundled_version, 2.0)

    after = service.get(f"/v1/essays/{corrected}")
    assert after == before | {"revision": 3, "flags": [FLAG], "finished_at": after["finished_at"]}
    essay = service.get(f"/v1/essays/{rescored}")
    assert (essay["overall"], essay["flags"]) == (2.0, [FLAG])
    assert service.request("DELETE", path)["flags"] == [FLAG]


def test_a_worker_that_lost_the_lease_stores_nothing(service):
    essay_ids = [submit_scored(service, student_id, PASSAGE) for student_id in ("ana", "ben")]
    stale_claim = similarity.claim_comparison(service.database, "default")
    outcome = similarity.compare_new_essays(service.database, stale_claim)
    assert similarity.claim_comparison(service.database, "default") is None
    service.execute_statement(similarity_cursors.update().values(due_at=0))
    compare_essays(service)
    tables = service.read_tables()
    similarity.store_comparison(service.database, stale_claim, outcome)
    assert service.read_tables() == tables
    assert get_flags(service, *essay_ids) == [[FLAG], [FLAG]]


def test_erasure_removes_fingerprints_and_withdraws_the_classmates_flag(service):
    essay_ids = [submit_scored(service, student_id, PASSAGE) for student_id in ("ana", "ben", "cai")]
    claim = similarity.claim_comparison(service.database, "default")
    outcome = similarity.compare_new_essays(service.database, claim)
    service.request("DELETE", "/v1/admin/records?student_id=cai")  # while the comparison is in flight
    similarity.store_comparison(service.database, claim, outcome)
    compare_essays(service)
    assert get_flags(service, *essay_ids[:2]) == [[FLAG], [FLAG]]

    service.request("DELETE", "/v1/admin/records?student_id=ana")
    compare_essays(service)
    assert service.get("/v1/results")["essays"][-1]["flags"] == []
    assert service.get(f"/v1/essays/{essay_ids[1]}/similarity")["matches"] == []
    tables = service.read_tables()
    assert (len(tables[fingerprints]), tables[similar_pairs]) == (1, [])


def test_a_whole_class_of_copies_is_flagged_across_several_passes(service, monkeypatch):
    monkeypatch.setattr(similarity, "MAX_ESSAYS_PER_PASS", 7)
    essays = [{"text": PASSAGE, "assignment_id": "week 1", "student_id": str(index)} for index in range(30)]
    service.request("POST", "/v1/batches", json={"essays": essays})
    score_pending(service)
    compare_essays(service)
    assert [(essay["flags"], essay["revision"]) for essay in service.get("/v1/essays")["essays"]] == [([FLAG], 2)] * 30


def test_a_quotation_that_many_students_share_is_not_flagged_but_a_short_copy_is(service):
    texts = [f"{generate_words(index, 150)} {PASSAGE}" for index in range(6)] + [generate_words("short", 40)] * 2
    essay_ids = [submit_scored(service, str(index), text) for index, text in enumerate(texts)]
    compare_essays(service)
    assert get_flags(service, *essay_ids) == [[]] * 6 + [[FLAG]] * 2
