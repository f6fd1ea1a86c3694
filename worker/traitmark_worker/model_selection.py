"""Pure model selection: a job's requested version, else its assignment's pin, else its tenant's serving version."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from traitmark.database.jobs import Job
from traitmark.database.model_registry import ActivationHistory

# For this long after an activation, the previous version may serve while the active version loads.
SWAP_GRACE_SECONDS = 10


@dataclass(frozen=True)
class ServingSelection:
    """A tenant's version for jobs with no requested version and no pin."""

    version: str | None  # None if those jobs must wait for a load
    is_temporary: bool  # True if `version` is a fallback while the active version loads or cannot be loaded
    versions_to_load: list[str]  # the failed versions to retry, then the first version that has not failed


@dataclass(frozen=True)
class VersionPlan:
    """The selection for one tenant's jobs, before the database resolves `proposed_pins` against existing pins."""

    jobs: list[Job]  # excludes the jobs that must wait for the active version
    requested_versions: dict[int, str]  # by essay number
    serving_version: str | None
    proposed_pins: dict[str, str]  # by assignment id

    def resolve_versions(self, pins: Mapping[str, str]) -> dict[int, str]:
        """Return the version by essay number, given the version that each assignment is pinned to."""
        versions = {}
        for job in self.jobs:
            pinned_version = pins.get(job.assignment_id or "")
            if version := self.requested_versions.get(job.essay_number) or pinned_version or self.serving_version:
                versions[job.essay_number] = version
        return versions


def select_serving_version(
    history: ActivationHistory, loaded_versions: Collection[str], failed_versions: Collection[str]
) -> ServingSelection:
    """Select the active version or, if it failed to load, the most recently activated version that has not failed."""
    for index, version in enumerate(history.versions):
        versions_to_load = history.versions[: index + 1]
        if version in loaded_versions:
            return ServingSelection(version, index > 0, versions_to_load)
        if version not in failed_versions:
            is_swapping = index == 0 and history.seconds_active < SWAP_GRACE_SECONDS
            if is_swapping and len(history.versions) > 1 and history.versions[1] in loaded_versions:
                return ServingSelection(history.versions[1], True, versions_to_load)
            return ServingSelection(None, False, versions_to_load)
    return ServingSelection(None, False, history.versions)


def plan_versions(
    jobs: Sequence[Job],
    serving: ServingSelection,
    rolled_back_versions: Collection[str],
    pinned_assignment_ids: Collection[str],
) -> VersionPlan:
    """Plan one tenant's `jobs`. `pinned_assignment_ids` is read only if `serving.is_temporary`."""
    requested_versions = {
        job.essay_number: job.model_version
        for job in jobs
        if job.model_version and job.model_version not in rolled_back_versions
    }
    eligible_jobs: list[Job] = []
    proposed_pins: dict[str, str] = {}
    for job in jobs:
        requested_version = requested_versions.get(job.essay_number)
        if job.assignment_id:
            # An assignment must not be pinned to a temporary fallback, so it waits for the active version.
            if serving.is_temporary and not requested_version and job.assignment_id not in pinned_assignment_ids:
                continue
            if version := requested_version or serving.version:
                proposed_pins.setdefault(job.assignment_id, version)
        eligible_jobs.append(job)
    return VersionPlan(eligible_jobs, requested_versions, serving.version, proposed_pins)
