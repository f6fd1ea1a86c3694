import json
import re
import socket
from contextlib import ExitStack

from tests.harness.essay_factory import generate_essays
from tests.harness.service import ADMIN_KEY, Service


def test_500_concurrent_long_polls_all_receive_their_result(create_production_service):
    with create_production_service(worker_count=0, with_trainer=False) as service, ExitStack() as stack:
        essays = service.submit_batch(generate_essays(500, sentence_count=2)).essays
        connections = [stack.enter_context(service.start_long_poll(essay.id)) for essay in essays]
        assert service.get(f"/v1/essays/{essays[0].id}")["status"] == "queued"
        service.start("worker 0")
        responses = [
            json.loads(connection.makefile("rb").read().partition(b"\r\n\r\n")[2]) for connection in connections
        ]
    assert [(response["id"], response["revision"]) for response in responses] == [(essay.id, 1) for essay in essays]


def test_batch_submission_and_results_support_long_polling(create_production_service):
    with create_production_service(with_trainer=False) as service:
        headers, body = {"Prefer": "wait=60"}, {"essays": [{"text": text} for text in generate_essays(100, 3)]}
        assert service.http.post("/v1/batches", json=body, headers=headers).json()["finished"] == 100
        path = service.http.post("/v1/batches", json=body).headers["Location"]
        assert service.http.get(f"{path}/results?format=csv", headers=headers).text.count(",scored,") == 100


def test_sigterm_ends_long_polls_with_the_current_state_and_unfinished_uploads_with_503(tmp_path):
    with Service(tmp_path, worker_count=0, with_trainer=False) as service:
        essay = service.client.submit("An essay.")
        with service.start_long_poll(essay.id) as poll, socket.create_connection(("127.0.0.1", service.port)) as upload:
            headers = f"Host: a\r\nAuthorization: Bearer {ADMIN_KEY}\r\nContent-Length: 100"
            upload.sendall(f"POST /v1/essays HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            service.get("/healthz")  # the server has now accepted both connections
            service.stop("api")
            poll_response, upload_response = (connection.makefile().read() for connection in (poll, upload))
    assert re.match(r'HTTP/1.1 200 .*retry-after: 1.*"status":"queued"', poll_response, re.DOTALL)
    assert re.match(r"HTTP/1.1 503 .*retry-after: 1.*problem\+json", upload_response, re.DOTALL)
