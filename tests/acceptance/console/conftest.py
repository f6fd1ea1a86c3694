"""One browser and one service for all console tests. Each test has its own tenant and cookies."""

import uuid

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.console import PHONE_VIEWPORT, School
from tests.harness.executables import require_executable
from tests.harness.threaded_service import ThreadedService

TIMEOUT_MILLISECONDS = 60_000
DETECTOR_TAGS = {"becuase": "SPELLING", "lern": "SPELLING", "teach": ("INFLECT:s", "agreement", 0.9)}


@pytest.fixture(scope="package")
def browser():
    executable = require_executable("chromium")
    expect.set_options(timeout=TIMEOUT_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=["--disable-quic"])


@pytest.fixture(scope="package")
def service(model_cache, checkpoint_url, tmp_path_factory):
    directory = tmp_path_factory.mktemp("console")
    settings = {"data_dir": directory / "data", "checkpoint_url": checkpoint_url, "detector": directory}
    with ThreadedService(model_cache, DETECTOR_TAGS, **settings).serve() as service:
        yield service


@pytest.fixture
def school(service):
    return School(service, f"school-{uuid.uuid4().hex[:6]}")


@pytest.fixture
def page(browser, service):
    """A phone-sized page. The test fails on a script error, a CSP violation or a request to another origin."""
    context, errors = browser.new_context(viewport=PHONE_VIEWPORT), []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    context.on("request", lambda request: request.url.startswith(service.url) or errors.append(request.url))
    context.set_default_timeout(TIMEOUT_MILLISECONDS)
    page = context.new_page()
    page.goto(service.url)
    yield page
    context.close()
    assert not errors
