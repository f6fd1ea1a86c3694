"""What is collected, and what each kind of submission and assignment gets back."""

import pytest

from tests.harness.essay_factory import generate_essay
from tests.harness.fake_lms import ASSIGNMENT_ID, COURSE_ID
from tests.harness.lms_config import LEVELS, TRAIT_RUBRIC

TEXT = generate_essay(1, 8, 1)


def test_text_and_files_get_hidden_drafts_that_follow_corrections(school, lms):
    lms.criteria, lms.max_points = TRAIT_RUBRIC, 20
    lms.submit(11, f"<p>I like &lt;b&gt;it becuase &amp;lt; is fun. {TEXT}</p>")
    lms.submit(12, files={"essay.txt": generate_essay(2, 8, 1).encode()})
    assert "Wrote 2." in school.sync()
    (essay,) = school.list_essays(11)
    assert (essay.student_name, essay.course_id, essay.assignment_id) == ("Student 11", "7", str(ASSIGNMENT_ID))
    assert essay.submitted_at.timestamp() == lms.attempts[11][0].submitted_at
    (record,) = school.service.get("/v1/admin/records", tenant=school.tenant, student_id="11")["essays"]
    assert record["prompt"].startswith("How do students learn?\nDescribe")
    for user_id in (11, 12):
        view = lms.get_teacher_view(user_id)
        assert (view["points"], view["levels"]) == (10, {"Grammar": "Fair", "Cohesion": "Fair"})
        assert not lms.is_visible_to_student(user_id)
    (comment,) = lms.get_teacher_view(11)["comments"]
    assert "[becuase]" in comment and "because" in comment
    assert "<b>" not in comment and ("&lt;b&gt;it" in comment or "\uff1cb\uff1eit" in comment)

    school.correct_essay(11, grammar=5)
    assert "Wrote 1." in school.sync()
    view = lms.get_teacher_view(11)
    assert (view["points"], view["levels"]["Grammar"], len(view["comments"])) == (15, "Strong", 1)
    assert "grammar 5" in view["comments"][0]


def test_points_are_written_without_a_rubric_or_a_detector(school, lms, monkeypatch):
    monkeypatch.setattr(school.service.settings, "detector", "none")
    school.submit_essays(11)
    school.sync()
    view = lms.get_teacher_view(11)
    assert view["points"] == 60 and "cohesion 3, syntax 3" in view["comments"][0]
    school.configure(course_options="percent_range = [50, 100]")
    school.sync()
    assert lms.get_teacher_view(11)["points"] == 75


def test_criteria_map_to_weighted_traits_and_to_a_traitmark_rubric(school, lms):
    levels = [{"name": "Low", "points": 1}, {"name": "Mid", "points": 2, "min_score": 2}]
    levels.append({"name": "High", "points": 3, "min_score": 2.9})
    school.client.put_rubric(
        "grade9", {"criteria": [{"name": "Words", "weights": {"vocabulary": 1}, "levels": levels}]}
    )
    lms.criteria = {"Language use": LEVELS, "Lexis": LEVELS}
    school.configure(
        course_options='rubric = "grade9"\ncriteria = {"Language use" = {grammar = 3, syntax = 1}, Lexis = "Words"}'
    )
    assert "Lexis: Words of the rubric grade9 (Low as Weak, Mid as Fair, High as Strong)" in school.check()
    school.submit_essays(11)
    school.sync()
    assert lms.get_teacher_view(11)["levels"] == {"Language use": "Fair", "Lexis": "Strong"}
    school.correct_essay(11, grammar=1.5)
    school.sync()
    assert lms.get_teacher_view(11)["levels"] == {"Language use": "Weak", "Lexis": "Strong"}


def test_unscored_criterion_does_not_become_zero(school, lms):
    lms.criteria = TRAIT_RUBRIC | {"Content": LEVELS}
    school.submit_essays(11)
    assert "Content: not scored" in school.check()
    school.sync()
    view = lms.get_teacher_view(11)
    assert (view["points"], view["levels"]) == (None, {})
    assert "Grammar: Fair" in view["comments"][0] and "For the teacher to grade: Content" in view["comments"][0]


@pytest.mark.parametrize("criteria", [TRAIT_RUBRIC, {}], ids=["rubric", "points"])
def test_flagged_resubmission_replaces_the_draft_with_a_note_until_a_teacher_confirms_it(school, lms, criteria):
    lms.criteria = criteria
    school.submit_essays(11)
    school.sync()
    lms.submit(11, f"<p>{generate_essay(3, 3, 1)}</p>")
    school.sync()
    view = lms.get_teacher_view(11)
    assert (view["points"], view["levels"], len(view["comments"])) == (None, {}, 1)
    assert "It is very short" in view["comments"][0]
    assert [essay.superseded for essay in school.list_essays(11)] == [True, False]
    school.correct_essay(11)
    school.sync()
    assert lms.get_teacher_view(11)["points"] > 0


def test_submission_without_one_scorable_essay_gets_a_note(school, lms):
    lms.submit(11, "<p>Hello.</p>")
    lms.submit(12, files={"a.txt": TEXT.encode(), "b.txt": generate_essay(2, 8, 1).encode()})
    lms.submit(13, "<p><br></p>")
    lms.submit(14, files={"large.pdf": bytes(20_000_001)})
    school.sync()
    for user_id, reason in {11: "words", 12: "several texts or files", 13: "no text and no file", 14: "20 MB"}.items():
        view = lms.get_teacher_view(user_id)
        assert view["points"] is None and reason in view["comments"][0]
    school.correct_essay(12)
    school.sync()
    assert lms.get_teacher_view(12)["points"] == 60


def test_configured_prompt_replaces_a_description_of_another_topic(school, lms):
    lms.prompt_html = "Should the city build a new zoo for wild animals, or protect the forest?"
    school.submit_essays(11)
    school.sync()
    school.configure(course_options='prompt = ""')
    school.submit_essays(12)
    school.sync()
    assert [lms.get_teacher_view(user_id)["points"] for user_id in (11, 12)] == [None, 60]


def test_group_and_anonymous_assignments_are_skipped_with_a_reason(school, lms):
    school.submit_essays(11)
    school.configure(course_options="")
    names = ("teamsubmission", "blindmarking") if lms.type == "moodle" else ("group_category_id", "anonymize_students")
    for name, reason in zip(names, ("group", "anonymous"), strict=True):
        lms.settings[name] = 1
        assert reason in school.sync()
        lms.settings[name] = 0
    assert (school.list_essays(), lms.list_writes()) == ([], [])


def test_check_and_dry_run_change_nothing(school, lms):
    school.submit_essays(11)
    assert "Writes points out of 100" in school.check()
    assert "Would collect 1." in school.sync(is_dry_run=True)
    assert (school.list_essays(), lms.list_writes(), school.state_path.exists()) == ([], [], False)
    school.sync()
    school.correct_essay(11, grammar=5)
    assert "Would write 1." in school.sync(is_dry_run=True)
    assert len(lms.list_writes()) == 1
    assert "Wrote 1." in school.sync()


def test_check_names_a_missing_permission_course_assignment_and_rubric(school, lms):
    lms.can_grade = False
    assert "the token's user" in school.check(failure_count=1).lower()
    school.configure(course_options=f'assignments = [5, {ASSIGNMENT_ID}]\nrubric = "absent"\n[[courses]]\nid = 8')
    output = school.check(failure_count=3)
    assert f"Course {COURSE_ID}\n  The token's user sees no assignment 5" in output
    assert "no rubric 'absent'" in output and "Course 8\n" in output
