"""Teacher review: rubric descriptions, sentence effects and score corrections."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from traitmark.domain.descriptions import FLAG_DESCRIPTIONS, TRAIT_DESCRIPTIONS
from traitmark.scoring.feedback.categories import CATEGORY_DESCRIPTIONS
from traitmark.services import corrections
from traitmark_api.auth import AuthenticatedKey, ScopedKey, TeacherKey
from traitmark_api.dependencies import AppStateDependency
from traitmark_api.long_polling import WaitTimeout
from traitmark_client.schemas import Correction, Essay, Explanation, Name, Rubric, TraitDescription

router = APIRouter(tags=["Review"])


@router.get("/v1/rubric")
def get_rubric(key: ScopedKey) -> Rubric:
    """Describe each trait's levels, each flag and each error category."""
    traits = {
        trait: TraitDescription(about=summary, levels={str(level): text for level, text in enumerate(level_texts, 1)})
        for trait, (summary, *level_texts) in TRAIT_DESCRIPTIONS.items()
    }
    categories = {category: description.advice for category, description in CATEGORY_DESCRIPTIONS.items()}
    return Rubric(traits=traits, flags=FLAG_DESCRIPTIONS, categories=categories)


@router.get("/v1/essays/{id}/sentences", responses={202: {"model": Explanation}})
async def get_sentences(
    id: Name, response: Response, state: AppStateDependency, key: AuthenticatedKey, timeout_seconds: WaitTimeout
) -> Explanation:
    """Return each sentence's effect on the model's scores.

    The first request queues the computation. The status is 202 until a worker has completed it.
    """
    explanation = await state.result_poller.wait_for_explanation(key.tenant, id, timeout_seconds)
    if explanation.sentences is None:
        response.status_code, response.headers["Retry-After"] = 202, "1"
    return explanation


@router.put("/v1/essays/{id}/correction")
def correct_essay(id: Name, correction: Correction, state: AppStateDependency, key: TeacherKey) -> Essay:
    """Store a teacher's scores and comment as a new revision. Omitting `scores` confirms the current scores."""
    return corrections.correct_essay(state.database, key.tenant, key.id, id, correction)


@router.delete("/v1/essays/{id}/correction")
def withdraw_correction(
    id: Name,
    state: AppStateDependency,
    key: TeacherKey,
    revision: Annotated[int | None, Query(description="The expected current revision. A mismatch returns 409.")] = None,
) -> Essay:
    """Restore the model's last result, as a new revision."""
    essay = corrections.withdraw_correction(state.database, key.tenant, key.id, id, revision)
    state.scoring_notifier.notify()
    return essay
