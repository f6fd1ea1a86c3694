"""Text that was extracted from a submission, with the parts that are not the essay."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExcludedPart:
    """A part of a submission that is not scored. docs/documents.md lists the values of `type`."""

    type: str
    text: str


@dataclass(frozen=True)
class ExtractedText:
    """A format reader returns raw `text`, one paragraph per line. `extract_essay` returns canonical `text`."""

    text: str
    excluded: tuple[ExcludedPart, ...] = ()
    # Keys of `FLAG_DESCRIPTIONS` that cannot be computed from the canonical text.
    flags: tuple[str, ...] = ()
    # Lines of `text` that are styled as headings. They are excluded last, because one can mark a list of references.
    headings: tuple[str, ...] = ()
