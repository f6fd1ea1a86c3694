"""A pasted essay, and its feedback."""

from playwright.sync_api import expect

from tests.harness.console import (
    MARKUP,
    assert_accessible,
    click_button,
    click_link,
    expect_heading,
    sign_in,
    tab_to_and_press_enter,
)
from tests.harness.essay_factory import generate_essay

FAULTY_SENTENCE = f"The boys is no lern {MARKUP} nothing."


def test_teacher_pastes_an_essay_and_dismisses_an_annotation_by_keyboard(page, school):
    school.score_essay(generate_essay(1), "Ana Díaz", student_id="lms-7", assignment_id="Earlier")
    page.get_by_label("Key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.locator("main").get_by_role("alert")).to_contain_text("unknown or revoked")
    assert_accessible(page)
    sign_in(page, school.create_key("Ms Rivera"))
    expect(page.get_by_role("link", name="Service")).to_be_hidden()
    click_link(page, "Score an essay")
    praised_sentence = "Consequently, a demanding job teach us valuable lessons, becuase responsibility matters."
    text = f"Name: Ana\n\U0001f600 {generate_essay(0, 2, 1)} {praised_sentence} {FAULTY_SENTENCE}"
    page.get_by_label("Paste the essay").fill(text)
    page.get_by_label("Course").fill("Period 3")
    page.get_by_label("Student's name").fill("Ana Díaz")
    assert_accessible(page)
    tab_to_and_press_enter(page, "Score")

    expect_heading(page, "Ana Díaz")
    annotations = page.locator(".annotation")
    expect(annotations).to_have_text(["teach", "becuase", "lern"])
    expect(page.get_by_role("list", name="Not scored")).to_contain_text("Name: Ana")
    expect(page.get_by_role("list", name="Flags")).to_contain_text("Very short")
    expect(page.locator(".trait").first).to_contain_text("Range")
    pasted_essay, _ = school.request("GET", "essays?student_id=lms-7&order=newest")["essays"]

    tab_to_and_press_enter(page, "teach")
    expect(page.get_by_role("note")).to_contain_text("Try: teaches")
    assert_accessible(page)
    tab_to_and_press_enter(page, "Dismiss")
    expect(annotations).to_have_text(["becuase", "lern"])
    expect(annotations.first).to_be_focused()
    with page.expect_popup() as popup:
        click_link(page, "Page for the student")
    expect(popup.value.locator("body")).to_contain_text("because")
    expect(popup.value.locator("body")).not_to_contain_text("teaches")
    popup.value.close()
    click_button(page, "Restore teach")
    expect(annotations).to_have_count(3)
    page.get_by_label("Category").select_option("agreement")
    expect(annotations).to_have_text(["teach"])

    click_button(page, "Sentences")
    expect(page.locator(".text .lowers").last).to_have_text(FAULTY_SENTENCE)
    sentences = school.request("GET", f"essays/{pasted_essay['id']}/sentences")["sentences"]
    assert sentences[-2]["effects"]["vocabulary"] > 0.35 / len(sentences)  # above the shading threshold
    page.get_by_label("Their effect on").select_option("vocabulary")
    expect(page.locator(".text .raises", has_text="becuase")).to_have_count(0)
