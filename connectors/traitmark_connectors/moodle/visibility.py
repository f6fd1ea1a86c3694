"""The settings under which Moodle can show a student a grade that is not released.

Marking workflow alone does not hide it. In mod/assign/locallib.php, `get_assign_attempt_history_renderable` ignores the
workflow state, and so does `get_assign_feedback_status_renderable` once the gradebook has a grade that is not hidden.
"""

from collections.abc import Mapping
from typing import Any

from traitmark_connectors.errors import ConnectorError, SiteError
from traitmark_connectors.moodle.api import MoodleApi

WORKFLOW_BLOCKER = (
    "students would see a draft at once. In the assignment's settings, set Grade > Use marking workflow to Yes"
)
_ATTEMPTS_BLOCKER = (
    "granting another attempt would show a draft. In the assignment's settings, set Submission settings > Allowed "
    "attempts to 1"
)
_GRADE_ITEM_BLOCKER = (
    "overriding a gradebook entry would show a draft. In Grades > Gradebook setup, select Hide for the assignment "
    "until its grades are released"
)
_UNREADABLE_GRADE_ITEM_BLOCKER = (
    "the token's user cannot see whether its grade item is hidden. Grant the capability moodle/grade:viewhidden"
)


def fetch_hidden_states(api: MoodleApi, course_id: int, user_id: int) -> dict[int, bool]:
    """Return whether each assignment's grade item is hidden, by instance id.

    `user_id` is the token's user, whose report reflects the items alone and contains no student's grade.
    """
    try:
        report = api.call("gradereport_user_get_grade_items", courseid=course_id, userid=user_id)
    except SiteError:
        raise
    except ConnectorError as error:
        raise ConnectorError(
            f"{error} The token's user needs gradereport/user:view and moodle/grade:view, or moodle/grade:viewall "
            "instead of the latter if the course's Show gradebook to students is No."
        ) from None
    items = (item for user in report["usergrades"] for item in user["gradeitems"])
    return {
        item["iteminstance"]: bool(item.get("gradeishidden"))
        for item in items
        if item["itemmodule"] == "assign" and item["itemnumber"] == 0  # higher numbers are outcomes
    }


def list_visibility_blockers(record: Mapping[str, Any], hidden_states: Mapping[int, bool]) -> list[str]:
    """`record` is an assignment of `mod_assign_get_assignments`."""
    blockers = [] if record["markingworkflow"] else [WORKFLOW_BLOCKER]
    if record["maxattempts"] != 1:
        blockers.append(_ATTEMPTS_BLOCKER)
    # `grade` is 0 for the grade type None, which has no gradebook value to override.
    if record["grade"] != 0 and not hidden_states.get(record["id"]):
        blockers.append(_GRADE_ITEM_BLOCKER if record["id"] in hidden_states else _UNREADABLE_GRADE_ITEM_BLOCKER)
    return blockers
