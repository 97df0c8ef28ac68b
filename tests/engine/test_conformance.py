"""Each case holds the trace that the real CodeSkulptor 2 gave."""

import json
from pathlib import Path

import pytest

from codeskulptor_games.engine.events import read_recording
from codeskulptor_games.engine.process import spawned_child
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session
from codeskulptor_games.engine.traces import first_difference

CASES = sorted((Path(__file__).parents[1] / "conformance").glob("*/*.py"))


def assert_conforms(case, **options):
    events = case.with_suffix(".events.jsonl")
    recorded = [
        json.loads(line) for line in case.with_suffix(".trace.jsonl").read_bytes().splitlines()
    ]
    with Session(Program.load(case), **options) as session:
        rows = [
            session.first,
            *session.play(read_recording(events).events if events.exists() else []),
        ]
    ours = [row.as_trace() for row in rows]
    difference = first_difference(recorded, ours)
    assert not difference, (recorded[difference[0] :][:1], ours[difference[0] :][:1])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_gives_the_recorded_trace(case):
    assert_conforms(case)


@pytest.mark.parametrize("case", CASES[::12], ids=lambda case: case.stem)
def test_a_spawned_child_gives_it_too(case):
    assert_conforms(case, child=spawned_child())


def test_the_cases_are_all_there():
    assert len(CASES) >= 83
