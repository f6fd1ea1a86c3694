"""Deciding which submissions are already stored, and under which ids the others are stored."""

from collections import defaultdict, deque
from collections.abc import Sequence

import sqlalchemy as sa

from traitmark.database import essays, uploads
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import ConflictError
from traitmark.services.submission_staging import EssayIdentity, StagedEssay


def match_repeated_uploads(
    connection: sa.Connection, tenant: str, staged_essays: Sequence[StagedEssay], *, is_batch: bool
) -> dict[int, int]:
    """Return the numbers of the essays that an earlier upload to the same assignment stored, by index.

    A stored essay matches one submission only, so two identical rows remain two essays.
    """
    uploaded = {index: essay for index, essay in enumerate(staged_essays) if essay.upload_digest}
    if not uploaded:
        return {}
    uploads.lock_uploads(connection, tenant)
    stored_numbers: defaultdict[object, deque[int]] = defaultdict(deque)
    for number, digest in uploads.list_uploaded_essays(
        connection, tenant, {e.upload_digest for e in uploaded.values()}
    ):
        stored_numbers[digest].append(number)
    if is_batch:
        assignment_ids = {essay.identity.assignment_id for essay in uploaded.values() if essay.course_id is None}
        for number, digest, file_name in uploads.list_legacy_essays(connection, tenant, assignment_ids):
            stored_numbers[digest, file_name].append(number)
    matches = {}
    for index, essay in uploaded.items():
        numbers = stored_numbers[essay.upload_digest]
        if not numbers and essay.course_id is None and essay.identity.external_id is None:
            numbers = stored_numbers[essay.identity.content_digest, essay.file_name]
        if numbers:
            matches[index] = numbers.popleft()
    return matches


def select_identities(
    connection: sa.Connection, scope: CourseScope, staged_essays: Sequence[StagedEssay]
) -> list[EssayIdentity]:
    """Return the ids under which to insert each essay, or under which a retry finds it."""
    external_ids = {essay.identity.external_id for essay in staged_essays if essay.upload_digest} | {
        legacy.external_id for essay in staged_essays if (legacy := essay.legacy_identity) and legacy != essay.identity
    }
    external_ids.discard(None)
    stored_rows = essays.find_by_external_ids(connection, scope.tenant, external_ids) if external_ids else {}

    def select_identity(essay: StagedEssay) -> EssayIdentity:
        for identity in (essay.legacy_identity, essay.identity):
            row = identity and stored_rows.get(identity.external_id)
            # If both have an upload digest, match_repeated_uploads has found that they differ.
            is_comparable = row and not (essay.upload_digest and row["upload_digest"])
            if identity and row and is_comparable and _is_same_essay(scope, row, identity, essay.course_id):
                return identity
        if essay.upload_digest and essay.identity.external_id in stored_rows:
            return essay.identity._replace(external_id=None, row_id=essay.identity.external_id)
        return essay.identity

    return list(map(select_identity, staged_essays))


def resolve_duplicate(
    scope: CourseScope, stored_row: sa.RowMapping | None, identity: EssayIdentity, course_id: str | None
) -> int:
    """Return the number of the essay that has the same external_id. Raises ConflictError if it is another essay."""
    if stored_row is None or not _is_same_essay(scope, stored_row, identity, course_id):
        raise ConflictError(
            f"The external_id {identity.external_id!r} was already used for other content. Use a unique one for each "
            "essay. In a table without an external_id column, the id column is used: to reuse ids, name an assignment."
        )
    return int(stored_row["number"])


def is_same_course(scope: CourseScope, stored_course_id: str | None, course_id: str | None) -> bool:
    """A missing course matches any, because an integration may begin to send `course_id` between two attempts."""
    return scope.includes(stored_course_id) and (None in (stored_course_id, course_id) or stored_course_id == course_id)


def _is_same_essay(scope: CourseScope, row: sa.RowMapping, identity: EssayIdentity, course_id: str | None) -> bool:
    return row["content_digest"] == identity.content_digest and is_same_course(scope, row["course_id"], course_id)
