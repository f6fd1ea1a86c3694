"""The application factory, and the entry point of the API process."""

import gc
import socket
import sys
from importlib.metadata import version
from typing import Any

import uvicorn
from fastapi import Depends, FastAPI
from fastapi_offline import FastAPIOffline
from pydantic.json_schema import models_json_schema

from traitmark.database.connection import Database
from traitmark.services.startup import initialize_tenants, publish_bundled_checkpoint
from traitmark.settings import Settings
from traitmark_api import webhook_schema
from traitmark_api.console import mount_console
from traitmark_api.dependencies import AppState
from traitmark_api.error_handlers import OPENAPI_ERROR_RESPONSES, register_error_handlers
from traitmark_api.middleware import RequestContextMiddleware
from traitmark_api.query_validation import reject_unknown_query_parameters
from traitmark_api.routes import (
    batches,
    catalog,
    essays,
    feedback,
    health,
    models,
    privacy,
    reports,
    review,
    rubrics,
    runs,
    sessions,
    tenants,
)
from traitmark_client.schemas import NewBatch, NewEssay, Problem


def create_app(settings: Settings, database: Database) -> FastAPI:
    app: FastAPI = FastAPIOffline(
        title="Traitmark",
        summary="Scores English learners' essays on six rubric traits.",
        version=version("traitmark"),
        redoc_url=None,
        webhooks=webhook_schema.router,
        responses=OPENAPI_ERROR_RESPONSES,
        swagger_ui_parameters={"validatorUrl": None},  # otherwise Swagger UI sends its URL to an external validator
    )
    app.state.app_state = AppState(settings, database)
    _initialize_storage(app.state.app_state)
    essay_modules = (essays, batches, catalog, sessions, review, rubrics, feedback, reports)
    for route_module in (*essay_modules, health, tenants, privacy, models, runs):
        app.include_router(route_module.router, dependencies=[Depends(reject_unknown_query_parameters)])
    mount_console(app)
    register_error_handlers(app)
    app.add_middleware(RequestContextMiddleware)
    _extend_openapi_components(app)
    return app


def run_api(settings: Settings, database: Database, listener: socket.socket) -> None:
    app = create_app(settings, database)
    # A batch allocates many short-lived objects, and each collection would otherwise traverse the modules' too.
    gc.freeze()
    gc.set_threshold(50_000)
    # A small request reacquires the GIL after each query, from a thread that may be parsing another tenant's upload.
    sys.setswitchinterval(0.001)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.app_state.result_poller.stop_waiting()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,  # longer than the idle timeouts of clients and proxies, so that they close first
        timeout_graceful_shutdown=3,
    )
    Server(config).run([listener])


def _initialize_storage(state: AppState) -> None:
    store = state.checkpoint_store
    publish_bundled_checkpoint(store)
    initialize_tenants(state.database, store.bundled_manifest, state.settings.get_or_create_admin_key())


def _extend_openapi_components(app: FastAPI) -> None:
    """Add the schemas that FastAPI cannot infer: bodies that routes parse themselves, and the problem response."""
    generate_base_document = app.openapi

    def generate_document() -> dict[str, Any]:
        _, extra_schemas = models_json_schema(
            [(model, "validation") for model in (NewEssay, NewBatch, Problem)],
            ref_template="#/components/schemas/{model}",
        )
        document = generate_base_document()
        document["components"]["schemas"] |= extra_schemas["$defs"]
        return document

    app.openapi = generate_document  # type: ignore[method-assign]
