"""The operator's and the admin's pages."""

from playwright.sync_api import expect

from tests.harness.console import (
    accept_dialogs,
    assert_accessible,
    click_button,
    click_link,
    expect_heading,
    get_row_names,
    sign_in,
)
from tests.harness.essay_factory import generate_essay, generate_labeled_essays, write_labeled_csv
from tests.harness.service import ADMIN_KEY
from traitmark.services.run_execution import claim_run
from traitmark_training.service.run_executor import RunExecutor


def test_operator_follows_a_run_to_its_model_then_activates_and_rolls_back(
    page, service, school, tiny_checkpoint, tmp_path
):
    base_version = service.import_model(tiny_checkpoint, school.tenant)
    table = write_labeled_csv(tmp_path / "scores.csv", generate_labeled_essays(120, seed=3)).read_bytes()
    options = {"recipe": f'{{"epochs": 1, "base": "{base_version}"}}', "activate": "false"}
    service.upload_file(f"/v1/admin/runs?tenant={school.tenant}", "scores.csv", table, **options).raise_for_status()
    dialog_messages = accept_dialogs(page)
    sign_in(page, ADMIN_KEY)
    click_link(page, "Service")
    page.get_by_label("Tenant").select_option(school.tenant)
    expect(page.get_by_role("button", name="Cancel run")).to_be_visible()
    expect(page.get_by_role("button", name="Roll back")).to_have_count(0)  # two models, but no earlier activation
    RunExecutor(service.settings, service.database, claim_run(service.database, 60)).execute()
    expect(page.get_by_role("heading", name="finished")).to_be_visible()
    expect(page.get_by_role("img", name="The loss went")).to_be_visible()
    expect(page.get_by_role("button", name="Cancel run")).to_have_count(0)

    page.get_by_role("link", name="Model ").click()
    trained_model_row = page.get_by_role("row", name="Trained")
    expect(trained_model_row.locator("code")).to_be_focused()
    assert_accessible(page)
    trained_model_row.get_by_role("button", name="Activate").click()
    trained_model_row.get_by_role("button", name="Roll back").click()
    expect(trained_model_row).to_contain_text("Rolled back")
    expect(page.locator("main").get_by_role("status")).to_contain_text(f"is active again for {school.tenant}")
    assert [school.tenant in message for message in dialog_messages] == [True, True]
    expect(page.locator("header").get_by_role("link", name="Keys")).to_have_attribute(
        "href", f"#keys?tenant={school.tenant}"
    )


def test_admin_creates_a_key_for_one_course_and_finds_that_in_the_audit_trail(page, school):
    other_essay = school.score_essay(generate_essay(0), "Ana Díaz", course_id="Period 4")
    school.score_essay(generate_essay(1), "Chen Wei")
    accept_dialogs(page)
    sign_in(page, school.create_key("Head of department", "admin"))
    click_link(page, "Keys")
    page.get_by_label("Name").fill("Ms Rivera")
    page.get_by_label("Courses").fill("Period 3")
    click_button(page, "Create key")
    limited_key = page.locator("form code").inner_text()
    click_button(page, "Revoke Mr Okafor")
    expect(page.get_by_role("row", name="Mr Okafor")).to_contain_text("Revoked")
    assert_accessible(page)
    click_link(page, "Audit")
    page.get_by_label("Key's full name").fill("Head of department")
    expect(get_row_names(page, "Audit trail")).to_have_text(["Head of department"] * 3)
    page.get_by_label("Action").fill("revoke key")
    expect(get_row_names(page, "Audit trail")).to_have_count(1)
    assert_accessible(page)

    click_button(page, "Sign out")
    sign_in(page, limited_key)
    expect_heading(page, "This page cannot be shown")
    click_link(page, "Essays")
    expect(get_row_names(page)).to_have_text(["Chen Wei"])
    page.goto(f"{school.service.url}/console/#essay?id={other_essay['id']}")
    expect(page.locator("main")).to_contain_text("a course that your key does not cover")
