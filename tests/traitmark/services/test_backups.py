import io
import json
import sqlite3
import stat
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.in_process_service import build_auth_headers
from traitmark.checkpoints.store import CheckpointStore
from traitmark.database.schema import essays
from traitmark.domain.errors import ConflictError, InputError
from traitmark.schemas import WorkerState
from traitmark.services.backups.backup import write_backup
from traitmark.services.backups.replay import ReplayCounts
from traitmark.services.backups.restore import restore_backup
from traitmark.services.deletion import delete_expired_essays
from traitmark.services.heartbeats import record_heartbeat
from traitmark.settings import Settings

RELEASE_DIRECTORY = Path(__file__).parents[2] / "fixtures/0.1.0"


def back_up(settings):
    file = io.BytesIO()
    assert write_backup(settings, file) == {}
    return file.getvalue()


def restore(service, backup):
    service.database.engine.dispose()
    return restore_backup(service.settings, io.BytesIO(backup))


def read_rows(service):
    return {table.name: sorted(map(repr, rows)) for table, rows in service.read_tables().items()}


def test_every_row_and_checkpoint_is_restored_to_the_other_engine(
    service, create_in_process_service, postgres, tiny_checkpoint, tmp_path
):
    service.activate_model(tiny_checkpoint)
    service.score_and_get(service.submit_essay(assignment_id="a1"))
    service.upload_file("/v1/essays", "queued.txt", generate_essay(1))
    table = write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(120)).read_bytes()
    service.upload_file("/v1/admin/runs", "scores.csv", table)
    service.request("DELETE", "/v1/admin/records", params={"essay_id": service.submit_essay()["id"]})
    other_url = postgres.create_database() if service.database.is_sqlite else f"sqlite:///{tmp_path}/other.db"
    settings = {"database_url": other_url, "checkpoint_url": str(tmp_path / "store"), "data_dir": tmp_path / "new"}

    assert restore_backup(Settings(**settings), io.BytesIO(back_up(service.settings))).replayed is None
    assert CheckpointStore(Settings(**settings)).fetch(tiny_checkpoint.version).manifest == tiny_checkpoint.manifest
    restored_service = create_in_process_service(**settings)
    expected_rows, actual_rows = read_rows(service), read_rows(restored_service)
    assert set(expected_rows.pop("audit")) < set(actual_rows.pop("audit"))
    assert actual_rows == expected_rows
    restored_service.submit_essay()
    assert sorted(row.number for row in restored_service.read_tables()[essays]) == [1, 2, 4]


def test_restore_reapplies_later_erasures_and_revocations(service, tmp_path):
    revoked_headers, deleted_headers = map(service.create_auth_headers, ("default", "north"))
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": True})
    service.submit_essay("Zebediah's expired essay")
    service.execute_statement(essays.update().values(created_at=essays.c.created_at - 31 * 86_400))
    service.submit_essay("Zebediah's essay", student_id="z")
    service.submit_essay("Zebediah's essay", headers=deleted_headers)
    kept_essay = service.score_and_get(service.submit_essay())
    backup = back_up(service.settings)
    service.submit_essay()
    service.request("DELETE", "/v1/admin/records", params={"student_id": "z"})
    service.request("DELETE", f"/v1/admin/keys/{service.get('/v1/admin/keys')[-1]['id']}")
    service.request("DELETE", "/v1/admin/tenants/north")
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": False, "retention_days": 30})
    delete_expired_essays(service.database)

    for _ in range(2):  # the second restore relies on the history that the first one copied
        assert restore(service, backup).replayed == ReplayCounts(essays=2, keys=1, tenants=1, consents=1)
        assert service.get("/v1/essays")["essays"] == [kept_essay]
        assert "Zebediah" not in service.dump_database()
        assert service.http.get("/v1/key", headers=revoked_headers).status_code == 401
        assert not service.get("/v1/admin/tenant")["training_consent"]
    assert not any(b"Zebediah" in path.read_bytes() for path in tmp_path.rglob("traitmark.db*"))


def test_invalid_backup_or_running_service_leaves_the_database_unchanged(service):
    service.submit_essay("A marker")
    backup = back_up(service.settings)
    service.submit_essay()
    record_heartbeat(service.database, "host:1", WorkerState(role="worker"))
    expected_rows = read_rows(service)
    with zipfile.ZipFile(other_zip := io.BytesIO(), "w") as archive:
        archive.writestr("traitmark.db", "not a database" * 100)
    for invalid_backup in (b"", backup[:-100], backup.replace(b"A marker", b"B marker"), other_zip.getvalue()):
        with pytest.raises(InputError, match="Nothing was changed"):
            restore_backup(service.settings, io.BytesIO(invalid_backup))
    with pytest.raises(ConflictError, match="Stop the API"):
        restore_backup(service.settings, io.BytesIO(backup))
    assert read_rows(service) == expected_rows


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_unreadable_database_is_kept_and_replaced(service, tmp_path):
    essay, backup = service.submit_essay(), back_up(service.settings)
    service.database.engine.dispose()
    (tmp_path / "traitmark.db").write_bytes(b"corrupt" * 1000)
    report = restore(service, backup)
    assert (report.replayed, report.unreadable_path.read_bytes()) == (None, b"corrupt" * 1000)
    assert service.get("/v1/essays")["essays"] == [essay]
    assert stat.S_IMODE((tmp_path / "traitmark.db").stat().st_mode) == 0o600


def test_backup_of_a_released_schema_is_migrated_on_restore(
    database_url, create_in_process_service, postgres, tmp_path
):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript((RELEASE_DIRECTORY / "sqlite.sql").read_text())
    else:
        psql = postgres.get_executable("psql")
        subprocess.run([psql, "-qf", RELEASE_DIRECTORY / "postgresql.sql", database_url], check=True)
    settings = Settings(database_url=database_url, checkpoint_url=str(RELEASE_DIRECTORY / "models"), data_dir=tmp_path)
    load_errors = write_backup(settings, file := io.BytesIO())
    store_settings = {"checkpoint_url": str(tmp_path / "store")}
    report = restore_backup(settings.model_copy(update=store_settings), io.BytesIO(file.getvalue()))
    assert report.missing_versions == sorted(load_errors)
    expected = json.loads((RELEASE_DIRECTORY / "expected.json").read_text())[database_url.split(":")[0]]
    service = create_in_process_service(**store_settings)
    feed = service.request("GET", "/v1/results", headers=build_auth_headers(expected["key"]))["essays"]
    assert [(essay["id"], essay["scores"]) for essay in feed] == [
        (essay["id"], essay["scores"]) for essay in expected["results"]
    ]
