"""Model selection and the model cache, tested through the in-process service."""

import json

import pytest

from tests.harness.encoders import copy_with_bias_offset, truncate_weights
from tests.harness.essay_factory import generate_essay
from tests.harness.polling import wait_until
from traitmark.checkpoints.manifest import MANIFEST_FILE, WEIGHTS_FILE
from traitmark.database.schema import pins
from traitmark.settings import Settings
from traitmark_worker import model_selection
from traitmark_worker.model_cache import ModelCache


def test_assignment_stays_on_one_model_until_its_pin_expires(service, tiny_checkpoint):
    assert service.score_and_get_version(assignment_id="a1") == service.bundled_version
    service.activate_model(tiny_checkpoint)
    assert service.score_and_get_version(assignment_id="a1") == service.bundled_version
    assert service.score_and_get_version(assignment_id="a2") == tiny_checkpoint.version
    requested_version = service.bundled_version
    assert service.score_and_get_version(assignment_id="a2", model_version=requested_version) == requested_version
    assert service.score_and_get_version(assignment_id="a2") == tiny_checkpoint.version
    service.execute_statement(pins.update().values(used_at=pins.c.used_at - 61 * 86_400))
    assert service.score_and_get_version(assignment_id="a1") == tiny_checkpoint.version


def test_fallback_model_is_not_pinned_while_active_model_loads(service, tiny_checkpoint, monkeypatch):
    assert service.score_and_get_version(assignment_id="pinned") == service.bundled_version
    service.activate_model(tiny_checkpoint)
    unpinned_essay, *other_essays = [service.submit_essay(assignment_id=name) for name in ("unpinned", "pinned", None)]
    with monkeypatch.context() as patch:
        # Simulate a cache that holds the previous model and is still loading the active one.
        engines = {service.bundled_version: service.wait_for_engine(service.bundled_version)}
        patch.setattr(service.model_cache, "get_or_schedule_load", engines.get)
        patch.setattr(service.model_cache, "list_engines", lambda: list(engines.values()))
        patch.setattr(model_selection, "SWAP_GRACE_SECONDS", 600)
        service.create_pipeline().process_pending_jobs()
    versions = [service.get(f"/v1/essays/{essay['id']}")["model_version"] for essay in other_essays]
    assert versions == [service.bundled_version] * 2
    assert service.score_and_get(unpinned_essay)["model_version"] == tiny_checkpoint.version


def test_a_load_error_does_not_pin_an_assignment_to_the_previous_model(stub_service, tiny_checkpoint):
    service, model_cache, version = stub_service, stub_service.model_cache, tiny_checkpoint.version
    model_cache.add_engine(version)
    service.activate_model(tiny_checkpoint)
    del model_cache.engines[version]
    model_cache.load_errors[version] = "The checkpoint store is unavailable."
    essays = [service.submit_essay(assignment_id=assignment_id) for assignment_id in ("new", None)]
    service.create_pipeline().process_pending_jobs()
    model_cache.add_engine(version)
    assert [service.score_and_get(essay)["model_version"] for essay in essays] == [version, service.bundled_version]
    assert service.score_and_get_version(assignment_id="new") == version


def set_future_format_version(directory):
    path = directory / MANIFEST_FILE
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format_version": 99}))


@pytest.mark.parametrize(
    ("corrupt", "expected_message"),
    [
        (truncate_weights, "corrupt"),
        (lambda directory: (directory / WEIGHTS_FILE).unlink(), "lacks"),
        (set_future_format_version, "newer"),
    ],
)
def test_damaged_checkpoint_leaves_previous_model_serving(
    create_in_process_service, tiny_checkpoint, negative_bias_checkpoint, tmp_path, corrupt, expected_message
):
    store_settings = {"checkpoint_url": str(tmp_path / "models")}
    service = create_in_process_service(ModelCache(Settings(**store_settings)), **store_settings)
    service.activate_model(tiny_checkpoint)
    service.activate_model(negative_bias_checkpoint)
    corrupt(tmp_path / "models" / negative_bias_checkpoint.version)
    response = service.http.post(f"/v1/admin/models/{negative_bias_checkpoint.version}/activate")
    assert expected_message in response.json()["detail"]

    # An empty cache simulates a worker that has not loaded the checkpoint.
    service.model_cache = ModelCache(Settings(**store_settings))
    pipeline, essay = service.create_pipeline(), service.submit_essay()
    wait_until(lambda: pipeline.process_pending_jobs() or service.get(f"/v1/essays/{essay['id']}")["revision"])
    assert service.score_and_get(essay)["model_version"] == tiny_checkpoint.version
    assert expected_message in service.model_cache.load_errors[negative_bias_checkpoint.version]


def test_model_cache_is_bounded_by_loaded_models(create_in_process_service, checkpoint_url, tiny_checkpoint, tmp_path):
    service = create_in_process_service(ModelCache(Settings(checkpoint_url=checkpoint_url, loaded_models=2)))
    versions = [
        service.import_model(copy_with_bias_offset(tiny_checkpoint, tmp_path / str(index), index / 10))
        for index in range(1, 5)
    ]
    essays = [
        service.submit_essay(generate_essay(index), model_version=version) for index, version in enumerate(versions)
    ]
    assert [service.score_and_get(essay)["model_version"] for essay in essays] == versions
    assert len(service.model_cache.list_engines()) == 2
