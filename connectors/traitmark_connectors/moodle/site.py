"""Moodle assignments. A draft is a grade in a marking workflow state before `released`."""

import html
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from traitmark_connectors.errors import ConnectorError
from traitmark_connectors.moodle.api import MoodleApi
from traitmark_connectors.moodle.parsing import find_rubric, parse_assignment, parse_submission
from traitmark_connectors.moodle.row_cache import Row, RowCache
from traitmark_connectors.moodle.visibility import WORKFLOW_BLOCKER, fetch_hidden_states, list_visibility_blockers
from traitmark_connectors.site import (
    EMPTY_DRAFT,
    Assignment,
    Attachment,
    Draft,
    GradeEntry,
    Marks,
    Submission,
    compute_digest,
)
from traitmark_connectors.transport import Transport

_FUNCTIONS = {
    "core_grading_get_definitions",
    "core_grading_get_gradingform_instances",
    "gradereport_user_get_grade_items",
    "mod_assign_get_assignments",
    "mod_assign_get_grades",
    "mod_assign_get_submission_status",
    "mod_assign_get_submissions",
    "mod_assign_get_user_flags",
    "mod_assign_list_participants",
    "mod_assign_save_grade",
}
_NOT_MARKED, _IN_MARKING, _MARKING_COMPLETED = "notmarked", "inmarking", "readyforreview"
_DRAFT_STATES = (_IN_MARKING, _MARKING_COMPLETED)
_NO_GRADE = -1
_FORMAT_HTML = 1


@dataclass(frozen=True)
class MoodleEntry(GradeEntry):
    has_readable_comment = False  # no web service function returns a comment before its release

    workflow_state: str
    previous_attempts: Mapping[str, int]  # attempt number by the fingerprint of its grade


@dataclass(frozen=True)
class _Activity:
    instance_id: int  # mod_assign takes this id, whereas URLs and core_grading have the course module id
    grades: RowCache
    rubric_instances: RowCache | None
    can_expose_drafts: bool


