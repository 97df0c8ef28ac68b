"""What the README, the docs and --help tell people to type."""

import importlib
import re
import runpy
import shlex
from pathlib import Path

import pytest

from codeskulptor_games.cli import COMMANDS, main
from codeskulptor_games.cli.parsing import parse

from .tools import skulptor

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
each_page = pytest.mark.parametrize("path", sorted(PAGES), ids=lambda path: path.name)


def accepted(line):
    name, *words = shlex.split(line, comments=True)
    return parse(name, COMMANDS[name], command(name), words) is not None


def command(name):
    return importlib.import_module(f"codeskulptor_games.cli.{name}")


@pytest.mark.parametrize("name", COMMANDS)
def test_help_ends_in_examples_that_the_command_accepts(name):
    examples = command(name).EXAMPLE.splitlines()
    assert skulptor(name, "--help").stdout.endswith(examples[-1] + "\n")
    assert all(accepted(line.removeprefix("skulptor ")) for line in examples)


@each_page
def test_the_commands_on_a_page_are_accepted(path):
    lines = re.findall(r"(?m)^(?:\$ |.*uv run )?skulptor ([^>|\n]*)", PAGES[path])
    assert all(map(accepted, lines))


@each_page
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[target])
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_page_on_tracing(tmp_path, monkeypatch, capsys):
    page = PAGES[ROOT / "docs/tracing.md"]
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"This is `(.*?)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(text)
    typed, shown = re.search(r"```console\n\$ skulptor (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert skulptor(*typed.split()).stdout == shown
    runpy.run_path("test_counter.py")["test_half"]()


def test_the_readmes_student_and_teacher(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"(?m)^skulptor ((?:new|check) .*)", PAGES[ROOT / "README.md"])
    assert [main(shlex.split(line, comments=True)) for line in lines] == [0, 1]
    assert "of 11 points" in capsys.readouterr().out
