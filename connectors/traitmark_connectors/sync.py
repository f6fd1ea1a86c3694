"""One sync: read Traitmark's new results, collect the LMS's new submissions, and write the pending drafts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import batched
from pathlib import Path

from filelock import FileLock, Timeout

from traitmark_client import ApiError
from traitmark_connectors.collection import collect_submission, parse_external_id
from traitmark_connectors.config import Config
from traitmark_connectors.connection import Connection, convert_errors, open_connection, record_errors
from traitmark_connectors.errors import ConnectorError, SiteError
from traitmark_connectors.planning import AssignmentPlan, plan_assignments
from traitmark_connectors.report import FAILED, Outcome, Report
from traitmark_connectors.site import Submission, compute_digest
from traitmark_connectors.state import EPOCH, StateStore, open_state
from traitmark_connectors.writeback import DraftWriter

# A submission's time is taken before it is committed, so each listing overlaps the previous one.
_LISTING_OVERLAP = timedelta(seconds=60)
# A full listing finds what has an older time: backdated work, and the work of a student who was enrolled again.
_FULL_LISTING_INTERVAL = timedelta(hours=6)
_MAX_ASSIGNMENTS_PER_LISTING = 50

type Task = tuple[AssignmentPlan, int, Callable[[], Outcome | None]]  # with the user id


def run_sync(config: Config, state_path: Path, *, is_dry_run: bool = False, is_full: bool = False) -> Report:
    """Raise ConnectorError only for a missing secret or an unusable state file. The report has the other errors."""
    report, lock = Report(), FileLock(f"{state_path}.lock")
    try:
        if not is_dry_run:
            lock.acquire(blocking=False)
    except Timeout:
        report.add_section("Nothing was done").messages.append(f"Another sync is using {state_path}.")
        return report
    try:
        with (
            open_connection(config) as connection,
            open_state(state_path, config.lms.url, in_memory=is_dry_run) as state,
        ):
            try:
                with convert_errors():
                    _Sync(connection, state, is_dry_run, is_full).run(report)
            except ConnectorError as error:
                report.add_section("The sync stopped early, and the next one resumes it").add_error(str(error))
    finally:
        lock.release()
    return report


class _Sync:
    def __init__(self, connection: Connection, state: StateStore, is_dry_run: bool, is_full: bool) -> None:
        self._connection, self._state, self._is_dry_run, self._is_full = connection, state, is_dry_run, is_full
        self._started_at = datetime.now(UTC)

    def run(self, report: Report) -> None:
        plans = plan_assignments(self._connection, report)
        self._read_feed()
        for since, group in self._group_for_listing(plans):
            with record_errors(report.add_section(f"Course {group[0].assignment.course_id}")):
                self._collect_submissions(group, since)
        self._write_drafts(plans)

    def _read_feed(self) -> None:
        try:
            self._mark_revised_essays()
        except ApiError as error:
            if error.status != 409:
                raise
            # Traitmark was restored from a backup that is older than the cursor, and may lack essays.
            self._state.forget_essays()
            self._state.set_property("cursor", "")
            self._mark_revised_essays()

    def _mark_revised_essays(self) -> None:
        for page in self._connection.client.feed(self._state.get_property("cursor")):
            for essay in page.essays:
                key = parse_external_id(self._connection.config.lms, essay.external_id)
                record = self._state.find_record(*key) if key else None
                if record and essay.revision > record.revisions.get(essay.id, essay.revision):
                    self._state.save_record(record, status="pending")
            self._state.set_property("cursor", page.cursor)

    def _group_for_listing(self, plans: Iterable[AssignmentPlan]) -> list[tuple[datetime, Sequence[AssignmentPlan]]]:
        """Assignments of one course that are listed from the same time share their requests."""
        groups = defaultdict(list)
        for plan in plans:
            progress = self._state.get_progress(plan.assignment.id)
            is_due = self._is_full or self._started_at - progress.fully_listed_at > _FULL_LISTING_INTERVAL
            groups[plan.assignment.course_id, EPOCH if is_due else progress.listed_until].append(plan)
        return [
            (since, batch)
            for (_, since), group in groups.items()
            for batch in batched(group, _MAX_ASSIGNMENTS_PER_LISTING, strict=False)
        ]

    def _collect_submissions(self, plans: Sequence[AssignmentPlan], since: datetime) -> None:
        plans_by_id = {plan.assignment.id: plan for plan in plans}
        listing = self._connection.site.list_submissions([plan.assignment for plan in plans], since)
        # A submission appears on two pages if another arrives during the listing.
        submissions = {(item.assignment_id, item.user_id): item for item in listing}
        tasks: list[Task] = [
            (
                plans_by_id[item.assignment_id],
                item.user_id,
                partial(self._collect, plans_by_id[item.assignment_id], item),
            )
            for item in submissions.values()
            if self._has_changed(item)
        ]
        failed_keys = self._run_tasks(tasks)
        # The next listing starts before the first failure, so that it is retried.
        newest_time = max((item.submitted_at for item in submissions.values()), default=since)
        limit = min([newest_time, self._started_at, *(submissions[key].submitted_at for key in failed_keys)])
        # EPOCH itself denotes a full listing.
        listed_until = max(since, limit - _LISTING_OVERLAP, EPOCH + timedelta(seconds=1))
        for assignment_id in plans_by_id:
            if since == EPOCH:
                self._state.mark_pending(assignment_id, ["deferred"])
                self._state.update_progress(assignment_id, fully_listed_at=self._started_at)
            self._state.update_progress(assignment_id, listed_until=listed_until)

    def _has_changed(self, submission: Submission) -> bool:
        record = self._state.find_record(submission.assignment_id, submission.user_id)
        return submission.version != (record.version if record else None)

    def _collect(self, plan: AssignmentPlan, submission: Submission) -> Outcome | None:
        if self._is_dry_run:
            return Outcome("Would collect") if submission.version else None
        return collect_submission(self._connection, self._state, plan, submission)

    def _write_drafts(self, plans: Iterable[AssignmentPlan]) -> None:
        pending_records = []
        for plan in plans:
            assignment_id, blocker = plan.assignment.id, plan.assignment.write_blocker
            digest = compute_digest(
                plan.mapping.describe(), plan.assignment.criteria, plan.assignment.max_points, blocker
            )
            if digest != self._state.get_progress(assignment_id).mapping_digest:
                self._state.mark_pending(assignment_id, ["done", "deferred"])
                self._state.update_progress(assignment_id, mapping_digest=digest)
            with record_errors(plan.report):
                records = self._state.list_records(assignment_id, "pending")
                if blocker and not plan.is_listed:  # only an existing draft needs a request, to withdraw it
                    records = [record for record in records if record.fingerprint or record.in_flight_marks]
                if records and (blocker or plan.verify_write_access(self._connection)):
                    pending_records += [(plan, record) for record in records]
        if pending_records:
            flag_descriptions = self._connection.client.get_trait_rubric().flags
            writer = DraftWriter(self._connection, self._state, flag_descriptions, self._is_dry_run)
            self._run_tasks(
                [
                    (plan, record.user_id, partial(writer.process_record, plan, record))
                    for plan, record in pending_records
                ]
            )

    def _run_tasks(self, tasks: Sequence[Task]) -> list[tuple[int, int]]:
        """Report each task's outcome. Return the assignment id and user id of those that failed."""
        failed_keys = []
        with ThreadPoolExecutor(self._connection.config.lms.concurrency) as executor:
            outcomes = executor.map(_run_task, [function for _, _, function in tasks])
            try:
                for (plan, user_id, _), outcome in zip(tasks, outcomes, strict=True):
                    if outcome:
                        plan.report.user_ids[outcome].append(user_id)
                    if outcome and outcome.action == FAILED:
                        failed_keys.append((plan.assignment.id, user_id))
            finally:
                executor.shutdown(cancel_futures=True)
        return failed_keys


def _run_task(function: Callable[[], Outcome | None]) -> Outcome | None:
    try:
        with convert_errors():
            return function()
    except SiteError:
        raise
    except ConnectorError as error:
        return Outcome(FAILED, str(error))
