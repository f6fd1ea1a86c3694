import math

import numpy as np
import pytest

from tests.harness.essay_factory import generate_labeled_essays
from traitmark.database.corrections import list_corrected_essays
from traitmark.domain.rubric import TRAITS
from traitmark.services import run_execution
from traitmark_training.service.run_executor import RunExecutor


def correct_essay(service, essay, **scores):
    service.request("PUT", f"/v1/essays/{essay['id']}/correction", json={"scores": scores})


def test_labels_are_the_changed_traits_or_the_confirmed_levels(service):
    changed, confirmed = (service.score_and_get(service.submit_essay()) for _ in range(2))
    correct_essay(service, changed, grammar=1)
    correct_essay(service, changed, cohesion=5)
    correct_essay(service, confirmed)
    correct_essay(service, service.score_and_get(service.submit_essay("Hi.")), **dict.fromkeys(TRAITS, 2))
    with service.database.read() as connection:
        labels = [essay.scores for essay in list_corrected_essays(connection, "default", 10)]
    expected = [[2] * 6, list(confirmed["levels"].values()), [5, math.nan, math.nan, math.nan, 1, math.nan]]
    np.testing.assert_array_equal(labels, expected)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)  # whose JSON rejects NaN
def test_corrections_of_one_trait_train_a_model_that_passes_the_gate(service, tiny_checkpoint):
    service.activate_model(tiny_checkpoint)
    service.request("PATCH", "/v1/admin/tenant", json={"training_consent": True})
    service.submit_batch([essay.text for essay in generate_labeled_essays(120, seed=1)])
    service.process_backlog()
    for essay in service.get("/v1/essays", limit=120)["essays"]:
        correct_essay(service, essay, grammar=min(5, essay["levels"]["grammar"] + 0.5))
    run_id = service.post_admin("runs/from-corrections")["id"]
    RunExecutor(service.settings, service.database, run_execution.claim_run(service.database, 60)).execute()
    gate = service.get(f"/v1/admin/runs/{run_id}")["gate"]
    assert gate["active_mcrmse"] == pytest.approx(0.5, abs=0.1)  # a sixth of it, if the model's scores were labels
    assert gate["passed"], gate["reason"]
