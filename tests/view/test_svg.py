import subprocess
import sys
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from codeskulptor_games.view.svg import Gallery
from tests.view.scenes import IMAGES, SHAPES, SHEET, SIZE


def test_frames_share_each_image():
    gallery = Gallery()
    pictures = [gallery.svg(SIZE, *SHAPES["sprites"], IMAGES) for _ in range(3)]
    assert ("".join(pictures) + gallery.defs()).count("data:image/png") == 1


def test_an_image_that_is_missing_or_no_image_is_a_placeholder():
    for images in None, {SHEET: b"<svg onload='alert(1)'/>"}:
        gallery = Gallery()
        assert gallery.svg(SIZE, *SHAPES["sprites"], images).count("stroke-dasharray") == 30
        assert gallery.defs() == ""


@given(st.text(st.sampled_from("<>&\"'/a=#; \0\x1b\ud800")))
def test_a_programs_text_never_becomes_markup(text):
    calls = [["text", text, [1, 2], 9, text, "serif"], ["image", text, *[[1, 1]] * 4, 0]]
    tree = ElementTree.fromstring(Gallery().svg(SIZE, text, calls, label=text))
    assert [node.tag for node in tree.iter()] == ["svg", "svg", "rect", "text", "rect"]


def test_it_needs_no_graphics_library():
    code = "import sys, codeskulptor_games.view.svg; print({'skia', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
