"""`run --shim`."""

import signal

import pytest

from codeskulptor_games import cli
from tests.tools import need_module
from tests.view.desk import SKULPTOR

PROGRAM = """
    import simplegui, helper
    def tick():
        print "tick", helper.half(7), type(frame).__module__
    def key(code):
        print code / 0
    simplegui.load_sound("http://commondatastorage.googleapis.com/codeskulptor-assets/a.ogg")
    frame = simplegui.create_frame("Old", 200, 100)
    frame.set_keydown_handler(key)
    frame.start()
    simplegui.create_timer(20, tick).start()
"""


@pytest.fixture
def game(start, write):
    need_module("SimpleGUICS2Pygame")
    write("def half(n):\n\treturn `n / 2`", "helper.py")
    game = start(*SKULPTOR, "run", write(PROGRAM), "--shim", "--offline").find_window("Old")
    game.says("tick 3 SimpleGUICS2Pygame.")
    assert not game.children()
    return game


def test_closing_the_window_ends_its_timers(game):
    assert game.close() == 0


def test_sigterm_ends_it(game):
    game.process.terminate()
    assert game.status() == 128 + signal.SIGTERM


def test_an_error_ends_it_with_the_students_line(game):
    game.keys("a")
    assert game.status() == 1
    assert "game.py, line 6, in key\n    print code / 0\nZeroDivisionError" in game.terminal


def test_without_the_shim_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    assert cli.main(["run", "game.py", "--shim"]) == 2
    assert "pip install --no-deps SimpleGUICS2Pygame==2.1.0" in capsys.readouterr().err
