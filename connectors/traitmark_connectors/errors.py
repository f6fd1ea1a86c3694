"""The connectors' errors. Their messages contain no token, name or essay text."""


class ConnectorError(Exception):
    """An operation failed. Other submissions and assignments can still be processed."""


class SiteError(ConnectorError):
    """The LMS or Traitmark is unavailable or rejects the credentials, so the sync stops."""


class TransientError(ConnectorError):
    """A request may succeed if it is repeated. `status_code` is None if there was no response."""

    def __init__(self, message: str, status_code: int | None = None, retry_after_seconds: float = 0) -> None:
        super().__init__(message)
        self.status_code, self.retry_after_seconds = status_code, retry_after_seconds
