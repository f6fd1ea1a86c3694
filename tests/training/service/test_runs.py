import random
from dataclasses import replace

import pytest

from tests.harness.essay_factory import generate_labeled_essays, write_labeled_csv
from traitmark.database import training_runs
from traitmark.services import run_execution
from traitmark_training.service.run_executor import RunExecutor


@pytest.fixture
def start_run(service, tiny_checkpoint, tmp_path):
    service.activate_model(tiny_checkpoint)
    return lambda essays, **fields: service.upload_file(
        "/v1/admin/runs", "scores.csv", write_labeled_csv(tmp_path / "scores.csv", essays).read_bytes(), **fields
    )


def claim_run(service, lease_seconds=60):
    return run_execution.claim_run(service.database, lease_seconds)


def execute_run(service):
    lease = claim_run(service)
    RunExecutor(service.settings, service.database, lease).execute()
    return service.get(f"/v1/admin/runs/{lease.run_id}")


def get_active_version(service):
    return service.get("/v1/admin/status")["active_models"]["default"]


def generate_higher_scored_essays(count=120):
    return [
        replace(essay, scores=tuple(score + 1 for score in essay.scores))
        for essay in generate_labeled_essays(count, seed=1)
    ]


def test_invalid_upload_is_rejected_with_its_row_and_column(service, start_run):
    essays = generate_labeled_essays(120)
    essays[4] = replace(essays[4], scores=(3, 3, 3, 3, 7, 3))
    assert "row 6, column grammar" in start_run(essays).json()["detail"]
    assert "has 20 distinct essays" in start_run(generate_labeled_essays(20) * 5).json()["detail"]
    response = start_run(generate_labeled_essays(120), recipe='{"network": "reference"}')
    assert "cannot be served" in response.json()["detail"]
    response = service.upload_file("/v1/admin/runs", "a.csv", "text,cohesion\nHi,3")
    assert "no column named syntax" in response.json()["detail"]
    assert service.get("/v1/admin/runs") == []


def test_better_model_is_activated_and_its_upload_is_deleted(service, start_run):
    start_run(generate_higher_scored_essays())
    run = execute_run(service)
    assert (run["state"], run["activated"], run["step"]) == ("finished", True, run["steps"])
    assert run["gate"]["candidate_mcrmse"] < run["gate"]["active_mcrmse"]
    assert get_active_version(service) == run["model_version"]
    assert " when " not in service.dump_database()


def test_better_model_is_not_activated_if_activate_is_false(service, start_run, tiny_checkpoint):
    start_run(generate_higher_scored_essays(), activate="false")
    run = execute_run(service)
    assert (run["gate"]["passed"], run["activated"]) == (True, False)
    assert get_active_version(service) == tiny_checkpoint.version


def test_model_trained_on_shuffled_scores_fails_gate_but_can_be_activated_manually(service, start_run, tiny_checkpoint):
    essays = generate_higher_scored_essays()
    shuffled = random.Random(0).sample(essays, len(essays))
    start_run([replace(essay, scores=other.scores) for essay, other in zip(essays, shuffled, strict=True)])
    run = execute_run(service)
    assert (run["activated"], get_active_version(service)) == (False, tiny_checkpoint.version)
    assert "mean" in run["gate"]["reason"]
    assert service.post_admin(f"models/{run['model_version']}/activate")["state"] == "active"


def test_gate_excludes_training_essays_of_the_active_model(service, start_run):
    start_run([replace(essay, scores=(5,) * 6) for essay in generate_labeled_essays(120)])
    run = execute_run(service)
    assert "Too few" in run["plan"]
    assert (run["activated"], run["gate"]["candidate_mcrmse"]) == (False, None)


def test_run_is_leased_to_one_trainer_at_a_time(service, start_run):
    start_run(generate_labeled_essays(120))
    start_run(generate_labeled_essays(120))
    expired_lease = claim_run(service, lease_seconds=0)
    current_lease = claim_run(service)
    assert (current_lease.run_id, claim_run(service)) == (expired_lease.run_id, None)
    with service.database.write() as connection:
        assert not training_runs.end_leased_run(connection, expired_lease, "finished")
    assert run_execution.renew_run_lease(service.database, current_lease, 60)


def test_cancellation_invalidates_the_lease_and_deletes_the_upload(service, start_run, tiny_checkpoint):
    run = start_run(generate_higher_scored_essays()).json()
    executor = RunExecutor(service.settings, service.database, claim_run(service))
    assert service.post_admin(f"runs/{run['id']}/cancel")["state"] == "cancelled"
    with pytest.raises(SystemExit):
        executor.execute()
    assert get_active_version(service) == tiny_checkpoint.version
    assert " when " not in service.dump_database()
