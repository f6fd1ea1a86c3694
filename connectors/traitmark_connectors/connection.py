"""The clients of the two systems that a configuration names."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from traitmark_client import ApiError, Client
from traitmark_connectors.canvas import CanvasSite
from traitmark_connectors.config import Config, read_secret
from traitmark_connectors.errors import ConnectorError, SiteError
from traitmark_connectors.moodle.site import MoodleSite
from traitmark_connectors.report import AssignmentReport
from traitmark_connectors.site import Site
from traitmark_connectors.transport import Transport

# These statuses concern one essay. Any other would recur for every essay.
_ESSAY_ERROR_STATUSES = (403, 404, 409, 413, 422, 500)


@dataclass(frozen=True)
class Connection:
    config: Config
    client: Client
    site: Site[Any]
    transport: Transport

    def format_id(self, lms_id: int) -> str:
        return f"{self.config.lms.id_prefix}{lms_id}"


@contextmanager
def open_connection(config: Config) -> Iterator[Connection]:
    lms = config.lms
    token, key = read_secret(lms.token_env, "token_env"), read_secret(config.traitmark.key_env, "key_env")
    with (
        closing(Transport(lms.url, token, lms.retry_seconds)) as transport,
        Client(config.traitmark.url, key, retry_seconds=lms.retry_seconds) as client,
    ):
        site = MoodleSite(transport) if lms.type == "moodle" else CanvasSite(transport)
        yield Connection(config, client, site, transport)


@contextmanager
def convert_errors() -> Iterator[None]:
    """Raise ConnectorError or SiteError for the errors of the client, and for a response of an unexpected form."""
    try:
        yield
    except ApiError as error:
        error_type = ConnectorError if error.status in _ESSAY_ERROR_STATUSES else SiteError
        raise error_type(f"Traitmark: {error}") from None
    except TimeoutError as error:
        raise SiteError(f"Traitmark: {error} Check that a worker is running.") from None
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        detail = f" {error}" if isinstance(error, KeyError) else ""  # other messages may quote the response
        raise ConnectorError(f"A response has an unexpected form: {type(error).__name__}{detail}.") from error


@contextmanager
def record_errors(report: AssignmentReport) -> Iterator[None]:
    """Add an error to `report` and suppress it, unless it is a SiteError."""
    try:
        with convert_errors():
            yield
    except SiteError:
        raise
    except ConnectorError as error:
        report.add_error(str(error))
