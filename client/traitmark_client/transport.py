"""HTTP requests with exponential backoff that honors `Retry-After`."""

import time
from typing import Any

import httpx

from traitmark_client.schemas import Problem

_RETRYABLE_STATUS_CODES = (429, 502, 503, 504)
_INITIAL_BACKOFF_SECONDS = 0.25
_MAX_BACKOFF_SECONDS = 8.0


class ApiError(Exception):
    """The server rejected a request with HTTP status `status`. `status` is None if the server was unreachable."""

    def __init__(self, detail: str, status: int | None = None) -> None:
        super().__init__(detail)
        self.status = status


class Transport:
    def __init__(self, url: str, key: str, timeout: float) -> None:
        self.http = httpx.Client(
            base_url=url, headers={b"Authorization": f"Bearer {key.strip()}".encode()}, timeout=timeout
        )

    def send_request(self, method: str, path: str, *, retry_seconds: float, **options: Any) -> httpx.Response:
        """Return a 2xx response or raise ApiError. Transient errors are retried for up to `retry_seconds`."""
        deadline, backoff_seconds = time.monotonic() + retry_seconds, _INITIAL_BACKOFF_SECONDS
        while True:
            try:
                response = self.http.request(method, path, **options)
            except (httpx.UnsupportedProtocol, httpx.LocalProtocolError):
                raise ApiError("The URL must begin with http:// or https://, and the key must be one line.") from None
            except httpx.TransportError as cause:
                reason = str(cause) or type(cause).__name__
                error = ApiError(f"Cannot reach {self.http.base_url}: {reason}. Is the server running?")
                delay_seconds = backoff_seconds
            else:
                if response.is_success:
                    return response
                error = _parse_error_response(response)
                if response.status_code not in _RETRYABLE_STATUS_CODES:
                    raise error
                retry_after = response.headers.get("Retry-After", "")
                delay_seconds = int(retry_after) if retry_after.isdecimal() else backoff_seconds
            if time.monotonic() + delay_seconds > deadline:
                raise error
            time.sleep(delay_seconds)
            backoff_seconds = min(backoff_seconds * 2, _MAX_BACKOFF_SECONDS)


def _parse_error_response(response: httpx.Response) -> ApiError:
    status_code = response.status_code
    try:
        return ApiError(Problem.model_validate_json(response.content).detail, status_code)
    except ValueError:  # The response is from a proxy or from another service.
        return ApiError(f"{response.url.host} returned {status_code} {response.reason_phrase}.", status_code)
