"""Conversion of exceptions to RFC 9457 problem responses."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from traitmark.database.connection import UNAVAILABLE_ERRORS, describe_database_error
from traitmark.domain import errors
from traitmark_client.schemas import FieldError, Problem

_PROBLEM_MEDIA_TYPE = "application/problem+json"
_STATUS_BY_ERROR_TYPE = {
    errors.TooLargeError: 413,
    errors.InputError: 422,
    errors.StoreUnavailableError: 503,
    errors.CheckpointError: 422,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.BusyError: 429,
}
_MAX_FIELD_ERRORS = 20

OPENAPI_ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {
        "description": description,
        "content": {_PROBLEM_MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
    }
    for status, description in {
        "4XX": "A client error, described in `detail`. A 429 has `Retry-After`.",
        "503": "Retry after `Retry-After` seconds, with the same `external_id`.",
    }.items()
}


def build_problem_response(
    status: int, detail: str, headers: Mapping[str, str] | None = None, field_errors: Sequence[FieldError] = ()
) -> Response:
    problem = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=list(field_errors))
    retry_headers = {"Retry-After": "1"} if status in (429, 503) else {}
    return Response(problem.model_dump_json(), status, {**retry_headers, **(headers or {})}, _PROBLEM_MEDIA_TYPE)


def register_error_handlers(app: FastAPI) -> None:
    for error_type in (*_STATUS_BY_ERROR_TYPE, *UNAVAILABLE_ERRORS, HTTPException, RequestValidationError):
        app.add_exception_handler(error_type, _handle_exception)


async def _handle_exception(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return build_problem_response(error.status_code, error.detail, error.headers)
    if isinstance(error, RequestValidationError):
        # Report the field and the constraint, but not the input value, which may be an essay.
        field_errors = [
            FieldError(field=_format_field_path(details["loc"]), message=details["msg"].removeprefix("Value error, "))
            for details in error.errors()[:_MAX_FIELD_ERRORS]
        ]
        detail = "; ".join(f"{field_error.field}: {field_error.message}" for field_error in field_errors)
        return build_problem_response(422, detail, field_errors=field_errors)
    if isinstance(error, UNAVAILABLE_ERRORS):
        return build_problem_response(503, f"{describe_database_error(error)} Try again shortly.")
    status = next(status for error_type, status in _STATUS_BY_ERROR_TYPE.items() if isinstance(error, error_type))
    return build_problem_response(status, str(error))


def _format_field_path(location: Sequence[str | int]) -> str:
    """Format a pydantic error location: ("body", "essays", 3, "text") becomes essays[3].text."""
    segments = [
        f"[{segment}]" if isinstance(segment, int) else f".{ascii(segment[:80])[1:-1]}"
        for segment in location[1:] or location
    ]
    return "".join(segments).removeprefix(".")
