"""Reports on a class, a student and teachers' agreement, and shared passages."""

import pypdfium2
from playwright.sync_api import expect

from tests.harness.console import (
    DESKTOP_VIEWPORT,
    MARKUP,
    assert_accessible,
    click_link,
    expect_heading,
    sign_in,
)
from tests.harness.essay_factory import generate_essay


def test_reports_lead_from_a_class_to_a_parents_page_that_shows_a_model_change(page, service, school, tiny_checkpoint):
    first_essay = school.score_essay(f"{generate_essay(0)} I lern a lot.", "Ana Díaz")
    school.request("PUT", f"essays/{first_essay['id']}/correction", json={"scores": {"grammar": 1}, "comment": MARKUP})
    school.score_essay("Sorry.", "Chen Wei")
    school.score_essay(generate_essay(1), "Ana Díaz", assignment_id="Second")
    new_version = service.import_model(tiny_checkpoint, school.tenant)
    school.score_essay(generate_essay(2), "Ana Díaz", assignment_id="Third", model_version=new_version)
    sign_in(page, school.create_key("Ms Rivera"))
    click_link(page, "Part-time jobs")
    click_link(page, "Class report")
    expect(page.get_by_role("list", name="Who needs attention")).to_contain_text("Chen Wei")
    expect(page.get_by_role("group", name="Commonest errors")).to_contain_text("Spelling")
    expect(page.locator("figure", has_text="Grammar").get_by_role("img")).to_have_accessible_name("1 at 1")
    assert_accessible(page)

    click_link(page, "Agreement")
    expect(page.get_by_role("group", name="Mr Okafor").get_by_role("row", name="Grammar")).to_contain_text("lower")
    assert_accessible(page)

    click_link(page, "Students")
    click_link(page, "Ana Díaz")
    grammar_chart = page.get_by_role("img", name="Grammar.")
    expect(grammar_chart).to_contain_text("New model")
    expect(grammar_chart.locator(".trend")).to_have_count(1)  # of the two intervals, the one before the break
    expect(grammar_chart.locator(".range")).to_have_count(1)  # neither the teacher nor tiny_checkpoint gives a range
    expect(page.get_by_role("img", name="Errors per 100 words").locator("circle")).to_have_count(3)
    assert_accessible(page)
    page.set_viewport_size(DESKTOP_VIEWPORT)
    click_link(page, "Page for a parent")
    page.get_by_label("Include teachers' comments").check()
    expect(page.get_by_role("group", name="Essays")).to_contain_text(MARKUP)
    assert_accessible(page)
    [printed_page] = pypdfium2.PdfDocument(page.pdf())
    printed_text = printed_page.get_textpage().get_text_bounded()
    assert ("Ana Díaz" in printed_text, "Sign out" in printed_text) == (True, False)


def test_shared_passage_links_to_the_classmates_essay(page, school):
    passage = (
        "Last winter my uncle let me work in his bakery, where I carried flour, washed the enormous ovens and counted "
        "coins before sunrise. An old customer always complained about burnt rolls, so I learned to apologize "
        "politely and offer her a fresh loaf. By spring I had saved enough money to repair my bicycle and buy a "
        "dictionary for my little sister."
    )
    school.score_essay(f"{generate_essay(0, 2)} {passage}", "Ana Díaz")
    school.score_essay(f"{passage} {generate_essay(1, 2)}", "Chen Wei")
    sign_in(page, school.create_key("Ms Rivera"))
    click_link(page, "Review")
    expect(page.get_by_role("row", name="Ana Díaz")).to_contain_text("Similar to classmate")
    click_link(page, "Ana Díaz")
    expect(page.locator(".passage-pair figure")).to_contain_text(["burnt rolls", "burnt rolls"])
    assert_accessible(page)
    click_link(page, "Chen Wei")
    expect_heading(page, "Chen Wei")
