"""`skulptor grade`: what it writes, what it marks again, and what it leaves alone."""

import json
import os
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from codeskulptor_games.grading.classroom.store import DATABASE, opened_store
from tests.classroom.school import (
    GOOD,
    MISCOUNTS,
    RUBRIC,
    SILENT,
    UNCLEAR,
    by_student,
    scores,
    sheet,
    write,
)
from tests.tools import skulptor


def test_marks_and_reports(command, clicks, tmp_path):
    helped = {
        "main.py": GOOD.replace('"hello"', "__import__('words').HI"),
        "words.py": "HI='hello'",
    }
    write(tmp_path / "class", {"ann.py": GOOD, "bob.py": MISCOUNTS, "cy.py": UNCLEAR, "eve.py": ""})
    write(tmp_path / "class/dee", helped)
    write(tmp_path / "class/two", {"first.py": SILENT, "second.py": GOOD})
    printed = command("grade", clicks, "class", "--json")
    assert scores(printed.out) == {"ann": 4, "bob": 1, "cy": 3, "dee": 4, "eve": 0, "two": 4}
    bob = by_student(printed.out)["bob"]
    assert list(bob) == ["student", "file", "score", "max_score", "items"]
    assert (bob["file"], bob["max_score"]) == ("class/bob.py", 4)
    assert bob["items"][1] == {
        "id": "counts",
        "score": 0,
        "max_score": 2,
        "status": "failed",
        "message": "Expected: 1. Seen: 3.",
    }

    out = tmp_path / "clicks-marks"
    rows = sheet(out)
    assert [rows["bob"][key] for key in ("total", "status", "counts")] == ["1", "final", "0"]
    assert [rows["cy"][key] for key in ("total", "status", "greets")] == ["", "review", "review"]
    assert rows["eve"]["remarks"] == "eve.py is empty."
    assert rows["two"]["status"] == "review" and "first.py" in rows["two"]["remarks"]
    saved = json.loads((out / "marks.json").read_text())
    assert saved["format"] == 1
    assert [each["final"] for each in saved["submissions"]] == [
        True,
        True,
        False,
        True,
        True,
        False,
    ]
    assert all((out / each["page"]).is_file() for each in saved["submissions"])


def test_a_rerun_marks_only_what_changed(command, clicks, tmp_path):
    write(tmp_path, {"ann.py": GOOD, "bob.py": MISCOUNTS, "cy.py": GOOD})
    shutil.copytree(clicks, "clicks")  # the assignment and the results lie among the hand-ins
    assert "3 marked, 0 unchanged" in command("grade", "./clicks", ".").out
    pages = tmp_path / "clicks-marks/feedback"
    page = (pages / "bob.html").read_text()
    (pages / "bob.html").unlink()
    (tmp_path / "cy.py").unlink()
    write(tmp_path, {"ann.py": SILENT})
    printed = command("grade", "./clicks", ".", "--json")
    assert "1 marked, 1 unchanged" in printed.err and "left out: cy" in printed.err
    assert scores(printed.out) == {"ann": 3, "bob": 1}
    assert (pages / "bob.html").read_text() == page and not (pages / "cy.html").exists()

    write(tmp_path, {"clicks/test_rubric.py": RUBRIC.replace("points=2", "points=5") + "print(1)"})
    rerun = skulptor("grade", "./clicks", ".", "--json")
    assert "2 marked" in rerun.stderr and scores(rerun.stdout) == {"ann": 6, "bob": 1}


def test_a_link_that_could_not_be_fetched_waits(command, clicks, tmp_path, storage):
    write(tmp_path, {"links.csv": "name,link\nAnn,https://py2.codeskulptor.org/#user1_a_0.py"})
    command("grade", clicks, "links.csv", "--out", "out")
    assert sheet(tmp_path / "out")["Ann"]["status"] == "review"
    storage.files["user1_a_0.py"] = GOOD
    command("grade", clicks, "links.csv", "--out", "out")
    assert sheet(tmp_path / "out")["Ann"]["total"] == "4"


def test_a_teachers_files_are_never_overwritten(command, clicks, tmp_path):
    write(tmp_path, {"ann.py": GOOD, "mine/marks.csv": "mine"})
    refusal = command("grade", clicks, "ann.py", "--out", "mine", status=2).err
    assert "marks.csv of its own" in refusal
    assert [path.read_text() for path in (tmp_path / "mine").iterdir()] == ["mine"]

    command("grade", clicks, "ann.py", "--out", "out")
    write(tmp_path / "out", {"marks.csv": "edited", "feedback/note.html": "note"})
    assert "marks.edited-1.csv" in command("grade", clicks, "ann.py", "--out", "out").out
    assert (tmp_path / "out/marks.edited-1.csv").read_text() == "edited"
    assert (tmp_path / "out/feedback/note.html").read_text() == "note"


def test_a_store_serves_one_assignment_one_command_and_known_formats(command, clicks, tmp_path):
    with opened_store(tmp_path / "out", "pong"):
        assert "Another skulptor" in command("export", "canvas", "out", status=2).err
    write(tmp_path, {"ann.py": GOOD, f"bad/{DATABASE}": "x" * 5000})
    assert "marks for pong" in command("grade", clicks, "ann.py", "--out", "out", status=2).err
    with closing(sqlite3.connect(tmp_path / "out" / DATABASE)) as database:
        database.execute("PRAGMA user_version = 2")
    assert "later release" in command("export", "canvas", "out", status=2).err
    assert "not a database" in command("export", "canvas", "bad", status=2).err


@pytest.mark.parametrize(
    ("words", "reason"),
    [(["nowhere"], "Cannot use nowhere"), ([".", "--jobs", "0"], "at least 1")],
)
def test_slips_make_no_folder(command, clicks, tmp_path, words, reason):
    assert reason in command("grade", clicks, *words, status=2).err
    assert not list(tmp_path.iterdir())


def test_a_name_that_the_locale_cannot_spell(clicks, tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("Zoë.py", GOOD)
        archive.writestr("Zoé.py", GOOD)
    settings = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = skulptor("grade", clicks, "class.zip", "--json", cwd=tmp_path, env=settings)
    assert scores(done.stdout) == {"Zoë": 4, "Zoé": 4}
    assert len(list(tmp_path.glob("clicks-marks/feedback/*.html"))) == 2
