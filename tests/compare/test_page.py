"""The page, in Chromium."""

import io

import pytest
from PIL import Image

from codeskulptor_games.compare.saving import save
from tests.compare.programs import COUNTER, compared, edited
from tests.tools import need_module, need_program

ATTACK = "</pre></script><img src=x onerror=document.title=1>"


@pytest.fixture(scope="module")
def browser():
    need_module("playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need_program("chromium"))


@pytest.fixture
def opened(browser, tmp_path):
    def open_page(original, other):
        result = compared(original, other, effort=1)
        address = save(result, result.difference, tmp_path)["page"].as_uri()
        page.on("request", lambda each: each.url == address or problems.append(each.url))
        page.goto(address)
        return page

    page, problems = browser.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    yield open_page
    page.close()
    assert not problems


def test_the_slider_steps_through_both_screens(opened):
    page = opened(COUNTER, edited(COUNTER, "count / 2", "count / 3"))
    shown = page.locator(".step:visible")
    assert shown.locator(".screen text").all_text_contents() == ["1", "0"]
    left, right = (each.bounding_box() for each in shown.locator(".screen").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    assert "pixels differ" in shown.inner_text()
    picture = Image.open(io.BytesIO(shown.locator(".pixels .canvas").screenshot())).convert("RGB")
    assert (226, 0, 116) in {colour for _, colour in picture.getcolors(2**20)}
    assert "line 11" in page.locator("#deeds").inner_text()

    page.get_by_label("Steps").press("ArrowLeft")
    assert "No pixel differs" in shown.inner_text() and "count 2" in shown.inner_text()
    page.get_by_role("button", name="the programs start").click()
    assert page.get_by_label("Steps").input_value() == "0"
    assert "count" not in shown.inner_text()

    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_only_the_output_that_differs_is_marked(opened):
    source = COUNTER.replace('print "count"', 'print "same"; print "count"')
    page = opened(source, edited(source, '"count"', '"total"'))
    assert page.locator(".step:visible mark").all_text_contents() == ["count 1\n", "total 1\n"]


def test_a_programs_text_stays_text(opened):
    sly = COUNTER.replace("str(count / 2)", repr(ATTACK)).replace("Add", ATTACK)
    page = opened(sly, sly.replace('"count"', repr(ATTACK)))
    assert ATTACK in page.locator(".step:visible pre").last.inner_text()
    assert page.locator("img").count() == 0 and "differ" in page.title()
