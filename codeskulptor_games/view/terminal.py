"""The terminal behind the window: notes for the user, and answers to input()."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from codeskulptor_games.errors import printable

type Reply = Callable[[str | None], None]


def say(note: str) -> None:
    print(printable(note), file=sys.stderr, flush=True)


def show_output(text: str) -> None:
    print(printable(text), end="", flush=True)


class Keyboard:
    """Reads a line in the background, so that timers, restarts and Ctrl-C still work."""

    def __init__(self) -> None:
        self._reply: Reply | None = None

    def ask(self, message: str, reply: Reply) -> None:
        """A line that is still awaited from before a restart answers the new question."""
        show_output(message)
        is_reading, self._reply = self._reply is not None, reply
        if not is_reading:
            threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        # Unbuffered, as Python aborts at exit if a thread holds the lock of sys.stdin.
        try:
            with open(0, "rb", buffering=0, closefd=False) as stream:
                line = stream.readline()
        except OSError:
            line = b""
        if not line:
            os.write(2, b"\n")  # or the error would start on the question's line
        reply, self._reply = self._reply, None
        if reply:
            reply(line.decode(errors="replace").rstrip("\r\n") if line else None)


@contextmanager
def hushed() -> Iterator[None]:
    """Hide what C libraries such as Fontconfig and ALSA write to the terminal as they start."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
