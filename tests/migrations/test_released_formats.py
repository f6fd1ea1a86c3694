"""Data stored by a release must load in every later release. Add a fixture directory per format, and never edit one."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.in_process_service import build_auth_headers
from traitmark.settings import Settings
from traitmark_worker.model_cache import ModelCache


@pytest.mark.parametrize(
    "release", sorted((Path(__file__).parents[1] / "fixtures").iterdir()), ids=lambda path: path.name
)
def test_released_database_and_checkpoint_load_without_data_loss(
    release, database_url, create_in_process_service, tmp_path, request
):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript((release / "sqlite.sql").read_text())
    else:
        psql = request.getfixturevalue("postgres").get_executable("psql")
        subprocess.run([psql, "-v", "ON_ERROR_STOP=1", "-qf", release / "postgresql.sql", database_url], check=True)
    store_settings = {"checkpoint_url": str(shutil.copytree(release / "models", tmp_path / "models"))}
    service = create_in_process_service(ModelCache(Settings(**store_settings)), **store_settings)
    expected = json.loads((release / "expected.json").read_text())[database_url.split(":")[0]]

    def read_feed():
        return service.request("GET", "/v1/results", headers=build_auth_headers(expected["key"]))["essays"]

    assert [
        {name: actual[name] for name in recorded}
        for actual, recorded in zip(read_feed(), expected["results"], strict=True)
    ] == expected["results"]
    service.process_backlog()  # the fixture has a queued duplicate of the first essay
    first, *_, duplicate = read_feed()
    assert (duplicate["external_id"], duplicate["model_version"]) == ("waiting", first["model_version"])
    assert duplicate["scores"] == pytest.approx(first["scores"], abs=0.02)

    def read_after(path, cursor):
        return service.http.get(path, params={"after": cursor}, headers=build_auth_headers(expected["key"]))

    # The release's cursors are a feed position or an essay number.
    assert read_after("/v1/results", len(expected["results"])).json()["essays"] == [duplicate]
    assert read_after("/v1/results", len(expected["results"]) + 1).status_code == 409
    assert read_after("/v1/essays", 1).json()["essays"] == read_after("/v1/essays", "").json()["essays"][1:]
