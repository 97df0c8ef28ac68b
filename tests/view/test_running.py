"""A run from start to end: time, errors, restarts, recordings, and what is left behind."""

import json
import signal
import time

import pytest
from PIL import Image

from codeskulptor_games.engine.events import read_recording
from tests.tools import skulptor
from tests.view.desk import CANVAS, SKULPTOR, eventually, is_alive

ALARM, CAUTION = (185, 28, 28), (180, 83, 9)
ENDLESS = """\
    def spin(key):
        print "spinning"
        while True:
            pass
    frame.set_keydown_handler(spin)
"""
DICE = """
    import random, time
    frames = [0]
    def draw(canvas):
        frames[0] += 1
    def click(position):
        print position, frames, random.random(), time.time()
    frame.set_draw_handler(draw)
    frame.set_mouseclick_handler(click)
"""


def test_an_endless_loop_leaves_the_window_alive_and_says_where(play):
    game = play(ENDLESS)
    game.keys("a")
    game.says("game.py, line 5, in spin\n    while True:")
    game.shows_somewhere(CAUTION)
    children = game.children()
    assert game.close() == 0
    assert children and not any(map(is_alive, children))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, 9])
def test_a_signal_leaves_no_process_and_loses_no_recording(play, tmp_path, number):
    game = play(ENDLESS, "--record", "game.jsonl")
    game.keys("a")
    game.says("spinning")
    children = game.children()
    game.process.send_signal(number)
    assert game.status() in (128 + number, -9)
    eventually(lambda: children and not any(map(is_alive, children)), "the child's end")
    assert read_recording(tmp_path / "game.jsonl").events[-1] == {"do": "keydown", "key": 65}
    assert "Traceback" not in game.terminal


def test_an_error_shows_in_both_places_and_a_save_restarts(play, write):
    write("COLOUR = 'Red'", "settings.py")
    lines = """
        import settings
        frame.set_canvas_background(settings.COLOUR)
        frame.set_keydown_handler(lambda key: scor)
    """
    game = play(lines, "--watch")
    game.shows((255, 0, 0))
    game.keys("a")
    game.says("NameError: name 'scor'")
    game.shows_somewhere(ALARM)
    write("COLOUR = = 'Blue'", "settings.py")
    game.says("SyntaxError")
    write("COLOUR = 'Blue'", "settings.py")
    game.shows((0, 0, 255))
    assert len(game.children()) == 1
    assert game.close() == 0


def test_pause_step_and_screenshots(play, tmp_path):
    (tmp_path / "game.png").write_text("mine")
    game = play(DICE + "    frame.set_canvas_background('Teal')")
    game.shows((0, 128, 128))
    game.keys("F8")
    game.click(*CANVAS)
    game.keys("F10", "F10", "F12")
    game.click(CANVAS[0] + 1, CANVAS[1])
    game.says("(1, 0)")
    game.says("Saved game-2.png")
    before, after = (json.loads(w) for w in game.terminal.split() if w.startswith("["))
    assert after[0] - before[0] == 2
    assert (tmp_path / "game.png").read_text() == "mine"
    assert Image.open(tmp_path / "game-2.png").getcolors() == [(300 * 200, (0, 128, 128, 255))]


def test_a_recording_plays_back_the_same_in_the_window_and_in_trace(play, tmp_path):
    game = play(DICE, "--record", "game.jsonl")
    for x in range(3):
        game.click(CANVAS[0] + x, CANVAS[1])
    game.says("(2, 0)")
    assert game.close() == 0
    printed = game.terminal.removesuffix("Recorded game.jsonl\n")
    play(DICE, "--replay", "game.jsonl").says(printed)
    trace = skulptor("trace", "game.py", "--events", "game.jsonl", cwd=tmp_path).stdout
    assert "".join(json.loads(row)["stdout"] for row in trace.splitlines()) == printed


def test_timers_keep_time_when_drawing_is_slow(play):
    """At one frame for each draw, the timer would need 120 slow draws."""
    lines = """
        draws = []
        def draw(canvas):
            draws.append(sum(range(10_000_000)))
        frame.set_draw_handler(draw)
        simplegui.create_timer(2000, lambda: print("draws", len(draws), "so far")).start()
    """
    began = time.monotonic()
    game = play(lines, "--python", 3, "--record", "game.jsonl")
    game.says("so far")
    assert time.monotonic() - began >= 2
    assert int(game.terminal.split()[1]) < 100
    game.close()
    play(lines, "--replay", "game.jsonl").says(game.terminal.splitlines()[0])


def test_the_run_ends_with_its_frame(play):
    game = play("frame.add_button('Quit', frame.stop)")
    game.click(30, 28)
    assert game.status() == 0


def test_plots_open_in_windows_of_their_own(start, write):
    write("""
        import simpleplot
        simpleplot.plot_lines("Lines", 400, 300, "x", "y", [{0: 1, 1: 1}])
        simpleplot.plot_bars("Bars", 400, 300, "x", "y", [{0: 1}, {0: 2}], ["a", "b"])
    """)
    game = start(*SKULPTOR, "run", "game.py")
    game.find_window("Bars").shows_somewhere((234, 88, 12))
    game.close_window()
    game.find_window("Lines").shows_somewhere((37, 99, 235))
    assert game.close() == 0
