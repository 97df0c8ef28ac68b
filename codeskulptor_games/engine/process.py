"""Starts child processes. They get none of the user's environment."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from .channel import Channel

_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_BOOT = (
    "import sys; sys.path.append(sys.argv[1]); import codeskulptor_games; sys.path.pop();"
    "from codeskulptor_games.engine.child.boot import main; main(*sys.argv[2:])"
)
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


class Sandbox(NamedTuple):
    """What is fixed before a child hears of its program."""

    memory: int = 2 * 2**30
    libraries: bool = True  # whether it may import from site-packages


class Child:
    def __init__(self, pid: int, channel: Channel, end: Callable[[], None]) -> None:
        self.pid, self.channel = pid, channel
        self._endings = [end]

    def kill(self) -> None:
        """Safe from any thread, and more than once. A read in progress then ends."""
        with suppress(IndexError):
            self._endings.pop()()

    def close(self) -> None:
        self.kill()
        for stream in (self.channel.writer, self.channel.reader):
            with suppress(OSError):
                stream.close()


def start_interpreter(role: str, sandbox: Sandbox, stdin: int) -> subprocess.Popen[bytes]:
    folders = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    arguments = [role, str(sandbox.memory), "yes" if sandbox.libraries else "no", *folders]
    inherited = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    return subprocess.Popen(
        [sys.executable, "-S", "-P", "-c", _BOOT, _PACKAGE_PARENT, *arguments],
        stdin=stdin,
        stdout=subprocess.PIPE if role == "child" else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=os.path.abspath(os.sep),
        env=inherited | _ENVIRONMENT,
        start_new_session=True,  # Ctrl-C is the host's to handle
    )


def spawned_child(sandbox: Sandbox = Sandbox()) -> Child:  # noqa: B008
    """A new interpreter: the quickest way to one child, and the only way off Linux.

    On Linux it dies with the thread that calls this.
    """
    process = start_interpreter("child", sandbox, subprocess.PIPE)
    assert process.stdin and process.stdout

    def end() -> None:
        process.kill()
        process.wait()

    return Child(process.pid, Channel(process.stdout, process.stdin), end)


def new_child(sandbox: Sandbox) -> Child:
    """The quickest way to many children."""
    if sys.platform == "linux":
        from .linux.forking import forked_child

        return forked_child(sandbox)
    else:  # noqa: RET505  (mypy reads the platform check only in this form)
        return spawned_child(sandbox)
