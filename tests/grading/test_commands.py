"""`check`, `new` and plain pytest, on the example of docs/rubrics.md."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from codeskulptor_games.cli import main
from codeskulptor_games.grading.assignment import shipped

PAGE = (Path(__file__).parents[2] / "docs" / "rubrics.md").read_text()
RUBRIC, PROGRAM = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
COMMAND, SHOWN = re.search(r"```console\n\$ skulptor (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()


@pytest.fixture(autouse=True)
def example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("target").mkdir()
    Path("target/test_rubric.py").write_text(RUBRIC)
    Path("mine.py").write_text(PROGRAM)


def run_pytest(*words):
    command = [sys.executable, "-m", "pytest", "-q", *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_check_prints_what_the_page_shows(capsys):
    assert main(COMMAND.split()) == 1
    assert capsys.readouterr().out == SHOWN


def test_plain_pytest_gives_the_same_marks():
    done = run_pytest("target", "--submission", "mine.py")
    assert done.returncode == 1
    assert "1 failed, 4 passed" in done.stdout and "4 of 5 points" in done.stdout
    assert "expected: a miss leaves the count at 1" in done.stdout


def test_plain_pytest_asks_for_a_submission():
    assert "--submission my.py" in run_pytest("target").stderr


def test_a_saved_replay_plays(capsys):
    main([*COMMAND.split(), "--replays", "lost"])
    assert [path.name for path in Path("lost").iterdir()] == ["counts.jsonl"]
    capsys.readouterr()
    assert main(["trace", "mine.py", "--events", "lost/counts.jsonl"]) == 0
    assert "Hits: 2" in capsys.readouterr().out.splitlines()[-1]


def test_what_a_program_says_cannot_steer_the_terminal(capsys):
    Path("mine.py").write_text('raise ValueError("\\x1b[2J")')
    main(COMMAND.split())
    shown = capsys.readouterr().out
    assert "\x1b" not in shown and "ValueError: \\x1b[2J" in shown


@pytest.mark.parametrize("name", shipped())
def test_new_hands_out_the_brief_and_the_template(name):
    assert main(["new", name]) == 0
    assert {path.name for path in Path(name).iterdir()} == {"brief.md", f"{name}.py"}


def test_new_never_overwrites_work(capsys):
    main(["new", "memory", "week5"])
    Path("week5/memory.py").write_text("my work")
    assert main(["new", "memory", "week5"]) == 2
    assert Path("week5/memory.py").read_text() == "my work"
    assert "exists already" in capsys.readouterr().err


def test_an_unknown_assignment_lists_the_known(capsys):
    assert main(["check", "memroy", "mine.py"]) == 2
    assert "memory, pong" in capsys.readouterr().err
