"""The two sides of a comparison, and the input that both are given."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol

from ..api.clock import DEFAULT_EPOCH
from ..engine.connection import Limits
from ..engine.events import Event, Recording, header
from ..engine.explain import Dialect
from ..engine.host import Host
from ..engine.process import Child
from ..engine.program import Program
from ..engine.rows import Row
from ..engine.session import Session
from ..errors import SkulptorError
from .clues import ALL_KEYS
from .media import Media

LIMITS = Limits(handler_seconds=5)  # the site's own


class Script(NamedTuple):
    """One play from the start. Answers go to input(), in order."""

    events: list[Event]
    seed: int = 1
    answers: tuple[str, ...] = ()
    epoch: float | None = None

    @classmethod
    def of(cls, recording: Recording, seed: int | None) -> Script:
        seed = next(each for each in (seed, recording.seed, 1) if each is not None)
        return cls(recording.events, seed, tuple(recording.answers), recording.epoch)

    def as_file(self) -> list[Event]:
        answers = [{"do": "answer", "text": text} for text in self.answers]
        events = [event for event in self.events if event["do"] != "answer"]
        return [header(self.seed, epoch=self.epoch), *events, *answers]


class Run(Protocol):
    first: Row

    def stream_unchecked(self, events: Iterable[Event]) -> Iterator[Row]: ...

    def close(self) -> None: ...


class Side:
    """Something that gives rows for a script."""

    start_cost = 0  # in the units of `Duel.work`
    slowness = 1
    why_controls_are_missing = ""
    spare_keys = ALL_KEYS  # tried although the program does not name them

    def __init__(self, name: str) -> None:
        self.name = name
        self.questions: list[str] = []  # what input() has asked in the latest run
        self.sources: dict[str, str] = {}  # by file name
        self.reached: set[tuple[str, int]] = set()

    def start(self, script: Script, origins: bool = False) -> Run:
        raise NotImplementedError

    def label(self, file: str) -> str:
        """What to call one of its files. The program's own comes first among the sources."""
        return self.name if file == next(iter(self.sources), None) else file

    def notes(self) -> list[str]:
        return []

    def check_modules(self) -> None:
        """Raises SkulptorError if a module of the site could not be had."""

    def own_file(self, url: str) -> bytes | None:
        """An image that this side has without the network."""
        return None


class Live(Side):
    """A program, on our engine. Only with `download` can its imports cause a request."""

    start_cost = 6000

    def __init__(
        self, program: Program, python: Literal[2, 3] | None, media: Media, download: bool
    ) -> None:
        super().__init__(program.name)
        self.program, self.python, self.media, self.download = program, python, media, download
        self.dialect = Dialect(python or 2, "", False)
        self.sources[program.name] = program.source
        self.text_widths: dict[tuple[str, str], float] = {}
        self.unavailable: dict[str, str] = {}  # modules of the site, and why

    def start(self, script: Script, origins: bool = False) -> Session:
        self.questions = []
        session = Session(
            self.program,
            seed=script.seed,
            python=self.python,
            host=_Host(self, script.answers),
            limits=LIMITS,
            epoch=script.epoch or DEFAULT_EPOCH,
            origins=origins,
            coverage=True,
            child=self.new_child(),
        )
        self.dialect = session.dialect
        return session

    def check_modules(self) -> None:
        for problem in self.unavailable.values():
            advice = "" if self.download else " Add --download to fetch it."
            raise SkulptorError(f"{self.name} needs a module of the site. {problem}{advice}")

    def new_child(self) -> Child | None:
        return None

    def own_file(self, url: str) -> bytes | None:
        return Host(self.program).local_media(url)


class _Host(Host):
    def __init__(self, side: Live, answers: Iterable[str]) -> None:
        super().__init__(side.program, answers)
        self.side = side

    def source(self, filename: str) -> str | None:
        if (source := super().source(filename)) is not None:
            self.side.sources[filename] = source
        return source

    def site_module(self, name: str) -> str:
        if name in self.side.unavailable:
            raise SkulptorError(self.side.unavailable[name])
        if f"{name}.py" not in self.side.sources:
            host = Host(self.program)
            host.offline = not self.side.download  # urlopen stays offline
            try:
                self.side.sources[f"{name}.py"] = host.site_module(name)
            except SkulptorError as problem:
                self.side.unavailable[name] = str(problem)
                raise
        return self.side.sources[f"{name}.py"]

    def load(self, kind: str, url: str) -> None:
        if kind == "image":
            self.side.media.remember(url, self.local_media(url))

    def image_size(self, url: str, wait: bool) -> tuple[int, int]:
        size = super().image_size(url, wait)
        return size if any(size) else self.side.media.size(url)

    def text_width(self, text: str, face: str) -> float:
        width = self.side.text_widths[text, face] = super().text_width(text, face)
        return width

    def prompt(self, message: str) -> str | None:
        self.side.questions.append(message)
        return super().prompt(message)
