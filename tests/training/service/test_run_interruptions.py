"""What consent, retention, erasure, cancellation and an outage of the store do to a run."""

import pytest

from tests.harness.essay_factory import generate_labeled_essays, write_labeled_csv
from traitmark.checkpoints.store import CheckpointStore
from traitmark.database.schema import essays
from traitmark.domain.errors import StoreUnavailableError
from traitmark.domain.rubric import TRAITS
from traitmark.services import retraining, run_execution
from traitmark.services.deletion import delete_expired_essays
from traitmark_training.service.main import delete_finished_run_files
from traitmark_training.service.run_executor import RunExecutor


@pytest.fixture
def upload_table(service, tmp_path):
    table = write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(120, seed=7)).read_bytes()
    return lambda **fields: service.upload_file("/v1/admin/runs", "scores.csv", table, **fields)


def test_withdrawing_consent_cancels_only_runs_on_submitted_essays(service, upload_table):
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": True})
    batch = service.submit_batch([essay.text for essay in generate_labeled_essays(120)])
    table = f"id,{','.join(TRAITS)}\n" + "".join(f"{essay['id']},3,3,3,3,3,3\n" for essay in batch["essays"])
    for _ in range(2):
        service.upload_file("/v1/admin/runs", "scores.csv", table, submitted="true")
    upload_table()
    lease = run_execution.claim_run(service.database, 60)
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": False})
    runs = service.get("/v1/admin/runs")
    assert [run["state"] for run in runs] == ["cancelled", "cancelled", "queued"]
    assert "consent" in runs[0]["error"]
    assert not run_execution.renew_run_lease(service.database, lease, 60)


def test_run_is_not_queued_with_an_essay_that_was_erased_after_it_was_read(service, monkeypatch):
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": True})
    batch = service.submit_batch([essay.text for essay in generate_labeled_essays(120)])
    table = f"id,{','.join(TRAITS)}\n" + "".join(f"{essay['id']},3,3,3,3,3,3\n" for essay in batch["essays"])

    def erase_essay(*_):
        service.request("DELETE", "/v1/admin/records", params={"essay_id": batch["essays"][0]["id"]})

    monkeypatch.setattr(retraining, "validate_service_limits", erase_essay)
    response = service.http.post("/v1/admin/runs", files={"file": ("scores.csv", table)}, data={"submitted": "true"})
    assert service.get("/v1/admin/runs") == []
    assert response.status_code == 409 and "erased" in response.json()["detail"]


def test_erasure_restarts_a_run_but_retention_does_not(service, upload_table):
    expired_text, erased_text = (essay.text for essay in generate_labeled_essays(120, seed=7)[:2])
    service.score_and_get(service.submit_essay(expired_text))
    service.execute_statement(essays.update().values(created_at=essays.c.created_at - 31 * 86_400))
    erased_essay = service.submit_essay(erased_text)
    upload_table()
    lease = run_execution.claim_run(service.database, 60)
    service.request("PATCH", "/v1/admin/tenant", json={"retention_days": 30})
    assert delete_expired_essays(service.database) == 1
    assert len(run_execution.load_run_specification(service.database, lease).essays) == 119
    assert run_execution.renew_run_lease(service.database, lease, 60)
    service.request("DELETE", "/v1/admin/records", params={"essay_id": erased_essay["id"]})
    assert not run_execution.renew_run_lease(service.database, lease, 60)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_recipe_beyond_the_service_limits_is_rejected(service, upload_table):
    for name in ("epochs", "batch_size", "window"):
        response = upload_table(recipe=f'{{"{name}": 1000000000}}')
        assert (response.status_code, f"{name}: 1,000,000,000" in response.json()["detail"]) == (422, True)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("is_cancelled", "expected_state"), [(False, "finished"), (True, "cancelled")])
def test_candidate_survives_a_store_outage_and_is_kept_only_if_the_run_finishes(
    service, upload_table, tiny_checkpoint, monkeypatch, is_cancelled, expected_state
):
    service.activate_model(tiny_checkpoint)
    run_id = upload_table(recipe=f'{{"epochs": 1, "seed": {int(is_cancelled)}}}').json()["id"]
    publish, attempted_versions = CheckpointStore.publish, []

    def publish_after_outage(store, checkpoint):
        attempted_versions.append(checkpoint.version)
        if len(attempted_versions) == 1:
            raise StoreUnavailableError("The object store failed.")
        publish(store, checkpoint)
        if is_cancelled:
            service.post_admin(f"runs/{run_id}/cancel")

    monkeypatch.setattr(CheckpointStore, "publish", publish_after_outage)
    RunExecutor(service.settings, service.database, run_execution.claim_run(service.database, 60)).execute()
    directory = CheckpointStore(service.settings).fetch(attempted_versions[1]).directory
    delete_finished_run_files(service.settings, service.database)
    assert (service.get(f"/v1/admin/runs/{run_id}")["state"], directory.exists()) == (expected_state, not is_cancelled)
