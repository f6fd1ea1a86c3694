"""The functions that run in the worker's child processes. This module imports no database or model library."""

import logging
import signal
from collections.abc import Sequence
from typing import NamedTuple

from traitmark.scoring.pipeline import PreparedText, prepare_document, prepare_text
lazy from traitmark.scoring.screening.flags import compute_flags

logger = logging.getLogger(__name__)


class ScreeningResult(NamedTuple):
    unscorable_reason: str | None
    flags: Sequence[str] = ()


def screen_texts(
    essay_ids: Sequence[str], texts: Sequence[str], prompts: Sequence[str | None]
) -> list[ScreeningResult | None]:
    """Validate and flag each of `texts`. The entry of a text that raises is None, and the others continue."""
    results: list[ScreeningResult | None] = []
    for essay_id, text, prompt in zip(essay_ids, texts, prompts, strict=True):
        try:
            reason = prepare_text(text).unscorable_reason
            results.append(ScreeningResult(reason, () if reason else compute_flags(text, prompt)))
        except Exception:
            logger.exception("Cannot screen the essay's text.", extra={"essay_ids": [essay_id]})
            results.append(None)
    return results


def extract_document_text(
    essay_id: str, document: bytes, file_name: str, prompt: str | None, max_cpu_seconds: float
) -> PreparedText | None:
    """Return None on an unexpected error. After `max_cpu_seconds`, SIGPROF kills this process, even in native code."""
    signal.setitimer(signal.ITIMER_PROF, max_cpu_seconds)
    try:
        return prepare_document(document, file_name, prompt)
    except MemoryError:
        return build_limit_result("too much memory")
    except Exception:
        logger.exception("Cannot extract the document's text.", extra={"essay_ids": [essay_id]})
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def build_limit_result(exceeded_limit: str) -> PreparedText:
    reason = f"Reading the file takes {exceeded_limit}. Save the essay's text alone in a new file, and submit that."
    return PreparedText(unscorable_reason=reason, extraction_failed=True)