class MoodleSite:
    def __init__(self, transport: Transport) -> None:
        self._api = MoodleApi(transport)
        self._activities: dict[int, _Activity] = {}
        self._can_release_by_course: dict[int, bool] = {}

    @cached_property
    def _site_info(self) -> Any:
        return self._api.call("core_webservice_get_site_info")

    def list_assignments(self, course_id: int) -> list[Assignment]:
        courses = self._fetch_courses(course_id)
        if not courses:
            raise ConnectorError("The token's user has no access. Check the id, and enrol the user in the course.")
        records = courses[0]["assignments"]
        if not records:
            return []
        module_ids = [record["cmid"] for record in records]
        result = self._api.call("core_grading_get_definitions", cmids=module_ids, areaname="submissions")
        areas = {area["cmid"]: area for area in result["areas"]}
        records = [record for record in records if record["cmid"] in areas]
        hidden_states, assignments = fetch_hidden_states(self._api, course_id, self._site_info["userid"]), []
        for record in records:
            area, blockers = areas[record["cmid"]], list_visibility_blockers(record, hidden_states)
            self._activities[record["cmid"]] = self._create_activity(record["id"], find_rubric(area), bool(blockers))
            assignments.append(parse_assignment(record, area, blockers))
        return assignments

    def check_access(self, assignment: Assignment) -> str | None:
        if missing := _FUNCTIONS - {function["name"] for function in self._site_info["functions"]}:
            raise ConnectorError(f"Add these functions to the token's service: {', '.join(sorted(missing))}.")
        if not self._site_info.get("downloadfiles", True):
            raise ConnectorError("Enable Can download files for the token's service.")
        activity = self._activities[assignment.id]
        # This function requires the same capability as saving a grade.
        self._api.call_for_assignments("mod_assign_get_user_flags", "userflags", assignmentids=[activity.instance_id])
        if activity.rubric_instances:
            activity.rubric_instances.fetch_current_rows()
        return None

    def list_submissions(self, assignments: Sequence[Assignment], since: datetime) -> Iterator[Submission]:
        module_ids = {self._activities[assignment.id].instance_id: assignment.id for assignment in assignments}
        records_by_instance = self._api.call_for_assignments(
            "mod_assign_get_submissions", "submissions", assignmentids=list(module_ids), since=int(since.timestamp())
        )
        for instance_id, records in records_by_instance.items():
            names = self._fetch_names(instance_id) if any(item["status"] == "submitted" for item in records) else {}
            for record in records:
                yield parse_submission(module_ids[instance_id], record, names.get(record["userid"]))

    def download_attachment(self, attachment: Attachment) -> bytes:
        return self._api.download_file(attachment.url)

    def read_entry(self, assignment: Assignment, user_id: int) -> MoodleEntry:
        activity = self._activities[assignment.id]
        status = self._api.call("mod_assign_get_submission_status", assignid=activity.instance_id, userid=user_id)
        if "lastattempt" not in status:
            raise ConnectorError("Moodle hides the attempt: the student lacks mod/assign:viewownsubmissionsummary.")
        submission, workflow_state = status["lastattempt"].get("submission"), status["lastattempt"]["gradingstatus"]
        attempt = submission["attemptnumber"] if submission else 0
        grade = activity.grades.fetch_current_rows().get((user_id, attempt))
        # Opening the grading screen creates a row with neither a grader nor a grade.
        if grade and grade["grader"] <= 0 and _parse_points(grade) is None:
            grade = None
        previous_attempts = {
            _compute_fingerprint(previous["grade"]): previous["attemptnumber"]
            for previous in status.get("previousattempts", ())
            if previous.get("grade")
        }
        return MoodleEntry(
            user_id=user_id,
            attempt=attempt,
            version=parse_submission(assignment.id, submission).version if submission else None,
            marks=_read_marks(activity, grade) if grade else Marks(),
            fingerprint=_compute_fingerprint(grade) if grade else None,
            has_other_author=grade is not None and grade["grader"] != self._site_info["userid"],
            visibility_reason=_find_visibility_reason(workflow_state, bool(grade), "feedback" in status),
            needs_withdrawal=workflow_state in _DRAFT_STATES and (activity.can_expose_drafts or "feedback" in status),
            workflow_state=workflow_state,
            previous_attempts=previous_attempts,
        )

    def is_own_draft(self, assignment: Assignment, entry: MoodleEntry, draft: Draft) -> bool:
        """The token's user is the grader. That identifies the connector unless the user is a teacher."""
        course_id = assignment.course_id
        if course_id not in self._can_release_by_course:
            courses = self._fetch_courses(course_id, capabilities=["mod/assign:releasegrades"])
            self._can_release_by_course[course_id] = bool(courses)
        return not self._can_release_by_course[course_id]

    def contains_draft(self, entry: MoodleEntry, draft: Draft) -> bool:
        return entry.workflow_state == _select_workflow_state(draft) and entry.marks.matches(draft.marks)

    def write_draft(self, assignment: Assignment, entry: MoodleEntry, draft: Draft) -> None:
        self._save_grade(assignment, entry.user_id, entry.attempt, draft, _select_workflow_state(draft))

    def remove_outdated_drafts(
        self, assignment: Assignment, entry: MoodleEntry, recorded_fingerprint: str | None
    ) -> bool:
        """Clear the draft of a previous attempt, because the student can read previous attempts in any state."""
        attempt = entry.previous_attempts.get(recorded_fingerprint or "")
        if attempt is None or entry.workflow_state not in (_NOT_MARKED, *_DRAFT_STATES):
            return False
        # The state belongs to the student, not to the attempt.
        workflow_state = entry.workflow_state if entry.fingerprint else _NOT_MARKED
        self._save_grade(assignment, entry.user_id, attempt, EMPTY_DRAFT, workflow_state)
        return True

    def _save_grade(self, assignment: Assignment, user_id: int, attempt: int, draft: Draft, state: str) -> None:
        # Fillings without a level clear the grade. Moodle would count a missing level among others as zero.
        criteria = []
        for criterion in assignment.criteria:
            level = {"levelid": level_id} if (level_id := draft.marks.level_ids.get(criterion.id)) else {}
            criteria.append(
                {"criterionid": criterion.id, "fillings": [{"criterionid": criterion.id, "remark": ""} | level]}
            )
        # `nolink` keeps Moodle's filters from turning a student's words into links or media.
        comment = "".join(f'<p><span class="nolink">{html.escape(text)}</span></p>' for text in draft.paragraphs)
        self._api.call_once(
            "mod_assign_save_grade",
            assignmentid=self._activities[assignment.id].instance_id,
            userid=user_id,
            grade=_NO_GRADE if draft.marks.points is None else draft.marks.points,
            attemptnumber=attempt,
            addattempt=0,
            workflowstate=state,
            applytoall=0,
            plugindata={"assignfeedbackcomments_editor": {"text": comment, "format": _FORMAT_HTML}},
            advancedgradingdata={"rubric": {"criteria": criteria}},
        )

    def _fetch_courses(self, course_id: int, **filters: object) -> Any:
        result = self._api.call(
            "mod_assign_get_assignments", courseids=[course_id], includenotenrolledcourses=1, **filters
        )
        return result["courses"]

    def _fetch_names(self, instance_id: int) -> dict[int, str]:
        participants = self._api.call(
            "mod_assign_list_participants", assignid=instance_id, groupid=0, filter="", onlyids=1, includeenrolments=0
        )
        return {participant["id"]: participant["fullname"] for participant in participants}

    def _create_activity(self, instance_id: int, rubric: Row | None, can_expose_drafts: bool) -> _Activity:
        def fetch_grades(since: int) -> list[Row]:
            grades = self._api.call_for_assignments(
                "mod_assign_get_grades", "grades", assignmentids=[instance_id], since=since
            )
            return grades.get(instance_id, [])

        grades = RowCache(fetch_grades, lambda row: (row["userid"], row["attemptnumber"]))
        if rubric is None:
            return _Activity(instance_id, grades, None, can_expose_drafts)

        def fetch_rubric_instances(since: int) -> list[Row]:
            result = self._api.call("core_grading_get_gradingform_instances", definitionid=rubric["id"], since=since)
            return list(result["instances"])

        return _Activity(
            instance_id, grades, RowCache(fetch_rubric_instances, lambda row: row["itemid"]), can_expose_drafts
        )


