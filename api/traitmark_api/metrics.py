"""Prometheus metrics. All but request durations are read from the database, so one scrape covers every worker."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from prometheus_client import REGISTRY, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from traitmark.database.connection import Database
from traitmark.domain.rubric import TRAITS
from traitmark.services.status import get_recent_scores, get_result_counts, get_service_status
from traitmark_client.schemas import FINISHED_STATUSES

REQUEST_DURATION_HISTOGRAM = Histogram("traitmark_request_seconds", "HTTP request duration.", ["route", "status"])

_RECENT_RESULT_COUNT = 1000
_QUANTILES = (0.01, 0.1, 0.5, 0.9, 0.99)


def render_metrics(database: Database) -> bytes:
    return generate_latest(REGISTRY) + generate_latest(_DatabaseCollector(database))


@dataclass(frozen=True)
class _DatabaseCollector:
    database: Database

    def collect(self) -> Iterator[Metric]:
        yield from _collect_service_status(self.database)
        yield _collect_result_counts(self.database)
        yield from _collect_recent_quantiles(self.database)


def _collect_service_status(database: Database) -> Iterator[Metric]:
    status = get_service_status(database)
    yield GaugeMetricFamily("traitmark_queue_depth", "Essays that await a result.", status.backlog)
    yield GaugeMetricFamily(
        "traitmark_oldest_wait_seconds", "Age of the oldest queued job.", status.oldest_wait_seconds
    )
    yield GaugeMetricFamily("traitmark_problems", "Problems that `admin status` lists.", len(status.problems))

    active_models = GaugeMetricFamily(
        "traitmark_active_model", "Each tenant's active model.", labels=["tenant", "version"]
    )
    for tenant, version in status.active_models.items():
        active_models.add_metric([tenant, version], 1)
    yield active_models

    batch_sizes = GaugeMetricFamily(
        "traitmark_batch_size", "Essays in each live worker's last batch.", labels=["worker"]
    )
    for worker in status.workers:
        if worker.role == "worker":
            batch_sizes.add_metric([worker.name], worker.last_batch)
    yield batch_sizes


def _collect_result_counts(database: Database) -> Metric:
    result_counts = CounterMetricFamily("traitmark_essays", "Results stored.", labels=["tenant", "outcome"])
    for row in get_result_counts(database):
        for status in FINISHED_STATUSES:
            result_counts.add_metric([row["name"], status], row[status])
    return result_counts


def _collect_recent_quantiles(database: Database) -> tuple[Metric, Metric]:
    rows = get_recent_scores(database, _RECENT_RESULT_COUNT)
    help_suffix = f"over the last {_RECENT_RESULT_COUNT} results."
    latencies = GaugeMetricFamily(
        "traitmark_latency_seconds", f"Time from submission to result, {help_suffix}", labels=["quantile"]
    )
    scores = GaugeMetricFamily("traitmark_score", f"Score quantiles, {help_suffix}", labels=["trait", "quantile"])
    for quantile in _QUANTILES if rows else ():
        latencies.add_metric([str(quantile)], float(np.quantile([row["seconds"] for row in rows], quantile)))
        for trait in TRAITS:
            scores.add_metric([trait, str(quantile)], float(np.quantile([row[trait] for row in rows], quantile)))
    return latencies, scores
