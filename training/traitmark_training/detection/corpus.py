"""Reading the FCE and Write & Improve corpora, whose essays come with annotators' corrections."""

import gzip
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from pydantic import BaseModel, ValidationError

from traitmark.documents.canonical import canonicalize_text
from traitmark.domain.errors import InputError
from traitmark.scoring.feedback.edit_tags import WORD_PATTERN

# The first matching pattern gives the category of a Cambridge Learner Corpus error code (Nicholls, 2003).
_CATEGORY_PATTERNS = {
    "spelling": "S.?",
    "punctuation": ".P",
    "article": ".+D",
    "preposition": ".T",
    "verb form": "[TFI]V",
    "plural": "(AG|F|I|C)N",
    "agreement": "AG.?",
    "word order": "W",
    "missing word": "M.?",
    "extra word": "U.?",
    "word choice": ".+",
}


class _Record(BaseModel):
    text: str
    # For each annotator: an id, and edits as start, end, correction and, in FCE, an error code.
    edits: list[tuple[int, list[tuple[int, int, str | None] | tuple[int, int, str | None, str]]]]


@dataclass(frozen=True)
class Edit:
    """Replaces the words from index `start` up to `end`. `correction` is None for an error left uncorrected."""

    start: int
    end: int
    correction: str | None
    category: str | None


@dataclass(frozen=True)
class AnnotatedEssay:
    words: list[str]
    # The canonical whitespace before each word.
    separators: list[str]
    edits: list[Edit]

    @property
    def text(self) -> str:
        return "".join(separator + word for separator, word in zip(self.separators, self.words, strict=True))

    @property
    def word_spans(self) -> list[tuple[int, int]]:
        ends = accumulate(len(separator + word) for separator, word in zip(self.separators, self.words, strict=True))
        return [(end - len(word), end) for word, end in zip(self.words, ends, strict=True)]


def read_annotated_essays(path: Path) -> list[AnnotatedEssay]:
    """Read JSON Lines, gzipped if `path` ends in .gz."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        lines = [(line_number, line) for line_number, line in enumerate(file, 1) if line.strip()]
    essays = []
    for line_number, line in lines:
        try:
            essays.append(_parse_record(_Record.model_validate_json(line)))
        except ValidationError as error:
            first_error = error.errors()[0]
            location = ".".join(map(str, first_error["loc"][:1])) or "JSON"
            raise InputError(f"{path}, line {line_number}, {location}: {first_error['msg']}.") from None
    if not (essays := [essay for essay in essays if essay.words]):
        raise InputError(f"{path} has no essays.")
    return essays


def _parse_record(record: _Record) -> AnnotatedEssay:
    text = _canonicalize_characters(record.text)
    matches = list(WORD_PATTERN.finditer(text))
    starts, ends = [match.start() for match in matches], [match.end() for match in matches]
    gaps = [text[end:start] for end, start in zip(starts[:1] + ends, starts, strict=False)]
    edits = []
    for start, end, correction, *code in record.edits[0][1] if record.edits else ():
        first = bisect_right(ends, start)
        last = max(first, bisect_left(starts, end))
        if correction is not None:
            # An edit inside a word is widened to the whole word.
            prefix, suffix = (text[starts[first] : start], text[end : ends[last - 1]]) if last > first else ("", "")
            correction = prefix + _canonicalize_characters(correction) + suffix
        edits.append(Edit(first, last, correction, _find_category(code[0]) if code else None))
    separators = ["\n\n" if "\n" in gap else " " if gap else "" for gap in gaps]
    return AnnotatedEssay([match[0] for match in matches], separators, sorted(edits, key=lambda edit: edit.start))


def _canonicalize_characters(text: str) -> str:
    """Canonicalize each character that stays one character, so that offsets hold."""
    return re.sub(
        r"[^\x00-\x7f]", lambda match: plain if len(plain := canonicalize_text(match[0])) == 1 else match[0], text
    )


def _find_category(error_code: str) -> str | None:
    return next((name for name, pattern in _CATEGORY_PATTERNS.items() if re.fullmatch(pattern, error_code)), None)
