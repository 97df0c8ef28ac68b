"""The state that the API's modules share. A process runs one program, so there is one world."""

import _thread
import sys
from collections.abc import Callable, Iterator
from itertools import count
from types import FrameType
from typing import TYPE_CHECKING, Any, NamedTuple

from ..dialect.text import to_text
from .clock import Clock

if TYPE_CHECKING:
    from .frame import Frame

type Place = tuple[str, int]  # a file of the program, and a line


class Handler(NamedTuple):
    function: Callable[..., object]
    registered_at: Place | None


class World:
    ask: Callable[..., Any]  # a question to the host, which returns its answer
    tell: Callable[..., None]

    def __init__(self) -> None:
        self.turn = 0  # counts the calls of handlers, so that a stuck one can be noticed
        self.speaking = _thread.RLock()  # held while a message goes to the host
        self.forget()

    def forget(self) -> None:
        """All that a run of the program changes belongs here, as a process may run it again."""
        self.python = 2
        self.seed = 1
        self.draw_limit = 0
        self.sources: dict[str, tuple[str, Any]] = {}  # each file's text and Python
        self.clock = Clock()
        self.frame: Frame | None = None
        self.animations: list[Frame] = []  # a frame started twice is here twice
        self.handler: Handler | None = None
        self.news: dict[str, Any] = {}  # what this step's row will report
        self.tracks_origins = False
        self.generator: Any = None  # one stream, even if the program's modules are in both Pythons
        self.next_canvas, self.next_sound = count(1).__next__, count(1).__next__
        self.objects: list[object] = []  # those that the host knows by their numbers

    def run(self, handler: Handler | None, *arguments: object) -> None:
        if handler:
            self.handler = handler
            self.turn += 1
            handler.function(*arguments)

    def report(self, topic: str, entry: object) -> None:
        self.news.setdefault(topic, []).append(entry)

    def note_origin(self, topic: str, detail: object) -> None:
        """Remember which line of the program caused something, if the host wants to know."""
        if self.tracks_origins and (place := self.place()):
            self.report("origins", [topic, detail, *place])

    def text_of(self, value: object) -> str:
        return to_text(value) if self.python == 2 else str(value)

    def program_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The program's own frames in a stack, innermost first."""
        while frame:
            if frame.f_code.co_filename in self.sources:
                yield frame
            frame = frame.f_back

    def place(self) -> Place | None:
        frame = next(self.program_frames(sys._getframe(1)), None)
        return (frame.f_code.co_filename, frame.f_lineno) if frame else None


world = World()
