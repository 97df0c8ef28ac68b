"""Starts a new Python for the engine, with none of the user's environment.

It imports little, so that a command can call it first and load the rest while that one starts.
"""

import os
import sys

TYPE_CHECKING = False  # as typing is slow to import too
if TYPE_CHECKING:
    from subprocess import Popen

DEFAULT_MEMORY = 2 * 2**30

_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_BOOT = (
    "import gc, sys; gc.disable();"  # imports make no garbage worth the collector's time
    "sys.path.append(sys.argv[1]); import codeskulptor_games; sys.path.pop();"
    "from codeskulptor_games.engine.child.boot import main; main(*sys.argv[2:])"
)
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
_started_early: list[Popen[bytes]] = []


def _invocation(role: str, memory: int, libraries: bool) -> tuple[list[str], dict[str, str]]:
    folders = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    arguments = [_PACKAGE_PARENT, role, str(memory), "yes" if libraries else "no", *folders]
    inherited = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    return [sys.executable, "-S", "-P", "-c", _BOOT, *arguments], inherited | _ENVIRONMENT


def start_interpreter(
    role: str, memory: int, libraries: bool, stdin: int | None = None
) -> Popen[bytes]:
    """With a pipe each way, unless it is given its `stdin`."""
    from subprocess import DEVNULL, PIPE, Popen

    command, environment = _invocation(role, memory, libraries)
    return Popen(
        command,
        stdin=PIPE if stdin is None else stdin,
        stdout=PIPE if stdin is None else DEVNULL,
        stderr=DEVNULL,
        env=environment,
        start_new_session=True,  # Ctrl-C is the host's to handle
    )


def start_early() -> None:
    """Start the next child now. If it is never used, it ends when this process does."""
    if sys.platform == "linux" and hasattr(os, "POSIX_SPAWN_CLOSEFROM"):
        from .linux.spawning import Spawned

        process = Spawned(*_invocation("child", DEFAULT_MEMORY, True))
        _started_early.append(process)  # type: ignore[arg-type]
    else:
        _started_early.append(start_interpreter("child", DEFAULT_MEMORY, True))


def start_child(memory: int, libraries: bool) -> Popen[bytes]:
    if _started_early and libraries and memory == DEFAULT_MEMORY:
        return _started_early.pop()
    return start_interpreter("child", memory, libraries)
