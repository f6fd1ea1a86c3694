"""A typed client for the admin API."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter

from traitmark_cli.server_discovery import resolve_server
from traitmark_client.transport import Transport

_TIMEOUT_SECONDS = 600  # The server verifies and publishes an uploaded checkpoint before it responds.


class AdminClient:
    def __init__(self, url: str, key: str, tenant: str | None) -> None:
        self._transport = Transport(url, key, timeout=_TIMEOUT_SECONDS)
        self._tenant = tenant

    def send_request[Response](
        self,
        response_type: type[Response],
        method: str,
        path: str,
        *,
        body: BaseModel | None = None,
        params: dict[str, object] | None = None,
        retry_seconds: float = 0,
        **options: Any,
    ) -> Response:
        """Send the fields that are set in `body` as JSON, and parse the response as `response_type`.

        There is no retry by default, because requests such as a rollback are not idempotent.
        """
        query = {name: value for name, value in {"tenant": self._tenant, **(params or {})}.items() if value is not None}
        if body is not None:
            options["json"] = body.model_dump(mode="json", exclude_unset=True)
        response = self._transport.send_request(
            method, f"/v1/admin/{path}", retry_seconds=retry_seconds, params=query, **options
        )
        return TypeAdapter(response_type).validate_json(response.content)


def create_admin_client(data_dir: Path | None, tenant: str | None) -> AdminClient:
    return AdminClient(*resolve_server(data_dir), tenant)
