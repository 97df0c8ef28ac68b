"""The `skulptor` command.

Each subcommand is a module here with `EXAMPLE`, `add_arguments(parser)` and `run(arguments)`, which
returns the exit status. Start-up is most of a short run, so only the one in use is imported, and
its `prepare()`, if it has one, is called before the arguments are read.
"""

import gc
import importlib
import io
import os
import sys

from ..errors import SkulptorError, printable

COMMANDS = {
    "play": "play a shipped game, or list them",
    "run": "run a file or a CodeSkulptor link in a window",
    "trace": "play events against a program without a window, and print its trace",
    "new": "get an assignment's brief and template",
    "check": "see your own marks, with reasons",
    "grade": "mark a class",
    "export": "turn a class's marks into a Canvas or Moodle gradebook",
    "gradescope": "build a Gradescope autograder for an assignment",
    "compare": "find where two programs behave differently",
    "probe": "write a script that records a trace on the CodeSkulptor site",
    "lint": "list what would fail or change on CodeSkulptor 2, Python 3 or the shim",
}
COULD_NOT_START = 2
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a student's text may not fit the terminal's code
            stream.reconfigure(errors="backslashreplace")
    try:
        if not words or words[0] not in COMMANDS:
            from .parsing import overview

            return overview(COMMANDS, words)
        status = _run(words[0], words[1:])
        sys.stdout.flush()
    except SkulptorError as error:
        print(printable(str(error)), file=sys.stderr)
        return COULD_NOT_START
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as in `skulptor trace ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        place = f"Cannot use {error.filename}" if error.filename else "The system refused"
        print(printable(f"{place}: {(error.strerror or str(error)).lower()}."), file=sys.stderr)
        return COULD_NOT_START
    return status


def script() -> int:
    """The installed command."""
    gc.set_threshold(100_000)
    status = main()
    gc.freeze()  # a last collection of everything would take a tenth of a short run
    return status


def _run(name: str, words: list[str]) -> int:
    command = importlib.import_module(f".{name}", __name__)
    if hasattr(command, "prepare"):
        command.prepare()
    from .parsing import parse

    status: int = command.run(parse(name, COMMANDS[name], command, words))
    return status
