import base64
import io
import wave

import pytest
from PIL import Image

from codeskulptor_games import Program, Session
from codeskulptor_games.engine.host import Host

from .running import drawing, first_row, printed, start


@pytest.mark.parametrize(
    "line",
    [
        "import simpleguitk as gui",
        "import SimpleGUICS2Pygame.simpleguics2pygame as gui",
        "from SimpleGUICS2Pygame import simpleguics2pygame as gui",
    ],
)
def test_other_simpleguis_are_ours(line):
    assert printed(f"{line}\nimport simplegui\nprint(gui is simplegui)") == "True\n"


def test_the_shims_helper_modules():
    source = """
        import SimpleGUICS2Pygame.simpleguics2pygame as simplegui
        import SimpleGUICS2Pygame.simplegui_lib as lib
        from SimpleGUICS2Pygame.codeskulptor_lib import assert_position, hex2
        from SimpleGUICS2Pygame.simplegui_lib_loader import Loader
        def draw(canvas):
            fps.draw_fct(canvas)
            lib.draw_text_side(frame, canvas, "ab", (100, 9), 20, "Red", "monospace", side_x=1)
            lib.draw_text_multi(canvas, "c\\n" + str(keys.pressed_keys()), (1, 2), 10, "Red")
        def begin():
            assert_position((1, 0), non_negative=True)
            print(loader.get_nb_images(), loader.get_image("a.png").get_width())
            frame.set_draw_handler(draw)
        frame = simplegui.create_frame("t", 100, 50)
        fps, keys, loader = lib.FPS(), lib.Keys(frame), Loader(frame, 100, begin)
        keys.set_keydown_fct_key_map("z", lambda key: print(hex2(key)))
        loader.add_image("http://example.invalid/a.png")
        for start in fps.start, keys.active_handlers, loader.load, loader.wait_loaded, frame.start:
            start()
    """
    with start(source) as session:
        assert (session.first.stdout, session.keydown("z").stdout) == ("1 0\n", "5A\n")
        texts = [call[1:3] for call in session.wait(130).draw]
    assert texts == [["60", [10, 40]], ["ab", [76, 9]], ["c", [1, 2]], ["[90]", [1, 12]]]


def test_modules_and_packages_beside_the_program():
    files = {
        "queue.py": "name = 'own queue'",
        "parts/__init__.py": "from . import ship",
        "parts/ship.py": "from .sizes import WIDTH",
        "parts/sizes.py": "WIDTH = 90",
        "bare/thing.py": "x = 1",
    }
    source = "import queue, parts, bare.thing\nprint queue.name, parts.ship.WIDTH, bare.thing.x"
    assert printed(source, files) == "own queue 90 1\n"


def test_an_error_in_a_module_shows_both_files():
    error = first_row("\nx = 1\nimport helper", {"helper.py": "1 / 0"}).error
    assert [(each.file, each.line) for each in error.stack] == [("program.py", 2), ("helper.py", 1)]


def test_simplemap_is_refused_clearly():
    assert "not supported" in first_row("import simplemap").error.message


def test_numeric():
    source = """
        import numeric
        m = numeric.Matrix([[0, 2], [4, 6]])
        print m * m.inverse() - numeric.identity(2), m.shape(), m[1, 0], m.getcol(1).summation()
    """
    assert printed(source) == "[[0.0, 0.0],\n [0.0, 0.0]]\n(2, 2) 4.0 8.0\n"
    error = first_row("import numeric\nnumeric.Matrix([[1, 2], [2, 4]]).inverse()").error
    assert error.message == "matrix has no inverse"


def test_a_plot_reports_its_data_and_needs_no_legends():
    source = "import simpleplot\nsimpleplot.plot_lines('t', 40, 30, 'x', 'y', [{2: 4, 1: 1}])"
    (plot,) = first_row(source).plots
    assert (plot.kind, plot.series, plot.legends) == ("lines", (((1, 1), (2, 4)),), ())


def test_input_takes_the_answers_in_order_and_then_fails():
    program = Program("print raw_input('a?'), input('b?')\nraw_input('c?')")
    with Session(program, host=Host(program, ["1", "2 + 2"])) as session:
        assert (session.first.stdout, session.first.error.type) == ("1 2 + 2\n", "EOFError")


def test_local_and_data_images_have_their_size():
    Image.new("RGB", (7, 3)).save(png := io.BytesIO(), "PNG")
    data_url = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    urls = ["art/a.png", "art\\a.png", data_url, "http://example.invalid/a.png", "junk.png"]
    source = f"import simplegui\nprint [simplegui.load_image(url).get_width() for url in {urls}]"
    program = Program(source, files={"art/a.png": png.getvalue(), "junk.png": b"junk"})
    with Session(program) as session:
        assert session.first.stdout == "[7, 7, 7, 0, 0]\n"


def test_text_is_measured_with_the_shipped_fonts():
    source = """
        import simplegui
        frame = simplegui.create_frame("t", 9, 9)
        width = frame.get_canvas_textwidth
        print width("abcde", 20, "monospace"), width("", 9)
    """
    assert printed(source) == "60 0\n"


def test_create_sound_makes_a_wave_file():
    (url,) = first_row("import simplegui\nsimplegui.create_sound([0, 255], 4000).play()").sounds
    with wave.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) as sound:
        assert (sound.getframerate(), sound.readframes(9)) == (4000, b"\0\xff")


def test_an_invisible_canvas_keeps_its_calls_apart():
    setup = "sheet = simplegui.create_invisible_canvas(4, 4)\nsheet.draw_point((1, 1), 'Red')"
    with start(drawing("canvas.draw_image(sheet, (2, 2), (4, 4), (2, 2), (4, 4))") + setup) as run:
        assert run.first.offscreen[0].draw == [["point", [1, 1], "Red"]]
        assert run.wait().as_trace()["draw"][0][:2] == ["image", "<canvas>"]


def test_waiting_in_a_loop_on_the_clock_ends():
    source = "import time\nend = time.time() + 1\nwhile time.time() < end: pass\nprint 'woke'"
    assert printed(source) == "woke\n"


def test_libraries_read_the_engines_clock():
    source = "import time, timeit\nprint(timeit.timeit(lambda: time.sleep(2), number=3))"
    assert printed(source, python=3) == "6.0\n"
