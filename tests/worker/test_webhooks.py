import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.harness.polling import wait_until
from traitmark.database.connection import Now
from traitmark.database.schema import outbox, tenants
from traitmark.services import webhooks
from traitmark_worker.tasks.webhooks import run_delivery_loop


@pytest.fixture
def receiver(service):
    """An endpoint that responds with `status` and `headers`, and the delivery loop."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            server.request_headers.append(self.headers)
            self.send_response(server.status)
            for name, value in server.headers.items():
                self.send_header(name, value)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.request_headers, server.status, server.headers, stopping = [], 204, {}, threading.Event()
        set_webhook(service, f"http://127.0.0.1:{server.server_port}/hook")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        delivery_thread = threading.Thread(target=run_delivery_loop, args=[service.database, stopping])
        delivery_thread.start()
        yield server
        stopping.set()
        delivery_thread.join()
        server.shutdown()


def set_webhook(service, url):
    return service.request("PATCH", "/v1/admin/tenant", json={"webhook_url": url})


def store_result(service):
    service.score_and_get(service.submit_essay(""))


def list_webhook_problems(service):
    return [problem for problem in service.get("/v1/admin/status")["problems"] if "webhook" in problem]


def test_cookies_are_not_stored_and_410_removes_the_webhook(service, receiver):
    receiver.headers = {"Set-Cookie": "session=secret"}
    store_result(service)
    wait_until(lambda: not service.read_tables()[outbox])
    receiver.status = 410
    store_result(service)
    assert "removed after HTTP status 410" in wait_until(lambda: list_webhook_problems(service))[0]
    assert [headers["cookie"] for headers in receiver.request_headers] == [None, None]
    assert (service.get("/v1/admin/tenant")["webhook_url"], service.read_tables()[outbox]) == (None, [])
    set_webhook(service, None)
    assert list_webhook_problems(service) == []


@pytest.mark.parametrize("is_date", [False, True])
def test_retry_after_pauses_all_deliveries_and_the_first_failure_is_reported(service, receiver, is_date):
    receiver.status = 429
    receiver.headers = {"Retry-After": formatdate(time.time() + 3600, usegmt=True) if is_date else "3600"}
    store_result(service)
    assert "HTTP status 429" in wait_until(lambda: list_webhook_problems(service))[0]
    store_result(service)
    assert webhooks.claim_deliveries(service.database, "default", 10, 1)[1] == []
    assert service.read_tables()[tenants][0].webhook_paused_until == pytest.approx(time.time() + 3600, abs=600)
    assert len(receiver.request_headers) == 1


def test_new_url_gets_a_new_secret_and_overdue_deliveries_are_reported(service):
    first, same, other = (set_webhook(service, f"http://127.0.0.1/{path}")["webhook_secret"] for path in "aab")
    assert first == same != other
    store_result(service)
    assert list_webhook_problems(service) == []
    service.execute_statement(outbox.update().values(due_at=Now() - 100))
    assert "seconds behind: 1 results" in list_webhook_problems(service)[0]
    assert "WebhookEvent" in str(service.get("/openapi.json")["webhooks"]["result"])
