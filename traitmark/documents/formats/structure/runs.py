"""Exclude the runs that a reader of the page would not take as the essay's words."""

import re
from collections.abc import Callable
from dataclasses import replace

from traitmark.documents.formats.structure.model import Paragraph, Run, TextStyle
from traitmark.domain.extraction import ExcludedPart

# A name, a title and a date can total this many words. With no more, the formatted text is the essay.
_MAX_FRONT_MATTER_WORDS = 40
_NOTE_MARK = re.compile(r"\s*\[?[0-9]{1,3}(, ?[0-9]{1,3})*\]?\s*")
# An exponent follows a digit or a unit, as in 10² and km².
_NOTE_ANCHOR = re.compile(r"([^\W\d]{3}|[.,;:!?)\"'\u2019\u201d])\s?\Z")


def exclude_runs(paragraphs: list[Paragraph]) -> tuple[list[ExcludedPart], bool]:
    """Remove excluded runs from `paragraphs`. Return them, and whether it is unclear which text is the essay."""
    is_ambiguous = _mark_runs(paragraphs, "hidden_text", lambda style: style.is_illegible)
    is_ambiguous |= _mark_runs(paragraphs, "deleted_text", lambda style: style.is_struck)
    parts = [part for paragraph in paragraphs for part in _remove_marked_runs(paragraph)]
    return parts, is_ambiguous


def _mark_runs(paragraphs: list[Paragraph], part_type: str, matches: Callable[[TextStyle], bool]) -> bool:
    """Mark the matching runs unless they are the essay, as when it is pasted from a dark theme.

    Return whether the matching text outweighs a substantial remainder.
    """
    word_counts = {True: 0, False: 0}
    for paragraph in paragraphs:
        runs = [(matches(run.style), run.text) for run in paragraph.runs if not run.style.excluded_as]
        for is_match in word_counts:
            word_counts[is_match] += len("".join(text for matched, text in runs if matched == is_match).split())
    is_majority = word_counts[True] > word_counts[False]
    if is_majority and word_counts[False] <= _MAX_FRONT_MATTER_WORDS:
        return word_counts[False] > _MAX_FRONT_MATTER_WORDS // 2
    for paragraph in paragraphs:
        paragraph.runs = [
            Run(run.text, replace(run.style, excluded_as=part_type))
            if matches(run.style) and not run.style.excluded_as
            else run
            for run in paragraph.runs
        ]
    return is_majority


def _remove_marked_runs(paragraph: Paragraph) -> list[ExcludedPart]:
    kept_runs: list[Run] = []
    groups: list[tuple[str, list[str]]] = []
    previous_type, has_gap, preceding_text = None, False, ""
    for run in paragraph.runs:
        if part_type := run.style.excluded_as:
            if part_type != previous_type:
                groups.append((part_type, []))
            groups[-1][1].append(run.text)
            # White text occupies space, so the words on either side of it are separate.
            has_gap |= run.style.is_illegible or (run.style.is_struck and " " in run.text)
        elif run.style.is_superscript and _NOTE_MARK.fullmatch(run.text) and _NOTE_ANCHOR.search(preceding_text):
            kept_runs.append(Run(run.text[len(run.text.rstrip()) :], run.style))
        else:
            if has_gap and preceding_text.strip() and run.text[0].isalnum():
                kept_runs.append(Run(" ", run.style))
            # Removing "word" from "a word." must not leave a space before the full stop.
            if previous_type and kept_runs and run.text[0] in ".,;:!?":
                kept_runs[-1] = Run(kept_runs[-1].text.rstrip(" "), kept_runs[-1].style)
            kept_runs.append(run)
            has_gap, preceding_text = False, (preceding_text + run.text)[-4:]
        previous_type = part_type
    paragraph.runs = kept_runs
    if kept_runs and kept_runs[0].style.is_superscript and _NOTE_MARK.fullmatch(kept_runs[0].text):
        paragraph.role = paragraph.role or "footnote"
    return [ExcludedPart(part_type, "".join(texts)) for part_type, texts in groups]