def _select_workflow_state(draft: Draft) -> str:
    if draft == EMPTY_DRAFT:
        return _NOT_MARKED
    return _MARKING_COMPLETED if draft.is_complete else _IN_MARKING


def _parse_points(grade: Row) -> float | None:
    points = float(grade["grade"] or _NO_GRADE)
    return None if points < 0 else points


def _compute_fingerprint(grade: Row) -> str:
    return compute_digest(grade["id"], grade["timemodified"], _parse_points(grade))


def _read_marks(activity: _Activity, grade: Row) -> Marks:
    points = _parse_points(grade)
    if points is None or activity.rubric_instances is None:
        return Marks(points)
    instance = activity.rubric_instances.fetch_current_rows().get(grade["id"], {})
    fillings = instance.get("rubric", {}).get("criteria", ())
    level_ids = {str(filling["criterionid"]): str(filling["levelid"]) for filling in fillings}
    return Marks(None if level_ids else points, level_ids)


def _find_visibility_reason(workflow_state: str, has_grade: bool, has_visible_feedback: bool) -> str | None:
    if workflow_state in ("graded", "notgraded"):  # marking workflow was turned off during the sync
        return WORKFLOW_BLOCKER
    if workflow_state not in (_NOT_MARKED, *_DRAFT_STATES) or (workflow_state != _NOT_MARKED and not has_grade):
        advice = "" if has_grade else ". Set it to Not marked to get a draft for this attempt"
        return f"a teacher set the marking workflow state to {workflow_state}{advice}"
    if has_visible_feedback:
        return "the gradebook has a grade, so the student would see a comment at once"
    return None
