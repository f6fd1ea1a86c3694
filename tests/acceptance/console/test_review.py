"""The review list, and corrections."""

from playwright.sync_api import expect

from tests.harness.console import (
    MARKUP,
    accept_dialogs,
    assert_accessible,
    click_button,
    click_link,
    expect_heading,
    get_row_names,
    sign_in,
    tab_to_and_press_enter,
)
from tests.harness.essay_factory import generate_essay
from traitmark.domain.rubric import TRAITS


def test_teacher_works_through_the_review_list_by_keyboard(page, school):
    school.score_essay(generate_essay(0, 3), "Ana Díaz", prompt=f"Why? {MARKUP}")
    unscorable_essay = school.score_essay("Sorry.", "Chen Wei")
    school.score_essay(generate_essay(1, 3), "Dara Osei", course_id="Period 4")
    accept_dialogs(page)
    sign_in(page, school.create_key("Ms Rivera"))
    click_link(page, "Review")
    expect(get_row_names(page)).to_have_count(3)
    page.get_by_label("Course").select_option("Period 3")
    expect(get_row_names(page)).to_have_text(["Ana Díaz", "Chen Wei"])
    assert_accessible(page)
    tab_to_and_press_enter(page, "Ana Díaz")
    expect(page.locator(".prompt")).to_have_text(f"Prompt: Why? {MARKUP}")
    page.get_by_label("Comment").fill(f"No problem. {MARKUP}")
    page.get_by_label("Grammar").fill("1.5")
    page.keyboard.press("Enter")
    expect(page.locator(".trait").nth(4)).to_contain_text("Grammar1.5")
    expect(page.get_by_role("list", name="History")).to_contain_text("Ms Rivera set the scores")
    assert_accessible(page)

    page.keyboard.press("n")
    expect_heading(page, "Chen Wei")
    page.get_by_label("Grammar").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("form .error")).to_have_text("Not saved. Give all six scores, or only a comment.")
    for trait in TRAITS:
        page.get_by_label(trait).fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("form").get_by_role("status")).to_have_text("Saved.")
    assert school.request("GET", f"essays/{unscorable_essay['id']}")["overall"] == 1
    page.keyboard.press("p")
    expect_heading(page, "Ana Díaz")
    expect(page.get_by_label("Comment")).to_have_value(f"No problem. {MARKUP}")
    click_button(page, "Withdraw correction")
    expect(page.get_by_role("list", name="History")).to_contain_text("Ms Rivera withdrew the correction")
    expect(page.locator(".trait").nth(4)).to_contain_text("Range")
    page.keyboard.press("Escape")
    expect(get_row_names(page)).to_have_text(["Ana Díaz"])
    expect(page.get_by_role("link", name="Ana Díaz")).to_be_focused()


def test_typed_scores_survive_an_outage_a_reload_a_lost_session_and_a_conflict(page, school):
    essay_path = f"essays/{school.score_essay(generate_essay(0), 'Ana Díaz')['id']}"
    key = school.create_key("Ms Rivera")
    accept_dialogs(page)
    sign_in(page, key)
    click_link(page, "Essays")
    click_link(page, "Ana Díaz")
    page.get_by_label("Grammar").fill("4.5")
    page.context.set_offline(True)
    page.keyboard.press("Enter")
    expect(page.locator("form .error")).to_contain_text("Not saved. Traitmark cannot be reached.")
    expect(page.locator("#notices")).to_contain_text("This page may be out of date.")
    page.context.set_offline(False)
    click_link(page, "Students")
    expect(page.locator("#notices")).to_contain_text("Your changes for Ana Díaz are not saved.")
    page.reload()
    page.locator("#notices").get_by_role("link").click()
    expect(page.get_by_label("Grammar")).to_have_value("4.5")

    page.context.clear_cookies()
    expect_heading(page, "Sign in")
    colleague_correction = {"scores": {"grammar": 2, "syntax": 2.5}, "comment": "Check the verbs."}
    school.request("PUT", f"{essay_path}/correction", json=colleague_correction)
    sign_in(page, key)
    conflict = page.locator(".conflict")
    expect(conflict).to_contain_text("Mr Okafor set the scores")
    expect(conflict.get_by_role("row", name="Grammar")).to_have_text("Grammar2.04.5")
    assert_accessible(page)
    with page.expect_response("**/correction") as response:
        click_button(page, "Save")
    assert response.value.status == 409
    click_button(page, "Save mine anyway")
    expect(page.locator("form").get_by_role("status")).to_have_text("Saved.")
    essay = school.request("GET", essay_path)
    assert (essay["scores"]["grammar"], essay["scores"]["syntax"]) == (4.5, 2.5)
    assert (essay["comment"], essay["corrected_by"]) == ("Check the verbs.", "Ms Rivera")
