"""A tiny assignment, some answers to it, and ways to hand them in."""

import csv
import io
import json
import zipfile
from pathlib import Path

from codeskulptor_games.grading.classroom.finding import Finder
from codeskulptor_games.grading.classroom.work import work_of

RUBRIC = '''
from codeskulptor_games.grading import expect, item, review


@item(points=1)
def test_greets(player):
    """Says hello."""
    if "maybe" in player.output:
        review("that may be a greeting")
    expect("hello" in player.output, "hello", player.output)


@item(points=2, hint="Add one in the handler.")
def test_counts(player):
    """A click adds one."""
    player.look()
    player.click((5, 5))
    text = player.look().text
    expect(text == "1", "1", text)


@item(points=1, hidden=True)
def test_stealthy(player):
    """Stealthy clicks add up."""
    player.click((5, 5), (5, 5))
    expect(player.look().text == "2", "a stealthy 2")
'''
GOOD = """\
import simplegui
count = 0
def click(pos):
    global count
    count += 1
def draw(canvas):
    canvas.draw_text(str(count), (20, 60), 40, "White")
print "hello"
frame = simplegui.create_frame("Clicks", 200, 100)
frame.set_mouseclick_handler(click)
frame.set_draw_handler(draw)
frame.start()
"""
MISCOUNTS = GOOD.replace("+= 1", "+= 3")  # 1 of 4
SILENT = GOOD.replace('print "hello"', "print")  # 3 of 4
UNCLEAR = GOOD.replace("hello", "maybe")  # 3 of 4, and 1 to review


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return content.getvalue()


def hand_ins(*paths):
    """Each student's person and work."""
    with Finder("clicks", Path(__file__).parent) as finder:
        found = finder.hand_ins(list(map(str, paths)))
        return {each.student: (each.person, work_of(each, "clicks")) for each in found}


def works(*paths):
    return {student: work for student, (_, work) in hand_ins(*paths).items()}


def programs(*paths):
    """The text of each student's likeliest program, or why there is none."""
    return {
        student: work.files[work.candidates[0].path].decode() if work.candidates else work.problem
        for student, work in works(*paths).items()
    }


def by_student(json_lines):
    return {line["student"]: line for line in map(json.loads, json_lines.splitlines())}


def scores(json_lines):
    return {student: line["score"] for student, line in by_student(json_lines).items()}


def table(path, **options):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **options))


def sheet(folder):
    header, *rows = table(folder / "marks.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}
