"""Probes, and their output as it is pasted."""

import json
from pathlib import Path

import pytest

from codeskulptor_games.compare.probe import probe
from codeskulptor_games.engine.events import Recording
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session
from codeskulptor_games.engine.traces import first_difference
from codeskulptor_games.errors import SkulptorError
from tests.compare.programs import COUNTER, GAMES, framed, game, on_the_site

PLAY = [
    {"do": "wait", "frames": 1},
    {"do": "click", "pos": [125, 60]},
    {"do": "click", "pos": [-5, 60]},
    {"do": "drag", "pos": [30, 30]},
    *({"do": "keydown", "key": key} for key in (38, 38, 32)),
    {"do": "input", "index": 0, "text": 'a  "b" <c> \\'},
    {"do": "button", "index": 0},
    {"do": "wait", "frames": 13},
    {"do": "keyup", "key": 38},
    {"do": "button", "index": 99},
    {"do": "wait", "frames": 1},
]
AWKWARD = '''\
import random as chance, simplegui
from time import time
str, list, state, quote = repr, 1, 2, 3
chance.seed()
text = """one
  two"""
print text,; print
if text: print 1, \\
    2,  # a comment
print (1, 2), [
    3.0]
def loud():
    print "inside"
print "before", loud()
def tick():
\tprint time(), chance.random(), frame.get_canvas_textwidth("abc", 20)
frame = simplegui.create_frame("t", 200, 100)
simplegui.create_timer(70, tick).start()
'''
AWKWARD3 = """\
import random
deck = list(range(60))
random.shuffle(deck)
print(deck, random.randint(1, 6), random.uniform(0, 2), sep="\N{SNOWMAN}\N{ROCKET}", end="!")
print(random.sample(deck, 3), random.sample(deck, 9), random.randrange(3, 99, 4))
print([random.random() for _ in range(400)][-1], random.choice("abc"))
random.seed(5)
print(random.randrange(100))
"""


def assert_probe_equals_trace(source, python):
    with Session(Program(source), seed=7, python=python) as session:
        trace = [row.as_trace() for row in [session.first, *session.play(PLAY)]]
    assert len(trace) == len(PLAY) + 1
    output = on_the_site(probe(Program(source), python, Recording(PLAY), 7), python)
    assert output.isascii() and "  " not in output and "<" not in output
    assert first_difference([json.loads(line) for line in output.splitlines()], trace) is None


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_games_probe_prints_its_trace(path):
    assert_probe_equals_trace(path.read_text(), 2)


@pytest.mark.parametrize(("source", "python"), [(AWKWARD, 2), (AWKWARD3, 3)], ids=["2", "3"])
def test_an_awkward_program_keeps_its_meaning(source, python):
    assert_probe_equals_trace(source, python)


@pytest.fixture
def output(run):
    assert run("probe", "old.py", "--out", "probe.py")[0] == 0
    return on_the_site(Path("probe.py").read_text())


def test_compare_takes_the_output_however_it_was_pasted(run, output):
    pasted = "\ufeffOutput\n\n" + output.replace("\n", " \n\n  ").replace("count ", "count\xa0")
    Path("pasted.txt").write_text(pasted, "utf-8", newline="\r\n")
    status, said = run("compare", "old.py", "pasted.txt", "--strict")
    assert status == 0 and "Reached 100%" in said
    assert run("compare", "pasted.txt", "careless.py")[0] == 1


def test_output_that_is_not_whole_is_refused(run, output):
    rows = output.splitlines(keepends=True)
    for text, message in [
        ("".join(rows[:-2]), "copy all of the output"),
        (output[:-20], "not a whole row"),
        ("".join(rows[1:]), "expected step 0"),
        (json.dumps(list(map(json.loads, rows)), indent=1), "each row on one line"),
        (output * 2, "one whole trace"),
        ("Line 412: SyntaxError: bad input ('{')", "the site stopped with Line 412"),
    ]:
        Path("pasted.txt").write_text(text)
        status, said = run("compare", "old.py", "pasted.txt")
        assert status == 2 and message in said


def test_an_error_on_the_site_is_a_difference(run):
    script = probe(Program(COUNTER), 2, Recording([{"do": "button", "label": "add"}]))
    Path("pasted.txt").write_text(on_the_site(script.replace("count += 1", "missing")))
    status, said = run("compare", "old.py", "pasted.txt")
    assert status == 1 and "stops with NameError" in said


def test_a_program_fit_for_both_sites_goes_to_codeskulptor_2(run):
    Path("guess.py").write_text(game("guess"))
    assert "py2.codeskulptor.org" in run("probe", "guess.py", "--out", "both.py")[1]
    assert on_the_site(Path("both.py").read_text(), python=2).startswith('{"step":0')
    assert "py3.codeskulptor.org" in run("probe", "good.py", "--out", "new.py")[1]


def test_it_never_overwrites(run):
    status, said = run("probe", "old.py", "--out", "old.py")
    assert status == 2 and "already there" in said
    assert Path("old.py").read_text() == COUNTER


@pytest.mark.parametrize(
    ("source", "message"),
    [("import helper", "holds one file"), ("def f(:", "parses"), (framed("input()"), "dialog")],
)
def test_it_says_what_it_cannot_hold(source, message):
    with pytest.raises(SkulptorError, match=message):
        probe(Program(source, files={"helper.py": b""}), 2, Recording([]))
