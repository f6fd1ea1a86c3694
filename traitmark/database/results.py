"""Results. Each has its essay's next revision and its tenant's next position in the feed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

import sqlalchemy as sa

from traitmark.database.bulk_insert import insert_rows
from traitmark.database.connection import Now
from traitmark.database.integer_lists import match_any
from traitmark.database.schema import CURRENT_RESULT_JOIN, essays, outbox, results, similar_pairs, tenants
from traitmark.domain.descriptions import SIMILARITY_FLAG
from traitmark.domain.extraction import ExtractedText
from traitmark.domain.rubric import TRAITS
from traitmark_client.schemas import FINISHED_STATUSES, EssayStatus


@dataclass(frozen=True)
class ScoringResult:
    essay_number: int
    status: EssayStatus
    scores: Sequence[float] | None = None
    model_version: str | None = None
    reason: str | None = None
    # Replaces the uploaded document that it was extracted from.
    extracted: ExtractedText | None = None
    flags: Sequence[str] = ()
    margins: Sequence[float] | None = None
    corrected_by: str | None = None
    model_scores: Sequence[float] | None = None
    comment: str | None = None
    withdrawn_by: str | None = None

    @property
    def needs_review(self) -> bool:
        return (bool(self.flags) or self.status != "scored") and self.corrected_by is None


_COPIED_FIELDS = (
    "status",
    "model_version",
    "reason",
    "flags",
    "margins",
    "corrected_by",
    "model_scores",
    "comment",
    "withdrawn_by",
)
LAST_POSITION = tenants.c.scored + tenants.c.unscorable + tenants.c.failed

_INCREMENT_COUNTERS = (
    tenants.update()
    .where(tenants.c.name == sa.bindparam("tenant"))
    .values({status: tenants.c[status] + sa.bindparam(f"{status}_increment") for status in FINISHED_STATUSES})
    .returning(LAST_POSITION, tenants.c.webhook_url)
)
_INCREMENT_REVISIONS = (
    essays.update()
    .where(match_any(essays.c.number, "essay_numbers"))
    .values(
        status=sa.bindparam("new_status"),
        needs_review=sa.bindparam("new_needs_review"),
        revision=essays.c.revision + 1,
        failed_rescore_version=None,
    )
    .returning(essays.c.number, essays.c.revision)
)
_SELECT_LAST_POSITION = sa.select(LAST_POSITION).where(tenants.c.name == sa.bindparam("tenant"))
_SELECT_CURRENT = (
    sa.select(results, essays.c.failed_rescore_version)
    .select_from(essays.join(results, CURRENT_RESULT_JOIN))
    .where(match_any(essays.c.number, "essay_numbers"))
    .order_by(essays.c.number)
)
_SELECT_PAIRED = sa.select(similar_pairs.c.essay).where(match_any(similar_pairs.c.essay, "essay_numbers")).distinct()
_SELECT_FINISHED_SINCE = (
    sa.select(results.c.position, essays.c.id)
    .join(essays)
    .where(results.c.tenant == sa.bindparam("tenant"), results.c.position > sa.bindparam("after_position"))
)


def insert_results(connection: sa.Connection, tenant: str, scoring_results: Sequence[ScoringResult]) -> None:
    """Append to the tenant's feed, and to the outbox if the tenant has a webhook."""
    if not scoring_results:
        return
    scoring_results = _apply_similarity_flag(connection, scoring_results)
    status_counts = Counter(result.status for result in scoring_results)
    increments = {f"{status}_increment": status_counts[status] for status in FINISHED_STATUSES}
    revisions = _increment_revisions(connection, scoring_results)
    row_keys = [
        {"essay": result.essay_number, "revision": revisions[result.essay_number], "tenant": tenant}
        for result in scoring_results
    ]
    rows = [
        row_key
        | {field: getattr(result, field) for field in _COPIED_FIELDS}
        | dict(zip_longest(TRAITS, result.scores or ()))
        for row_key, result in zip(row_keys, scoring_results, strict=True)
    ]
    # This locks the tenant's row until the commit, so positions become visible in order and a cursor skips none.
    # Everything that does not need a position is done before it.
    last_position, webhook_url = connection.execute(_INCREMENT_COUNTERS, {"tenant": tenant, **increments}).one()
    for position, row in enumerate(rows, last_position - len(rows) + 1):
        row["position"] = position
    insert_rows(connection, results, rows)
    if webhook_url:
        insert_rows(connection, outbox, row_keys)


