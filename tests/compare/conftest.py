from pathlib import Path

import pytest

from codeskulptor_games.cli import main
from tests.compare.programs import CARELESS_PORT, COUNTER, GOOD_PORT
from tests.tools import need_module


@pytest.fixture(autouse=True)
def painter(request):
    if request.path.name != "test_lint.py":
        need_module("skia")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with a program and two ports of it."""
    monkeypatch.chdir(tmp_path)
    for name, source in {"old": COUNTER, "good": GOOD_PORT, "careless": CARELESS_PORT}.items():
        Path(f"{name}.py").write_text(source)
    return tmp_path


@pytest.fixture
def run(folder, capsys):
    """Runs the command in this process, and gives its status and all that it printed."""

    def command(*words):
        effort = ["--effort", "0.1"] if words[0] == "compare" else []
        status = main([words[0], *effort, *map(str, words[1:])])
        return status, "".join(capsys.readouterr())

    return command
