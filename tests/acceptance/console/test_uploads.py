"""Uploading a class, and finding its essays again."""

import csv
import io
import zipfile

from playwright.sync_api import expect

from tests.harness.console import (
    MARKUP,
    assert_accessible,
    click_button,
    click_link,
    expect_heading,
    get_row_names,
    sign_in,
)
from tests.harness.essay_factory import generate_essay

DROP_FILE_SCRIPT = """(form, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    form.dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""
TEXTS = {"Ana Díaz": generate_essay(1, proficiency=1), MARKUP: generate_essay(2, proficiency=0), "Chen Wei": "Sorry."}


def build_sheet(texts):
    rows = [[index, name, text] for index, (name, text) in enumerate(texts.items(), 1)]
    csv.writer(buffer := io.StringIO()).writerows([["id", "name", "text"], *rows])
    return buffer.getvalue().encode()


def upload_class(page, file_name, content, assignment):
    page.get_by_label("Course").fill("Period 3")
    page.get_by_label("Assignment").fill(assignment)
    page.locator("main form").evaluate(DROP_FILE_SCRIPT, [file_name, list(content)])
    click_button(page, "Upload")


def test_teacher_uploads_a_class_twice_and_finds_it_in_a_new_tab(page, service, school):
    key = school.create_key("Ms Rivera")
    sign_in(page, key)
    click_link(page, "Upload a class")
    upload_class(page, "essay.docx", b"PK", "Week 1")
    expect(page.locator("main .error")).to_contain_text("essay.docx was not uploaded")
    expect(page.locator("main .error")).not_to_contain_text("/v1")
    assert_accessible(page)
    page.get_by_label("Prompt").fill("Schools")
    with service.worker_lock:
        upload_class(page, "week1.csv", build_sheet(TEXTS), "Week 1")
        expect_heading(page, "week1.csv")
        expect(page.get_by_role("progressbar", name="Scoring")).to_be_visible()
    expect(page.locator("main").get_by_role("status")).to_contain_text("3 of 3 finished")
    click_button(page, "Grammar")
    expect(get_row_names(page)).to_have_text([MARKUP, "Ana Díaz", "Chen Wei"])
    page.keyboard.press("Enter")
    expect(get_row_names(page).first).to_have_text("Ana Díaz")
    page.reload()
    expect(get_row_names(page)).to_have_text(["Ana Díaz", MARKUP, "Chen Wei"])
    page.get_by_role("button", name="Conventions").scroll_into_view_if_needed()
    expect(get_row_names(page).first).to_be_in_viewport(ratio=0.9)
    assert_accessible(page)

    [essay] = school.request("GET", "essays?search=diaz")["essays"]
    school.request("PUT", f"essays/{essay['id']}/correction", json={"scores": {"grammar": 1.5}})
    expect(page.get_by_role("row", name="Ana Díaz")).to_contain_text("Scored by Mr Okafor")
    click_link(page, "Open the assignment")
    click_link(page, "Upload a class")
    expect(page.get_by_label("Prompt")).to_have_value("Schools")
    upload_class(page, "again.csv", build_sheet(TEXTS | {"Chen Wei": generate_essay(3)}), "Week 1")
    expect(page.locator("main").get_by_role("status")).to_contain_text("1 new, and 2 already here")
    expect(page.get_by_role("row", name="Ana Díaz")).to_contain_text("Scored by Mr Okafor")
    click_link(page, "Uploads")
    click_link(page, "Upload a class")
    with zipfile.ZipFile(archive_buffer := io.BytesIO(), "w") as archive:
        archive.writestr("Dara Osei_41_assignsubmission_file_/essay.txt", generate_essay(4))
    upload_class(page, "week2.zip", archive_buffer.getvalue(), "Week 2")
    expect(get_row_names(page)).to_have_text(["Dara Osei"])
    school.score_essay(generate_essay(5), "Eli Novak", course_id=None, assignment_id="Week 1")

    context = page.context
    page.close()
    page = context.new_page()
    page.goto(service.url)
    expect(get_row_names(page, "Assignments")).to_have_text(["Week 1", "Week 2", "Week 1"])
    assert_accessible(page)
    click_link(page, "Week 1")
    expect(get_row_names(page)).to_have_text(["Eli Novak"])
    click_link(page, "Courses")
    expect_heading(page, "Courses")
    click_link(page, "Period 3")
    expect_heading(page, "Period 3")
    click_link(page, "Week 1")
    expect(get_row_names(page)).to_have_text([MARKUP, "Ana Díaz", "Chen Wei"])
    with page.expect_download() as download:
        click_link(page, "Download CSV")
    rows = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert {row["student_name"]: row["corrected_by"] for row in rows}["Ana Díaz"] == "Mr Okafor"
    page.get_by_label("Show earlier drafts").check()
    expect(page.get_by_role("row", name="Earlier draft")).to_contain_text("Chen Wei")

    click_link(page, "Students")
    page.get_by_label("Search by name or id").fill("chen")
    expect(get_row_names(page, "Students")).to_have_text(["Chen Wei"])
    click_link(page, "Chen Wei")
    expect(get_row_names(page)).to_have_count(2)
    page.go_back()
    expect(get_row_names(page, "Students")).to_have_text(["Chen Wei"])
    click_button(page, "Sign out")
    expect_heading(page, "Sign in")
    page.reload()
    sign_in(page, key)
    expect(get_row_names(page, "Students")).to_have_text(["Chen Wei"])


def test_upload_that_is_submitted_with_enter_keeps_the_assignments_rubric_prompt_and_the_rows_date(page, school):
    criterion = {"name": "Content", "levels": [{"name": "Done", "points": 1}]}
    school.request("PUT", "rubrics/district", json={"criteria": [criterion]})
    school.score_essay(generate_essay(0), "Ana Díaz", rubric="district", prompt="Schools")
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    sign_in(page, school.create_key("Ms Rivera"))
    click_link(page, "Upload a class")
    table = b"name,text,submitted_at\nChen Wei,Sorry.,5 October 2026\n"
    page.get_by_label("Course").fill("Period 3")
    page.locator("main form").evaluate(DROP_FILE_SCRIPT, ["late.csv", list(table)])
    page.get_by_label("Assignment").fill("Part-time jobs")
    page.keyboard.press("Enter")
    expect_heading(page, "late.csv")
    [essay] = school.request("GET", "essays?search=chen")["essays"]
    assert (essay["rubric"], school.request("GET", f"essays/{essay['id']}/text")["prompt"]) == ("district", "Schools")
    expect(page.get_by_role("row", name="Chen Wei")).to_contain_text("Oct 5, 2026")
