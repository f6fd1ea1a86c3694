"""The side effects of model selection: reading and writing pins, and loading models into the cache."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import sqlalchemy as sa

from traitmark.database.connection import Database
from traitmark.database.job_partitions import ACTIVE_MODEL, NO_PREREQUISITE, Partition
from traitmark.database.jobs import Job
from traitmark.database.model_registry import ActivationHistory, get_activation_histories, get_rolled_back_versions
from traitmark.database.pins import get_active_pins, pin_assignments
from traitmark.inference.engine import Engine
from traitmark.schemas import DEFAULT_TENANT
from traitmark_worker.model_cache import ModelCache
from traitmark_worker.model_selection import SWAP_GRACE_SECONDS, ServingSelection, plan_versions, select_serving_version


def filter_ready_partitions(
    database: Database, partitions: Iterable[Partition], model_cache: ModelCache
) -> Iterator[Partition]:
    """Yield the partitions whose model is loaded, and schedule loads for those that are passed over.

    One model loads at a time for each tenant, so that a tenant with many models cannot fill the loader's queue.
    """
    loading_tenants: set[str] = set()
    for partition in partitions:
        is_ready, versions = _check_prerequisite(database, partition, model_cache)
        for version in versions:
            if is_ready or version in model_cache.load_errors:
                model_cache.get_or_schedule_load(version)
            elif partition.tenant not in loading_tenants:
                loading_tenants.add(partition.tenant)
                model_cache.get_or_schedule_load(version)
        if is_ready:
            yield partition


def _check_prerequisite(database: Database, partition: Partition, model_cache: ModelCache) -> tuple[bool, list[str]]:
    """Return whether the partition's jobs can be scored now, and the versions that they need."""
    tenant, prerequisite = partition.tenant, partition.prerequisite
    if any(engine.version == prerequisite for engine in model_cache.list_engines()):
        return True, []
    with database.read() as connection:
        is_version = prerequisite not in (NO_PREREQUISITE, ACTIVE_MODEL)
        if is_version and prerequisite not in get_rolled_back_versions(connection, tenant):
            return False, [prerequisite]
        history = get_activation_histories(connection, [tenant]).get(tenant)
    if history is None:  # the tenant has been deleted
        return False, []
    serving = _select_serving_version(history, model_cache)
    if prerequisite == ACTIVE_MODEL:
        return serving.version == history.active_version, [history.active_version]
    return serving.version is not None, serving.versions_to_load


def assign_engines(
    connection: sa.Connection, tenant: str, jobs: Sequence[Job], model_cache: ModelCache, pin_idle_seconds: float
) -> tuple[dict[int, Engine], dict[int, str]]:
    """Return the engines by essay number, and the prerequisite of each job whose model is not loaded."""
    assignment_ids = {job.assignment_id for job in jobs if job.assignment_id}
    rolled_back_versions: Collection[str] = ()
    if assignment_ids or any(job.model_version for job in jobs):
        rolled_back_versions = get_rolled_back_versions(connection, tenant)
    serving = _select_serving_version(get_activation_histories(connection, [tenant])[tenant], model_cache)
    active_pins: Collection[str] = ()
    if serving.is_temporary:
        active_pins = get_active_pins(
            connection, tenant, assignment_ids, idle_seconds=pin_idle_seconds, excluded_versions=rolled_back_versions
        )
    plan = plan_versions(jobs, serving, rolled_back_versions, active_pins)
    pins = pin_assignments(
        connection, tenant, plan.proposed_pins, idle_seconds=pin_idle_seconds, excluded_versions=rolled_back_versions
    )
    versions = plan.resolve_versions(pins)
    cached_engines = {version: model_cache.get_or_schedule_load(version) for version in set(versions.values())}
    engines, prerequisites = {}, {}
    for job in jobs:
        if (version := versions.get(job.essay_number)) is None:
            prerequisites[job.essay_number] = ACTIVE_MODEL if serving.is_temporary else NO_PREREQUISITE
        elif engine := cached_engines[version]:
            engines[job.essay_number] = engine
        else:
            prerequisites[job.essay_number] = version
    return engines, prerequisites


def preload_models(database: Database, model_cache: ModelCache) -> None:
    """Schedule a load of each active version that was just activated or that failed to load."""
    with database.read() as connection:
        histories = get_activation_histories(connection)
    for history in histories.values():
        if history.seconds_active < SWAP_GRACE_SECONDS or history.active_version in model_cache.load_errors:
            model_cache.get_or_schedule_load(history.active_version)
    # With an empty cache, the first essay would wait for a load.
    if DEFAULT_TENANT in histories and not model_cache.list_engines():
        _load_versions(_select_serving_version(histories[DEFAULT_TENANT], model_cache).versions_to_load, model_cache)


def _select_serving_version(history: ActivationHistory, model_cache: ModelCache) -> ServingSelection:
    # The errors are read first, so that a version that finishes loading between the two reads counts as loaded.
    failed_versions = model_cache.load_errors.keys()
    loaded_versions = {engine.version for engine in model_cache.list_engines()}
    return select_serving_version(history, loaded_versions, failed_versions)


def _load_versions(versions: Sequence[str], model_cache: ModelCache) -> None:
    for version in versions:
        model_cache.get_or_schedule_load(version)
