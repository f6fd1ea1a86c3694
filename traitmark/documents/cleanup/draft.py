"""The mutable state that the exclusion steps share."""

from collections.abc import Iterable
from dataclasses import dataclass

from traitmark.domain.extraction import ExcludedPart

_AMBIGUOUS_FLAG = "ambiguous_content"


@dataclass(slots=True)
class Draft:
    """Canonical, non-empty paragraphs that may still belong to the essay."""

    paragraphs: list[str]
    excluded: list[ExcludedPart]
    flags: list[str]

    def exclude_paragraphs(self, part_type: str, indices: Iterable[int]) -> None:
        """Move the paragraphs at `indices` to one excluded part."""
        if selected := set(indices):
            self.excluded.append(ExcludedPart(part_type, "\n\n".join(self.paragraphs[i] for i in sorted(selected))))
            self.paragraphs = [paragraph for index, paragraph in enumerate(self.paragraphs) if index not in selected]

    def exclude_span(self, part_type: str, index: int, start: int, end: int) -> None:
        """Exclude characters `start` to `end` of paragraph `index`. Some of the paragraph must remain."""
        paragraph = self.paragraphs[index]
        self.excluded.append(ExcludedPart(part_type, paragraph[start:end].strip()))
        self.paragraphs[index] = f"{paragraph[:start].rstrip()} {paragraph[end:].lstrip()}".strip()

    def flag_ambiguous(self) -> None:
        if _AMBIGUOUS_FLAG not in self.flags:
            self.flags.append(_AMBIGUOUS_FLAG)
