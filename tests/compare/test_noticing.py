"""What counts as a difference."""

import io

import pytest
from PIL import Image

from codeskulptor_games.compare.comparison import compare
from codeskulptor_games.engine.program import Program
from tests.compare.programs import compared, framed, lines, topic

BOX = "[(20, 20), (80, 20), (80, 60), (20, 60)]"
DISC = 'canvas.draw_circle((50, 50), 20, 1, "Red", "Red")'
TEXT = 'canvas.draw_text("Score", (10, 50), 14, "White")'
SHIP = "http://commondatastorage.googleapis.com/codeskulptor-assets/lathrop/double_ship.png"
GLANCE = 0.005


def sprite(url, x=45):
    return (
        f'canvas.draw_image(simplegui.load_image("{url}"), ({x}, 45), (90, 90), (50, 50), (90, 90))'
    )


NEXT_SHIP = sprite(SHIP).replace("(50, 50)", "(60, 55)")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (DISC, DISC.replace("Red", "#f00")),
        (DISC, f"{DISC}\n{DISC}"),
        (DISC, DISC.replace("20, 1", "20.001, 1")),
        (f"{DISC}\n{TEXT.replace('10', '120')}", f"{TEXT.replace('10', '120')}\n{DISC}"),
        (DISC, f'canvas.draw_point((50, 50), "Blue")\n{DISC}'),
        (DISC, f'{DISC}\ncanvas.draw_text("off the canvas", (500, 50), 20, "White")'),
        (
            f'canvas.draw_polygon({BOX}, 2, "Red", "Red")',
            'canvas.draw_line((19, 40), (81, 40), 42, "Red")',
        ),
        (sprite(SHIP), sprite(SHIP.replace("http:", "https:"))),
        (f"{sprite(SHIP)}\n{NEXT_SHIP}", f"{NEXT_SHIP}\n{sprite(SHIP)}"),
    ],
    ids=[
        "spelling",
        "twice",
        "hair",
        "order",
        "hidden",
        "outside",
        "box as line",
        "address",
        "twins",
    ],
)
def test_the_same_picture_by_other_calls_differs_only_strictly(one, other):
    pair = framed(draw=one), framed(draw=other)
    assert topic(*pair, effort=GLANCE) == "alike"
    assert topic(*pair, strict=True) == "calls"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (DISC, DISC.replace("(50, 50)", "(51, 50)")),
        (TEXT, TEXT.replace("White", "Silver")),
        (TEXT, TEXT.replace("Score", "Scorc")),
        ('canvas.draw_point((5, 5), "Navy")', 'canvas.draw_point((6, 5), "Navy")'),
        (sprite(SHIP), sprite(SHIP, x=135)),
        (sprite("http://example.test/a.png"), sprite("http://example.test/b.png")),
        (sprite("http://example.test/a.png"), sprite("http://example.test/a.png", x=135)),
    ],
    ids=["one pixel", "shade", "letter", "dark point", "cell", "unknown image", "unknown cell"],
)
def test_a_small_change_shows_with_its_line(one, other):
    result = compared(framed(draw=one), framed(draw="pass\n" + other))
    assert result.difference.topic == "picture"
    assert lines(result) == [[3], [4]]


SOUND = 'sound = simplegui.load_sound("http://example.test/bang.mp3")\n'


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ('frame.add_label("a")', 'frame.add_label("b")', "controls"),
        ('frame.add_label("a  b ")', 'frame.add_label("a b")', "alike"),
        ('frame.add_input("a", len, 50)', 'frame.add_input("b", len, 50)', "controls"),
        ('frame.set_canvas_background("Navy")', "", "picture"),
        ('frame.set_canvas_background("black")', "", "alike"),
        ('simplegui.create_frame("Test", 201, 100)', "", "window"),
        ("print 1,\nprint 2,\nprint", 'print(1, end=" ")\nprint(2, end=" ")\nprint()', "alike"),
        ("print 7 / 2", 'print(f"{7 / 2}")', "output"),
        ("print 1,\n[][0]", "print 2\n[][0]", "output"),
        ("[][0]", "", "error"),
        ("[][0]", "{}[0]", "error"),
        ('raw_input("Name?")', 'raw_input("Age?")', "question"),
        (SOUND + "sound.play()", SOUND, "sound"),
        (SOUND + "sound.play()", SOUND + "sound.set_volume(0.5)\nsound.play()", "sound"),
        (SOUND + "sound.play()", SOUND + "sound.play()\nsound.pause()", "sound"),
        (SOUND + "sound.play()", SOUND + "sound.rewind()\nsound.play()", "alike"),
        (SOUND + "sound.play()", SOUND.replace("mp3", "ogg") + "sound.play()", "alike"),
    ],
)
def test_the_rest_of_what_a_person_notices(one, other, expected):
    assert topic(framed(one), framed(other), effort=GLANCE) == expected


def test_half_a_line_before_the_same_error_counts_only_strictly():
    setup = "def enter(text): print {}\nframe.add_input('', enter, 9)"
    old, new = setup.format("'was', int(text)"), setup.format("('was', int(text), sep=' ')")
    assert topic(framed(old), framed(new), effort=0.5) == "alike"
    assert topic(framed(old), framed(new), effort=0.5, strict=True) == "output"


def test_plots_and_invisible_canvases_count():
    plot = 'import simpleplot\nsimpleplot.plot_lines("t", 9, 9, "x", "y", [[(1, {})]])'
    assert topic(plot.format(1), plot.format(2)) == "plot"
    sheet = 'sheet = simplegui.create_invisible_canvas(20, 20)\nsheet.draw_point((5, 5), "{}")'
    draw = "canvas.draw_image(sheet, (10, 10), (20, 20), (10, 10), (20, 20))"
    red, also_red, blue = (framed(sheet.format(each), draw) for each in ("Red", "#f00", "Blue"))
    assert topic(red, blue) == "picture"
    assert topic(red, also_red, effort=GLANCE) == "alike"


def with_image(url, colour=None):
    file = io.BytesIO()
    Image.new("RGB", (90, 90), colour).save(file, "PNG")
    return Program(framed(draw=sprite(url)), files={url: file.getvalue()} if colour else {})


def test_a_local_copy_stands_for_the_image_at_a_url():
    remote = with_image("http://example.test/art/ship.png")
    assert compare(remote, with_image("ship.png", "red"), effort=GLANCE).verdict == "alike"
    assert compare(remote, with_image("ship.png"), effort=GLANCE).verdict == "differ"


def test_equal_calls_differ_if_the_files_do():
    result = compare(with_image("ship.png", "red"), with_image("ship.png", "blue"))
    assert result.difference.topic == "picture"


def test_each_kind_of_difference_names_its_line():
    for one, other in [
        ('print "same"\nprint "a"', 'print "same"\n\nprint "b"'),
        ('x = frame.add_label("")\nx.set_text("a")', 'x = frame.add_label("")\n\nx.set_text("b")'),
        ('\nframe.set_canvas_background("Red")', '\n\nframe.set_canvas_background("Blue")'),
        (SOUND + "sound.play()", SOUND.replace("bang", "pop") + "\nsound.play()"),
        ("\n[][0]", "\n\n{}[0]"),
    ]:
        assert lines(compared(framed(one), framed(other))) == [[7], [8]], one
