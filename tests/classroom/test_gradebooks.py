"""Exports to Canvas and Moodle."""

import csv

import pytest

from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.grading.classroom.hand_ins import Person
from codeskulptor_games.grading.classroom.nodes import DiskNode
from codeskulptor_games.grading.reports.canvas import canvas
from codeskulptor_games.grading.reports.gradebooks import Total
from codeskulptor_games.grading.reports.moodle import moodle
from tests.classroom.school import GOOD, SILENT, UNCLEAR, sheet, table, write, zipped

GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Pong (7),Clicks (8),Current Score
    Points Possible,,,,,19.00,10.00,(read only)
"Lee, Ann",101,s1,alee,A,3,,
"Lee, Ann",102,s2,alee2,A,3,,
"Ó, Zoë",103,s3,zoe@example.org,B,,,
"Wu, Bo",104,s4,bwu,B,,7,
"""
WORKSHEET = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback
Participant 11,Ann Lee,ann@example.org,Submitted,,100.00,-,- good
Participant 12,=1+1,bob@example.org,Submitted,,100.00,-,
Participant 13,Cy,cy@example.org,No submission,50.00,100.00,-,
"""
MOODLE_TOTALS = [
    Total("Ann", Person("Ann", "moodle", "11"), 3),
    Total("Bob", Person("Bob", "moodle", "12"), None),
    Total("Cy", Person("Cy", "moodle", "99"), 4),
]


@pytest.fixture
def saved(tmp_path):
    return lambda text: DiskNode(str(write(tmp_path, {"sheet.csv": text}) / "sheet.csv"))


def test_only_final_totals_are_exported(command, clicks, tmp_path):
    files = {"ann_101_901_a.py": GOOD, "bob_102_902_a.py": UNCLEAR, "=1+1_103_903_a.py": SILENT}
    write(tmp_path, {"submissions.zip": zipped(files)})
    out = tmp_path / "out"
    command("grade", clicks, "submissions.zip", "--out", out)
    assert "Left out bob: still under review" in command("export", "canvas", out).out
    assert table(out / "for-canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Clicks"],
        ["Points Possible", "", "", "", "", "4"],
        ["'=1+1", "103", "", "", "", "3"],
        ["ann", "101", "", "", "", "4"],
    ]
    write(out, {"overrides.csv": "student,item,score\nbob,greets,1"})
    write(tmp_path, {"worksheet.csv": WORKSHEET.replace("Cy", "Bob")})
    assert "scaled by 25" in command("export", "moodle", out, "worksheet.csv").out
    assert [row[4] for row in table(out / "for-moodle.csv")] == ["Grade", "", "75", "100"]
    assert sheet(out)["bob"]["total"] == "4" and not (out / "for-canvas.csv").exists()


def test_canvas_with_its_gradebook(saved):
    people = [
        Person("leeann", "canvas", "102"),
        Person("Ann Lee"),
        Person("Z", "list", "", "Zoe@example.org"),
        Person("bwu"),
        Person("bo_wu"),
        Person("101"),
    ]
    book = canvas([Total(p.name, p, 3) for p in people], 4, "Clicks", saved(GRADEBOOK))
    assert list(csv.reader(book.lines)) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Clicks (8)"],
        ["Points Possible", "", "", "", "", "10"],
        ["Lee, Ann", "102", "s2", "alee2", "A", "7.5"],
        ["Ó, Zoë", "103", "s3", "zoe@example.org", "B", "7.5"],
    ]
    assert book.left_out == {
        "Ann Lee": "fits several rows",
        "101": "not in the gradebook",
        "bwu": "shares a row with another hand-in",
        "bo_wu": "shares a row with another hand-in",
    }


def test_canvas_does_not_guess(saved):
    totals = [Total("bwu", Person("bwu"), 3)]
    with pytest.raises(SkulptorError, match="no Canvas ids"):
        canvas(totals, 4, "Clicks", None)
    with pytest.raises(SkulptorError, match="no Points Possible"):
        canvas(totals, 4, "Clicks", saved(GRADEBOOK.replace("10.00", "n/a")))
    with pytest.raises(SkulptorError, match=r'--column "Lab 2: Clicks \(8\)"'):
        canvas(totals, 4, "Clicks", saved(GRADEBOOK.replace("Clicks", "Lab 2: Clicks")))


GERMAN = (
    WORKSHEET.replace("Participant ", "Teilnehmer/in")
    .replace("Grade,Maximum Grade", "Bewertung,Bestwertung")
    .replace("100.00", '"100,00"')
)


@pytest.mark.parametrize(
    "text", [WORKSHEET, "\ufeffLab 2;;;;\r\n\r\n" + WORKSHEET.replace(",", ";"), GERMAN]
)
def test_moodle_fills_in_the_worksheet(saved, text):
    book = moodle(MOODLE_TOTALS, 4, saved(text), "")
    assert [(row[1], row[4], *row[6:]) for row in csv.reader(book.lines[1:])] == [
        ("Ann Lee", "75", "-", "- good"),
        ("'=1+1", "", "-", ""),
        ("Cy", "50.00", "-", ""),
    ]
    assert book.left_out == {"Bob": "still under review", "Cy": "not in the gradebook"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [(GRADEBOOK, "no Moodle"), (WORKSHEET.replace("100.00", "Fail"), "no maximum grade")],
)
def test_moodle_refuses_other_sheets(saved, text, reason):
    with pytest.raises(SkulptorError, match=reason):
        moodle(MOODLE_TOTALS, 4, saved(text), "")
