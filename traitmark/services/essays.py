"""Reading a tenant's essays."""

import math
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from traitmark.database import essay_views
from traitmark.database.connection import Database
from traitmark.database.essay_filters import EssayListFilter
from traitmark.database.essays import find_content
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import NotFoundError
from traitmark.domain.rubric import TRAITS, compute_score_range, round_to_level
from traitmark.services.cursors import decode_descending_cursor, encode_list_cursor, resolve_list_cursor
from traitmark.services.grades import build_grade
from traitmark.services.rubrics import parse_criteria
from traitmark_client.schemas import Essay, EssayText, Page

_NOT_FOUND_MESSAGE = "There is no essay with this id."


def get_essay(database: Database, tenant: str, essay_id: str) -> Essay:
    with database.read() as connection:
        return build_essay(require_essay_row(connection, tenant, essay_id))


def get_essay_text(database: Database, tenant: str, essay_id: str) -> EssayText:
    with database.read() as connection:
        return EssayText(id=essay_id, **require_content(connection, tenant, essay_id))


def list_revisions(database: Database, tenant: str, essay_id: str) -> list[Essay]:
    with database.read() as connection:
        require_essay_row(connection, tenant, essay_id)
        return [build_essay(row) for row in essay_views.list_revisions(connection, tenant, essay_id)]


def list_essays(
    database: Database, scope: CourseScope, filters: EssayListFilter, after: str, limit: int, *, is_descending: bool
) -> Page:
    resolve_cursor = decode_descending_cursor if is_descending else resolve_list_cursor
    with database.read() as connection:
        after_number = resolve_cursor(connection, scope.tenant, after)
        rows = essay_views.list_essays(connection, scope, filters, after_number, limit + 1, is_descending=is_descending)
        page_rows, empty_cursor = rows[:limit], after or ("" if is_descending else "0")
        cursor = encode_list_cursor(connection, scope.tenant, page_rows[-1]["number"]) if rows else empty_cursor
    return Page(essays=[build_essay(row) for row in page_rows], cursor=cursor, has_more=len(rows) > limit)


def list_criterion_names(database: Database, scope: CourseScope, filters: EssayListFilter) -> list[str]:
    """Return the criteria of the rubrics of all essays that match `filters`. A name may repeat."""
    with database.read() as connection:
        definitions = essay_views.list_rubric_criteria(connection, scope, filters)
    return [criterion.name for definition in definitions for criterion in parse_criteria(definition)]


def require_essay_row(connection: sa.Connection, tenant: str, essay_id: str) -> sa.RowMapping:
    if (row := essay_views.find_essay(connection, tenant, essay_id)) is None:
        raise NotFoundError(_NOT_FOUND_MESSAGE)
    return row


def require_content(connection: sa.Connection, tenant: str, essay_id: str) -> dict[str, Any]:
    if (content := find_content(connection, tenant, essay_id)) is None:
        raise NotFoundError(_NOT_FOUND_MESSAGE)
    return {**content, "excluded": content["excluded"] or []}


def build_essay(row: sa.RowMapping) -> Essay:
    """Convert a row from `essay_views` to the public schema."""
    scores = {trait: row[trait] for trait in TRAITS} if row["status"] == "scored" else None
    is_corrected = row["corrected_by"] is not None and scores is not None
    ranges = row["margins"] and map(compute_score_range, (row[trait] for trait in TRAITS), row["margins"], strict=True)
    derived_fields = {
        "scores": scores,
        "overall": scores and math.fsum(scores.values()) / len(TRAITS),
        "levels": scores and {trait: round_to_level(score) for trait, score in scores.items()},
        "ranges": ranges and key_by_trait(ranges),
        "corrected": is_corrected,
        "model_scores": (row["model_scores"] and key_by_trait(row["model_scores"])) if is_corrected else scores,
        "flags": row["flags"] or [],
        "grade": build_grade(row, scores),
    }
    return Essay.model_validate({**row, **derived_fields})


def key_by_trait[Value](values: Iterable[Value]) -> dict[str, Value]:
    return dict(zip(TRAITS, values, strict=True))
