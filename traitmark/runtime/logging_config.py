"""JSON Lines logging that excludes essay text and API keys."""

import json
import logging
import traceback
from datetime import UTC, datetime

from traitmark.domain.errors import TraitmarkError

_EXTRA_FIELDS = ("request_id", "tenant", "essay_ids", "batch_id", "run_id", "model_version", "status", "ms")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: getattr(record, name) for name in _EXTRA_FIELDS if hasattr(record, name)},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # A library's message may quote its input, so only a TraitmarkError message is logged.
            entry["error"] = (
                f"{type(error).__name__}: {error}" if isinstance(error, TraitmarkError) else type(error).__name__
            )
            entry["trace"] = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
        return json.dumps(entry)


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for package in ("traitmark", "traitmark_api", "traitmark_worker", "traitmark_training"):
        logging.getLogger(package).setLevel(level.upper())
