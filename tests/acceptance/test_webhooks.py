import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from standardwebhooks import Webhook

from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until
from tests.harness.service import Service


@pytest.fixture
def receiver():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status = server.status
            server.requests.append(
                (self.path, dict(self.headers), self.rfile.read(int(self.headers["content-length"])))
            )
            server.may_respond.wait()
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.may_respond = [], 307, threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.may_respond.set()
        server.shutdown()


def test_webhook_is_signed_retried_across_restart_and_never_blocks_scoring(tmp_path, receiver):
    with Service(tmp_path, worker_count=1, with_trainer=False) as service:
        service.run_admin("tenant", "--webhook", f"http://127.0.0.1:{receiver.server_port}/hook")
        verifier = Webhook(service.get("/v1/admin/tenant")["webhook_secret"])
        first = service.client.wait(service.client.submit(generate_essay(1)).id)
        wait_until(lambda: receiver.requests)
        # The first delivery is still blocked, which must not delay scoring.
        second = service.client.wait(service.client.submit(generate_essay(2)).id, timeout=10)
        receiver.may_respond.set()
        wait_until(lambda: service.log_path.read_text().count("HTTP status 307") >= 3)
        service.stop("worker 0")

        receiver.status, failed_requests = 204, list(receiver.requests)
        receiver.requests.clear()
        service.start("worker 0")
        wait_until(lambda: len(receiver.requests) == 2 and not service.get("/v1/admin/status")["problems"])

    events = {headers["webhook-id"]: verifier.verify(body, headers) for _, headers, body in receiver.requests}
    assert {event["data"]["id"]: event["data"]["scores"] for event in events.values()} == {
        essay.id: essay.scores.model_dump() for essay in (first, second)
    }
    assert {event["type"] for event in events.values()} == {"essay.scored"}
    assert {(path, headers["webhook-id"] in events) for path, headers, _ in failed_requests} == {("/hook", True)}
