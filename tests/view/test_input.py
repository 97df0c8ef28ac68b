"""The mouse, the keyboard and the control panel, in a real window."""

from tests.view.desk import CANVAS, SKULPTOR, eventually

X, Y = CANVAS
ECHO = """
    def echo(name):
        def handler(*what):
            print name, list(what)
        return handler
    frame.set_mouseclick_handler(echo("click"))
    frame.set_keydown_handler(echo("down"))
"""


def test_keys_have_the_browsers_codes_and_the_windows_own_stay_out(play):
    game = play(ECHO + "    frame.set_keyup_handler(echo('up'))")
    game.keys("Shift_L", "Control_L", "comma", "Delete", "F1", "F8", "F8", "Escape", "ctrl+s")
    game.tool("xdotool", "keydown", "Left", "sleep", 0.8, "keyup", "Left")
    game.says("up [37]")
    downs = [line for line in game.terminal.splitlines() if line.startswith("down")]
    assert downs == [f"down [{code}]" for code in (16, 17, 188, 46, 112, 27, 17, 83, 37)]


def test_a_click_starts_and_ends_on_the_canvas_and_a_drag_ends_on_leaving_it(play):
    game = play(ECHO + "    frame.set_mousedrag_handler(echo('drag'))")
    game.move(X + 10, Y + 10, "mousedown", 1)
    for x in 20, -8, 30, -8:
        game.move(X + x, Y + 10)
    game.move(X - 8, Y + 10, "mouseup", 1, "mousedown", 1)
    game.move(X + 40, Y + 10, "mouseup", 1, "click", 3)
    game.click(X + 299, Y + 199)
    game.says("299")
    assert game.terminal.splitlines() == ["drag [(20, 10)]", "click [(299, 199)]"]


def test_an_input_is_editable_and_gives_the_keys_back(play):
    game = play(
        ECHO
        + """
    def enter(text):
        print "entered", text
        box.set_text("")
    def peek():
        print "holds <%s>" % box.get_text()
    frame.add_button("Peek", peek, 100)
    box = frame.add_input("Name", enter, 100)
    """
    )
    game.click(60, 82)
    game.type("helo!")
    game.keys("BackSpace", "Left", "l", "shift+Home", "ctrl+c", "End", "ctrl+v")
    game.click(60, 28)
    game.keys("a")
    game.click(110, 82)
    game.keys("Return", "b")
    game.says("[66]")
    game.click(60, 28)
    game.says("holds <>")
    lines = ["holds <hellohell>", "down [65]", "entered hellohell", "down [66]", "holds <>"]
    assert game.terminal.splitlines() == lines


def test_a_label_that_grows_pushes_the_rest_down_and_a_long_panel_scrolls(play):
    game = play(
        ECHO
        + """
    label = frame.add_label("Short")
    frame.add_button("Grow", lambda: label.set_text("word " * 400))
    frame.add_button("Last", echo("last"))
    """
    )
    game.click(30, 52)
    eventually(lambda: game.size[1] == 600, "a window as tall as the screen allows")
    game.find_window("Game").move(30, 470, "click", "--repeat", 40, "--delay", 1, 5)
    game.click(30, 470)
    game.says("last []")


def test_input_asks_in_the_window(play):
    game = play(
        "frame.add_button('Ask', lambda: frame.set_canvas_background(raw_input('Colour?')))"
    )
    game.shows((0, 0, 0))
    game.click(30, 28)
    eventually(lambda: game.picture()[5, 5].max() < 200, "the dialog")
    game.type("Lime")
    game.keys("Return")
    game.shows((0, 255, 0))


def test_a_canvas_larger_than_the_screen_is_scaled_to_fit(start, write):
    write("""
        import simplegui
        def click(position):
            print position[0] // 100, position[1] // 100
        frame = simplegui.create_frame("Big", 3000, 2000)
        frame.set_mouseclick_handler(click)
        frame.start()
    """)
    game = start(*SKULPTOR, "run", "game.py").find_window("Big")
    width, height = game.size
    assert width <= 1200 and height <= 700
    game.click(width - 20, height - 54)
    game.says("29 19\n")
