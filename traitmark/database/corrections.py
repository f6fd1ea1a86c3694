"""Teachers' corrections, read as training labels."""

import math
from collections.abc import Sequence

import sqlalchemy as sa

from traitmark.database.schema import CURRENT_RESULT_JOIN, contents, essays, results
from traitmark.domain.essay import LabeledEssay
from traitmark.domain.rubric import TRAITS, round_to_level


def list_corrected_essays(connection: sa.Connection, tenant: str, limit: int) -> list[LabeledEssay]:
    """Return the newest essays whose current result is a correction."""
    query = (
        sa.select(contents.c.text, essays.c.student_id, results.c.model_scores, *results.c[TRAITS])
        .select_from(essays.join(results, CURRENT_RESULT_JOIN).join(contents))
        .where(essays.c.tenant == tenant, results.c.corrected_by.is_not(None), results.c.status == "scored")
        .order_by(essays.c.number.desc())
        .limit(limit)
    )
    return [
        LabeledEssay(text or "", _derive_labels(scores, model_scores), student_id)
        for text, student_id, model_scores, *scores in connection.execute(query)
    ]


def _derive_labels(scores: Sequence[float], model_scores: Sequence[float] | None) -> tuple[float, ...]:
    """Return the teacher's score of each trait, or NaN. As a label, the model's own output would have zero error."""
    if model_scores is None:
        return tuple(scores)
    if list(scores) == list(model_scores):
        # A confirmation of all traits, at the precision of the rubric.
        return tuple(round_to_level(score) for score in scores)
    return tuple(
        math.nan if score == model_score else score for score, model_score in zip(scores, model_scores, strict=True)
    )
