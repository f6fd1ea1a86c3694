import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.essay_factory import generate_essay, generate_essays
from traitmark.domain.rubric import TRAITS, round_to_level
from traitmark_client.limits import MAX_ESSAY_CHARACTERS


def test_essay_is_queued_and_then_scored(service):
    response = service.http.post("/v1/essays", json={"text": generate_essay(1), "student_id": "s1"})
    queued = response.json()
    assert (response.status_code, queued["status"], queued["scores"], queued["revision"]) == (202, "queued", None, 0)
    assert service.http.get(response.headers["Location"]).headers["Retry-After"] == "1"

    scored = service.score_and_get(queued)
    assert (scored["status"], scored["revision"], scored["model_version"]) == ("scored", 1, service.bundled_version)
    assert list(scored["scores"]) == list(TRAITS)
    assert scored["levels"] == {trait: round_to_level(score) for trait, score in scored["scores"].items()}
    assert "Retry-After" not in service.http.get(response.headers["Location"]).headers


def test_stored_scores_match_engine_output_for_each_essay(service):
    texts = [generate_essay(index, 6 + 5 * index % 37, index / 30) for index in range(30)]
    batch = service.submit_batch(texts)
    service.process_backlog()
    stored_scores = [
        list(essay["scores"].values()) for essay in service.get(f"/v1/batches/{batch['id']}/results")["essays"]
    ]
    assert stored_scores == service.wait_for_engine(service.bundled_version).score(texts).tolist()


def test_blank_text_is_unscorable_with_a_reason(service):
    for text in ("", " \n\u200b ", "... 123"):
        essay = service.score_and_get(service.submit_essay(text))
        assert (essay["status"], essay["scores"], essay["levels"]) == ("unscorable", None, None)
        assert essay["reason"]


def test_malformed_request_returns_problem_that_names_the_field(service):
    for path, body, field in [
        ("/v1/essays", {"text": 3}, "text"),
        ("/v1/essays", {}, "`text` or `html`"),
        ("/v1/essays", {"text": "a", "externalid": "x"}, "externalid"),
        ("/v1/essays", {"text": "a", "student_id": "a\0b"}, "student_id"),
        ("/v1/essays", {"text": "a", "model_version": "none"}, "model_version"),
        ("/v1/batches", {"essays": [{"text": "a"}, {"text": []}]}, "essays[1].text"),
    ]:
        response = service.http.post(path, json=body)
        assert (response.status_code, response.headers["content-type"]) == (422, "application/problem+json")
        assert field in response.json()["detail"]
    assert service.get("/v1/essays")["essays"] == []


def test_editor_formatting_does_not_change_scores(service):
    plain_text = generate_essay(2) + '\n\nWe can\'t say "no" , I think.'
    styled_text = (
        plain_text.replace("'", "\u2019").replace('"no"', "\u201cno\u201d").replace("when ", "wh\u00aden\u00a0 ")
    )
    html = "<script>x()</script>" + "".join(
        f"<p>{paragraph}</p><p>&nbsp;</p>" for paragraph in styled_text.split("\n\n")
    )
    essays = [
        service.submit_essay(plain_text),
        service.submit_essay(styled_text.replace("\n\n", "\r\n")),
        service.request("POST", "/v1/essays", json={"html": html}),
        service.upload_file("/v1/essays", "essay.TXT", styled_text.encode("utf-16"), student_id="s1").json(),
    ]
    assert len({str(service.score_and_get(essay)["scores"]) for essay in essays}) == 1
    assert {service.get(f"/v1/essays/{essay['id']}/text")["text"] for essay in essays} == {plain_text}


def test_retry_is_idempotent_and_different_content_conflicts(service):
    first = service.submit_essay(external_id="try1")
    assert service.submit_essay(external_id="try1")["id"] == first["id"]
    assert service.http.post("/v1/essays", json={"text": "Other.", "external_id": "try1"}).status_code == 409
    assert service.submit_essay(external_id="try1", headers=service.create_auth_headers("north"))["id"] != first["id"]


@pytest.mark.parametrize("path", ["/v1/essays", "/v1/batches"])
def test_32_concurrent_retries_store_one_essay(service, path):
    essay = {"text": generate_essay(3)}
    body = {"external_id": "once"} | (essay if path == "/v1/essays" else {"essays": [essay]})
    with ThreadPoolExecutor(32) as executor:
        essay_ids = set(executor.map(lambda _: service.request("POST", path, json=body)["id"], range(32)))
    service.process_backlog()
    assert len(essay_ids) == len(service.get("/v1/results")["essays"]) == 1


def test_essays_are_filtered_by_assignment_student_and_status(service):
    first, blank = (
        service.submit_essay(student_id="ana", assignment_id="a1"),
        service.submit_essay("", student_id="ben", assignment_id="a1"),
    )
    service.process_backlog()
    queued = service.submit_essay(student_id="ana", assignment_id="a2")

    def list_essay_ids(**query):
        return [essay["id"] for essay in service.get("/v1/essays", **query)["essays"]]

    assert list_essay_ids(assignment_id="a1") == [first["id"], blank["id"]]
    assert list_essay_ids(student_id="ana") == [first["id"], queued["id"]]
    assert [list_essay_ids(status=status) for status in ("queued", "unscorable", "scoring")] == [
        [queued["id"]],
        [blank["id"]],
        [],
    ]
    assert list_essay_ids(after=service.get("/v1/essays", limit=2)["cursor"]) == [queued["id"]]


def test_feed_returns_each_result_once_and_empty_page_has_a_cursor(service):
    cursor, feed_essays = service.get("/v1/results")["cursor"], []
    batch = service.submit_batch(generate_essays(7))
    service.process_backlog()
    while (page := service.get("/v1/results", after=cursor, limit=3))["essays"]:
        cursor, feed_essays = page["cursor"], feed_essays + page["essays"]
    assert sorted(essay["id"] for essay in feed_essays) == sorted(essay["id"] for essay in batch["essays"])
    assert page["cursor"] == cursor


def test_unusual_unicode_gets_a_result_or_a_validation_error(service):
    essay = generate_essay(4)
    texts = [essay + "\0", essay + " \U0001f600", "\u0645\u0631\u062d\u0628\u0627 " * 40, "a" * 30_000]
    results = [service.score_and_get(service.submit_essay(text)) for text in texts]
    assert results[0]["scores"] == service.score_and_get(service.submit_essay(essay))["scores"]
    assert all(result["status"] in ("scored", "unscorable") for result in results)
    surrogate_response = service.http.post("/v1/essays", content=json.dumps({"text": essay + "\ud800"}))
    assert (surrogate_response.status_code, "JSON" in surrogate_response.json()["detail"]) == (422, True)
    assert service.http.get("/v1/essays/%00").status_code == 422


def test_api_docs_page_loads_no_external_resources(service):
    links = re.findall(r'(?:src|href)="([^"]+)"', service.http.get("/docs").text)
    assert links
    assert all(link.startswith("/") and service.http.get(link).is_success for link in links)
    assert str(MAX_ESSAY_CHARACTERS) in service.http.get("/openapi.json").text


def test_unknown_query_parameter_is_rejected(service):
    service.submit_essay(student_id="41")
    response = service.http.get("/v1/essays?student=42")
    assert (response.status_code, response.json()["errors"][0]["field"]) == (422, "student")
    assert "student_id" in response.json()["detail"]
