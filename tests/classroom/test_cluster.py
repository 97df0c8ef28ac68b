"""`grade --scheduler`, on a real Dask cluster on the loopback address."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.classroom.school import GOOD, MISCOUNTS, RUBRIC, UNCLEAR, write
from tests.classroom.test_interruptions import wait_until
from tests.classroom.test_teachers_page import examples
from tests.tools import need_module, skulptor

need_module("distributed")

# The worker that first meets this program waits, to be killed with the job in its hands.
STALLING = """
@item(points=0)
def test_stall(submission):
    import os, pathlib, time
    assert pathlib.Path(__file__).with_name("data").joinpath("key.txt").read_text() == "travels"
    sign = pathlib.Path(os.environ.get("STALL_SIGN", "."))
    if "# stall" in submission.source and not sign.exists():
        sign.with_suffix(".new").write_text(f"{os.getppid()} {__file__}")
        sign.with_suffix(".new").rename(sign)
        time.sleep(100)
"""


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and two workers by process id."""
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    settings = os.environ | {"STALL_SIGN": str(tmp_path / "stalled"), "TMPDIR": str(elsewhere)}
    with ExitStack() as stack:

        def start(line, *options):
            words = [sys.executable, "-m", *shlex.split(line)[:-1], *options]
            process = subprocess.Popen(
                words, cwd=elsewhere, env=settings, stderr=subprocess.DEVNULL
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        scheduler, worker, _ = examples("sh")[-1].splitlines()  # as the docs start them
        file = elsewhere / "address.json"
        start(scheduler, "--port=0", f"--scheduler-file={file}")
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        worker = worker.replace("tcp://127.0.0.1:8786", address)
        workers = [start(worker, "--no-nanny", "--nthreads=1") for _ in range(2)]
        yield address, {each.pid: each for each in workers}


@pytest.mark.usefixtures("clicks")
def test_marks_equal_a_local_runs_though_a_worker_is_killed(cluster, command, tmp_path):
    address, workers = cluster
    write(tmp_path / "lab", {"test_rubric.py": RUBRIC + STALLING, "data/key.txt": "travels"})
    prying = f"import os\nprint os.open({str(tmp_path / 'class/s0.py')!r}, 0), 'hello'"
    files = {f"s{n}.py": [GOOD, MISCOUNTS, UNCLEAR, prying][n % 4] for n in range(12)}
    write(tmp_path / "class", files | {"s3b.py": GOOD + "# stall", "t.pdf": ""})
    local = command("grade", "lab", "class", "--json", "--out", "local").out

    words = ["grade", "lab", "class", "--json", "--out", "far", "--scheduler", address]
    line = [sys.executable, "-m", "codeskulptor_games", *words]
    run = subprocess.Popen(line, stdout=subprocess.PIPE, text=True)
    try:
        wait_until(lambda: (tmp_path / "stalled").exists() or run.poll() is not None)
        pid, rubric = (tmp_path / "stalled").read_text().split(" ", 1)
        workers[int(pid)].kill()
        assert run.communicate(timeout=100)[0] == local
    finally:
        run.kill()
    assert "elsewhere" in rubric  # the worker's own copy
    for page in (tmp_path / "local/feedback").iterdir():
        assert page.read_text() == (tmp_path / "far/feedback" / page.name).read_text()
    wait_until(lambda: not list((tmp_path / "elsewhere").glob("*/lab")))


def test_a_wrong_address_is_one_sentence(clicks, tmp_path):
    write(tmp_path, {"a.py": GOOD})
    refusal = skulptor("grade", clicks, "a.py", "--scheduler", "no://127.0.0.1", cwd=tmp_path)
    assert refusal.stderr.startswith("Cannot reach") and refusal.stderr.count("\n") == 1
