"""The console: static files that call the API with the key that the user enters."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

_RESPONSE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # after an upgrade, cached scripts must not call the new API
}


class _ConsoleStaticFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_RESPONSE_HEADERS)
        return response


def mount_console(app: FastAPI) -> None:
    app.mount("/console", _ConsoleStaticFiles(directory=Path(__file__).with_name("static"), html=True))
    app.add_api_route("/", lambda: RedirectResponse("console/"), include_in_schema=False)
