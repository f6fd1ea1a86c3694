"""The error categories of a report's essays, and queueing the feedback that is missing."""

from collections.abc import Sequence

import sqlalchemy as sa

from traitmark.checkpoints.detector import find_detector_directory
from traitmark.database.connection import Database
from traitmark.scoring.feedback.edit_tags import CATEGORIES
from traitmark.services.feedback import queue_feedback
from traitmark.settings import Settings
from traitmark_client.report_schemas import CategoryCount, FeedbackCoverage


def queue_missing_feedback(
    database: Database, settings: Settings, tenant: str, scored_rows: Sequence[sa.RowMapping]
) -> FeedbackCoverage:
    counted_count = sum(row["word_count"] is not None for row in scored_rows)
    if find_detector_directory(settings) is None:
        return FeedbackCoverage(available=False, counted=counted_count, pending=0)
    missing_ids = [row["essay_id"] for row in scored_rows if not row["has_feedback_request"]]
    queue_feedback(database, settings, tenant, missing_ids)
    pending_count = sum(row["word_count"] is None and not row["has_feedback_failed"] for row in scored_rows)
    return FeedbackCoverage(available=True, counted=counted_count, pending=pending_count)


def count_categories(scored_rows: Sequence[sa.RowMapping]) -> list[CategoryCount]:
    """Return the categories that occur, the commonest first."""
    rows = [row for row in scored_rows if row["word_count"]]
    word_count = sum(row["word_count"] for row in rows)
    counts = [
        CategoryCount(
            category=category,
            count=error_count,
            essay_count=sum(row[category] > 0 for row in rows),
            per_100_words=compute_error_rate(error_count, word_count),
        )
        for category in CATEGORIES
        if (error_count := sum(row[category] for row in rows))
    ]
    return sorted(counts, key=lambda item: -item.count)


def compute_error_rate(error_count: int, word_count: int) -> float:
    return round(100 * error_count / word_count, 2)


def describe_coverage(coverage: FeedbackCoverage, scored_count: int) -> list[str]:
    """Return a note if some essays have no error counts."""
    if coverage.counted == scored_count:
        return []
    if not coverage.available and not coverage.counted:
        return ["Errors are not counted, because this service has no error detector."]
    return [f"Errors have been counted in {coverage.counted} of {format_essay_count(scored_count)}."]


def format_essay_count(count: int) -> str:
    return f"{count:,} essay{'' if count == 1 else 's'}"
