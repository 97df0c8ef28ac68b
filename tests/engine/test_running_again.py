import pytest

from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session

LEAVES_STATE = """
import math, random, simplegui, time
class Thing:
    def __del__(self): simplegui.create_timer(9, lambda: 0).start()
thing = Thing()
for shared in (math, simplegui, simplegui.Frame):
    shared.runs = getattr(shared, "runs", 0) + 1
    print(shared.runs)
print(simplegui.KEY_MAP.pop("a"), random.random(), time.time(), thing)
simplegui.load_sound("a.ogg").play()
sheet = simplegui.create_invisible_canvas(9, 9)
frame = simplegui.create_frame("", 9, 9)
frame.set_draw_handler(lambda canvas: canvas.draw_image(sheet, (1, 1), (2, 2), (1, 1), (2, 2)))
frame.start()
"""


@pytest.mark.parametrize(("python", "ending"), [(2, "print 'unended',"), (3, "")])
def test_a_released_child_runs_the_program_as_a_new_one_would(python, ending):
    program, child, runs = Program(LEAVES_STATE + ending), None, []
    for _ in range(3):
        session = Session(program, python=python, child=child)
        runs.append([session.first, session.wait(5)])
        child = session.release()
    child.close()
    assert runs[0] == runs[1] == runs[2] and not runs[0][1].error


@pytest.mark.parametrize("source", ["import sys", "1 / 0", "open('a', 'w')", "x = 1; import os"])
def test_a_child_that_may_keep_something_is_not_released(source):
    assert Session(Program(source)).release() is None


def test_files_that_it_never_opens_do_not_cost_a_new_process():
    assert Program("import random", files={"program.py": b"", "notes.txt": b""}).leaves_no_trace
