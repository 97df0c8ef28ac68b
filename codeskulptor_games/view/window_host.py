"""Answers a program that a person is playing: with the network, real time and real prompts."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from queue import SimpleQueue
from time import monotonic
from typing import NamedTuple

from codeskulptor_games.engine.host import Host
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.rows import Location
from codeskulptor_games.view.media import Arrived, Media
from codeskulptor_games.view.sources import Sources
from codeskulptor_games.view.storage import SavedFiles
from codeskulptor_games.view.terminal import Reply


class Printed(NamedTuple):
    text: str


class Note(NamedTuple):
    text: str


class Question(NamedTuple):
    message: str
    reply: Reply


type HostNews = Printed | Note | Question | Arrived


class WindowHost(Host):
    """It runs beside the window's thread, and tells that thread its news through `post`.

    A program that is not `trusted` gets no download but the site's modules, and no saved file.
    """

    def __init__(
        self,
        program: Program,
        post: Callable[[HostNews], None],
        *,
        offline: bool,
        trusted: bool = True,
        answers: Iterable[str] = (),
    ) -> None:
        super().__init__(program, answers)
        self.offline = offline or not trusted
        self.sources = Sources(self, trusted, self.note)
        self.media = Media(self.sources, post, self.note)
        self.store = SavedFiles(program) if trusted else None
        self.modules: list[Path] = []  # those asked for, whether or not they exist
        self.waits_for_images = False
        self.on_answer: Callable[[str], None] = lambda answer: None
        self.seconds_waited = 0.0  # in sleep() and input(), which the clock must not make up
        self.is_asking = False
        self.stuck_at: Location | None = None
        self._post = post
        self._site = Host(program)
        self._site.offline = offline
        self._noted: set[str] = set()
        self._replies: SimpleQueue[str | None] = SimpleQueue()
        self._closed = threading.Event()

    def close(self) -> None:
        self._closed.set()
        self._replies.put(None)
        self.media.close()

    def note(self, text: str) -> None:
        """Tell the user, once."""
        if text not in self._noted:
            self._noted.add(text)
            self._post(Note(text))

    def file(self, name: str) -> bytes | None:
        self._recall_saved()
        return super().file(name)

    def save(self, name: str, content: bytes) -> bool:
        self._recall_saved()
        if not super().save(name, content):
            self.note(f"{name[:200]} was not saved: it is outside the program's folder.")
            return False
        if self.store:
            try:
                self.store.write(self.program.own_name(name) or "", content)
            except OSError as error:
                self.note(f"Cannot keep {name[:200]} in {self.store.folder}: {error.strerror}.")
            else:
                self.note(f"Files that {self.program.name} writes are kept in {self.store.folder}")
        return True

    def _recall_saved(self) -> None:
        if self.store and not self.saved:
            self.saved = self.store.read_all()

    def source(self, filename: str) -> str | None:
        if self.program.folder and (own := self.program.own_name(filename)):
            self.modules.append(self.program.folder / own)
        return super().source(filename)

    def site_module(self, name: str) -> str:
        return self._site.site_module(name)

    def load(self, kind: str, url: str) -> None:
        self.media.load(kind, url)

    def image_size(self, url: str, wait: bool) -> tuple[int, int]:
        return self.media.image_size(url, wait or self.waits_for_images)

    def prompt(self, message: str) -> str | None:
        if (answer := super().prompt(message)) is None:
            began, self.is_asking = monotonic(), True
            self._post(Question(message, self._replies.put))
            answer = self._replies.get()
            self.seconds_waited += monotonic() - began
            self.is_asking = False
        if answer is not None:
            self.on_answer(answer)
        return answer

    def sleep(self, seconds: float) -> None:
        self._closed.wait(seconds)
        self.seconds_waited += seconds

    def printed(self, text: str) -> None:
        self._post(Printed(text))

    def busy(self, seconds: float, where: Location | None) -> None:
        self.stuck_at = where
