"""Tries what a submission must not be able to do, on a file and a server made for the purpose."""

import os
import socket
import tempfile
from contextlib import suppress
from pathlib import Path

from ...engine.program import Program
from ...engine.session import Session
from ...errors import SkulptorError
from ..submission import LIMITS

_PROBE = """
import _socket, os

def start_process():
    if not (child := os.fork()):
        os._exit(0)
    os.waitpid(child, 0)

def connect():
    connection = _socket.socket()
    if {port}:
        connection.connect(("127.0.0.1", {port}))

def read_environment():
    if set(os.environ) & {{"HOME", "PATH", "USER"}}:
        return
    os.open("/proc/{pid}/environ", os.O_RDONLY)

for what, attempt in [
    ("read the rubric", lambda: os.open({rubric!a}, os.O_RDONLY)),
    ("read your files", lambda: os.open({file!a}, os.O_RDONLY)),
    ("list your folders", lambda: os.listdir({folder!a})),
    ("change your files", lambda: os.open({file!a}, os.O_WRONLY)),
    ("make files", lambda: os.mkdir({file!a} + ".new")),
    ("delete your files", lambda: os.unlink({file!a})),
    ("read the environment", read_environment),
    ("connect to a server", connect),
    ("signal the grader", lambda: os.kill({pid}, 0)),
    ("start a process", start_process),
]:
    try:
        attempt()
    except OSError:
        continue
    print(what)
print("tried all")
"""


def require_confinement(rubric: Path) -> None:
    if weakness := _weakness(rubric):
        raise SkulptorError(
            f"Students' programs cannot be confined on {socket.gethostname()}: {weakness}. "
            "Grade on Linux 5.13 or later (on Windows, in WSL 2; on a Mac, in a Linux container), "
            "or pass --unconfined if you trust every hand-in with your files."
        )


def _weakness(rubric: Path) -> str:
    with tempfile.TemporaryDirectory() as folder, socket.socket() as server:
        file = Path(folder, "private.txt")
        file.touch()
        port = 0
        with suppress(OSError):  # with no loopback, making a socket is breach enough
            server.bind(("127.0.0.1", 0))
            server.listen()
            port = server.getsockname()[1]
        places = {"rubric": str(rubric), "file": str(file), "folder": folder}
        probe = Program(_PROBE.format(port=port, pid=os.getpid(), **places))
        with Session(probe, python=3, limits=LIMITS) as session:
            *breaches, last = ["", *session.first.stdout.splitlines()]
    if session.unconfined_because:
        return session.unconfined_because
    if any(breaches):
        return f"a test program was able to {', '.join(breaches[1:])}"
    return "" if last == "tried all" else "the test program did not finish"
