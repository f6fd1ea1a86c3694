"""The pure functions in `model_selection`, with no database or model cache."""

import pytest

from traitmark.database.jobs import Job
from traitmark.database.model_registry import ActivationHistory
from traitmark_worker.model_selection import SWAP_GRACE_SECONDS, ServingSelection, plan_versions, select_serving_version

SERVING_ACTIVE = ServingSelection("v3", False, ["v3"])
SERVING_TEMPORARY = ServingSelection("v2", True, ["v3"])
SERVING_NONE = ServingSelection(None, False, ["v3"])


def create_job(essay_number, assignment_id=None, model_version=None):
    return Job(essay_number, "", assignment_id, model_version)


@pytest.mark.parametrize(
    ("seconds_active", "loaded_versions", "failed_versions", "expected"),
    [
        pytest.param(0, {"v3", "v2"}, set(), SERVING_ACTIVE, id="active version loaded"),
        pytest.param(0, {"v2"}, set(), SERVING_TEMPORARY, id="previous version serves during the grace period"),
        pytest.param(SWAP_GRACE_SECONDS, {"v2"}, set(), SERVING_NONE, id="grace period expired"),
        pytest.param(0, {"v1"}, set(), SERVING_NONE, id="an older version is no temporary fallback"),
        pytest.param(99, {"v2"}, {"v3"}, ServingSelection("v2", True, ["v3", "v2"]), id="active version failed"),
        pytest.param(0, {"v1"}, {"v3"}, ServingSelection(None, False, ["v3", "v2"]), id="fallback still loading"),
        pytest.param(0, set(), {"v1", "v2", "v3"}, ServingSelection(None, False, ["v3", "v2", "v1"]), id="all failed"),
    ],
)
def test_the_serving_version_depends_on_the_cache_state(seconds_active, loaded_versions, failed_versions, expected):
    history = ActivationHistory(["v3", "v2", "v1"], seconds_active)
    assert select_serving_version(history, loaded_versions, failed_versions) == expected


def test_a_first_activation_has_no_fallback():
    assert select_serving_version(ActivationHistory(["v3"], 0), {"v2"}, set()) == SERVING_NONE


def test_a_requested_version_overrides_a_pin_and_a_pin_overrides_the_serving_version():
    plan = plan_versions([create_job(1, "a", "v1"), create_job(2, "a"), create_job(3)], SERVING_ACTIVE, (), ())
    assert plan.resolve_versions({"a": "v2"}) == {1: "v1", 2: "v2", 3: "v3"}


def test_a_requested_version_that_was_rolled_back_is_ignored():
    plan = plan_versions([create_job(1, "a", "v4"), create_job(2, None, "v4")], SERVING_ACTIVE, {"v4"}, ())
    assert plan.proposed_pins == {"a": "v3"}
    assert plan.resolve_versions(plan.proposed_pins) == {1: "v3", 2: "v3"}


def test_the_first_job_of_an_assignment_proposes_its_pin():
    jobs = [create_job(1, "a", "v1"), create_job(2, "a"), create_job(3, "b"), create_job(4, "b", "v1")]
    assert plan_versions(jobs, SERVING_ACTIVE, (), ()).proposed_pins == {"a": "v1", "b": "v3"}


def test_an_unpinned_assignment_is_never_pinned_to_a_temporary_fallback():
    jobs = [create_job(1, "unpinned"), create_job(2, "pinned"), create_job(3), create_job(4, "requested", "v1")]
    plan = plan_versions(jobs, SERVING_TEMPORARY, (), {"pinned"})
    assert plan.proposed_pins.keys() == {"pinned", "requested"}
    assert plan.resolve_versions({"pinned": "v1", "requested": "v1"}) == {2: "v1", 3: "v2", 4: "v1"}


def test_without_a_serving_version_only_jobs_with_a_requested_version_are_selected():
    plan = plan_versions([create_job(1), create_job(2, "a"), create_job(3, None, "v1")], SERVING_NONE, (), ())
    assert (plan.proposed_pins, plan.resolve_versions({})) == ({}, {3: "v1"})
