"""No student sees a draft, and no teacher's work is overwritten."""

import pytest

from tests.harness.fake_canvas import FakeCanvas
from tests.harness.fake_lms import ASSIGNMENT_ID, CONNECTOR_ID, TEACHER_ID, Response
from tests.harness.fake_moodle import FakeMoodle
from tests.harness.lms_config import LEVELS, TRAIT_RUBRIC

moodle_only = pytest.mark.parametrize("lms", [FakeMoodle], indirect=True)
canvas_only = pytest.mark.parametrize("lms", [FakeCanvas], indirect=True)


def test_nothing_is_written_until_the_assignment_hides_drafts(school, lms):
    lms.set_drafts_hidden(False)
    school.submit_essays(11)
    setting = "Use marking workflow" if lms.type == "moodle" else "Grade Posting Policy"
    assert setting in school.check(failure_count=1)
    assert setting in school.sync(failure_count=1)
    assert (len(school.list_essays()), lms.list_writes()) == (1, [])
    lms.set_drafts_hidden(True)
    assert "Wrote 1." in school.sync()


def test_setting_changed_during_a_sync_stops_the_writes(school, lms):
    school.configure(lms_options="concurrency = 1")
    school.submit_essays(11, 12)
    lms.after_request = lambda request: lms.set_drafts_hidden(False) if lms.is_write(request) else None
    assert "released while it was being written" in school.sync(failure_count=1)
    assert not lms.is_visible_to_student(12)


@pytest.mark.parametrize("grader_id", [TEACHER_ID, CONNECTOR_ID], ids=["own account", "the token's account"])
def test_teachers_grades_and_released_drafts_are_never_changed(school, lms, grader_id):
    lms.can_release = grader_id == CONNECTOR_ID
    school.submit_essays(11, 12, 13, 14)
    lms.grade_as_teacher(11, 0, grader_id)
    school.sync()
    lms.grade_as_teacher(12, 42, grader_id)
    lms.release(13)
    views = [lms.get_teacher_view(user_id) for user_id in (11, 12, 13)]
    for user_id in (11, 12, 13, 14):
        school.correct_essay(user_id, grammar=5)
    assert "Wrote 1." in school.sync()
    school.state_path.unlink()
    school.sync()
    assert [lms.get_teacher_view(user_id) for user_id in (11, 12, 13)] == views
    assert [view["points"] for view in views] == [0, 42, 60]


def test_teacher_who_grades_during_a_backoff_is_not_overwritten(school, lms):
    def throttle_write(request):
        if lms.is_write(request) and len(lms.list_writes()) == 1:
            lms.grade_as_teacher(11, 42)
            return Response(status=429)
        return None

    lms.before_request = throttle_write
    school.submit_essays(11)
    assert "a teacher has entered" in school.sync()
    assert lms.get_teacher_view(11)["points"] == 42


def test_attempt_superseded_during_a_sync_is_not_graded(school, lms):
    def resubmit_after_listing(request):
        if request.get("since") == "0" or request.get("submitted_since"):
            lms.after_request = lambda request: None
            school.submit_essays(11, seed=1)

    school.submit_essays(11)
    lms.after_request = resubmit_after_listing
    assert "changed the submission" in school.sync()
    assert lms.list_writes() == []
    school.sync()
    school.client.correct(school.list_essays(11)[0].id, grammar=5)
    school.sync()
    assert (lms.get_teacher_view(11)["points"], len(lms.list_writes())) == (60, 1)


def test_resubmission_after_a_release_gets_no_visible_draft(school, lms):
    school.submit_essays(11)
    school.sync()
    lms.release(11)
    school.submit_essays(11, seed=1)
    assert "Skipped 1 (user 11)" in school.sync()
    assert (len(school.list_essays()), len(lms.list_writes())) == (2, 1)


def test_silently_ignored_write_is_a_failure_and_is_retried_by_a_full_sync(school, lms):
    lms.criteria = TRAIT_RUBRIC
    school.submit_essays(11)

    def drop_write(request):
        if lms.is_write(request):
            lms.locked_user_ids, lms.criteria = {11}, {}

    lms.before_request = drop_write
    assert "did not store it" in school.sync(failure_count=1)
    lms.locked_user_ids, lms.criteria, lms.before_request = set(), TRAIT_RUBRIC, lambda request: None
    school.sync(is_full=True)
    view = lms.get_teacher_view(11)
    assert (len(view["levels"]), len(view["comments"])) == (2, 1)


