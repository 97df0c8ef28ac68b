"""`compare --shim`, on the real SimpleGUICS2Pygame."""

import importlib.util
import sys

import pytest

from codeskulptor_games.compare.telling import as_text
from codeskulptor_games.engine.events import as_lines
from tests.compare.programs import compared, framed, game
from tests.tools import unavailable

if not importlib.util.find_spec("SimpleGUICS2Pygame"):
    unavailable("SimpleGUICS2Pygame")

BUSY = framed(
    """
    import random, time
    def say(*what): print(str(what) + str(random.randrange(99)) + str(time.time()))
    frame.add_button("Go", say)
    frame.add_input("Text", say, 50)
    for name in "keydown keyup mouseclick mousedrag".split():
        getattr(frame, "set_" + name + "_handler")(say)
    simplegui.create_timer(100, say).start()
    simplegui.load_sound("http://example.test/a.ogg").play()
    """,
    """
    canvas.draw_text("a", [frame.get_canvas_textwidth("abc", 20), 50], 20, "hsl(0, 50%, 50%)")
    canvas.draw_circle(center_point=[9, 9], radius=1, line_width=1, line_color="Teal")
    """,
)


def test_every_kind_of_input_reaches_the_shim(tmp_path):
    events = [
        {"do": "button", "label": "go"},
        *({"do": "input", "index": 0, "text": text} for text in ("first", "2nd")),
        *({"do": kind, "key": key} for kind in ("keydown", "keyup") for key in (87, 38, 32, 13)),
        *({"do": kind, "pos": [5, 7]} for kind in ("click", "drag")),
        {"do": "wait", "frames": 20},
    ]
    (path := tmp_path / "events.jsonl").write_text(as_lines(events))
    result = compared(BUSY, None, events=path, strict=True)
    assert result.verdict == "alike", as_text(result)
    assert result.duel.frames == 20


def test_the_shims_own_helpers_are_the_real_ones():
    source = "import SimpleGUICS2Pygame.simplegui_lib_draw as lib\nprint(lib.__name__)"
    result = compared(source, None)
    assert "SimpleGUICS2Pygame.simplegui_lib_draw" in result.difference.deeds[1][0].what


def test_a_shipped_game_is_alike(run):
    with open("pong.py", "w") as file:
        file.write(game("pong"))
    status, said = run("compare", "pong.py", "--shim", "--effort", "0.02")
    assert status == 0 and "pong.py on the shim" in said


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (framed() + 'print "ready"', "prints nothing"),
        (framed('frame.add_label("").set_text(3)'), "stops with AssertionError"),
        (framed('frame.set_canvas_background("Blakc")'), "rgba(255, 0, 0, 1)"),
        (framed(draw='canvas.draw_line((0, 5), (99, 5), 0.5, "White")'), "draws nothing"),
        (framed('for n in range(9): frame.add_label("a")'), "cuts its panel off"),
    ],
    ids=["code after start", "set_text", "colour", "thin line", "tall panel"],
)
def test_it_finds_what_the_shim_does_otherwise(source, told):
    result = compared(source, None)
    assert told in result.difference.deeds[1][0].what


@pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
def test_the_program_is_confined_there_too(tmp_path):
    target = tmp_path / "made"
    source = f"import os\ntry: os.mkdir({str(target)!r})\nexcept OSError: print('refused')"
    assert compared(source, None, effort=0.01).verdict == "alike"
    assert not target.exists()
