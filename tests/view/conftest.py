import pytest

from tests.tools import need_module, need_program


@pytest.fixture(scope="module")
def page():
    """A page in a real Chromium."""
    chromium = need_program("chromium")
    need_module("playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield browser.new_page()
        browser.close()
