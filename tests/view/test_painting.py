"""What needs no browser to check: repainting, foreign text, colours and plots."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codeskulptor_games.engine.rows import FrameState, Offscreen, Plot, Row
from codeskulptor_games.engine.shapes import shapes
from codeskulptor_games.view import colours, plots
from tests.tools import need_module, need_program, unavailable
from tests.view.scenes import IMAGES, SHEET

skia = need_module("skia")
from codeskulptor_games.view import painter  # noqa: E402
from codeskulptor_games.view.scene import Scene  # noqa: E402

NUMBERS = st.floats() | st.integers(-50, 50)
POINTS = st.tuples(NUMBERS, NUMBERS)


def row(calls, background="Black", **rest):
    return Row(1, FrameState(1, "", 20, 20, 0, background, True, True, ()), calls, **rest)


def line(colour):
    return ["line", [0, 10], [20, 10], 20, colour]


def shown(scene, *rows):
    for each in rows:
        scene.follow(each)
        pixels = scene.picture().toarray(colorType=skia.kRGBA_8888_ColorType)
    return tuple(pixels[10, 10, :3])


def test_an_unchanged_picture_is_not_repainted():
    scene = Scene()
    shown(scene, row([line("Red")]))
    scene.follow(row([line("Red")]))
    assert not scene.is_stale
    scene.follow(row([line("Red")], "Blue"))
    assert scene.is_stale


def test_the_stroke_outlives_a_frame():
    assert shown(Scene(), row([line("Red")]), row([line("Bleu")])) == (255, 0, 0)


def test_a_translucent_background_leaves_a_trail():
    fading = row([], "rgba(0, 0, 0, 0.5)")
    assert shown(Scene(), row([line("Red")]), fading, fading) == pytest.approx((64, 0, 0), abs=2)


def test_an_invisible_canvas_keeps_what_was_drawn_on_it():
    sprite = ["image", "<canvas 1>", [10, 10], [20, 20], [10, 10], [20, 20], 0]
    sheets = [Offscreen("<canvas 1>", 20, 20, calls) for calls in ([line("Lime")], [])]
    assert shown(Scene(), *(row([sprite], offscreen=[each]) for each in sheets)) == (0, 255, 0)


@pytest.mark.parametrize(
    ("url", "width", "is_drawn"), [("a.png", 91, True), ("a.png", 92, False), (SHEET, 91, False)]
)
def test_only_a_local_image_has_the_shims_slack(url, width, is_drawn):
    call = ["image", url, [width / 2, 20], [width, 40], [10, 10], [20, 20], 0]
    assert painter.pixels((20, 20), "Black", [call], {url: IMAGES[SHEET]}).any() == is_drawn


def test_text_outside_latin_uses_a_system_font_quietly():
    if not subprocess.check_output([need_program("fc-list"), ":charset=4f60 597d"]):
        unavailable("a Chinese font")
    code = """if True:
        from codeskulptor_games.view.painter import png
        calls = [["text", t, [0, 40], 40, "Red", "serif"] for t in "\\u4f60\\u597d\\U000f0000"]
        print(len({png((50, 50), "Black", [call]) for call in calls}))
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("3\n", "")


@settings(max_examples=60)
@given(POINTS, POINTS, NUMBERS, NUMBERS, st.text(max_size=5))
def test_any_numbers_can_be_painted(one, other, size, angle, text):
    calls = [
        ["text", text, one, size, "Red", "serif"],
        ["arc", one, size, angle, other[0], size, text, "Red"],
        ["polygon", [one, other, (0, 0)], size, "Red", text],
        ["image", SHEET, [20, 20], [9, 9], one, other, angle],
        ["image", SHEET, one, other, [5, 5], [9, 9], 0],
    ]
    assert painter.pixels((20, 10), text, calls, IMAGES).shape == (10, 20, 3)


@given(st.sampled_from(["rgb", "hsla", "hwb", "lab", "color"]), st.lists(NUMBERS), st.data())
def test_a_colour_is_in_range_or_ignored(function, numbers, data):
    separator = data.draw(st.sampled_from([",", " ", "% ", "%,"]))
    colour = colours.parse(f"{function}({separator.join(map(str, numbers))})")
    assert colour is None or (all(0 <= part <= 255 for part in colour) and colour[3] <= 1)


@given(st.sampled_from(["lines", "bars", "scatter"]), st.lists(POINTS, min_size=1, max_size=5))
def test_a_plot_stays_inside_its_window(kind, points):
    plot = Plot(kind, "Title", 400, 300, "x", "y", (tuple(points),), ())
    width, height = size = plots.size_of(plot)
    for shape in shapes(plots.chart(plot, size)):
        for x, y in getattr(shape, "points", [getattr(shape, "centre", (0, 0))]):
            assert 0 <= x <= width and 0 <= y <= height
