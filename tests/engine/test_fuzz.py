"""Whatever comes in, there is a result or a clear refusal."""

import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codeskulptor_games import Limits, Program, Row
from codeskulptor_games.dialect import evidence, tokens
from codeskulptor_games.dialect.compiler import compile_source
from codeskulptor_games.dialect.respell import respell
from codeskulptor_games.engine import decoding
from codeskulptor_games.engine.channel import Channel
from codeskulptor_games.engine.connection import Connection
from codeskulptor_games.engine.events import KINDS, as_lines, parse_recording
from codeskulptor_games.engine.explain import error_text
from codeskulptor_games.engine.host import Host
from codeskulptor_games.engine.process import Child
from codeskulptor_games.errors import SkulptorError

from .running import first_row

CASES = sorted((Path(__file__).parents[1] / "conformance").glob("*/*.py"))
KEYWORDS = "print exec except raise def lambda for in is global class"
ODDITIES = 'x 1 09 010L 1.5 += >> """ ur é'
WORDS = st.sampled_from([*"()[]{}`,:;=<>/%*.\"'\\#\n\t ", *KEYWORDS.split(), *ODDITIES.split()])
ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
JSON = st.recursive(ATOMS, lambda inner: st.lists(inner, max_size=9), max_leaves=12)


@st.composite
def damaged_programs(draw):
    parts = tokens.split(draw(st.sampled_from(CASES)).read_text(encoding="utf-8"))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(parts)))
        parts[at : at + draw(st.integers(0, 2))] = draw(st.lists(WORDS, max_size=3))
    return "".join(parts)


@settings(max_examples=400)
@given(damaged_programs() | st.lists(WORDS).map(" ".join))
def test_translation_keeps_every_line_and_fails_only_as_a_syntax_error(source):
    assert "".join(tokens.split(source)) == source
    assert respell(source).source.count("\n") == source.count("\n") + 1
    evidence.signs(source, every=True)
    with suppress(SyntaxError):
        compile_source(source, "a.py", 2)


FIELDS = st.sampled_from(
    ["frames", "skip", "pos", "key", "index", "label", "text", "seed", "python"]
)
EVENTS = st.builds(
    lambda kind, rest: json.dumps({"do": kind, **rest}).encode(),
    st.sampled_from(KINDS) | JSON,
    st.dictionaries(FIELDS, JSON),
)


@settings(max_examples=200)
@given(st.lists(EVENTS | st.binary(), max_size=3))
def test_events_are_refused_or_survive_being_written_again(lines):
    try:
        events = parse_recording(b"\n".join(lines), "e").events
    except SkulptorError as refusal:
        assert str(refusal).startswith("e, line ")
    else:
        assert parse_recording(as_lines(events).encode(), "e").events == events


TOPICS = ["busy", "printed", "timeout", "compiled", "source", "is_folder", "site_module", "fetch"]
TOPICS += ["file", "save", "load", "image_size", "text_width", "prompt", "sleep"]
CALLS = st.builds(
    lambda name, rest: [name, *rest],
    st.sampled_from(["text", "line", "circle", "polygon", "image", "arc"]),
    st.lists(JSON, max_size=7),
)
NEWS = st.dictionaries(
    st.sampled_from(sorted(decoding._FIELDS)), JSON | st.lists(CALLS), max_size=2
)
MESSAGES = st.builds(lambda news: ["row", news], NEWS) | st.builds(
    lambda topic, rest: [topic, *rest],
    st.sampled_from(TOPICS),
    st.lists(st.sampled_from(["", "a.py", "data:,", "file:", "\0", "\ud800"]) | JSON, max_size=2),
)


@settings(max_examples=300)
@given(st.lists((MESSAGES | JSON).map(lambda m: json.dumps(m).encode()) | st.binary(), max_size=3))
def test_whatever_a_child_sends_the_host_makes_a_usable_row(lines):
    channel = Channel(io.BytesIO(b"\n".join(lines) + b"\n"), io.BytesIO())
    connection = Connection(Child(0, channel, lambda: None), Host(Program("x")), Limits())
    row = connection.next_row(Row(-1))
    connection.close()
    assert json.loads(json.dumps(row.as_trace()))["step"] == 0
    assert len(row.shapes) <= len(row.draw or ())
    if row.error:
        assert "\x1b" not in error_text(row.error)


@pytest.mark.parametrize("nonsense", ["def f(a=1,", "lambda ", "def f()\n", "except "])
def test_long_nonsense_is_a_syntax_error_and_no_hang(nonsense):
    assert first_row(nonsense * 20_000).error.type == "SyntaxError"
