"""`skulptor compare`, its files, and the helper for pytest."""

import json
from pathlib import Path

import pytest

from codeskulptor_games.compare.testing import assert_alike
from tests.compare.programs import COUNTER

EVENTS = '{"do": "button", "index": 0}\n{"do": "wait", "frames": 2}\n'


def test_alike_is_0_and_saves_nothing(run, folder):
    status, said = run("compare", "old.py", "good.py")
    assert status == 0
    assert "Reached 100% of old.py (Python 2)" in said
    assert "Reached 100% of good.py (Python 3)" in said
    assert len(list(folder.iterdir())) == 3


def test_a_difference_is_1_and_its_events_replay(run):
    status, said = run("compare", "old.py", "careless.py", "--json")
    result = json.loads(said)
    assert (status, result["verdict"], result["difference"]["in"]) == (1, "differ", "picture")
    assert [side[0]["line"] for side in result["difference"]["did"]] == [11, 11]
    events = result["saved"]["events"]
    assert run("compare", "old.py", "careless.py", "--events", events)[0] == 1
    assert run("compare", "old.py", "good.py", "--events", events)[0] == 0
    assert '"0.0"' in run("trace", "careless.py", "--events", events)[1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["old.py"], "two things to compare"),
        (["old.py", "good.py", "--shim"], "two things to compare"),
        (["old.py", "missing.py"], "Cannot read missing.py"),
        (["old.py", "events.jsonl"], "events go after --events"),
        (["broken.py", "broken.py"], "both stop at once"),
    ],
)
def test_what_cannot_be_compared_is_2(run, words, message):
    Path("broken.py").write_text("print missing")
    Path("events.jsonl").write_text(EVENTS)
    status, said = run("compare", *words)
    assert status == 2 and message in said


def test_no_file_is_overwritten(run, folder):
    Path("careless-difference.html").write_text("mine")
    Path("careless-difference-2.jsonl").symlink_to("nowhere")
    for _ in range(2):
        assert "careless-difference-3.html" in run("compare", "old.py", "careless.py")[1]
    assert Path("careless-difference.html").read_text() == "mine"
    assert not Path("nowhere").exists() and len(list(folder.glob("*difference*"))) == 4


def test_the_verdict_stands_when_nothing_can_be_saved(run):
    status, said = run("compare", "old.py", "careless.py", "--out", "old.py")
    assert status == 1 and "Nothing was saved" in said
    assert Path("old.py").read_text() == COUNTER


def test_a_program_cannot_steer_the_terminal(run):
    Path("sly.py").write_text(r'print "\x1b[2J"  # ' + "\x1b[2J")
    Path("plain.py").write_text('print "a"')
    status, said = run("compare", "plain.py", "sly.py")
    assert status == 1 and "\x1b" not in said


def test_a_trace_stands_for_its_program(run):
    Path("events.jsonl").write_text(EVENTS)
    Path("old.jsonl").write_text(run("trace", "old.py", "--events", "events.jsonl")[1])
    Path("bad.jsonl").write_text(run("trace", "careless.py", "--events", "events.jsonl")[1])
    assert run("compare", "old.jsonl", "good.py", "--events", "events.jsonl", "--strict")[0] == 0
    status, said = run("compare", "old.jsonl", "careless.py", "--events", "events.jsonl")
    assert status == 1 and '"0.5"' in said and "line 11" in said
    assert run("compare", "old.jsonl", "bad.jsonl")[0] == 1
    assert run("compare", "old.jsonl", "old.jsonl")[0] == 0
    status, said = run("compare", "old.jsonl", "good.py")
    assert status == 2 and "--events" in said


def test_the_helper_fails_with_the_report(folder):
    assert assert_alike("old.py", "good.py", effort=0.1).verdict == "alike"
    with pytest.raises(AssertionError, match=r"(?s)differ in the picture.*line 11"):
        assert_alike("old.py", "careless.py")
    assert not list(folder.glob("*.html"))
    Path("broken.py").write_text("print missing")
    with pytest.raises(AssertionError, match="both stop at once"):
        assert_alike("broken.py", "broken.py")
