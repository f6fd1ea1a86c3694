"""Rejection of unknown query parameters. If ignored, a misspelled filter would select every essay."""

from functools import cache

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError


async def reject_unknown_query_parameters(request: Request) -> None:
    if not request.query_params:
        return
    allowed_names = _list_query_parameters(request.app, request.scope["route"].path, request.method.lower())
    if unknown_names := [name for name in request.query_params if name not in allowed_names]:
        message = f"This route takes {', '.join(allowed_names) or 'no parameters'}"
        raise RequestValidationError([{"loc": ("query", name), "msg": message} for name in unknown_names])


@cache
def _list_query_parameters(app: FastAPI, path: str, method: str) -> list[str]:
    parameters = app.openapi()["paths"][path][method].get("parameters", [])
    return [parameter["name"] for parameter in parameters if parameter["in"] == "query"]