@moodle_only
def test_moodle_draft_stays_hidden_when_a_teacher_grants_an_attempt_or_overrides_the_grade(school, lms):
    school.submit_essays(11, 12)
    lms.settings["maxattempts"], lms.is_grade_item_hidden = -1, False
    for output in (school.check(failure_count=1), school.sync(failure_count=2)):
        assert "Allowed attempts to 1" in output
        assert "Gradebook setup" in output
    lms.is_grade_item_hidden = True
    assert "Allowed attempts to 1" in school.sync(failure_count=2)
    lms.settings["maxattempts"], lms.can_view_hidden = 1, False
    assert "moodle/grade:viewhidden" in school.sync(failure_count=2)
    assert lms.list_writes() == []
    lms.can_view_hidden = True
    assert "Wrote 2." in school.sync()
    lms.reopen(11)
    lms.overridden_user_ids = {12}
    assert not any(map(lms.is_visible_to_student, (11, 12)))


@moodle_only
def test_moodle_writes_nothing_where_the_gradebook_has_a_grade(school, lms):
    school.submit_essays(11)
    lms.overridden_user_ids = {11}
    assert "the gradebook has a grade" in school.sync()
    assert lms.list_writes() == []


@moodle_only
@pytest.mark.parametrize("course_options", [f"assignments = [{ASSIGNMENT_ID}]", ""], ids=["listed", "whole course"])
def test_moodle_unreleased_drafts_are_withdrawn_while_the_grade_item_is_not_hidden(school, lms, course_options):
    school.configure(course_options=course_options)
    lms.criteria = TRAIT_RUBRIC
    school.submit_essays(11, 12, 13)
    school.sync()
    lms.grade_as_teacher(12, 42)
    lms.release(13)
    views = [lms.get_teacher_view(user_id) for user_id in (11, 12, 13)]
    lms.is_grade_item_hidden = False
    assert "Would withdraw 1 (user 11)" in school.sync(is_dry_run=True)
    assert "Withdrew 1 (user 11)" in school.sync()
    lms.overridden_user_ids = {11}
    assert not lms.is_visible_to_student(11)
    lms.overridden_user_ids, lms.is_grade_item_hidden = set(), True
    assert "Wrote 1." in school.sync()
    assert [lms.get_teacher_view(user_id) for user_id in (11, 12, 13)] == views


@moodle_only
def test_moodle_overridden_entry_loses_its_comment_and_its_remaining_levels_are_a_failure(school, lms):
    lms.criteria = TRAIT_RUBRIC
    school.submit_essays(11)
    school.sync()
    lms.overridden_user_ids, lms.is_grade_item_hidden = {11}, False
    for _ in range(2):
        assert "levels cannot be removed" in school.sync(failure_count=1, is_full=True)
    assert (lms.get_teacher_view(11)["comments"], len(lms.list_writes())) == ([], 2)


@moodle_only
def test_moodle_draft_is_withdrawn_from_a_reopened_attempt_and_a_teachers_grade_is_not(school, lms):
    lms.criteria = TRAIT_RUBRIC
    school.submit_essays(11, 12)
    school.sync()
    lms.grade_as_teacher(12, 42)
    lms.settings["maxattempts"] = 2
    lms.reopen(11)
    lms.reopen(12)
    assert lms.is_visible_to_student(11)
    school.sync()
    assert not lms.is_visible_to_student(11)
    assert lms.get_teacher_view(12, attempt=0)["points"] == 42
    lms.submit(11, "<p>The essay is attached.</p>", {"essay.txt": lms.attempts[11][0].html[3:-4].encode()})
    lms.settings["maxattempts"] = 1
    school.sync()
    assert lms.get_teacher_view(11)["points"] == 50


@canvas_only
def test_canvas_writes_nothing_under_moderation_or_a_scheduled_release(school, lms):
    school.submit_essays(11)
    lms.settings["moderated_grading"] = True
    assert "Moderated Grading" in school.sync(failure_count=1)
    lms.settings["moderated_grading"], lms.comments_release_time = False, "2027-01-01T00:00:00Z"
    assert "release is scheduled" in school.sync(failure_count=1)
    assert lms.list_writes() == []


@canvas_only
def test_canvas_keeps_a_teachers_comments_and_assessment_on_a_rubric_that_sets_no_grade(school, lms):
    lms.criteria, lms.settings["use_rubric_for_grading"] = TRAIT_RUBRIC | {"Content": LEVELS}, False
    school.submit_essays(11, 12)
    lms.add_comment(11, "Traitmark will comment too.", TEACHER_ID)
    school.sync()
    lms.entries[12]["assessor_id"] = TEACHER_ID
    for user_id in (11, 12):
        school.correct_essay(user_id, grammar=5)
    school.sync()
    view = lms.get_teacher_view(11)
    assert (view["points"], view["levels"]) == (None, {"Grammar": "Strong", "Cohesion": "Fair"})
    assert (view["comments"][0], len(view["comments"])) == ("Traitmark will comment too.", 2)
    assert lms.get_teacher_view(12)["levels"]["Grammar"] == "Fair"
