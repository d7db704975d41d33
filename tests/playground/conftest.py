"""Chromium against the real server. A script error, or anything that the policy blocks, fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.programs import program
from tests.servers import Server

PATIENCE_MS = 60_000
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`${event.violatedDirective} blocked ${event.blockedURI}`)))"""


@pytest.fixture(scope="package")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def visit(browser, server):
    """Open an address in a browser of its own, with nothing remembered."""
    contexts, faults = [], []

    def open_page(address="", *, on=server, before=lambda page: None, **options):
        defaults = {"locale": "en-GB", "viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce"}
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        before(page)
        page.goto(address if address.startswith("http") else f"{on.url}/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
