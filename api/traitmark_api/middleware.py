"""Per-request ASGI middleware: request id, body size limit, access log, duration metric and unhandled exceptions."""

import asyncio
import errno
import logging
import secrets
import time

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from traitmark_api.error_handlers import build_problem_response
from traitmark_api.metrics import REQUEST_DURATION_HISTOGRAM

logger = logging.getLogger(__name__)

# Routes that accept essays or files increase request.state.max_body_bytes after authentication.
_DEFAULT_MAX_BODY_BYTES = 100_000
_UNLOGGED_PATHS = ("/healthz", "/readyz", "/metrics")
_UNMATCHED_ROUTE = "no route"


class RequestContextMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request_id = secrets.token_hex(8)
        log_fields: dict[str, object] = {"request_id": request_id}
        scope.setdefault("state", {}).update(log_fields=log_fields, max_body_bytes=_DEFAULT_MAX_BODY_BYTES)
        receive_within_limit = _limit_body_size(scope, receive)
        start_time = time.perf_counter()

        async def send_with_request_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                log_fields["status"] = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_id.encode())]
            await send(message)

        try:
            await self._app(scope, receive_within_limit, send_with_request_id)
        except ClientDisconnect:
            log_fields["status"] = 499
        except asyncio.CancelledError:
            # uvicorn cancels the requests that outlast its shutdown timeout, and would respond with a plain-text 500.
            if "status" not in log_fields:
                response = build_problem_response(503, "The server is shutting down. Try again shortly.")
                await response(scope, receive, send_with_request_id)
            raise
        except Exception as error:
            logger.exception("Unhandled exception in a request.", extra=log_fields)
            if "status" not in log_fields:  # the response has not started
                await _build_server_error_response(error, request_id)(scope, receive, send_with_request_id)
        _log_request(scope, log_fields, time.perf_counter() - start_time)


def _limit_body_size(scope: Scope, receive: Receive) -> Receive:
    """Wrap `receive` to raise a 413 if Content-Length or the received body exceeds the request's max_body_bytes."""
    request_state = scope["state"]
    content_length = int(dict(scope["headers"]).get(b"content-length", 0))
    received_bytes = 0

    async def receive_within_limit() -> Message:
        nonlocal received_bytes
        max_body_bytes = request_state["max_body_bytes"]
        if content_length <= max_body_bytes:
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes <= max_body_bytes:
                return message
        raise HTTPException(413, f"This request's size is limited to {max_body_bytes:,} bytes.")

    return receive_within_limit


def _build_server_error_response(error: Exception, request_id: str) -> Response:
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return build_problem_response(503, "The server's disk is full.")
    return build_problem_response(500, f"Internal server error (request_id={request_id}).")


def _log_request(scope: Scope, log_fields: dict[str, object], duration_seconds: float) -> None:
    # Use the route's path template, because the actual path or query string may identify a student.
    route = f"{scope['method']} {scope['route'].path}" if "route" in scope else _UNMATCHED_ROUTE
    status = log_fields.get("status")
    # The method of a 405 is arbitrary client input, which would give the label unbounded cardinality.
    REQUEST_DURATION_HISTOGRAM.labels(_UNMATCHED_ROUTE if status == 405 else route, str(status)).observe(
        duration_seconds
    )
    if scope["path"] not in _UNLOGGED_PATHS:
        logger.info("%s", route, extra=log_fields | {"ms": round(duration_seconds * 1000, 1)})
