"""`skulptor lint`. In each case the last line is the one at fault."""

import json

import pytest

from codeskulptor_games.compare.lint.findings import lint
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session
from tests.compare.programs import GAMES

FRAME = 'import simplegui\nframe = simplegui.create_frame("t", 99, 99)\n'
CANVAS = "import simplegui\ncanvas = simplegui.create_invisible_canvas(9, 9)\n"
FALLBACK = "try:\n    import simplegui\nexcept ImportError:\n    import SimpleGUICS2Pygame\n"

ON_THE_SITE = {
    "import os": "no module os",
    "from __future__ import division": "no module __future__",
    "import random\nprint random.uniform(0, 1)": "no random.uniform",
    "from time import sleep": "no time.sleep",
    "print divmod(7, 2)": "no working divmod",
    "print list(reversed([1]))": "no working reversed",
    "print '{}'.format(1)": "no method format",
    "seen = {}\nprint seen.setdefault(1, 2)": "no method setdefault",
    "print set([1]) - set([2])": "method difference",
    "try: 1 / 0\nexcept ArithmeticError: print 1": "no working ArithmeticError",
    "def f():\n    count = 1\n    global count": "before it is declared",
    "print {1, 2}": "set in braces",
    "print {n: 1 for n in [1]}": "dict comprehension",
    "print(f'{1}')": "f-string",
    "def f(n: int): pass": "annotation",
    "first, *rest = [1, 2]": "star unpacking",
    "print(1, end='')": "print's options",
    "print `1`": "backticks",
    "print 'caf\xe9'": "not ASCII",
    "try: print 1\nfinally: print 2": "finally",
    "try: 1 / 0\nexcept (KeyError, ZeroDivisionError): print 1": "several types",
    "class Mine(Exception): pass": "subclass",
    "print max([1, 2], key=lambda n: -n)": "ignores",
    "print sorted([1, 2], reverse=True)": "ignores",
    "print dict(a=1)": "ignores",
    CANVAS + r'canvas.draw_text("a\nb", (0, 0), 9, "Red")': "refuses to draw",
    CANVAS + 'canvas.draw_arc((0, 0), 1, 0, 1, 1, "Red")': "Only CodeSkulptor3",
    CANVAS + 'canvas.draw_point((0, 0), color="Red")': "by name",
}
ON_PYTHON3 = {
    "print 'a'": "print statement",
    "print(1, 2)": "prints a tuple",
    "print(7 / 2)": "rounds down",
    "def tenths(ticks):\n    return ticks\nprint(tenths(25) / 10)": "rounds down",
    "class A:\n    def __init__(s, w): s.w = [w]\nprint(A(5).w[0] / 2)": "rounds down",
    "HALF = 4 / 2\nprint('abc'[HALF])": "must be an int",
    "print(str(round(2.6)))": "shows 3.0",
    "import math\nleft = math.ceil(6.2)\nprint(left)": "shows 3.0",
    "def half(size): return size[0] / 2\nhalf([4, 4])\nprint(half([5, 4]) + [5][0] / 2)": "rounds",
    "n = 2\nn = n + 1\nprint(n / 2)": "rounds down",
    "guess = str(5)\nprint(guess > 3)": "cannot order",
    "word = 'ROCK'.lower()\nprint(word is 'rock')": "`is`",
    "print(range(2) * 2)": "range() gives no list",
    "import random\ncards = range(8)\nrandom.shuffle(cards)": "range() gives no list",
    "print({1: 2}.keys()[0])": "keys() gives no list",
    "print(len(xrange(2)))": "no xrange",
    "print({}.has_key(1))": "no has_key",
    "rocks = set([1, 2])\nfor rock in rocks:\n    rocks.remove(rock)": "a set changes",
    "if 1:\n    a = 1\n\tb = 2": "tabs and spaces",
}
ON_THE_SHIM = {
    "import simplegui": "no module simplegui",
    FRAME + "frame.start()\nprint(1)": "once the window has closed",
    FRAME.rstrip(): "never started",
    FRAME + "score = 0\nframe.add_label('').set_text(score)": "only a string",
    FRAME + "box = frame.add_input('', len, 9)\ndef enter(text): box.set_text('')": "clears",
    FRAME + "frame.set_canvas_background('rgb(1, 2, 3, 0.5)')": "misreads",
    FRAME + "INK = 'Blakc'\nframe.set_canvas_background(INK)": 'Did you mean "black"',
    CANVAS + "canvas.draw_point((0, 0), '00FFFF')": 'Use "#00FFFF"',
    CANVAS + "canvas.draw_line((0, 0), (1, 1), 0.5, 'Red')": "this thin",
    CANVAS + "canvas.draw_line((0, 0), (1, 1), 0, 'Red')": "above 0",
    CANVAS + "canvas.draw_text('a', (0, 0), 9, 'Red', 'Arial')": "no font face",
    CANVAS + "simplegui.load_image('ship.png')": "only a URL",
    FRAME + "frame.set_keyup_handler(up)\ndef up(key): return key == 16": "code for Shift",
}
HARMLESS = [
    FALLBACK,
    "WIDTH = 600\nprint(WIDTH / 2 + (WIDTH - 4) / 2 + int(7 / 2) + 7 / 2.0)",
    "SIZE = (72, 95)\nprint(SIZE[0] / 2)",
    "class Info:\n    def __init__(self, size): self.size = size\n"
    "    def get_size(self): return self.size\n"
    "infos = Info([90, 9]), Info([400, 9])\nprint(infos[0].get_size()[0] / 2)",
    "def scale(n):\n    return n / 2\nprint(scale(0.5))",
    "def format(t): return t\ndef cmp(a, b): return 0\nprint(format(cmp(1, 2)))",
    "cards = range(8)\ncards = list(cards)\ncards.append(1)",
    "rocks = set()\nfor rock in list(rocks):\n    rocks.remove(rock)",
    "class Hand:\n    def copy(self): pass\nHand().copy()  # caf\xe9",
    "def f(time): return time.hours\nimport time",
]


