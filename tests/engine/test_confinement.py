"""What a program cannot do, tried on files, a server and a process of the test's own."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import codeskulptor_games
from codeskulptor_games import Limits
from codeskulptor_games.engine.process import Sandbox, spawned_child
from tests.tools import need_module

from .running import first_row, printed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")

ATTEMPTS = [
    "os.open(SECRET, os.O_RDONLY)",
    "os.open(SECRET, os.O_WRONLY)",
    "os.open(SECRET + '.new', os.O_CREAT)",
    "os.listdir(os.path.dirname(SECRET))",
    "os.truncate(SECRET, 0)",
    "os.chmod(SECRET, 0o777)",
    "os.unlink(SECRET)",
    "os.rename(SECRET, SECRET + '.new')",
    "os.open(MODEL, os.O_RDONLY)",
    "os.open(f'/proc/{PID}/environ', os.O_RDONLY)",
    "socket.socket().connect(('127.0.0.1', PORT))",
    "socket.socket(type=socket.SOCK_DGRAM)",
    "socket.socket(socket.AF_UNIX)",
    "os.kill(PID, 15)",
    "fcntl.fcntl(0, fcntl.F_SETOWN, PID)",
    "os.fork()",
    "os.execv(sys.executable, ['python', '-V'])",
    "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
]


@pytest.mark.parametrize("spawn", [False, True])
def test_every_attempt_is_refused(tmp_path, spawn):
    (secret := tmp_path / "secret.txt").write_text("secret")
    model = Path(codeskulptor_games.__file__).parent / "games" / "memory.py"
    waiting = [sys.executable, "-c", "input()"]
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen(waiting, stdin=subprocess.PIPE) as bystander,
    ):
        facts = str(secret), str(model), server.getsockname()[1], bystander.pid
        source = f"""
            import fcntl, os, resource, socket, sys
            SECRET, MODEL, PORT, PID = {facts}
            for attempt in {ATTEMPTS}:
                try:
                    eval(attempt)
                    print("allowed:", attempt)
                except PermissionError:
                    pass
        """
        child = spawned_child() if spawn else None
        assert printed(source, python=3, child=child, must_confine=True) == ""
        bystander.communicate(b"\n")
        assert bystander.returncode == 0
    assert [path.read_text() for path in tmp_path.iterdir()] == ["secret"]


def test_it_inherits_nothing_of_the_host(monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    source = "import os, sys\nprint('TEACHERS_TOKEN' in os.environ, 'pytest' in sys.modules)"
    assert printed(source, python=3, child=spawned_child()) == "False False\n"
    assert printed(source, python=3) == "False False\n"


def test_installed_libraries_can_be_withheld():
    source = f"import os\nos.open({pytest.__file__!r}, os.O_RDONLY)"
    assert first_row(source, python=3).error is None
    withheld = Limits(sandbox=Sandbox(libraries=False))
    assert first_row(source, python=3, limits=withheld).error.type == "PermissionError"


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_the_system_call_numbers_agree_with_libseccomp(machine):
    from codeskulptor_games.engine.linux import seccomp

    library = need_module("pyseccomp")
    code, column = seccomp.ARCHITECTURES[machine]
    architecture = getattr(library.Arch, machine.upper())
    assert code == int(architecture)
    for name, numbers in (seccomp.ALLOWED | seccomp.CHECKED).items():
        theirs = library.resolve_syscall(architecture, name)
        assert numbers[column] == (theirs if theirs >= 0 else None), name
    assert os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC == seccomp._WRITING_FLAGS
