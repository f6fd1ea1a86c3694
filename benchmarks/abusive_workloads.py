"""Legal workloads with which one tenant could delay another. Each runs until it is posted or `stopping` is set."""

import io
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import cycle
from zipfile import ZIP_DEFLATED, ZipFile

import httpx
import sqlalchemy as sa

from benchmarks.fixtures import build_text_pdf, pack_bundled_copy
from tests.harness.service import Service
from traitmark.checkpoints.manifest import WEIGHTS_FILE
from traitmark.database.connection import Database
from traitmark.settings import Settings
from traitmark_client.limits import MAX_ESSAY_CHARACTERS

_REQUEUED_ESSAY_COUNT = 200_000
_INSERT_FAILED_ESSAYS = [
    """WITH RECURSIVE series(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM series WHERE n < :count)
    INSERT INTO essays (id, tenant, status, revision, content_digest, created_at)
    SELECT 'failed' || n, :tenant, 'failed', 1, '', n FROM series""",
    "INSERT INTO contents (essay, text) SELECT number, :text FROM essays WHERE tenant = :tenant",
]


@dataclass
class Abuser:
    service: Service
    tenant: str
    http: httpx.Client
    texts: list[str]
    # The workload sets `started` when the other tenant should be measured.
    started: threading.Event = field(default_factory=threading.Event)
    stopping: threading.Event = field(default_factory=threading.Event)

    @property
    def long_text(self):
        return "\n\n".join(self.texts)[: MAX_ESSAY_CHARACTERS - 1_000]

    def post(self, path, **options):
        return self.http.post(f"/v1/{path}", **options).raise_for_status().json()

    def post_texts(self, texts, **metadata):
        self.post("batches", json={"essays": [{"text": text, **metadata} for text in texts]})

    def open_database(self):
        environment = self.service.environment
        database_url = environment.get("TRAITMARK_DATABASE_URL")
        return Database(Settings(data_dir=environment["TRAITMARK_DATA_DIR"], database_url=database_url))


def post_long_essays(abuser):
    """1,000 essays of 99,000 characters"""
    for _ in range(10):
        abuser.post_texts([abuser.long_text] * 100)
        abuser.started.set()


def stream_single_posts(abuser):
    """Single posts from 4 connections, without pause"""

    def post_until_stopped(_):
        for index, text in enumerate(cycle(abuser.texts)):
            if abuser.stopping.is_set():
                return
            abuser.post("essays", json={"text": text})
            if index == 50:
                abuser.started.set()

    with ThreadPoolExecutor(4) as executor:
        list(executor.map(post_until_stopped, range(4)))


def request_long_explanations(abuser):
    """Sentence effects of three 99,000-character essays"""
    essays = [abuser.post("essays", json={"text": abuser.long_text}, headers={"Prefer": "wait=60"}) for _ in range(3)]
    for essay in essays:
        abuser.http.get(f"/v1/essays/{essay['id']}/sentences").raise_for_status()


def post_for_unloadable_model(abuser):
    """10,000 essays for a model that cannot load"""
    response = abuser.service.http.post("/v1/admin/models", params={"tenant": abuser.tenant}, files=pack_bundled_copy())
    version = response.raise_for_status().json()["version"]
    for weights_path in abuser.service.directory.glob(f"**/{version}/{WEIGHTS_FILE}"):
        weights_path.unlink()
    for _ in range(10):
        abuser.post_texts((abuser.texts * 1_000)[:1_000], model_version=version)


def upload_long_pdfs(abuser):
    """Forty 100-page PDFs"""
    document = build_text_pdf(abuser.long_text * 4)
    for _ in range(40):
        abuser.post("essays", files={"file": ("essay.pdf", document)})


def upload_compressed_archives(abuser):
    """Eight concurrent zips that unpack to 495 MB each"""
    with ZipFile(archive := io.BytesIO(), "w", ZIP_DEFLATED) as zip_file:
        for index in range(11):
            zip_file.writestr(f"{index}.pdf", b"%PDF-1.4\n".ljust(45_000_000))

    def upload_archive(_):
        response = abuser.http.post("/v1/batches", files={"file": ("essays.zip", archive.getvalue())})
        assert response.status_code in (202, 413, 429), response.text

    with ThreadPoolExecutor(8) as executor:
        uploads = executor.map(upload_archive, range(8))
        abuser.started.set()
        list(uploads)


def requeue_failed_essays(abuser):
    """A requeue of 200,000 essays"""
    with abuser.open_database().write() as connection:
        parameters = {"count": _REQUEUED_ESSAY_COUNT, "tenant": abuser.tenant, "text": abuser.texts[0][:600]}
        for statement in _INSERT_FAILED_ESSAYS:
            connection.execute(sa.text(statement), parameters)
    abuser.started.set()
    assert abuser.post("admin/requeue")["queued"] == _REQUEUED_ESSAY_COUNT


WORKLOADS = {
    "long-essays": post_long_essays,
    "single-posts": stream_single_posts,
    "sentences": request_long_explanations,
    "unloadable-model": post_for_unloadable_model,
    "pdfs": upload_long_pdfs,
    "zips": upload_compressed_archives,
    "requeue": requeue_failed_essays,
}
