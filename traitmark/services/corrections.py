"""A teacher's correction: a new revision that overrides the model's scores and keeps a copy of them."""

import sqlalchemy as sa

from traitmark.database import audit
from traitmark.database.connection import Database
from traitmark.database.essay_views import list_revisions
from traitmark.database.jobs import delete_job
from traitmark.database.results import ScoringResult, insert_results, repeat_current_results
from traitmark.database.tenants import lock_tenant
from traitmark.domain.errors import ConflictError, InputError
from traitmark.domain.rubric import TRAITS
from traitmark.services.essays import build_essay, require_essay_row
from traitmark.services.grades import get_teacher_levels, merge_teacher_levels, store_teacher_levels
from traitmark.services.rescoring import enqueue_missed_rescore
from traitmark_client.schemas import Correction, Essay, Scores


def correct_essay(database: Database, tenant: str, actor: str, essay_id: str, correction: Correction) -> Essay:
    with database.write() as connection:
        lock_tenant(connection, tenant)
        row = require_essay_row(connection, tenant, essay_id)
        essay = build_essay(row)
        if not essay.revision:
            raise ConflictError("The essay has no result to correct yet.")
        if correction.model_fields_set - {"revision"} == {"criteria"}:
            return _fill_criteria(connection, tenant, actor, row, correction)
        comment = essay.comment
        if "comment" in correction.model_fields_set:
            comment = (correction.comment or "").strip() or None
        scores = _merge_scores(essay, correction, has_comment=comment is not None)
        levels = merge_teacher_levels(row, correction.criteria, has_scores=scores is not None)
        current_values = (_list_scores(essay.scores), essay.comment, get_teacher_levels(row))
        # Before the revision check, so that retrying a request is idempotent.
        if essay.corrected_by is not None and (scores, comment, levels) == current_values:
            return essay
        _require_revision(essay, correction.revision)
        store_teacher_levels(connection, row, actor, levels)
        if scores:
            delete_job(connection, row["number"])  # a pending or in-flight rescore must not override the correction
        result = ScoringResult(
            row["number"],
            "scored" if scores else essay.status,
            scores,
            essay.model_version,
            reason=None if scores else essay.reason,
            flags=essay.flags,
            corrected_by=actor,
            model_scores=_list_scores(essay.model_scores),
            comment=comment,
        )
        return _store_revision(connection, tenant, actor, "correct", essay, result)


def withdraw_correction(
    database: Database, tenant: str, actor: str, essay_id: str, expected_revision: int | None
) -> Essay:
    """Repeat the last result that is not a correction, as a new revision."""
    with database.write() as connection:
        lock_tenant(connection, tenant)
        current_row = require_essay_row(connection, tenant, essay_id)
        essay = build_essay(current_row)
        if essay.withdrawn_by is not None:
            return essay  # a retry
        if essay.corrected_by is None and not get_teacher_levels(current_row):
            raise ConflictError("The essay has no correction to withdraw.")
        _require_revision(essay, expected_revision)
        store_teacher_levels(connection, current_row, actor, {})
        row = [row for row in list_revisions(connection, tenant, essay_id) if row["corrected_by"] is None][-1]
        result = ScoringResult(
            row["number"],
            row["status"],
            [row[trait] for trait in TRAITS] if row["status"] == "scored" else None,
            row["model_version"],
            reason=row["reason"],
            flags=row["flags"] or (),
            margins=row["margins"],
            withdrawn_by=actor,
        )
        essay = _store_revision(connection, tenant, actor, "withdraw correction", essay, result)
        enqueue_missed_rescore(connection, tenant, row["number"])
        return essay


def _fill_criteria(
    connection: sa.Connection, tenant: str, actor: str, row: sa.RowMapping, correction: Correction
) -> Essay:
    """Judging content says nothing about the traits, so the model's scores must not become a teacher's labels."""
    essay = build_essay(row)
    levels = merge_teacher_levels(row, correction.criteria, has_scores=essay.scores is not None)
    if levels == get_teacher_levels(row):
        return essay
    _require_revision(essay, correction.revision)
    store_teacher_levels(connection, row, actor, levels)
    repeat_current_results(connection, tenant, [row["number"]])
    audit.insert_entry(connection, tenant, actor, "fill criteria", f"essay {essay.id}, revision {essay.revision + 1}")
    return build_essay(require_essay_row(connection, tenant, essay.id))


def _merge_scores(essay: Essay, correction: Correction, *, has_comment: bool) -> list[float] | None:
    """Return None for a comment on an essay that has no scores."""
    scores = (essay.scores.model_dump() if essay.scores else {}) | correction.scores.model_dump(exclude_none=True)
    if not scores and has_comment:
        return None
    if missing_traits := [trait for trait in TRAITS if trait not in scores]:
        raise InputError(f"scores: the essay has no current scores, so {', '.join(missing_traits)} must be set too.")
    return [scores[trait] for trait in TRAITS]


def _list_scores(scores: Scores | None) -> list[float] | None:
    return None if scores is None else [getattr(scores, trait) for trait in TRAITS]


def _require_revision(essay: Essay, expected_revision: int | None) -> None:
    if expected_revision not in (None, essay.revision):
        raise ConflictError(
            f"revision={expected_revision} does not match the current revision {essay.revision}. "
            "Fetch the essay and retry."
        )


def _store_revision(
    connection: sa.Connection, tenant: str, actor: str, action: str, essay: Essay, result: ScoringResult
) -> Essay:
    insert_results(connection, tenant, [result])
    audit.insert_entry(connection, tenant, actor, action, f"essay {essay.id}, revision {essay.revision + 1}")
    return build_essay(require_essay_row(connection, tenant, essay.id))
