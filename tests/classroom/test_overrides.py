"""The teacher's own marks."""

import pytest

from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.grading.classroom.overrides import read_overrides
from codeskulptor_games.grading.classroom.store import opened_store
from codeskulptor_games.grading.items import Item
from tests.classroom.school import GOOD, MISCOUNTS, SILENT, UNCLEAR, sheet, table, write

ITEMS = [Item("greets", "", 1), Item("counts", "", 2)]
STUDENTS = ["Zoë Lee", "007", "=1+1", "kim (11)", "kim (12)"]


def test_overrides_settle_reviews_and_outlive_regrades(command, clicks, tmp_path):
    write(tmp_path / "class", {"ann.py": UNCLEAR, "bob.py": MISCOUNTS, "cy.rar": ""})
    out = tmp_path / "out"

    def totals():
        command("grade", clicks, "class", "--out", out)
        return [row["total"] for row in sheet(out).values()]

    assert totals() == ["", "1", ""]
    assert [row[:3] for row in table(out / "overrides.csv")[1:]] == [
        ["ann", "greets", ""],
        ["cy", "total", ""],
    ]
    mine = "student,item,score,comment\nann,greets,0.5,Nearly!\nbob,counts,2\ncy,total,4\n"
    write(out, {"overrides.csv": mine})
    assert totals() == ["3.5", "3", "4"]
    assert "Nearly!" in (out / "feedback/ann.html").read_text()

    write(tmp_path / "class", {"ann.py": GOOD, "dee.py": SILENT})
    assert totals() == ["", "3", "4", "3"]  # ann's override was for other work
    assert (out / "overrides.csv").read_text() == mine
    write(out, {"overrides.csv": mine.replace("Nearly!", "Still so")})
    assert totals()[0] == "3.5"


def read(folder, text):
    with opened_store(folder, "clicks") as store:
        write(folder, {"overrides.csv": text})
        overrides = read_overrides(store, ITEMS, STUDENTS)
    return {(s, item): o.score for s, each in overrides.items() for item, o in each.items()}


@pytest.mark.parametrize(
    "text",
    [
        "student,item,score\nZoë Lee,counts,1.5\n007,total,3\n=1+1,greets,0\nkim (11),greets,\n",
        "\ufeffStudent;Item;Score\r\n\r\nzoe\u0308  lee;Counts;1,5\r\n7;TOTAL;3\r\n'=1+1;greets;0",
        "My marks\n\nscore\titem\tstudent\n1.50\tcounts\tZoë Lee\n3\ttotal\t007\n0\tgreets\t=1+1\n",
        'student, item, points\n"Zoë Lee", counts, "1,5"\n007,total,3\n007,total,3\n=1+1,greets,0',
    ],
)
def test_as_people_save_them(tmp_path, text):
    expected = {("Zoë Lee", "counts"): 1.5, ("007", None): 3, ("=1+1", "greets"): 0}
    assert read(tmp_path, text) == expected


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Zoe Lee,counts,1", "did you mean Zoë Lee"),
        ("kim,counts,1", r"kim \(11\) or kim \(12\)"),
        ("007,count,1", "did you mean counts"),
        ("007,,1", "no item"),
        ("007,counts,3", "from 0 to 2"),
        ("007,counts,-1", "from 0 to 2"),
        ("007,counts,nan", "from 0 to 2"),
        ("007,counts,1,5", "use a point"),
        ("007;counts;1", "not separated"),
        ("007,counts,1\n007,counts,2", "another score"),
    ],
)
def test_a_doubtful_line_is_refused(tmp_path, line, reason):
    with pytest.raises(SkulptorError, match=rf"line \d: .*{reason}"):
        read(tmp_path, f"student,item,score,comment\n{line}\n")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("007,counts,1", "headings"), ("student,item,score,format 2", "later release")],
)
def test_a_doubtful_file_is_refused(tmp_path, text, reason):
    with pytest.raises(SkulptorError, match=reason):
        read(tmp_path, text)
