"""One in-process service on a loopback port, with constant scores of 3. Each test has its own tenant and fake LMS."""

import threading
import uuid

import pytest
import uvicorn

from tests.harness.detectors import ScriptedDetectorCache
from tests.harness.essay_factory import generate_essay
from tests.harness.fake_canvas import FakeCanvas
from tests.harness.fake_lms import TOKEN, FakeStorage
from tests.harness.fake_moodle import FakeMoodle
from tests.harness.in_process_service import InProcessService
from tests.harness.lms_config import write_lms_config
from tests.harness.polling import wait_until
from tests.harness.ports import allocate_port
from tests.harness.stub_models import StubModelCache
from traitmark_client import Client
from traitmark_connectors import transport
from traitmark_connectors.config import load_config
from traitmark_connectors.connection import open_connection
from traitmark_connectors.planning import check_assignments
from traitmark_connectors.sync import run_sync
from traitmark_worker.tasks.feedback import process_pending_feedback


@pytest.fixture(scope="session")
def traitmark_service(tmp_path_factory):
    directory, stopping = tmp_path_factory.mktemp("connectors"), threading.Event()
    service = InProcessService(None, data_dir=directory, database_url=f"sqlite:///{directory}/db", detector=directory)
    service.model_cache, port = StubModelCache(service.bundled_version), allocate_port()
    service.url = f"http://127.0.0.1:{port}"
    pipeline, detector_cache = service.create_pipeline(), ScriptedDetectorCache({"becuase": "SPELLING"})

    def run_worker():
        while not stopping.wait(0.02):
            pipeline.process_pending_jobs()
            process_pending_feedback(service.database, detector_cache, stopping)

    server = uvicorn.Server(uvicorn.Config(service.http.app, port=port, log_config=None))
    threads = [threading.Thread(target=target, daemon=True) for target in (server.run, run_worker)]
    for thread in threads:
        thread.start()
    wait_until(lambda: server.started)
    yield service
    stopping.set()
    server.should_exit = True
    for thread in threads:
        thread.join()


class School:
    """A tenant, a fake LMS and the connector between them. `client` has a teacher key."""

    def __init__(self, service, lms, client, tenant, directory):
        self.service, self.lms, self.client, self.tenant = service, lms, client, tenant
        self.config_path, self.state_path = directory / "lms.toml", directory / "lms.toml.state"
        self.configure()

    def configure(self, **options):
        write_lms_config(self.config_path, self.service.url, self.lms, **options)

    def submit_essays(self, *user_ids, seed=0):
        for user_id in user_ids:
            self.lms.submit(user_id, f"<p>{generate_essay(f'{user_id} {seed}', 8, 1)}</p>")

    def sync(self, *, failure_count=0, **options):
        report = run_sync(load_config(self.config_path), self.state_path, **options)
        output = "\n".join(report.format_lines())
        assert report.count_failures() == failure_count, output
        return output

    def check(self, *, failure_count=0):
        with open_connection(load_config(self.config_path)) as connection:
            report = check_assignments(connection)
        output = "\n".join(report.format_lines())
        assert report.count_failures() == failure_count, output
        return output

    def list_essays(self, user_id=None):
        return list(self.client.list_essays(**{"student_id": str(user_id)} if user_id else {}))

    def correct_essay(self, user_id, **scores):
        self.client.correct(self.list_essays(user_id)[-1].id, **scores)


@pytest.fixture(params=[FakeMoodle, FakeCanvas], ids=["moodle", "canvas"])
def lms(request):
    with FakeStorage() as storage, request.param(storage) as lms:
        yield lms


@pytest.fixture
def school(traitmark_service, lms, tmp_path, monkeypatch):
    tenant = uuid.uuid4().hex
    keys = {
        role: traitmark_service.create_auth_headers(tenant, role)["Authorization"].removeprefix("Bearer ")
        for role in ("scoring", "teacher")
    }
    monkeypatch.setenv("LMS_TOKEN", TOKEN)
    monkeypatch.setenv("TRAITMARK_KEY", keys["scoring"])
    monkeypatch.setattr(transport, "_compute_backoff_seconds", lambda _: 0.01)
    with Client(traitmark_service.url, keys["teacher"]) as client:
        yield School(traitmark_service, lms, client, tenant, tmp_path)
