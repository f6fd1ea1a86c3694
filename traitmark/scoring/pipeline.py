"""The scoring sequence that the worker and `traitmark score` share: extract, validate, score, flag."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from traitmark.documents.cleanup import extract_essay, read_plain_text
from traitmark.documents.formats import extract_document
from traitmark.domain.errors import InputError
from traitmark.domain.extraction import ExcludedPart, ExtractedText
from traitmark.scoring.screening.validation import get_unscorable_reason
lazy from traitmark.inference.engine import Engine
lazy from traitmark.scoring.screening.flags import compute_flags


@dataclass(frozen=True)
class PreparedText:
    """Canonical text, which may be passed to `score_texts` if `unscorable_reason` is None."""

    text: str = ""
    unscorable_reason: str | None = None
    # Distinguishes an unreadable document from a blank one: `text` is empty for both.
    extraction_failed: bool = False
    excluded: tuple[ExcludedPart, ...] = ()
    # Found during extraction. A result has these, followed by the flags of `score_texts`.
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScoredText:
    scores: list[float]
    flags: list[str]


def prepare_text(text: str) -> PreparedText:
    """Validate `text` that is already extracted, such as stored text. It is never changed."""
    return PreparedText(text, get_unscorable_reason(text))


def prepare_raw_text(raw_text: str, prompt: str | None = None) -> PreparedText:
    """Extract and validate the essay in a table cell."""
    return _prepare_source(lambda: read_plain_text(raw_text), prompt)


def prepare_document(content: bytes, file_name: str, prompt: str | None = None) -> PreparedText:
    """Extract and validate the essay in a document."""
    return _prepare_source(lambda: extract_document(content, file_name), prompt)


def _prepare_source(read_source: Callable[[], ExtractedText], prompt: str | None) -> PreparedText:
    """An extraction error becomes `unscorable_reason`, with empty text."""
    try:
        essay = extract_essay(read_source(), prompt)
    except InputError as error:
        return PreparedText(unscorable_reason=str(error), extraction_failed=True)
    return PreparedText(essay.text, get_unscorable_reason(essay.text), excluded=essay.excluded, flags=essay.flags)


def score_texts(engine: Engine, texts: Sequence[str], prompts: Sequence[str | None]) -> list[ScoredText]:
    """Score validated `texts` as one batch, and flag each against its entry in `prompts`."""
    return [
        ScoredText(scores, compute_flags(text, prompt))
        for text, prompt, scores in zip(texts, prompts, engine.score(texts).tolist(), strict=True)
    ]
