"""Errors with a user-facing message: what was invalid, where, the value, and how to fix it."""


class TraitmarkError(Exception):
    """The command line prints these without a traceback, and the API converts them to problem responses."""


class InputError(TraitmarkError):
    """An invalid file, option or field."""


class NotFoundError(TraitmarkError):
    """The resource does not exist, or belongs to another tenant."""


class ConflictError(TraitmarkError):
    """The request conflicts with the stored state."""


class CheckpointError(TraitmarkError):
    """A checkpoint is incomplete, corrupt, in a newer format, or not servable."""


class StoreUnavailableError(CheckpointError):
    """The object store is unreachable or overloaded: the operation is valid and can be retried."""


class TooLargeError(InputError):
    """The input exceeds a size limit, which the message names."""


class ForbiddenError(TraitmarkError):
    """The API key is valid but lacks the required permission."""


class BusyError(TraitmarkError):
    """A rate or backlog limit is exceeded. The same request can be retried later."""
