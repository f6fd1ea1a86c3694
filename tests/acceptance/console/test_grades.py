"""A school's rubric, from the editor to a grade."""

from playwright.sync_api import expect

from tests.harness.console import accept_dialogs, assert_accessible, click_button, click_link, expect_heading, sign_in
from tests.harness.essay_factory import generate_essay


def fill_all(page, label, values):
    for index, value in enumerate(values):
        page.get_by_label(label, exact=True).nth(index).fill(value)


def test_grade_follows_the_teacher_and_an_edited_rubric_applies_only_on_request(page, school):
    essay_path = f"essays/{school.score_essay(generate_essay(0, proficiency=1), 'Ana Díaz')['id']}"
    dialog_messages = accept_dialogs(page)
    sign_in(page, school.create_key("Ms Rivera"))
    click_link(page, "Rubrics")
    click_link(page, "New rubric")
    page.get_by_label("Rubric name").fill("District")
    page.get_by_label("Grammar weight").fill("1")
    fill_all(page, "From score", ["1", "2"])
    click_button(page, "Add criterion")
    page.get_by_label("The teacher judges it").last.check()
    fill_all(page, "Criterion name", ["Language", "Content"])
    fill_all(page, "Level", ["Emerging", "Developing", "Weak", "Strong"])
    fill_all(page, "Points", ["1", "2", "0", "4"])
    assert_accessible(page)
    click_button(page, "Save rubric")
    expect(page.locator("main")).to_contain_text("out of 6 points")

    click_link(page, "Assignments")
    click_link(page, "Part-time jobs")
    click_button(page, "Apply rubric")
    expect(page.get_by_role("row", name="Ana Díaz")).to_contain_text("Incomplete")
    click_link(page, "Ana Díaz")
    grade_heading = page.get_by_role("heading", name="Grade")
    page.get_by_label("Content").select_option("Strong")
    click_button(page, "Save")
    expect(grade_heading).to_contain_text("6 / 6")
    assert not school.request("GET", essay_path)["corrected"]
    page.get_by_label("Grammar").fill("1.5")
    page.keyboard.press("Enter")
    expect(grade_heading).to_contain_text("5 / 6")
    assert_accessible(page)

    click_link(page, "Rubrics")
    click_link(page, "Edit District")
    fill_all(page, "Points", ["0"])
    click_button(page, "Save rubric")
    expect_heading(page, "Rubrics")
    click_link(page, "Assignments")
    click_link(page, "Part-time jobs")
    expect(page.get_by_role("row", name="Ana Díaz")).to_contain_text("5 / 6")
    click_button(page, "Apply rubric")
    expect(page.get_by_role("row", name="Ana Díaz")).to_contain_text("4 / 6")
    assert "This changes 1 existing grade" in dialog_messages[-1]
