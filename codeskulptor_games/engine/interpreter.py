"""Starts a new Python for the engine, with none of the user's environment.

It imports little, so that a command can call it first and load the rest while that one starts.
"""

import os
import sys

TYPE_CHECKING = False  # as typing is slow to import too
if TYPE_CHECKING:
    from subprocess import Popen

type Invocation = tuple[list[str], dict[str, str]]

DEFAULT_MEMORY = 2 * 2**30

_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_BOOT = (
    "import gc, sys; gc.disable();"  # until the imports are over: they make little garbage
    "sys.path.append(sys.argv[1]); import codeskulptor_games; sys.path.pop();"
    "from codeskulptor_games.{module} import main; main(*sys.argv[2:])"
)
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
_started_early: list[Popen[bytes]] = []


def invocation(module: str, *arguments: str, site: bool = False) -> Invocation:
    """The command and the environment that call `main` in a module of this package."""
    boot = _BOOT.format(module=module)
    inherited = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    command = [sys.executable, "-P" if site else "-SP", "-c", boot, _PACKAGE_PARENT, *arguments]
    return command, inherited | _ENVIRONMENT


def engine(role: str, memory: int, libraries: bool) -> Invocation:
    folders = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    return invocation("engine.child.boot", role, str(memory), "yes" * libraries, *folders)


def start(
    command: list[str], environment: dict[str, str], stdin: int | None = None
) -> Popen[bytes]:
    """With a pipe each way, unless it is given its `stdin`."""
    from subprocess import DEVNULL, PIPE, Popen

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
    if sys.platform == "linux" and os.path.isdir("/proc/self/fd"):
        from .linux.spawning import Spawned

        process = Spawned(*engine("child", DEFAULT_MEMORY, True))
        _started_early.append(process)  # type: ignore[arg-type]
    else:
        _started_early.append(start(*engine("child", DEFAULT_MEMORY, True)))


def start_child(memory: int, libraries: bool) -> Popen[bytes]:
    if _started_early and libraries and memory == DEFAULT_MEMORY:
        return _started_early.pop()
    return start(*engine("child", memory, libraries))
