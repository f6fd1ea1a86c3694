"""Actions and assertions for browser tests of the console, and a tenant for them to work in."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.harness.in_process_service import build_auth_headers

MARKUP = "<img src=x onerror=alert(1)>"
DESKTOP_VIEWPORT = {"width": 1280, "height": 800}
PHONE_VIEWPORT = {"width": 360, "height": 740}


class School:
    """A tenant. Its requests use the key of a teacher labeled "Mr Okafor"."""

    def __init__(self, service, tenant):
        self.service, self.tenant = service, tenant
        self._headers = build_auth_headers(self.create_key("Mr Okafor"))

    def create_key(self, label, role="teacher", **fields):
        body = {"role": role, "label": label, **fields}
        return self.service.request("POST", "/v1/admin/keys", params={"tenant": self.tenant}, json=body)["key"]

    def request(self, method, path, **options):
        return self.service.request(method, f"/v1/{path}", headers=self._headers | {"Prefer": "wait=60"}, **options)

    def score_essay(self, text, student_name, **metadata):
        defaults = {"course_id": "Period 3", "assignment_id": "Part-time jobs"}
        return self.request("POST", "essays", json={"text": text, "student_name": student_name, **defaults | metadata})


def sign_in(page, key):
    page.get_by_label("Key", exact=True).fill(key)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def click_link(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def click_button(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def expect_heading(page, text):
    expect(page.locator("h1")).to_have_text(text)


def get_row_names(page, table_label="Essays"):
    return page.get_by_role("group", name=table_label, exact=True).locator("tbody th")


def accept_dialogs(page):
    """Accept every dialog, and return the list to which their messages are appended."""
    messages = []
    page.on("dialog", lambda dialog: (messages.append(dialog.message), dialog.accept()))
    return messages


def assert_accessible(page):
    """Also assert that the page does not scroll sideways, and that MARKUP did not become an element."""
    assert not (axe_results := Axe().run(page)).violations_count, axe_results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not page.locator("img").count()


def tab_to_and_press_enter(page, text):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == text:
            return page.keyboard.press("Enter")
    raise AssertionError(f"No element with text {text!r} received focus within 40 Tab presses.")
