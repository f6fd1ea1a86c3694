"""Moodle's REST protocol, in which errors have status 200 and a missing permission is only a warning."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from traitmark_connectors.errors import ConnectorError, SiteError
from traitmark_connectors.transport import Transport

_SITE_ERROR_CODES = ("invalidtoken", "sitemaintenance", "servicenotavailable", "wsaccessuserdeleted")
_NO_ACCESS_WARNING_CODE = "1"


class MoodleApi:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def call_once(self, function: str, **arguments: object) -> Any:
        form = {"wstoken": self._transport.token, "wsfunction": function, "moodlewsrestformat": "json"}
        url = f"{self._transport.url}/webservice/rest/server.php"
        response = self._transport.send_request("POST", url, data=form | dict(_flatten_arguments(arguments)))
        result = self._transport.parse_json(response)
        if isinstance(result, dict) and "exception" in result:
            raise self._build_error(function, result)
        if not response.is_success:
            raise SiteError(f"{function} returned status {response.status_code}. Check `lms.url` and `lms.type`.")
        return result

    def call(self, function: str, **arguments: object) -> Any:
        return self._transport.call_with_backoff(lambda: self.call_once(function, **arguments))

    def call_for_assignments(self, function: str, key: str, **arguments: object) -> dict[int, list[Any]]:
        """Return the list `key` by assignment instance id. Raise ConnectorError for a permission warning."""
        result = self.call(function, **arguments)
        if any(warning["warningcode"] == _NO_ACCESS_WARNING_CODE for warning in result.get("warnings", ())):
            raise ConnectorError(f"Moodle denied {function}. Give the token's user the capability mod/assign:grade.")
        return {assignment["assignmentid"]: assignment[key] for assignment in result["assignments"]}

    def download_file(self, url: str) -> bytes:
        # The token is in the body, because a query string would reach the web server's access log.
        headers, content = self._transport.call_with_backoff(
            lambda: self._transport.download_file("POST", url, data={"token": self._transport.token})
        )
        if "json" in headers.get("Content-Type", "") and "Content-Disposition" not in headers:
            with suppress(ValueError):
                if isinstance(result := json.loads(content), dict) and "errorcode" in result:
                    raise self._build_error("a file download", result)
        return content

    def _build_error(self, operation: str, result: Mapping[str, object]) -> ConnectorError:
        code = result.get("errorcode")
        detail = self._transport.redact_token(result.get("message") or result.get("error")).rstrip(".")
        message = f"Moodle rejected {operation}: {detail} ({code})."
        if code == "accessexception":
            message += " Check the service's functions, its authorised users, and its option Can download files."
        return (SiteError if code in _SITE_ERROR_CODES else ConnectorError)(message)


def _flatten_arguments(value: object, name: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten_arguments(item, f"{name}[{key}]" if name else str(key))
    else:
        yield name, str(value)
