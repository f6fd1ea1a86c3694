"""The HTTP server that the fake Moodle and the fake Canvas share, with fault injection."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

TOKEN = "0123456789abcdefsecret"
COURSE_ID, ASSIGNMENT_ID, CONNECTOR_ID, TEACHER_ID = 7, 31, 2, 3
PROMPT_HTML = "<p>How do <b>students</b> learn?</p><p>Describe teachers, parents, friends, lessons and classes.</p>"


@dataclass
class Request:
    method: str
    target: str
    headers: dict
    parameters: dict  # lists of values, from the query and the form

    @property
    def path(self):
        return urlsplit(self.target).path

    def get(self, name, default=None):
        return self.parameters.get(name, [default])[0]


@dataclass
class Response:
    body: object = None
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Attempt:
    submitted_at: int
    html: str | None
    files: dict  # content by file name
    status: str = "submitted"


class FakeServer:
    """`before_request` and `after_request` take a Request. If one returns a Response, that is sent instead."""

    def __init__(self):
        self.requests, self.lock, self.delay_seconds = [], threading.RLock(), 0
        self.before_request = self.after_request = lambda request: None
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def process_request(self, request):
        self.requests.append(request)
        time.sleep(self.delay_seconds)
        if response := self.before_request(request):
            return response
        with self.lock:
            response = self.handle_request(request)
        return self.after_request(request) or response


class FakeStorage(FakeServer):
    """A second origin, to which file downloads are redirected."""

    def __init__(self):
        super().__init__()
        self.files = []

    def redirect_to(self, content):
        self.files.append(content)
        return Response(status=302, headers={"Location": f"{self.url}/{len(self.files) - 1}"})

    def handle_request(self, request):
        return Response(self.files[int(request.path[1:])])


class FakeLms(FakeServer):
    """One course with one assignment. `criteria` maps each rubric criterion to {level name: points}."""

    def __init__(self, storage):
        super().__init__()
        self.storage, self.attempts, self.criteria, self.max_points = storage, {}, {}, 100
        self.locked_user_ids, self.prompt_html = set(), PROMPT_HTML
        self._clock = int(time.time()) - 10_000_000

    def advance_clock(self, seconds=100):
        self._clock += seconds
        return self._clock

    def list_levels(self):
        """Return (criterion id, criterion name, level id, level name, points) for every level."""
        return [
            (index + 1, criterion, 100 * (index + 1) + rank, name, points)
            for index, (criterion, levels) in enumerate(self.criteria.items())
            for rank, (name, points) in enumerate(levels.items())
        ]

    def get_level_names(self, level_ids):
        return {criterion: name for _, criterion, id, name, _ in self.list_levels() if str(id) in map(str, level_ids)}

    def list_writes(self):
        return [request for request in self.requests if self.is_write(request)]

    def get_file(self, request):
        *_, user_id, index = request.path.split("/")
        return self.storage.redirect_to(list(self.attempts[int(user_id)][-1].files.values())[int(index)])


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # a test killed the client
            super().handle()

    def serve_request(self):
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        parameters = parse_qs(f"{urlsplit(self.path).query}&{form}", keep_blank_values=True)
        response = self.server.fake.process_request(Request(self.command, self.path, dict(self.headers), parameters))
        is_json = not isinstance(response.body, bytes)
        body = json.dumps(response.body).encode() if is_json else response.body
        headers = {"Content-Type": "application/json" if is_json else "application/octet-stream", **response.headers}
        self.send_response(response.status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = serve_request

    def log_message(self, *_):
        pass
