"""A class run that is stopped loses no finished mark."""

import os
import random
import re
import signal
import subprocess
import sys
import time

import pytest

from codeskulptor_games.grading.classroom.store import opened_store
from tests.classroom.school import GOOD, MISCOUNTS, RUBRIC, scores, sheet, write
from tests.tools import need_module

SIZE = 120


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_stopped_at_random_moments(command, clicks, tmp_path, kills=3):
    psutil = need_module("psutil")
    write(tmp_path / "class", {f"s{n:03}.py": MISCOUNTS if n % 3 else GOOD for n in range(SIZE)})
    out, chance, saved = tmp_path / "out", random.Random(1), set()
    words = ["grade", str(clicks), "class", "--out", str(out), "--jobs", "2"]

    def pages():
        return {path.stem for path in out.glob("feedback/*")}

    for stop in [signal.SIGKILL] * kills + [signal.SIGINT]:
        run = subprocess.Popen(
            [sys.executable, "-m", "codeskulptor_games", *words],
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        wait_until(lambda known=saved: len(pages()) > len(known))
        family = psutil.Process(run.pid).children(recursive=True)
        time.sleep(chance.uniform(0, 0.03))
        os.killpg(run.pid, stop)
        said = run.communicate(timeout=60)[1]
        wait_until(lambda family=family: not any(map(is_alive, family)))
        with opened_store(out) as store:
            assert store.students_ever() >= saved | pages()
            saved = store.students_ever()

    assert run.returncode == 130
    assert re.search(r"Stopped: \d+ of 120 are saved", said) and "Traceback" not in said
    assert "did not finish" in command("export", "canvas", out, status=2).err
    printed = command(*words, "--json")
    assert f"{SIZE - len(saved)} marked, {len(saved)} unchanged" in printed.err
    assert list(scores(printed.out).values()) == [4, 1, 1] * (SIZE // 3)
    assert len(pages()) == SIZE


def is_alive(process):
    import psutil

    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


FATAL = """
@item(points=0)
def test_fatal(submission):
    import os
    if "# fatal" in submission.source:
        os._exit(1)
"""


@pytest.mark.usefixtures("clicks")
def test_a_marker_that_dies_costs_no_other_student(command, tmp_path):
    write(tmp_path, {"frail/test_rubric.py": RUBRIC + FATAL, "a.py": "# fatal", "b.py": GOOD})
    command("grade", "frail", "a.py", "b.py", "--jobs", "1")
    rows = sheet(tmp_path / "frail-marks")
    assert (rows["a"]["status"], rows["b"]["total"]) == ("review", "4")
