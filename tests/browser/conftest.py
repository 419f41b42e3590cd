import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import CHROMIUM, App, launch_chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        pytest.skip("put Chromium on PATH, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def tab(browser):
    with browser.new_context(viewport={"width": 1366, "height": 900}) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """One server for all tests that store nothing."""
    with App(tmp_path_factory.mktemp("app")) as running:
        yield running
