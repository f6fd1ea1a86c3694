"""HTTP requests to an LMS: backoff, and confinement of the token to the site's origin."""

from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version
from typing import Any

import httpx
import tenacity

from traitmark_client.limits import MAX_DOCUMENT_BYTES
from traitmark_connectors.errors import ConnectorError, SiteError, TransientError

_TIMEOUT = httpx.Timeout(120, connect=15)
_MAX_REDIRECTS = 5
# A status of 500 usually concerns one submission, so it must not use up the whole retry period.
_MAX_ATTEMPTS_AFTER_500 = 3
_compute_backoff_seconds = tenacity.wait_random_exponential(multiplier=0.5, min=0.25, max=30)


class Transport:
    def __init__(self, url: str, token: str, retry_seconds: float) -> None:
        self.url, self.token, self._retry_seconds = url, token, retry_seconds
        self._http = httpx.Client(timeout=_TIMEOUT, headers={"User-Agent": f"Traitmark/{version('traitmark')}"})

    def close(self) -> None:
        self._http.close()

    def is_site_url(self, url: str) -> bool:
        target, site = httpx.URL(url), httpx.URL(self.url)
        return (target.scheme, target.host, target.port) == (site.scheme, site.host, site.port)

    def redact_token(self, text: object) -> str:
        return str(text).replace(self.token, "[token]")[:300]

    def call_with_backoff[Result](self, operation: Callable[[], Result]) -> Result:
        """Repeat `operation` while it raises TransientError, for up to `retry_seconds`."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(TransientError),
            wait=lambda state: max(_get_error(state).retry_after_seconds, _compute_backoff_seconds(state)),
            stop=tenacity.stop_before_delay(self._retry_seconds) | _has_repeated_500,  # type: ignore[operator]
            reraise=True,
        )
        try:
            return retrying(operation)
        except TransientError as error:
            raise (ConnectorError if error.status_code == 500 else SiteError)(str(error)) from None

    def send_request(self, method: str, url: str, **options: Any) -> httpx.Response:
        """Send one request to the site. Raise TransientError if it is throttled or fails on the server."""
        if not self.is_site_url(url):
            raise ConnectorError(f"The LMS linked to {httpx.URL(url).host}, which is not `lms.url`, {self.url}.")
        response, _ = self._exchange(method, url, None, **options)
        if response.is_redirect:
            raise SiteError(f"{self.url} responds with a redirect. Set `lms.url` to the site's canonical address.")
        return response

    def download_file(self, method: str, url: str, **credentials: Any) -> tuple[httpx.Headers, bytes]:
        """Follow redirects, and send `credentials` only to the site's origin, before any other origin is involved."""
        for _ in range(_MAX_REDIRECTS + 1):
            if not self.is_site_url(url):
                method, credentials = "GET", {}
            response, content = self._exchange(method, url, MAX_DOCUMENT_BYTES, **credentials)
            if response.is_success:
                return response.headers, content
            if not response.has_redirect_location:
                raise ConnectorError(f"A file download from {response.url.host} returned {response.status_code}.")
            url = str(response.url.join(response.headers["Location"]))
        raise ConnectorError(f"A file download was redirected more than {_MAX_REDIRECTS} times.")

    def _exchange(self, method: str, url: str, max_bytes: int | None, **options: Any) -> tuple[httpx.Response, bytes]:
        host, content = httpx.URL(url).host, bytearray()
        try:
            with closing(self._http.send(self._http.build_request(method, url, **options), stream=True)) as response:
                if max_bytes is None:
                    response.read()
                for chunk in response.iter_bytes():
                    content += chunk
                    if max_bytes is not None and len(content) > max_bytes:
                        raise ConnectorError(f"A file download exceeds the limit of {max_bytes:,} bytes.")
        except httpx.RequestError as error:
            reason = self.redact_token(error) or type(error).__name__
            if not self.is_site_url(url):
                raise TransientError(f"Cannot reach the file host {host}: {reason}.", 500) from None
            raise TransientError(f"Cannot reach {host}: {reason}.") from None
        status_code = response.status_code
        if status_code in (429, 500, 502, 503, 504) or (status_code == 403 and b"Rate Limit Exceeded" in content):
            retry_after = response.headers.get("Retry-After", "")
            problem = "is throttling requests" if status_code < 500 else "failed"
            message = f"{host} {problem}, with status {status_code}."
            raise TransientError(message, status_code, int(retry_after) if retry_after.isdecimal() else 0)
        return response, bytes(content)

    def parse_json(self, response: httpx.Response) -> Any:
        try:
            return response.json()
        except ValueError:
            raise SiteError(
                f"{self.url} returned status {response.status_code} without JSON. Check `lms.url` and `lms.type`, and "
                "that the site's REST API is enabled."
            ) from None


def _get_error(state: tenacity.RetryCallState) -> TransientError:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, TransientError)
    return error


def _has_repeated_500(state: tenacity.RetryCallState) -> bool:
    return _get_error(state).status_code == 500 and state.attempt_number >= _MAX_ATTEMPTS_AFTER_500
