import shutil
from dataclasses import replace

import pytest

from tests.harness.claims import claim_jobs, store_scores
from tests.harness.encoders import copy_with_bias_offset, truncate_weights
from traitmark.checkpoints import store
from traitmark.settings import Settings
from traitmark_worker.model_cache import ModelCache


def test_activation_affects_only_that_tenant(service, tiny_checkpoint):
    north_headers = service.create_auth_headers("north")
    service.activate_model(tiny_checkpoint)
    north_essay = service.submit_essay(headers=north_headers)
    assert service.score_and_get_version() == tiny_checkpoint.version
    north_result = service.request("GET", f"/v1/essays/{north_essay['id']}", headers=north_headers)
    assert north_result["model_version"] == service.bundled_version


def test_rescore_adds_a_revision_and_keeps_the_earlier_result(service, tiny_checkpoint):
    first = service.score_and_get(service.submit_essay(assignment_id="a1"))
    other = service.score_and_get(service.submit_essay(assignment_id="a2"))
    service.activate_model(tiny_checkpoint)
    assert service.post_admin("rescore", assignment_id="a1")["queued"] == 1
    second = service.score_and_get(first)
    assert (second["revision"], second["model_version"]) == (2, tiny_checkpoint.version)
    assert service.get(f"/v1/essays/{first['id']}/results") == [first, second]
    assert service.get("/v1/results")["essays"] == [first, other, second]
    assert service.score_and_get_version(assignment_id="a1") == tiny_checkpoint.version
    assert service.post_admin("rescore", assignment_id="a1")["queued"] == 0


def test_rolled_back_model_is_not_used_again(service, tiny_checkpoint, negative_bias_checkpoint):
    service.activate_model(tiny_checkpoint)
    service.activate_model(negative_bias_checkpoint)
    scored_essay = service.score_and_get(service.submit_essay(assignment_id="a1"))
    queued_essay = service.submit_essay(model_version=negative_bias_checkpoint.version)
    rollback = service.post_admin("rollback")
    assert rollback == {
        "rolled_back": negative_bias_checkpoint.version,
        "active": tiny_checkpoint.version,
        "assignments": ["a1"],
        "essays": 1,
    }
    assert service.score_and_get(queued_essay)["model_version"] == tiny_checkpoint.version
    assert service.score_and_get_version(assignment_id="a1") == tiny_checkpoint.version
    response = service.http.post("/v1/essays", json={"text": "a", "model_version": negative_bias_checkpoint.version})
    assert response.status_code == 422
    service.post_admin("rescore", scored_by=negative_bias_checkpoint.version)
    assert service.score_and_get(scored_essay)["model_version"] == tiny_checkpoint.version
    assert service.post_admin("rollback")["active"] == service.bundled_version
    assert service.http.post("/v1/admin/rollback").status_code == 409


def test_repeated_rollback_of_one_version_goes_back_one_model(service, tiny_checkpoint, negative_bias_checkpoint):
    service.activate_model(tiny_checkpoint)
    body = {"expected_version": service.activate_model(negative_bias_checkpoint)}
    assert [service.http.post("/v1/admin/rollback", json=body).status_code for _ in range(2)] == [200, 409]
    assert service.get("/v1/admin/status")["active_models"]["default"] == tiny_checkpoint.version


def test_in_flight_scores_are_discarded_on_rollback(service, tiny_checkpoint):
    service.activate_model(tiny_checkpoint)
    essay = service.submit_essay()
    claim = claim_jobs(service.database)
    service.post_admin("rollback")
    assert store_scores(service.database, claim, tiny_checkpoint.version) == []
    assert service.score_and_get(essay)["model_version"] == service.bundled_version


def test_upgrade_preserves_active_model_and_assignment_pins(
    create_in_process_service, tiny_checkpoint, tmp_path, monkeypatch
):
    store_settings = {"checkpoint_url": str(tmp_path / "models")}
    monkeypatch.setattr(
        store, "BUNDLED_DIRECTORY", shutil.copytree(tiny_checkpoint.directory, tmp_path / "old package")
    )
    old_service = create_in_process_service(ModelCache(Settings(**store_settings)), **store_settings)
    assert old_service.score_and_get_version(assignment_id="a1") == tiny_checkpoint.version

    shutil.rmtree(tmp_path / "old package")
    new_checkpoint = copy_with_bias_offset(tiny_checkpoint, tmp_path / "new package", 0.2)
    monkeypatch.setattr(store, "BUNDLED_DIRECTORY", new_checkpoint.directory)
    new_service = create_in_process_service(ModelCache(Settings(**store_settings)), **store_settings)
    assert new_service.score_and_get_version() == tiny_checkpoint.version
    [notice] = new_service.get("/v1/admin/status")["notices"]
    assert f"admin activate {new_checkpoint.version} --tenant default" in notice
    new_service.post_admin(f"models/{new_checkpoint.version}/activate")
    assert new_service.get("/v1/admin/status")["notices"] == []
    new_service.wait_for_engine(new_checkpoint.version)
    assert new_service.score_and_get_version() == new_checkpoint.version
    assert new_service.score_and_get_version(assignment_id="a1") == tiny_checkpoint.version


def test_invalid_checkpoint_upload_is_rejected(service, tiny_checkpoint, tmp_path):
    assert service.upload_file("/v1/admin/models", "model.zip", b"nothing").status_code == 422
    corrupt_checkpoint = replace(
        tiny_checkpoint, directory=shutil.copytree(tiny_checkpoint.directory, tmp_path / "copy")
    )
    truncate_weights(corrupt_checkpoint.directory)
    with pytest.raises(AssertionError, match="corrupt"):
        service.import_model(corrupt_checkpoint)
    assert len(service.get("/v1/admin/models")) == 1
