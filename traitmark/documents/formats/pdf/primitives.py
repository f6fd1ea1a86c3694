"""The geometry that the PDF reader's stages exchange.

Coordinates are in points from the top left corner, with the page rotated so that its text is upright.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from traitmark.domain.extraction import ExcludedPart


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str
    # The width of the glyph's outline, and its height above the baseline.
    outline_width: float
    ascent: float
    after_generated_space: bool
    # The `ExcludedPart.type` of a glyph that occupies its position in the line but is not part of the essay.
    exclusion: str | None = None

    @property
    def width_ems(self) -> float:
        return (self.right - self.left) / self.size


type Word = list[Glyph]


@dataclass(frozen=True, eq=False)
class Page:
    number: int
    width: float
    height: float
    glyphs: list[Glyph]
    # The images and drop caps that text may wrap around.
    figures: list[Box]
    has_writing_in_image: bool


@dataclass(frozen=True, eq=False)
class Line:
    page: Page
    words: list[Word]
    has_trailing_space: bool
    starts_list_item: bool = False

    @cached_property
    def text(self) -> str:
        # White characters are displayed as a space. A deletion may be part of a word.
        words = (
            "".join(" " * (glyph.exclusion == "hidden_text") if glyph.exclusion else glyph.text for glyph in word)
            for word in self.words
        )
        return " ".join(" ".join(words).split())

    @cached_property
    def _reference_glyph(self) -> Glyph:
        longest_word = max(self.words, key=lambda word: (not word[0].exclusion, len(word)))
        return longest_word[len(longest_word) // 2]

    @property
    def left(self) -> float:
        return self.words[0][0].left

    @property
    def right(self) -> float:
        return self.words[-1][-1].right

    @property
    def baseline(self) -> float:
        return self._reference_glyph.baseline

    @property
    def size(self) -> float:
        return self._reference_glyph.size

    @property
    def first_word_width(self) -> float:
        return self.words[0][-1].right - self.left

    def is_beside(self, figure: Box) -> bool:
        """Editors pad a figure, so text also wraps in the line above and the line below it."""
        return figure.top - 1.5 * self.size < self.baseline < figure.bottom + 2 * self.size


def join_glyphs(glyphs: Iterable[Glyph]) -> str:
    return "".join(glyph.text for glyph in glyphs)


def compute_body_size(lines: list[Line]) -> float:
    """Return the font size of the most characters."""
    character_counts: Counter[float] = Counter()
    for line in lines:
        character_counts[round(line.size, 1)] += len(line.text)
    return max(character_counts, key=character_counts.__getitem__, default=0.0)


def collect_excluded_glyphs(lines: list[Line]) -> list[ExcludedPart]:
    characters = (
        (glyph.exclusion, " " * (index == 0) + glyph.text)
        for line in lines
        for word in line.words
        for index, glyph in enumerate(word)
    )
    return [
        ExcludedPart(exclusion, "".join(text for _, text in run).strip())
        for exclusion, run in groupby(characters, key=lambda character: character[0])
        if exclusion
    ]
