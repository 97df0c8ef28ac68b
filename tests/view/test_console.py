"""`run` and `play` on a machine with no display."""

import os
import sys

import pytest

from tests.tools import need_module, skulptor

FRAME = "import simplegui\nsimplegui.create_frame('Game', 300, 200).start()"
SCORES = """
    try:
        print("best", open("best.txt").read())
    except OSError:
        print("no best")
    with open("best.txt", "w") as file:
        file.write("12")
"""


@pytest.fixture
def run(write, tmp_path, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER":
        monkeypatch.delenv(name, raising=False)

    def run(source, *options, input=""):
        return skulptor("run", write(source), *options, cwd=tmp_path, input=input)

    return run


@pytest.fixture
def no_skia(write, monkeypatch, tmp_path):
    (tmp_path / "broken").mkdir()
    write("raise ImportError('libEGL.so.1: cannot open shared object file')", "broken/skia.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "broken"), prepend=os.pathsep)


def refusal(done):
    assert done.returncode == 2 and done.stderr.count("\n") == 1, done.stderr
    return done.stderr


def test_a_console_program_asks_in_the_terminal_and_ends_with_its_timers(run, no_skia):
    source = """
        import simplegui
        def tick():
            divisor = int(raw_input("By? "))
            print "\\x1b[2J", 7 / divisor
            timer.stop()
        timer = simplegui.create_timer(50, tick)
        timer.start()
    """
    recorded = run(source, "--record", "game.jsonl", input="2\r\n")
    assert (recorded.returncode, recorded.stdout) == (0, "By? \\x1b[2J 3\n")
    assert run(source, "--replay", "game.jsonl").stdout == "\\x1b[2J 3\n"


def test_an_error_gives_status_1(run):
    done = run("print 1\nprint 1 / 0")
    assert (done.returncode, done.stdout) == (1, "1\n")
    assert done.stderr.startswith("game.py, line 2\n    print 1 / 0\nZeroDivisionError")


def test_the_seed_is_new_unless_it_is_given(run):
    dice = "import random\nprint random.random()"
    fresh, again, seeded, same = (
        run(dice, *seed).stdout for seed in [(), (), *[("--seed", 0)] * 2]
    )
    assert fresh != again and seeded == same != ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display_is_one_sentence_and_costs_no_recording(run, write):
    need_module("skia")
    earlier = '{"do": "wait", "frames": 0, "format": 1, "seed": 5}\n'
    recording = write(earlier, "game.jsonl")
    assert "no display" in refusal(run(FRAME, "--record", recording))
    assert recording.read_text() == earlier


def test_a_missing_library_is_one_sentence(run, no_skia):
    assert "apt install libegl1" in refusal(run(FRAME))


def test_an_absurd_canvas_is_refused(run):
    need_module("skia")
    assert "too large" in refusal(run(FRAME.replace("300", "10 ** 9")))


@pytest.mark.parametrize("content", ["print 1", '{"do": "wait", "frames": 6}'])
def test_recording_replaces_only_a_recording(run, write, content):
    precious = write(content, "precious")
    assert "not a recording" in refusal(run("print 1", "--record", precious))
    assert precious.read_text() == content


def test_written_files_are_kept_apart_and_a_replay_sees_none(run, write, tmp_path):
    first, second = run(SCORES, "--python", 3), run(SCORES, "--python", 3)
    assert (first.stdout, second.stdout) == ("no best\n", "best 12\n")
    assert first.stderr.count(os.environ["SKULPTOR_HOME"]) == 1
    assert not (tmp_path / "best.txt").exists()
    assert run(SCORES, "--python", 3, "--replay", write("", "none.jsonl")).stdout == "no best\n"


def test_a_recording_is_not_replaced_by_its_own_replay(run, write):
    recording = write('{"do": "wait", "frames": 0, "format": 1, "seed": 5}', "game.jsonl")
    assert "another file" in refusal(
        run("print 1", "--replay", recording, "--record", "game.jsonl")
    )


def test_play_lists_the_games_and_names_them_after_a_slip():
    assert "\nmemory " in skulptor("play").stdout
    assert "memory, pong" in refusal(skulptor("play", "memroy"))
