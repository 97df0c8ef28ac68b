import os
import sys
import time

import pytest

from codeskulptor_games import Limits, Program, Session
from codeskulptor_games.engine import connection
from codeskulptor_games.engine.process import Sandbox, spawned_child

from .running import drawing, first_row, start

QUICK = Limits(handler_seconds=0.5)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the kernel enforces it")


def test_an_endless_loop_is_stopped_and_named():
    source = """
        def step(n): return n + 1
        print "began"
        n = 0
        while True:
            try: n = step(n)
            except: pass
    """
    row = first_row(source, limits=QUICK)
    assert (row.stdout, row.error.type, row.error.line) == ("began\n", "TimeLimitError", 4)


@pytest.mark.parametrize(
    "source", ["x = 9 ** 9 ** 9 ** 9", "import threading\nthreading.Event().wait()"]
)
def test_a_child_that_cannot_or_need_not_speak_is_stopped_too(source, monkeypatch):
    monkeypatch.setattr(connection, "_GRACE_SECONDS", 0.1)
    limits = Limits(handler_seconds=0.3)
    assert first_row(source, limits=limits).error.type in ("TimeLimitError", "MemoryError")


def test_the_limit_is_for_each_call_of_a_handler():
    with start(drawing("sum(xrange(1500000))"), limits=QUICK) as session:
        assert session.wait(60).error is None


def test_a_flood_of_output_is_cut_at_the_limit():
    row = first_row("while True: print 'spam'", limits=Limits(output=1000))
    assert (row.error.type, row.stdout) == ("OutputLimitError", "spam\n" * 200)


def test_too_many_draw_calls():
    body = "while True: canvas.draw_point((1, 1), 'Red')"
    with start(drawing(body), limits=Limits(draw_calls=50)) as session:
        assert session.wait().error[:2] == ("DrawLimitError", 3)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("for n in range(2001): frame.add_label('')", "more than 2,000"),
        ("frame.add_label('x' * 49 * 2 ** 20)", "more than 48 MB"),
        ("for n in range(101): open('%d.txt' % n, 'w').close()", "100 files"),
        ("open('a.txt', 'w').write('x' * 33 * 2 ** 20)", "32 MB"),
    ],
)
def test_too_much_of_anything_else_is_named(line, says):
    row = first_row(f"import simplegui\nframe = simplegui.create_frame('t', 9, 9)\n{line}")
    assert says in row.error.message


def test_a_huge_file_is_not_read(tmp_path):
    (tmp_path / "big").write_bytes(bytes(32 * 2**20 + 1))
    with Session(Program("open('big')", folder=tmp_path)) as session:
        assert "32 MB" in session.first.error.message


def test_set_timeout_raises_the_limit_only_so_far(monkeypatch):
    monkeypatch.setattr(connection, "_LONGEST_TIMEOUT", 0.7)
    source = "import codeskulptor\ncodeskulptor.set_timeout(9999)\nwhile True: pass"
    assert "after 0.7 seconds" in first_row(source, limits=QUICK).error.message


@linux_only
def test_a_memory_hog():
    limits = Limits(sandbox=Sandbox(memory=400 * 2**20))
    row = first_row("hoard = []\nwhile True: hoard.append(' ' * 10 ** 7)", limits=limits)
    assert row.error[:2] == ("MemoryError", 2)


def test_a_process_that_leaves_abruptly():
    assert "process ended" in first_row("import os\nos._exit(0)").error.message


@linux_only
@pytest.mark.parametrize("spawn", [False, True])
def test_closing_leaves_no_process(spawn):
    with start("import os\nprint os.getpid()", child=spawned_child() if spawn else None) as session:
        path = f"/proc/{session.first.stdout.strip()}"
        assert os.path.exists(path)
    deadline = time.monotonic() + 10
    while os.path.exists(path) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not os.path.exists(path)
