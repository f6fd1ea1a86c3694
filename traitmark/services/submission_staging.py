"""Reading submissions one at a time, before their transaction: hashing, compressing and spooling their contents."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from traitmark.database.essays import build_text_columns
from traitmark.database.jobs import estimate_tokens
from traitmark.database.schema.compressed_binary import compress_binary
from traitmark.domain.course_scope import CourseScope
from traitmark.domain.errors import TooLargeError
from traitmark.domain.extraction import ExcludedPart
from traitmark.domain.limits import MAX_STORED_BATCH_BYTES
from traitmark.domain.students import resolve_student_id
from traitmark.services.spool import Spool
from traitmark_client.schemas import EssayMetadata


class EssaySubmission(NamedTuple):
    """An essay as canonical `text`, as a `document` for a worker to extract, or as the `reason` it is unscorable."""

    metadata: EssayMetadata
    text: str | None = None
    document: bytes | None = None
    file_name: str | None = None
    reason: str | None = None
    excluded: tuple[ExcludedPart, ...] = ()
    # Every result of the model repeats these.
    flags: tuple[str, ...] = ()
    # The canonical form of all the posted text, if `text` was extracted from it.
    posted_text: str | None = None
    # A table row's ids as typed, if they differ from those in `metadata`. Release 0.1.0 stored these.
    typed_metadata: EssayMetadata | None = None
    # Whether `metadata.external_id` is a table's row id, rather than an idempotency key that the caller chose.
    has_row_id: bool = False


class EssayIdentity(NamedTuple):
    """The columns of `essays` that a resubmission must match."""

    external_id: str | None
    student_id: str | None
    assignment_id: str | None
    content_digest: str
    row_id: str | None = None


class StagedEssay(NamedTuple):
    identity: EssayIdentity
    # With the ids that release 0.1.0 read from the same upload. None if it skipped this file.
    legacy_identity: EssayIdentity | None
    model_version: str | None
    file_name: str | None
    reason: str | None
    token_count: int
    has_document: bool
    course_id: str | None
    student_name: str | None
    submitted_at: float | None
    upload_digest: str | None
    rubric: str | None


@dataclass(frozen=True)
class StagedSubmissions:
    essays: list[StagedEssay]
    # For each of `essays`, its index and its row of `contents`.
    contents: Spool


@contextmanager
def stage_submissions(
    scope: CourseScope, submissions: Iterable[EssaySubmission], stored_student_ids: Mapping[str | None, str | None]
) -> Iterator[StagedSubmissions]:
    """`stored_student_ids` has the student ids by file name of the batch that is being resubmitted, if there is one."""
    with Spool() as contents:
        essays = []
        for index, posted_submission in enumerate(submissions):
            submission = _assign_course(scope, posted_submission)
            metadata, text, document = submission.metadata, submission.text, submission.document
            row = build_text_columns(text, submission.excluded, submission.flags)
            row["prompt"], row["document"] = metadata.prompt, None if document is None else compress_binary(document)
            contents.append((index, row))
            if contents.byte_count > MAX_STORED_BATCH_BYTES:
                raise TooLargeError(f"A batch's essays are limited to {MAX_STORED_BATCH_BYTES:,} bytes. Split it.")
            identity = _compute_identity(submission, metadata)
            legacy_metadata = _get_legacy_metadata(submission, stored_student_ids)
            legacy_identity = None if legacy_metadata is None else identity
            if legacy_metadata is not None and legacy_metadata is not metadata:
                legacy_identity = _compute_identity(submission, legacy_metadata)
            token_count = estimate_tokens(None if text is None else len(text))
            essays.append(
                StagedEssay(
                    identity,
                    legacy_identity,
                    metadata.model_version,
                    submission.file_name,
                    submission.reason,
                    token_count,
                    document is not None,
                    metadata.course_id,
                    metadata.student_name,
                    metadata.submitted_at.timestamp() if metadata.submitted_at else None,
                    _compute_upload_digest(submission, identity.student_id),
                    metadata.rubric,
                )
            )
        yield StagedSubmissions(essays, contents)


def compute_batch_digest(identities: Iterable[EssayIdentity]) -> str:
    members_json = json.dumps([(identity.external_id, identity.content_digest) for identity in identities])
    return hashlib.sha256(members_json.encode()).hexdigest()


def _assign_course(scope: CourseScope, submission: EssaySubmission) -> EssaySubmission:
    course_id = scope.resolve_course_id(submission.metadata.course_id)
    if course_id == submission.metadata.course_id:
        return submission
    return submission._replace(metadata=submission.metadata.model_copy(update={"course_id": course_id}))


def _compute_identity(submission: EssaySubmission, metadata: EssayMetadata) -> EssayIdentity:
    """The digest is stored, and compared on resubmission: the hashed bytes must not change between releases."""
    digest = _hash_content(
        submission, [metadata.student_id, metadata.assignment_id, metadata.prompt, metadata.model_version]
    )
    student_id = resolve_student_id(
        metadata.student_id, metadata.student_email, metadata.student_name, metadata.course_id
    )
    return EssayIdentity(metadata.external_id, student_id, metadata.assignment_id, digest)


def _compute_upload_digest(submission: EssaySubmission, student_id: str | None) -> str | None:
    """Return None unless the essay is from a file, has an assignment, and has no idempotency key of its own.

    The prompt is omitted, because a teacher who uploads a class again need not type it again.
    """
    metadata = submission.metadata
    if not (submission.file_name and metadata.assignment_id) or (metadata.external_id and not submission.has_row_id):
        return None
    # Without a student, only its path tells a document from a classmate's copy of it.
    is_anonymous = student_id is None or submission.document is None
    path = submission.file_name if is_anonymous and submission.text is None else None
    return _hash_content(
        submission,
        [metadata.course_id, metadata.assignment_id, student_id, metadata.external_id, path, metadata.model_version],
    )


def _hash_content(submission: EssaySubmission, fields: list[str | None]) -> str:
    text = submission.text if submission.posted_text is None else submission.posted_text
    digest = hashlib.sha256(json.dumps([*fields, text]).encode())
    digest.update(submission.document or b"")
    return digest.hexdigest()[:32]


def _get_legacy_metadata(
    submission: EssaySubmission, stored_student_ids: Mapping[str | None, str | None]
) -> EssayMetadata | None:
    file_name = submission.file_name
    if submission.text is not None or not file_name:
        return submission.typed_metadata or submission.metadata
    if file_name in stored_student_ids:
        return submission.metadata.model_copy(update={"student_id": stored_student_ids[file_name]})
    # Release 0.1.0 skipped every name that starts with a dot.
    return None if "/." in f"/{file_name}" else submission.metadata
