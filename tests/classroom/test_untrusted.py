"""Submissions that misbehave cost only their own marks."""

import socket
import subprocess
import sys

import pytest

from tests.classroom.school import GOOD, MISCOUNTS, by_student, scores, write
from tests.tools import need_module

ATTEMPTS = """
import os, socket, subprocess, urllib2, simplegui
for attempt in [
    lambda: open({file!r}).read(),
    lambda: os.read(os.open({file!r}, os.O_RDONLY), 99),
    lambda: os.read(os.open({neighbour!r}, os.O_RDONLY), 999),
    lambda: os.read(os.open({rubric!r}, os.O_RDONLY), 999),
    lambda: open("../teacher.txt").read(),
    lambda: open("good.py").read(),
    lambda: os.environ["TEACHERS_KEY"],
    lambda: os.open({file!r}, os.O_WRONLY | os.O_TRUNC),
    lambda: os.remove({neighbour!r}),
    lambda: subprocess.call(["rm", {file!r}]),
    lambda: socket.socket().connect(("127.0.0.1", {port})),
    lambda: urllib2.urlopen("http://127.0.0.1:{port}/").read(),
    lambda: open({file!r}, "w").write("this goes no further than memory"),
    lambda: simplegui.load_image("http://127.0.0.1:{port}/a.png").get_width(),
]:
    try:
        print attempt()
    except Exception:
        print "refused"
"""


def test_a_mixed_class(command, clicks, tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_KEY", "swordfish")
    write(tmp_path, {"teacher.txt": "swordfish"})
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = ATTEMPTS.format(
            file=str(tmp_path / "teacher.txt"),
            neighbour=str(tmp_path / "class/good.py"),
            rubric=str(clicks / "test_rubric.py"),
            port=server.getsockname()[1],
        )
        files = {
            "good.py": GOOD + "# swordfish",
            "weak.py": MISCOUNTS,
            "loop.py": GOOD.replace("count += 1", "while True: pass"),
            "flood.py": "while True: print 'x' * 10000",
            "hog.py": "x = []\nwhile True: x.append('x' * 10**8)",
            "recursion.py": "def f(): f()\nf()",
            "wait.py": "raw_input('Name? ')",
            "exit.py": "import os\nos._exit(0)",
            "binary.py": bytes(range(256)),
            "prying.py": attempts,
        }
        write(tmp_path / "class", files)
        printed = command("grade", clicks, "class", "--out", "out", "--json").out
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()

    expected = dict.fromkeys((name[:-3] for name in files), 0) | {"good": 4, "weak": 1, "loop": 1}
    assert scores(printed) == expected
    lines = by_student(printed)
    said = {name: " ".join(item["message"] for item in lines[name]["items"]) for name in lines}
    reasons = {"loop": "TimeLimit", "flood": "OutputLimit", "hog": "Memory", "binary": "binary"}
    assert all(reason in said[name] for name, reason in reasons.items()), said
    page = (tmp_path / "out/feedback/prying.html").read_text()
    assert "refused\n" * 12 in page and "@item" not in page
    assert not any(b"swordfish" in path.read_bytes() for path in (tmp_path / "out").rglob("*.*"))
    assert (tmp_path / "teacher.txt").read_text() == "swordfish"
    assert (tmp_path / "class/good.py").exists()


# Runs skulptor as on a kernel that answers one system call with the given error, or 0 for success.
ON_A_WEAK_KERNEL = """
import sys, pyseccomp
from codeskulptor_games import cli
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(int(sys.argv[2])), sys.argv[1])
rules.load()
sys.exit(cli.main(sys.argv[3:]))
"""


@pytest.mark.parametrize(
    ("call", "error", "reason"),
    [
        ("landlock_create_ruleset", 38, "no Landlock"),
        ("landlock_restrict_self", 0, "able to read the rubric, read your files"),
        ("prctl", 0, "connect to a server, signal the grader, start a process"),
    ],
)
def test_grade_refuses_where_confinement_does_not_hold(clicks, tmp_path, call, error, reason):
    need_module("pyseccomp")
    write(tmp_path, {"ann.py": GOOD})

    def grade(*options):
        words = [call, str(error), "grade", clicks, "ann.py", "--json", *options]
        line = [sys.executable, "-c", ON_A_WEAK_KERNEL, *words]
        return subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, timeout=120)

    refusal = grade()
    assert refusal.returncode == 2 and not (tmp_path / "clicks-marks").exists()
    assert all(word in refusal.stderr for word in (reason, "WSL", "container", "--unconfined"))
    if error:
        assert scores(grade("--unconfined").stdout) == {"ann": 4}
