"""Our colours and pixels, beside those of a real browser's canvas."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from codeskulptor_games.engine.typefaces import FONT_FILES
from codeskulptor_games.view import colours
from codeskulptor_games.view.svg import Gallery
from tests.tools import need_module
from tests.view.scenes import IMAGES, SHAPES, SIZE, TEXTS, ink_edges, share_that_differs

need_module("skia")
from codeskulptor_games.view import painter  # noqa: E402

SCRIPT = Path(__file__).with_name("canvas.js").read_text()


def data_url(file):
    return "data:;base64," + base64.b64encode(file).decode()


def rgb(file):
    return np.asarray(Image.open(io.BytesIO(file)).convert("RGB"))


def on_canvas(page, background, calls):
    images = {url: data_url(file) for url, file in IMAGES.items()}
    scene = {"size": SIZE, "background": background, "calls": calls, "images": images}
    return rgb(base64.b64decode(page.evaluate(SCRIPT, scene).partition(",")[2]))


@pytest.mark.parametrize("name", SHAPES)
def test_shapes_and_sprites(page, name):
    ours = painter.pixels(SIZE, *SHAPES[name], IMAGES)
    assert share_that_differs(ours, on_canvas(page, *SHAPES[name])) <= 0.01


@pytest.mark.parametrize("call", TEXTS, ids=lambda call: f"{call[5]}-{call[3]}")
def test_text_lands_within_a_pixel(page, call):
    """The browser is given our face, as its own `serif` differs from machine to machine."""
    *rest, face = call
    load = "async ([name, url]) => void document.fonts.add(await new FontFace(name, url).load())"
    page.evaluate(load, [f"our-{face}", f"url({data_url(FONT_FILES[face].read_bytes())})"])
    theirs = on_canvas(page, "Black", [[*rest, f"our-{face}"]])
    ours = painter.pixels(SIZE, "Black", [call])
    assert abs(ink_edges(ours) - ink_edges(theirs)).max() <= 1


def test_colours(page):
    spellings = [
        *["Green", "GRAY", " red ", "RebeccaPurple", "transparent", "Light Blue", "", "None"],
        *["#f80", "#F808", "#ff8800", "#ff880080", "#ff88", "#ff880", "ff8800", "red;"],
        *["rgb(300, -4, 7.6)", "rgb(50%,0%,100%)", "RGB(1 2 3)", "rgb(1,2,3,0.5)", "rgba(1,2,3)"],
        *["rgb(1,2)", "rgb (1,2,3)", "rgb(1,2,3", "rgba(9,9,9,7)", "rgb(1,2%,3)", "(1, 2, 3)"],
        *["hsl(400,120%,50%)", "hsla(-30,50%,40%,.25)", "hsl(20,50,50)", "hwb(90 10% 20%)"],
        *["rgb(1e99,0,0)", "currentColor", "rgb(1,2,3,)", "rgb(127.5,0.5,1.5)"],
    ]
    read = """(spelling) => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.fillStyle = "#123456";
        pen.fillStyle = spelling;
        return pen.fillStyle == "#123456" ? null : pen.fillStyle;
    }"""
    for spelling in spellings:
        theirs = page.evaluate(read, spelling)
        expected = theirs and pytest.approx(colours.parse(theirs), abs=0.01)
        assert colours.parse(spelling) == expected, spelling


def as_svg(page, background, calls):
    gallery = Gallery()
    page.set_content(gallery.svg(SIZE, background, calls, IMAGES) + gallery.defs())
    page.add_style_tag(content="body { margin: 0 }")
    page.wait_for_load_state()
    return rgb(page.screenshot(clip={"x": 0, "y": 0, "width": SIZE[0], "height": SIZE[1]}))


@pytest.mark.parametrize("name", SHAPES)
def test_svg_shows_the_same_picture(page, name):
    painted = painter.pixels(SIZE, *SHAPES[name], IMAGES)
    assert share_that_differs(as_svg(page, *SHAPES[name]), painted) <= 0.05


def test_svg_text_keeps_its_spaces_and_stays_text(page):
    text = "a   </text><script>b</script> \"'&amp;"
    call = ["text", text, [9, 99], 16, "White", "monospace"]
    shown = as_svg(page, "Black", [call])
    assert page.text_content("text") == text
    assert abs(ink_edges(shown) - ink_edges(painter.pixels(SIZE, "Black", [call]))).max() <= 4
