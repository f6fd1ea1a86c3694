"""The API and the scoring pipeline in the test's process, so that the test controls when scoring runs."""

import io
import threading

from fastapi.testclient import TestClient

from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until
from tests.harness.service import ADMIN_KEY
from traitmark.checkpoints.archive import pack_checkpoint
from traitmark.database.connection import Database
from traitmark.database.migrations import migrate_database
from traitmark.database.schema import metadata as schema_metadata
from traitmark.settings import Settings
from traitmark_api.main import create_app
from traitmark_worker.pipeline import ScoringPipeline


class InProcessService:
    def __init__(self, model_cache, **settings):
        self.settings, self.model_cache = Settings(admin_key=ADMIN_KEY, **settings), model_cache
        self.database = Database(self.settings)
        migrate_database(self.database)
        self.http = TestClient(create_app(self.settings, self.database), headers=build_auth_headers(ADMIN_KEY))
        self.bundled_version = self.get("/v1/admin/models")[0]["version"]

    def request(self, method, path, **options):
        """Send a request, assert that it succeeds, and return the JSON body."""
        response = self.http.request(method, path, **options)
        assert response.is_success, response.text
        return response.json()

    def get(self, path, **query):
        return self.request("GET", path, params=query)

    def post_admin(self, path, **body):
        return self.request("POST", f"/v1/admin/{path}", json=body)

    def submit_essay(self, text=None, *, headers=None, **metadata):
        text = generate_essay(0) if text is None else text
        return self.request("POST", "/v1/essays", json={"text": text, **metadata}, headers=headers)

    def submit_batch(self, texts, **metadata):
        return self.request("POST", "/v1/batches", json={"essays": [{"text": text, **metadata} for text in texts]})

    def upload_file(self, path, file_name, content, **fields):
        return self.http.post(path, files={"file": (file_name, content)}, data=fields)

    def create_auth_headers(self, tenant, role="scoring"):
        """Create a key with `role` for `tenant`, and return the headers that authenticate with it."""
        key = self.request("POST", "/v1/admin/keys", params={"tenant": tenant}, json={"role": role})
        return build_auth_headers(key["key"])

    def import_model(self, checkpoint, tenant="default"):
        pack_checkpoint(checkpoint, archive := io.BytesIO())
        self.request("POST", "/v1/admin/models", params={"tenant": tenant}, files={"file": ("model.zip", archive)})
        self.wait_for_engine(checkpoint.version)
        return checkpoint.version

    def activate_model(self, checkpoint):
        return self.post_admin(f"models/{self.import_model(checkpoint)}/activate")["version"]

    def wait_for_engine(self, version):
        return wait_until(lambda: self.model_cache.get_or_schedule_load(version))

    def create_pipeline(self):
        self.wait_for_engine(self.bundled_version)
        return ScoringPipeline(self.settings, self.database, self.model_cache, threading.Event())

    def process_backlog(self):
        pipeline = self.create_pipeline()
        wait_until(lambda: pipeline.process_pending_jobs() or not self.get("/v1/admin/status")["backlog"])

    def score_and_get(self, essay):
        self.process_backlog()
        return self.get(f"/v1/essays/{essay['id']}")

    def score_and_get_version(self, **metadata):
        """Submit and score an essay with `metadata`, and return the model version that scored it."""
        return self.score_and_get(self.submit_essay(**metadata))["model_version"]

    def execute_statement(self, statement):
        with self.database.write() as connection:
            connection.execute(statement)

    def read_tables(self):
        """Return {table: rows}, with each table after the tables that it references."""
        with self.database.read() as connection:
            return {table: connection.execute(table.select()).all() for table in schema_metadata.sorted_tables}

    def dump_database(self):
        return repr([tuple(row) for rows in self.read_tables().values() for row in rows])

    def snapshot_tenant(self, tenant):
        """Return {table name: row reprs} for the rows that contain `tenant` or reference such a row by foreign key."""
        tenant_rows = {}

        def references_tenant_row(row, foreign_key):
            parent_rows = tenant_rows[foreign_key.column.table]
            return any(
                row._mapping[foreign_key.parent] == parent._mapping[foreign_key.column] for parent in parent_rows
            )

        for table, rows in self.read_tables().items():
            tenant_rows[table] = [
                row
                for row in rows
                if tenant in row or any(references_tenant_row(row, foreign_key) for foreign_key in table.foreign_keys)
            ]
        return {table.name: {repr(tuple(row)) for row in rows} for table, rows in tenant_rows.items()}


def build_auth_headers(key):
    return {"Authorization": f"Bearer {key}"}
