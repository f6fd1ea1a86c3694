"""Health checks, metrics and service status, for load balancers and monitoring."""

from fastapi import APIRouter, HTTPException, Response
from prometheus_client import CONTENT_TYPE_LATEST

from traitmark.schemas import ServiceStatus
from traitmark.services.heartbeats import list_live_workers
from traitmark.services.status import check_database, get_service_status
from traitmark_api.auth import Admin
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.metrics import render_metrics

router = APIRouter(tags=["Health"])


@router.get("/healthz", name="health")
def check_health(state: AppStateDependency) -> dict[str, str]:
    """Return 200 if the service can accept essays."""
    check_database(state.database)
    return {"status": "ok"}


@router.get("/readyz", name="readiness")
def check_readiness(state: AppStateDependency) -> dict[str, str]:
    """Return 200 if the service can accept essays and a worker can score them."""
    check_database(state.database)
    if not any(worker.models for worker in list_live_workers(state.database)):
        raise HTTPException(503, "Essays are accepted, but no live worker has a model loaded to score them.")
    return {"status": "ok"}


@router.get("/metrics", name="metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def get_metrics(state: AppStateDependency, admin: Admin) -> Response:
    """Return Prometheus metrics."""
    admin.require_operator("read metrics")
    return Response(render_metrics(state.database), media_type=CONTENT_TYPE_LATEST)


@router.get("/v1/admin/status", name="status")
def get_status(state: AppStateDependency, admin: Admin) -> ServiceStatus:
    """Return the workers, backlog, training runs and detected problems."""
    admin.require_operator("read the service status")
    return get_service_status(state.database)
