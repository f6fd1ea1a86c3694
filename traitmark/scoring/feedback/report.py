"""The printable feedback page: one self-contained HTML document, with no script and no external resource."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import sqrt

lazy from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from traitmark.domain.descriptions import TRAIT_DESCRIPTIONS
from traitmark.domain.rubric import round_to_level
from traitmark.scoring.feedback.summary import summarize_feedback
from traitmark_client.feedback_schemas import Annotation

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'"

_MIN_FONT_POINTS, _MAX_FONT_POINTS = 8.0, 12.0
# The characters that fit beside the summary on an A4 or Letter page, at a font size of one point.
_PAGE_CAPACITY = 370_000
# The width that these take on the page, in characters.
_ANNOTATION_WIDTH, _PARAGRAPH_WIDTH, _NOTE_WIDTH = 8, 90, 45


def render_report(title: str, text: str, annotations: Sequence[Annotation], scores: Mapping[str, float]) -> str:
    """Each distinct message is one numbered note, to which its annotations refer."""
    notes = dict.fromkeys((annotation.category, annotation.message) for annotation in annotations)
    note_numbers = {note: number for number, note in enumerate(notes, 1)}
    ends = [0, *(annotation.end for annotation in annotations)]
    width = len(text) + _PARAGRAPH_WIDTH * text.count("\n\n")
    width += _ANNOTATION_WIDTH * len(annotations) + _NOTE_WIDTH * len(notes)
    levels = {trait: round_to_level(score) for trait, score in scores.items()}
    return _load_template().render(
        title=title,
        policy=CONTENT_SECURITY_POLICY,
        font_points=round(min(max(sqrt(_PAGE_CAPACITY / width), _MIN_FONT_POINTS), _MAX_FONT_POINTS), 1),
        summary=summarize_feedback(text, annotations, scores),
        traits=[(trait, level, TRAIT_DESCRIPTIONS[trait][int(level)]) for trait, level in levels.items()],
        segments=[
            (text[end : annotation.start], text[annotation.start : annotation.end], annotation)
            for end, annotation in zip(ends, annotations, strict=False)
        ],
        tail=text[ends[-1] :],
        note_numbers=note_numbers,
    )


@cache
def _load_template() -> Template:
    loader = PackageLoader("traitmark.scoring.feedback")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined).get_template("report.html")
