"""Small programs to compare."""

from pathlib import Path
from textwrap import dedent

import codeskulptor_games.games
from codeskulptor_games.compare.comparison import compare
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session

GAMES = sorted(Path(codeskulptor_games.games.__file__).parent.glob("[a-z]*.py"))
QUICK = 0.1  # effort enough for programs of a few lines

COUNTER = """\
import simplegui

count = 0

def add():
    global count
    count += 1
    print "count", count

def draw(canvas):
    canvas.draw_text(str(count / 2), [20, 60], 40, "White")

frame = simplegui.create_frame("Counter", 200, 100)
frame.add_button("Add", add)
frame.set_draw_handler(draw)
frame.start()
"""
CARELESS_PORT = COUNTER.replace('print "count", count', 'print(f"count {count}")')
GOOD_PORT = CARELESS_PORT.replace("count / 2", "count // 2")


def game(name):
    return next(path for path in GAMES if path.stem == name).read_text()


def edited(source, old, new):
    assert old in source
    return source.replace(old, new, 1)


def framed(setup="", draw="pass"):
    """A program with a frame of 200 x 100. The draw handler's body starts on line 3."""
    body = dedent(draw).strip().replace("\n", "\n    ")
    return (
        f"import simplegui\ndef draw(canvas):\n    {body}\n"
        'frame = simplegui.create_frame("Test", 200, 100)\nframe.set_draw_handler(draw)\n'
        f"{dedent(setup)}\nframe.start()\n"
    )


def compared(original, other, effort=QUICK, **options):
    """With None as the other, that is the shim."""
    other = other and Program(other, "other.py")
    return compare(Program(original, "original.py"), other, effort=effort, **options)


def on_the_site(script, python=2):
    """What a probe prints. Our engine plays the site's part, with another seed and date."""
    with Session(Program(script), seed=99, epoch=2e9, python=python) as session:
        assert not session.first.error
        return session.first.stdout


def topic(original, other, **options):
    result = compared(original, other, **options)
    return result.difference.topic if result.difference else result.verdict


def lines(result):
    """For each side, the lines that are blamed."""
    return [[deed.where.line for deed in side if deed.where] for side in result.difference.deeds]
