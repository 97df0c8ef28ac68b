"""The pages in a real browser, and students' text everywhere that it is shown."""

import csv
import json
import re
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codeskulptor_games.grading.classroom.hand_ins import Person
from codeskulptor_games.grading.classroom.records import Record
from codeskulptor_games.grading.classroom.standings import Standing
from codeskulptor_games.grading.classroom.tables import safe_line
from codeskulptor_games.grading.items import Item
from codeskulptor_games.grading.reports.overview import Tally, overview
from codeskulptor_games.grading.results import ItemResult, Marks
from tests.classroom.school import GOOD, MISCOUNTS, UNCLEAR, sheet, table, write, zipped
from tests.tools import skulptor
from tests.view.conftest import page  # noqa: F401

MARKUP = "</pre></svg><script>document.title='run'</script><img src=x onerror=alert(1)>"
NAMES = ["<script>alert(1)", "=1+1", "\x1b[2Jclear", 'a"b,c', "@sum;=2+A1", "{{7*7}}#?%41"]
DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs="
HOSTILE = f"""
import simplegui
text = {MARKUP!r}
print text, chr(27) + "]0;title" + chr(7)
dot = simplegui.load_image("{DOT}")
def draw(canvas):
    canvas.draw_text(text, (0, 20), 10, "White")
    canvas.draw_line((0, 0), (9, 9), 1, '"><script>alert(1)</script>')
    canvas.draw_image(dot, (0.5, 0.5), (1, 1), (50, 50), (20, 20))
frame = simplegui.create_frame(text, 200, 100)
frame.add_label(text)
frame.add_button(text, str)
frame.set_draw_handler(draw)
frame.start()
"""


@pytest.fixture(scope="module")
def marked(clicks, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    files = {"annabel.py": GOOD, "bob.py": MISCOUNTS, "cyrus.py": UNCLEAR, "../x.py": GOOD}
    files |= {f"{name}.py": HOSTILE for name in NAMES} | {"\x1b[31m.csv": ""}
    write(folder, {"class.zip": zipped(files)})
    run = skulptor("grade", clicks, "class.zip", "--out", "out", cwd=folder)
    assert run.returncode == 0, run.stderr
    return SimpleNamespace(folder=folder, out=folder / "out", printed=run.stdout + run.stderr)


@pytest.fixture
def browser(page):  # noqa: F811
    """A page that must raise no dialog, error or complaint, and fetch nothing."""
    incidents = []
    listeners = dict.fromkeys(["pageerror", "console"], lambda what: incidents.append(what))
    listeners["dialog"] = lambda dialog: (incidents.append(dialog.message), dialog.dismiss())
    listeners["request"] = lambda r: r.is_navigation_request() or incidents.append(r.url)
    for event, listener in listeners.items():
        page.on(event, listener)
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert not incidents


def test_a_students_page_teaches_and_replays(browser, marked):
    path = marked.out / "feedback/bob.html"
    assert not re.search("stealthy|annabel|cyrus", path.read_text(), re.IGNORECASE)
    browser.goto(path.as_uri())
    assert browser.inner_text("#score") == "1 / 3 on these items"
    lost = browser.locator("#item-counts")
    assert "Add one in the handler." in lost.inner_text()
    assert lost.locator("figure text").all_text_contents() == ["0", "3"]
    with browser.expect_download() as download:
        lost.locator("a[download]").click()
    download.value.save_as(marked.folder / "counts.jsonl")
    assert lost.locator("code").inner_text() == "skulptor run bob.py --replay counts.jsonl"
    write(marked.folder, {"bob.py": MISCOUNTS})
    trace = skulptor("trace", "bob.py", "--events", "counts.jsonl", cwd=marked.folder).stdout
    assert json.loads(trace.splitlines()[-1])["draw"][0][1] == "3"


def test_markup_stays_text(browser, marked):
    for name in NAMES:
        shown = name.replace("\x1b", "\\x1b")
        browser.goto((marked.out / "index.html").as_uri())
        assert browser.locator("script").count() == 1
        browser.locator("#students").get_by_text(shown, exact=True).click()
        browser.wait_for_url("**/feedback/*")
        assert browser.title() == f"Clicks: {shown}"
        assert browser.locator("script, img").count() == 0
    for place in ("pre", "figure text", ".controls .label", "dd"):
        assert any(MARKUP in text for text in browser.locator(place).all_text_contents())
    assert browser.locator("defs image").count() == 1


def test_formulas_paths_and_escapes_stay_text(marked):
    assert "\x1b" not in marked.printed and "\\x1b[31m.csv" in marked.printed
    assert {"'=1+1", "x", 'a"b,c'} < set(sheet(marked.out))
    cells = [cell for row in table(marked.out / "marks.csv") for cell in row]
    assert not any(cell.startswith(("=", "@")) for cell in cells)
    files = [path for path in marked.out.rglob("*") if path.is_file() and path.name[0] != "."]
    assert not any("\x1b" in path.name + path.read_text() for path in files)
    assert len(list((marked.out / "feedback").iterdir())) == len(NAMES) + 4


@given(st.text(" =+-@;\t\n\r\"',1a"))
def test_no_cell_is_a_formula(text):
    [cell] = next(csv.reader([safe_line([text])]))
    assert not re.match(r"\s*[=+@-].*[^\d.,]", cell)
    assert not re.search(r"[;\t\n\r][=+@-][a=]", cell)


def test_the_overview(browser, marked):
    browser.goto((marked.out / "index.html").as_uri())
    assert browser.locator("#distribution > div").all_inner_texts()[::4] == ["6\n0", "2\n4"]
    assert "cyrus,greets," in browser.inner_text("#queue")
    assert "7 of 10" in browser.locator("#missed tr").nth(1).inner_text()


def test_the_overview_of_5000_stays_usable(browser, tmp_path):
    def standing(number):
        marks = Marks(
            (ItemResult("a", "A", number % 50, 50, "failed" if number % 9 else "review"),)
        )
        return Standing(Record(f"s{number}", Person(""), "", "", False, (), "", marks, "", ""), {})

    everyone = list(map(standing, range(5000)))
    html = overview("x", [Item("a", "A", 50)], lambda: everyone, Tally(everyone), [])
    write(tmp_path, {"index.html": "".join(html)})
    browser.goto((tmp_path / "index.html").as_uri())
    names = browser.locator("#students tbody a")
    assert names.count() == browser.locator("#queue tbody tr").count() == 100
    browser.click("#students .more")
    assert names.count() == 600
    browser.click("#students button[value=score]")
    browser.click("#students button[value=score]")
    assert names.first.inner_text() == "s49"
    browser.fill("#students input", "S4999")
    assert names.all_inner_texts() == ["s4999"]