def repeat_current_results(connection: sa.Connection, tenant: str, essay_numbers: Collection[int]) -> None:
    """Store each essay's current result as a new revision, so that the feed and the webhook report the essay again.

    The caller holds `lock_tenant`.
    """
    rows = connection.execute(_SELECT_CURRENT, {"essay_numbers": essay_numbers}).mappings().all()
    copies = [
        ScoringResult(
            row["essay"],
            scores=[row[trait] for trait in TRAITS] if row["status"] == "scored" else None,
            flags=row["flags"] or (),
            **{field: row[field] for field in _COPIED_FIELDS if field not in ("flags", "withdrawn_by")},
        )
        for row in rows
    ]
    insert_results(connection, tenant, copies)
    # A new result clears this column, but a copy does not replace the rescore that failed.
    for row in rows:
        if version := row["failed_rescore_version"]:
            connection.execute(essays.update().filter_by(number=row["essay"]).values(failed_rescore_version=version))


def sync_similarity_flags(connection: sa.Connection, tenant: str, essay_numbers: Collection[int]) -> list[int]:
    """Add a revision to each of `essay_numbers` whose flags disagree with `similar_pairs`, and return those."""
    parameters = {"essay_numbers": essay_numbers}
    paired_numbers = set(connection.scalars(_SELECT_PAIRED, parameters))
    stale_numbers = [
        row.essay
        for row in connection.execute(_SELECT_CURRENT, parameters)
        if (SIMILARITY_FLAG in (row.flags or ())) != (row.essay in paired_numbers)
    ]
    repeat_current_results(connection, tenant, stale_numbers)
    return stale_numbers


def get_last_position(connection: sa.Connection, tenant: str) -> int:
    return int(connection.execute(_SELECT_LAST_POSITION, {"tenant": tenant}).scalar_one())


def get_finished_since(connection: sa.Connection, tenant: str, after_position: int) -> dict[str, int]:
    """Return the feed positions of the results after `after_position`, by essay id."""
    rows = connection.execute(_SELECT_FINISHED_SINCE, {"tenant": tenant, "after_position": after_position})
    return {essay_id: position for position, essay_id in rows}


def count_recent_results(connection: sa.Connection, max_age_seconds: float) -> int:
    query = sa.select(sa.func.count()).where(results.c.created_at > Now() - max_age_seconds)
    return connection.execute(query).scalar_one()


def list_recent_scores(connection: sa.Connection, limit: int) -> Sequence[sa.RowMapping]:
    """Return the scores and latency (`seconds`) of the scored first revisions among the newest `limit` results."""
    newest = results.select().order_by(results.c.created_at.desc()).limit(limit).subquery()
    query = (
        sa.select(*newest.c[TRAITS], (newest.c.created_at - essays.c.created_at).label("seconds"))
        .join(essays, essays.c.number == newest.c.essay)
        .where(newest.c.status == "scored", newest.c.revision == 1)
    )
    return connection.execute(query).mappings().all()


def _apply_similarity_flag(connection: sa.Connection, scoring_results: Sequence[ScoringResult]) -> list[ScoringResult]:
    """Set the flag from `similar_pairs`, which may have changed since a result was computed or first stored."""
    parameters = {"essay_numbers": [result.essay_number for result in scoring_results]}
    paired_numbers = set(connection.scalars(_SELECT_PAIRED, parameters))
    updated_results = list(scoring_results)
    for index, result in enumerate(scoring_results):
        is_paired = result.essay_number in paired_numbers
        if is_paired != (SIMILARITY_FLAG in (result.flags or ())):
            flags = [flag for flag in result.flags or () if flag != SIMILARITY_FLAG]
            updated_results[index] = replace(result, flags=[*flags, SIMILARITY_FLAG] if is_paired else flags)
    return updated_results


def _increment_revisions(connection: sa.Connection, scoring_results: Sequence[ScoringResult]) -> dict[int, int]:
    """Update the essays with one statement per (status, needs_review), and return the new revisions by number."""
    groups: defaultdict[tuple[str, bool], list[int]] = defaultdict(list)
    for result in scoring_results:
        groups[result.status, result.needs_review].append(result.essay_number)
    revisions: dict[int, int] = {}
    for (status, needs_review), essay_numbers in groups.items():
        parameters = {"essay_numbers": essay_numbers, "new_status": status, "new_needs_review": needs_review}
        revisions |= {number: revision for number, revision in connection.execute(_INCREMENT_REVISIONS, parameters)}
    return revisions
