"""Service status, health and metrics for the operator."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from traitmark.database import essays, jobs, model_registry, rescoring, results, tenants, training_runs
from traitmark.database.connection import Database, require_writable
from traitmark.schemas import DEFAULT_TENANT, Run, ServiceStatus, WorkerStatus
from traitmark.services.heartbeats import is_alive, list_workers
from traitmark.services.webhooks import describe_webhook_problems

_MAX_HEALTHY_WAIT_SECONDS = 300


def check_database(database: Database) -> None:
    """Raise one of UNAVAILABLE_ERRORS if the database is unavailable or read-only."""
    with database.read() as connection:
        results.get_last_position(connection, DEFAULT_TENANT)
        require_writable(connection)


def get_service_status(database: Database) -> ServiceStatus:
    workers = list_workers(database)
    with database.read() as connection:
        backlog, oldest_wait_seconds = jobs.get_backlog(connection)
        failed_counts = essays.count_failed_by_tenant(connection)
        rescore_problems = list(_describe_failed_rescores(connection))
        webhook_problems = list(describe_webhook_problems(connection))
        histories = model_registry.get_activation_histories(connection)
        status = ServiceStatus(
            workers=[worker for worker in workers if is_alive(worker)],
            active_models={tenant: histories[tenant].active_version for tenant in sorted(histories)},
            backlog=backlog,
            oldest_wait_seconds=oldest_wait_seconds,
            essays_last_minute=results.count_recent_results(connection, 60),
            failed_essays=sum(failed_counts.values()),
            runs=[Run(**row) for row in training_runs.list_open_runs(connection)],
            problems=[],
            notices=[
                f"A newer bundled model is available to tenant {tenant}. To score new assignments with it: "
                f"`traitmark admin activate {version} --tenant {tenant}`. To retrain it first, pass it as `--base`."
                for tenant, version in model_registry.get_unused_bundled_versions(connection).items()
            ],
        )
    status.problems = [*_describe_problems(status, workers, failed_counts), *rescore_problems, *webhook_problems]
    return status


def get_result_counts(database: Database) -> Sequence[sa.RowMapping]:
    """Return each tenant's `name` and its cumulative result count by status."""
    with database.read() as connection:
        return tenants.list_result_counts(connection)


def get_recent_scores(database: Database, limit: int) -> Sequence[sa.RowMapping]:
    with database.read() as connection:
        return results.list_recent_scores(connection, limit)


def _describe_problems(
    status: ServiceStatus, workers: list[WorkerStatus], failed_counts: dict[str, int]
) -> Iterator[str]:
    for role in ("worker", "trainer") if status.runs else ("worker",):
        role_workers = [worker for worker in workers if worker.role == role]
        if not role_workers:
            yield f"No {role} seen yet. Start one with `traitmark {role}`."
        elif not any(map(is_alive, role_workers)):
            yield f"No {role} seen for {_format_duration(min(worker.seconds_ago for worker in role_workers))}."
    if status.oldest_wait_seconds > _MAX_HEALTHY_WAIT_SECONDS:
        yield f"The oldest essay has waited {_format_duration(status.oldest_wait_seconds)}."
    for worker in status.workers:
        for version, load_error in worker.faults.items():
            yield f"Worker {worker.name} cannot load model {version}: {load_error}"
    for tenant, count in failed_counts.items():
        yield f"{count:,} essays failed. `traitmark admin requeue --tenant {tenant}` retries them."


def _describe_failed_rescores(connection: sa.Connection) -> Iterator[str]:
    for tenant, count in rescoring.count_failed_rescores_by_tenant(connection).items():
        yield (
            f"Rescoring failed for {count:,} essays, which keep their earlier scores. "
            f"`traitmark admin requeue --tenant {tenant}` retries them."
        )


def _format_duration(seconds: float) -> str:
    for unit, unit_seconds in (("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * unit_seconds:
            return f"{seconds // unit_seconds:.0f} {unit}"
    return f"{seconds:.0f} seconds"
