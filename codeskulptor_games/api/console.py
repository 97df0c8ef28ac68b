"""The program's `sys.stdout`, `sys.stdin` and `input`."""

import io
import re
from typing import Any

from .world import world

_CHUNK = 65_536
_ADDRESS = r" at 0x[0-9a-fA-F]{9,}\b"


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._size = 0

    def write(self, text: str) -> int:
        self._size += str.__len__(text)
        self._pieces.append(text)
        if world.tracks_origins:
            world.note_origin("stdout", text)
        if self._size > _CHUNK:
            self.send()
        return len(text)

    def writable(self) -> bool:
        return True

    def take(self) -> str:
        count = len(self._pieces)  # the watcher's thread calls this while the program prints on
        text = "".join(self._pieces[:count])
        del self._pieces[:count]
        self._size = 0
        return without_addresses(text)

    def send(self) -> None:
        with world.speaking:
            if text := self.take():
                world.tell("printed", text, world.place())


class Input(io.TextIOBase):
    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        answer = world.ask("prompt", "")
        return "" if answer is None else f"{answer}\n"


output = Output()


def without_addresses(text: str) -> str:
    """Memory addresses would make two runs differ."""
    return re.sub(_ADDRESS, " at 0x0", text) if " at 0x" in text else text


def prompt(message: Any = "") -> str:
    """The site asks in a dialog, so neither the question nor the answer is printed."""
    answer: str | None = world.ask("prompt", world.text_of(message))
    if answer is None:
        raise EOFError("the program asked for input, and there is no answer to give")
    return answer
