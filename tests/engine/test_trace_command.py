import json
import os
import sys
from pathlib import Path

import pytest

from codeskulptor_games.engine.events import as_lines, header
from codeskulptor_games.engine.traces import first_difference
from tests.tools import skulptor

TIMERS = Path(__file__).parents[1] / "conformance" / "simplegui" / "timers.py"
DICE = b"import random\nif 1:\n    print random.random()\n"


def rows(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_it_prints_the_recorded_trace():
    ours = rows(skulptor("trace", TIMERS, "--events", TIMERS.with_suffix(".events.jsonl")))
    recorded = map(json.loads, TIMERS.with_suffix(".trace.jsonl").read_text().splitlines())
    assert first_difference(ours, list(recorded)) is None


def test_a_programs_own_error_is_a_trace_like_any_other(tmp_path):
    (program := tmp_path / "a.py").write_text("print missing")
    result = skulptor("trace", program)
    assert rows(result)[0]["error"]["type"] == "NameError"
    assert result.stderr.startswith("a.py, line 1\n")


@pytest.mark.parametrize(
    "saved", [b"\xef\xbb\xbf" + DICE, DICE.replace(b"\n", b"\r\n"), DICE + b"# caf\xe9"]
)
def test_the_way_it_was_saved_changes_nothing(tmp_path, saved):
    (program := tmp_path / "a.txt").write_bytes(saved)
    assert rows(skulptor("trace", program))[0]["stdout"] == "0.417022004703\n"


def test_a_recording_brings_its_seed_and_its_answers(tmp_path):
    (program := tmp_path / "a.py").write_bytes(DICE + b"print raw_input('?')")
    (events := tmp_path / "e").write_text(as_lines([header(2), {"do": "answer", "text": "Ada"}]))
    recorded = rows(skulptor("trace", program, "--events", events))[0]["stdout"]
    assert recorded == "0.435994902142\nAda\n"
    overridden = rows(skulptor("trace", program, "--events", events, "--seed", 1))[0]["stdout"]
    assert overridden == "0.417022004703\nAda\n"


@pytest.mark.parametrize(
    ("program", "events", "says"),
    [
        (None, b"", "no such file"),
        (b" \n", b"", "is empty"),
        (b"\x89PNG\0", b"", "binary"),
        (b"#" * 3_000_000, b"", "too large"),
        (DICE, b'\n{"do": "wait", "frames": 1}\nwait', "line 3: expected JSON"),
        (DICE, b" " * (32 * 2**20 + 1), "may have 32 MB"),
        (DICE, b'{"do": "jump"}', 'line 1: "do" must be one of'),
        (DICE, b'{"do": "click", "pos": [1]}', '"pos" must be two numbers'),
        (DICE, b'{"do": "wait", "frames": 5000000}\n' * 2, "add up to more than"),
        (DICE, b'{"do": "wait", "frames": 0, "format": 2}', "later release"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_sentence(tmp_path, program, events, says):
    if program:
        (tmp_path / "a.py").write_bytes(program)
    (tmp_path / "e").write_bytes(events)
    result = skulptor("trace", tmp_path / "a.py", "--events", tmp_path / "e")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert says in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it looks at descriptors")
def test_the_program_gets_no_open_file_and_no_setting_of_the_users(tmp_path):
    import fcntl

    with open(tmp_path / "secret", "w") as file:
        handed = fcntl.fcntl(file, fcntl.F_DUPFD, 50)
    source = f"import os\nprint 'SECRET' in os.environ\nos.write({handed}, bytes(1))"
    (tmp_path / "a.py").write_text(source)
    done = skulptor("trace", tmp_path / "a.py", pass_fds=[handed], env=os.environ | {"SECRET": "1"})
    os.close(handed)
    row = json.loads(done.stdout)
    assert row["stdout"] == "False\n" and "Bad file descriptor" in row["error"]["message"]
