"""Writing one draft safely: read the entry, decide, write, and read it back."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from traitmark_client import ApiError
from traitmark_connectors.connection import Connection
from traitmark_connectors.drafts import RESULT_TIMEOUT_SECONDS, build_draft, build_note
from traitmark_connectors.planning import AssignmentPlan
from traitmark_connectors.report import FAILED, Outcome
from traitmark_connectors.site import EMPTY_DRAFT, Assignment, Draft, GradeEntry, Marks, compute_digest
from traitmark_connectors.state import StateStore, SubmissionRecord

_TEACHER_ENTRY = Outcome("Skipped", "a teacher has entered a grade or feedback")
_SUPERSEDED = Outcome("Skipped", "the student has changed the submission since it was collected")
_NOT_STORED = Outcome(FAILED, "the LMS accepted the draft but did not store it. Check that the grade is not locked")
_BLOCKED_REASON = "no draft can be written until the settings above are changed"
_EMPTY_DRAFT_DIGEST = compute_digest(EMPTY_DRAFT)
_LEVELS_NOT_REMOVED = Outcome(
    FAILED,
    "the draft's rubric levels cannot be removed from an overridden or locked gradebook entry, and the student may see "
    "them. Hide the assignment in the gradebook, or remove the override or lock",
)


@dataclass(frozen=True)
class DraftWriter:
    connection: Connection
    state: StateStore
    flag_descriptions: Mapping[str, str]
    is_dry_run: bool

    def process_record(self, plan: AssignmentPlan, record: SubmissionRecord) -> Outcome | None:
        try:
            essays = [self.connection.client.wait(id, RESULT_TIMEOUT_SECONDS) for id in record.revisions]
        except ApiError as error:
            if error.status != 404:
                raise
            self.state.save_record(record, status="erased")
            return Outcome("Skipped", "the essay was erased from Traitmark")
        if essays:
            draft = build_draft(self.connection.client, plan.mapping, essays, self.flag_descriptions)
        else:
            draft = build_note(record.problem or "")
        self.state.save_record(record, revisions={essay.id: essay.revision for essay in essays})
        # The whole sequence is retried: a failed write may have been applied, and a teacher may act during the delay.
        return self.connection.transport.call_with_backoff(partial(self._write_draft, plan, record.user_id, draft))

    def _write_draft(self, plan: AssignmentPlan, user_id: int, draft: Draft) -> Outcome | None:
        assignment = plan.assignment
        site, record = self.connection.site, self.state.find_record(assignment.id, user_id)
        assert record is not None
        entry = site.read_entry(assignment, user_id)
        if not self.is_dry_run and site.remove_outdated_drafts(assignment, entry, record.fingerprint):
            entry = site.read_entry(assignment, user_id)
        if entry.needs_withdrawal and entry.fingerprint and self._is_own_entry(assignment, record, entry, draft):
            return self._withdraw_draft(assignment, record, entry)
        if record.version is None or entry.version != record.version:
            self.state.save_record(record, status="deferred" if record.version else "done")
            return _SUPERSEDED if record.version else None
        if entry.fingerprint and not self._is_own_entry(assignment, record, entry, draft):
            self.state.save_record(record, status="done")
            return _TEACHER_ENTRY
        if assignment.write_blocker and not (entry.visibility_reason and entry.fingerprint):
            self.state.save_record(record, status="deferred")
            return Outcome(FAILED if plan.is_listed else "Skipped", _BLOCKED_REASON)
        if entry.visibility_reason:
            self.state.save_record(record, status="done" if entry.fingerprint else "deferred")
            return Outcome("Skipped", entry.visibility_reason)
        draft_digest = compute_digest(record.version, draft)
        is_recorded = (record.fingerprint, record.draft_digest) == (entry.fingerprint, draft_digest)
        if site.contains_draft(entry, draft) and (is_recorded or entry.has_readable_comment):
            self._record_success(record, entry, draft_digest)
            return Outcome("Unchanged")
        reason = "" if draft.is_complete else "no total was suggested, and the comment says why"
        if self.is_dry_run:
            return Outcome("Would write", reason)
        total = [Marks(assignment.sum_points(draft.marks.level_ids))] if draft.marks.level_ids else []
        record = self.state.save_record(record, in_flight_marks=[entry.marks, draft.marks, *total])
        site.write_draft(assignment, entry, draft)
        return self._verify_write(assignment, record, draft, draft_digest) or Outcome("Wrote", reason)

    def _withdraw_draft(self, assignment: Assignment, record: SubmissionRecord, entry: GradeEntry) -> Outcome:
        reason = entry.visibility_reason or "the draft is written again once the settings above are changed"
        if self.is_dry_run:
            return Outcome("Would withdraw", reason)
        site = self.connection.site
        is_withdrawn = (record.fingerprint, record.draft_digest) == (entry.fingerprint, _EMPTY_DRAFT_DIGEST)
        if not is_withdrawn:
            record = self.state.save_record(record, in_flight_marks=[entry.marks, EMPTY_DRAFT.marks])
            site.write_draft(assignment, entry, EMPTY_DRAFT)
            entry = site.read_entry(assignment, record.user_id)
        self.state.save_record(
            record,
            status="deferred",
            fingerprint=entry.fingerprint,
            draft_digest=_EMPTY_DRAFT_DIGEST,
            in_flight_marks=[],
        )
        if entry.marks.level_ids and assignment.write_blocker:
            return _LEVELS_NOT_REMOVED
        return Outcome("Skipped" if is_withdrawn else "Withdrew", reason)

    def _verify_write(
        self, assignment: Assignment, record: SubmissionRecord, draft: Draft, draft_digest: str
    ) -> Outcome | None:
        site = self.connection.site
        entry = site.read_entry(assignment, record.user_id)
        if entry.has_other_author:
            self.state.save_record(record, status="done", in_flight_marks=[])
            return _TEACHER_ENTRY
        if entry.visibility_reason:
            self._record_success(record, entry, draft_digest)
            return Outcome(FAILED, f"the draft was released while it was being written: {entry.visibility_reason}")
        if not site.contains_draft(entry, draft):
            self.state.save_record(record, status="deferred")
            return _NOT_STORED
        site.remove_outdated_drafts(assignment, entry, None)
        self._record_success(record, entry, draft_digest)
        return None

    def _record_success(self, record: SubmissionRecord, entry: GradeEntry, draft_digest: str) -> None:
        self.state.save_record(
            record, status="done", fingerprint=entry.fingerprint, draft_digest=draft_digest, in_flight_marks=[]
        )

    def _is_own_entry(self, assignment: Assignment, record: SubmissionRecord, entry: GradeEntry, draft: Draft) -> bool:
        """The author alone does not prove it, because the token may be a teacher's own."""
        if entry.has_other_author:
            return False
        # An interrupted write may have stored the points without the levels.
        is_interrupted_write = any(entry.marks.has_same_points(marks) for marks in record.in_flight_marks) and any(
            entry.marks.level_ids == marks.level_ids for marks in record.in_flight_marks
        )
        return (
            entry.fingerprint == record.fingerprint
            or is_interrupted_write
            or self.connection.site.is_own_draft(assignment, entry, draft)
        )
