"""Sentence effects: requested through the API, computed by a worker, and cached per model version."""

from traitmark.database import explanations
from traitmark.database.connection import Database
from traitmark.domain.errors import ConflictError
from traitmark.services.essays import key_by_trait, require_content, require_essay_row
from traitmark_client.schemas import Explanation, Scores, Sentence


def request_explanation(database: Database, tenant: str, essay_id: str) -> Explanation:
    """Like `get_explanation`, and enqueue a request if the effects are not stored."""
    explanation = get_explanation(database, tenant, essay_id)
    if explanation.sentences is None:
        with database.write() as connection:
            explanations.enqueue_request(connection, essay_id, explanation.model_version)
    return explanation


def get_explanation(database: Database, tenant: str, essay_id: str) -> Explanation:
    """Return the explanation of the current result. `sentences` is None until a worker has stored the effects."""
    with database.read() as connection:
        version = require_essay_row(connection, tenant, essay_id)["model_version"]
        if version is None:
            raise ConflictError("Only an essay that a model has scored has sentence effects.")
        row = explanations.find_explanation(connection, essay_id, version)
        if row is None or row["effects"] is None:
            if row is not None and row["has_failed"]:
                raise ConflictError(
                    f"Computing this essay's sentence effects failed {row['attempts']} times. "
                    "Its scores are not affected."
                )
            return Explanation(id=essay_id, model_version=version, sentences=None)
        text = require_content(connection, tenant, essay_id)["text"] or ""
    sentences = [_build_sentence(text, *fields) for fields in row["effects"]]
    return Explanation(id=essay_id, model_version=version, sentences=sentences)


def _build_sentence(text: str, start: int, end: int, effects: list[float], error_count: int | None = None) -> Sentence:
    effects_by_trait = Scores(**key_by_trait(effects))
    return Sentence(start=start, end=end, text=text[start:end], effects=effects_by_trait, error_count=error_count)
