import io

import httpx
import pytest

from traitmark.domain.rubric import TRAITS
from traitmark_client import ApiError, Client, Essay, transport

ESSAY_FIELDS = {name: None for name, field in Essay.model_fields.items() if field.is_required()} | {
    "id": "1",
    "status": "scored",
    "corrected": False,
    "revision": 1,
    "flags": [],
    "created_at": "2027-01-01T00:00:00Z",
}


@pytest.fixture
def retry_delays(monkeypatch):
    delays = []
    monkeypatch.setattr(transport.time, "sleep", delays.append)
    return delays


def create_mock_client(*responses, retry_seconds=60):
    """Return a client whose server returns `responses` in order, and the list of the requests that it receives."""
    requests = []

    def handle_request(request):
        requests.append(request)
        return responses[len(requests) - 1]

    client = Client("http://127.0.0.1", "key", retry_seconds=retry_seconds)
    client._transport.http = httpx.Client(base_url="http://127.0.0.1", transport=httpx.MockTransport(handle_request))
    return client, requests


def test_retries_honor_retry_after_and_otherwise_back_off_exponentially(retry_delays):
    rate_limited = httpx.Response(429, headers={"Retry-After": "7"})
    success = httpx.Response(200, json=ESSAY_FIELDS)
    client, _ = create_mock_client(httpx.Response(502), httpx.Response(503), rate_limited, success)
    assert client.get("1").id == "1"
    assert retry_delays == [0.25, 0.5, 7]


def test_client_error_raises_without_a_retry():
    client, requests = create_mock_client(
        httpx.Response(409, json={"title": "Conflict", "status": 409, "detail": "Duplicate id."})
    )
    with pytest.raises(ApiError, match="Duplicate id") as error:
        client.get("1")
    assert (error.value.status, len(requests)) == (409, 1)


def test_retry_delay_beyond_retry_seconds_raises():
    client, _ = create_mock_client(httpx.Response(503, headers={"Retry-After": "9"}), retry_seconds=5)
    with pytest.raises(ApiError, match="503"):
        client.get("1")


def test_unknown_response_fields_are_ignored():
    scores = dict.fromkeys(TRAITS, 3.0)
    fields = ESSAY_FIELDS | {"new_field": 1, "scores": scores | {"new_trait": 2.0}}
    client, _ = create_mock_client(httpx.Response(200, json=fields))
    assert client.get("1").scores.model_dump() == scores


def test_partly_read_file_object_is_uploaded_in_full_on_every_attempt(retry_delays):
    client, requests = create_mock_client(httpx.Response(503), httpx.Response(200, json=ESSAY_FIELDS))
    file = io.BytesIO(b"The complete essay.")
    file.read(4)
    client.submit_file(file, file_name="essay.txt")
    assert [b"\r\nThe complete essay.\r\n" in request.content for request in requests] == [True, True]
    assert b'filename="essay.txt"' in requests[1].content


def test_unnamed_file_object_requires_file_name():
    client, requests = create_mock_client()
    with pytest.raises(ValueError, match="Pass file_name"):
        client.submit_file(io.BytesIO(b"An essay."))
    assert requests == []


def test_list_essays_sends_the_filters_and_the_cursor_with_each_page_request():
    pages = [{"essays": [ESSAY_FIELDS | {"id": essay_id}], "cursor": essay_id} for essay_id in "12"]
    pages.append({"essays": [], "cursor": "2"})
    client, requests = create_mock_client(*(httpx.Response(200, json=page) for page in pages))
    assert [essay.id for essay in client.list_essays(student_id="ana")] == ["1", "2"]
    queries = [(request.url.params["student_id"], request.url.params["after"]) for request in requests]
    assert queries == [("ana", ""), ("ana", "1"), ("ana", "2")]