def advice(source, target, python=None):
    last = source.count("\n") + 1
    findings = lint(Program(source), [target], python)
    return " ".join(f"{each.problem} {each.fix}" for each in findings if each.line == last)


@pytest.mark.parametrize(("source", "words"), ON_THE_SITE.items())
def test_on_the_site(source, words):
    assert words in advice(source, "2")


@pytest.mark.parametrize(("source", "words"), ON_PYTHON3.items())
def test_on_python3_where_it_really_changes(source, words):
    assert words in advice(source, "3", python=2)
    with Session(Program(source), python=2) as old, Session(Program(source), python=3) as new:
        assert not old.first.error
        assert new.first.error or new.first.stdout != old.first.stdout


@pytest.mark.parametrize(("source", "words"), ON_THE_SHIM.items())
def test_on_the_shim(source, words):
    assert words in advice(source, "shim")


def test_print_adds_no_space_after_a_line_break_on_the_site():
    assert "put a space" in advice(r'print "a\n", "b"', "3")
    assert "put a space" not in advice(r'print "a", "b\n"', "3")


def test_a_python3_program_is_told_what_changes_on_the_site():
    assert "rounds down" in advice("print(7 / 2)", "2", python=3)
    assert "tuple" in advice("print(1, 2)", "2", python=3)


@pytest.mark.parametrize("source", HARMLESS)
@pytest.mark.parametrize("python", [2, 3])
def test_no_false_alarm(source, python):
    assert lint(Program(source), python=python) == []


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_the_games_are_clean(path):
    assert lint(Program.load(path)) == []


def test_the_command(run):
    assert run("lint", "old.py", "--for", "2")[0] == 0
    status, said = run("lint", "old.py", "--json")
    found = [(each["line"], each["targets"]) for each in map(json.loads, said.splitlines())]
    assert (status, found) == (1, [(1, ["shim"]), (8, ["3", "shim"]), (11, ["3", "shim"])])
    assert run("lint", "missing.py")[0] == 2
