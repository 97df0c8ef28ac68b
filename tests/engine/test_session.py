import pytest

from codeskulptor_games.engine.session import ProgramEnded
from codeskulptor_games.engine.shapes import Circle

from .running import drawing, start

COUNTER = """
    import simplegui
    counts = {"ticks": 0, "draws": 0}
    def count(name):
        counts[name] += 1
        label.set_text("%(ticks)d %(draws)d" % counts)
    def echo(text):
        print text
    frame = simplegui.create_frame("t", 100, 50)
    label = frame.add_label("")
    frame.add_input("Name", echo, 50)
    frame.add_button("Fail", lambda: 1 / 0)
    frame.set_keydown_handler(echo)
    frame.set_draw_handler(lambda canvas: count("draws"))
    simplegui.create_timer(50, lambda: count("ticks")).start()
    frame.start()
"""


def test_keys_and_controls_can_be_named():
    with start(COUNTER) as session:
        assert session.keydown("enter").stdout == "13\n"
        assert session.input("name", "Ada").stdout == "Ada\n"
        assert session.button("Fail").error.type == "ZeroDivisionError"
        with pytest.raises(ProgramEnded):
            session.wait()


def test_skipped_frames_fire_timers_and_draw_nothing():
    with start(COUNTER) as session:
        assert session.do({"do": "wait", "frames": 6, "skip": 5}).controls[0].text == "2 1"


def test_text_typed_and_not_entered_runs_no_handler():
    with start(COUNTER) as session:
        row = session.do({"do": "input", "index": 0, "text": "A", "enter": False})
    assert (row.stdout, row.controls[1].text) == ("", "A")


def test_rows_left_unread_do_not_shift_later_ones():
    with start(COUNTER) as session:
        next(session.stream([{"do": "wait", "frames": 1}] * 3))
        assert session.keydown(65)[:1] == (4,)


def test_shapes_leave_out_what_cannot_be_drawn():
    body = "for x in (float('nan'), 10 ** 400, 5): canvas.draw_circle((x, 1), 2, 1, 'Red')"
    with start(drawing(body)) as session:
        row = session.wait()
    assert row.shapes == [Circle((5, 1), 2, 1, "Red", None)]
    assert row.as_trace()["draw"][0][1] == [None, 1]


def test_origins_and_coverage_name_the_students_lines():
    source = drawing("print 'hi'; canvas.draw_point((1, 1), 'Red')")
    with start(source, origins=True, coverage=True) as session:
        row, again = session.wait(), session.wait()
    assert {each.line for each in (*row.origins, *row.draw_origins, *row.lines)} == {3}
    assert again.lines == ()
