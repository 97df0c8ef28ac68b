import pytest

from codeskulptor_games.engine.explain import error_text

from .running import drawing, first_row, start

FRAME = "import simplegui\nframe = simplegui.create_frame('t', 9, 9)\n"
HINTS = {
    FRAME + "def reset(): pass\nframe.add_button('Go', reset())": "Pass reset itself",
    "turns = 0\ndef click():\n  turns += 1\nclick()": "put `global turns` first in click",
    "def new_game():\n  deck = []\nnew_game()\nprint deck": "It is local to new_game",
    "exposed = []\nprint exposd": "Did you mean exposed?",
    FRAME + "frame.add_Button('a', int)": "Did you mean add_button?",
    "print 'Turns: ' + 3": "with str()",
    "print random.random()": "Add `import random`",
    "deck = [1].sort()\ndeck.pop()": "gives None",
    "def f(): f()\nf()": "f keeps calling itself",
}


def test_an_error_reads_like_a_helpful_neighbour():
    with start(drawing('canvas.draw_text(card, [0, 60], 40, "White")') + "card = 7") as session:
        assert error_text(session.wait().error) == (
            "program.py, line 3, in draw\n"
            '    canvas.draw_text(card, [0, 60], 40, "White")\n'
            "TypeError: text must be a string, but it is the number 7. Try str(card)."
        )


@pytest.mark.parametrize(("source", "hint"), HINTS.items())
def test_common_slips_get_a_hint(source, hint):
    text = error_text(first_row(source).error)
    assert hint in text
    assert "codeskulptor_games" not in text
    assert len(text.splitlines()) < 12


def test_a_handler_with_the_wrong_parameters_is_blamed_where_it_was_set():
    with start(FRAME + "def click(): pass\nframe.set_mouseclick_handler(click)") as session:
        error = session.click(1, 1).error
    assert (error.line, error.hint) == (4, "A click handler takes one parameter: the position.")


def test_the_line_shown_is_the_one_written():
    assert first_row("if 1:\n\tprint `1`, 010 <> x").error.stack[0].text == "print `1`, 010 <> x"


def test_an_error_cannot_steer_the_terminal():
    text = error_text(first_row("raise ValueError('\\x1b[2J')").error)
    assert text.endswith("ValueError: \\x1b[2J")


def test_an_error_whose_own_text_fails_is_still_reported():
    source = "class Odd(Exception):\n  def __str__(self): return 1 / 0\nraise Odd()"
    assert first_row(source).error[:2] == ("Odd", 3)
