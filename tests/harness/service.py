"""The service as subprocesses: `traitmark serve`, or separate `api`, `worker` and `trainer` commands."""

import os
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from tests.harness.polling import wait_until
from tests.harness.ports import allocate_port
from traitmark_client import Client, NewEssay

CLI_COMMAND = [sys.executable, "-m", "traitmark_cli"]
ADMIN_KEY = "tm_an-admin-key-for-the-tests"


def get_clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith(("TRAITMARK_", "AWS_"))}


def run_cli(*arguments, environment=None, expect_success=True):
    """Run `traitmark` with `arguments`. Assert that the exit code matches `expect_success`, with no traceback."""
    command = [*CLI_COMMAND, *map(str, arguments)]
    result = subprocess.run(command, env=environment or get_clean_environment(), capture_output=True, text=True)
    assert (result.returncode == 0) == expect_success, result.stdout + result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    return result


class Service:
    """Runs `traitmark serve` if `worker_count` is None, and separate commands otherwise."""

    def __init__(self, directory, *, worker_count=None, with_trainer=True, environment=None, **settings):
        self.directory, self.port, self.processes = Path(directory), allocate_port(), {}
        self.url, self.log_path = f"http://127.0.0.1:{self.port}", self.directory / "log"
        self.directory.mkdir(parents=True, exist_ok=True)
        settings = {"data_dir": self.directory / "data", "admin_key": ADMIN_KEY, "url": self.url, **settings}
        self.environment = get_clean_environment() | (environment or {})
        self.environment |= {f"TRAITMARK_{name.upper()}": str(value) for name, value in settings.items() if value}
        self.worker_count = 1 if worker_count is None else worker_count
        self.process_names = ["serve"]
        if worker_count is not None:
            worker_names = [f"worker {index}" for index in range(worker_count)]
            self.process_names = ["api", *worker_names, *(["trainer"] if with_trainer else [])]
        self.http = httpx.Client(base_url=self.url, headers={"Authorization": f"Bearer {ADMIN_KEY}"}, timeout=90)
        self.client = Client(self.url, ADMIN_KEY)

    def __enter__(self):
        try:
            if self.process_names != ["serve"]:
                self.run_cli("migrate")
            self.start(*self.process_names)
            self.wait_until_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(*self.processes)
        self.http.close()
        self.client.close()

    def start(self, *names):
        for name in names:
            command = name.split()[0]
            port_option = ["--port", str(self.port)] if command in ("serve", "api") else []
            with self.log_path.open("a") as log_file:
                self.processes[name] = psutil.Popen(
                    [*CLI_COMMAND, command, *port_option], env=self.environment, stdout=log_file, stderr=log_file
                )

    def stop(self, *names):
        for name in names:
            with suppress(psutil.NoSuchProcess):
                self.processes[name].terminate()
        for name in names:
            self.processes[name].wait(60)

    def kill(self, *names):
        for name in names:
            self.processes[name].kill()
            self.processes[name].wait()

    def wait_until_ready(self):
        def is_ready():
            all_running = all(process.poll() is None for process in self.processes.values())
            assert all_running, self.log_path.read_text()[-3000:]
            with suppress(httpx.TransportError):
                workers = self.get("/v1/admin/status")["workers"]
                return sum(bool(worker["models"]) for worker in workers) >= self.worker_count
            return False

        wait_until(is_ready, interval_seconds=0.2)

    def find_child_processes(self, argument=""):
        """Return the descendants of `processes`. If `argument` is given, only those with it in their command line."""
        matches = []
        for process in self.processes.values():
            with suppress(psutil.Error):
                for child in process.children(recursive=True):
                    with suppress(psutil.Error):
                        if not argument or argument in child.cmdline()[1:]:
                            matches.append(child)
        return matches

    def run_cli(self, *arguments, expect_success=True):
        return run_cli(*arguments, environment=self.environment, expect_success=expect_success)

    def run_admin(self, *arguments):
        return self.run_cli("admin", *arguments).stdout

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def submit_batch(self, texts, **metadata):
        return self.client.submit_batch([NewEssay(text=text, **metadata) for text in texts])

    def start_long_poll(self, essay_id):
        """Send a long-polling GET for `essay_id`, and return the socket from which to read the response."""
        connection = socket.create_connection(("127.0.0.1", self.port), 90)
        headers = f"Host: a\r\nAuthorization: Bearer {ADMIN_KEY}\r\nPrefer: wait=60\r\nConnection: close"
        connection.sendall(f"GET /v1/essays/{essay_id} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        return connection

    def read_feed(self):
        return [essay for page in self.client.feed() for essay in page.essays]
