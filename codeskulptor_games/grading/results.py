"""What marking one program gives. It is plain data, shown and stored elsewhere."""

from typing import Literal, NamedTuple

from ..engine.events import Event
from ..engine.shapes import Call

type Status = Literal["passed", "failed", "blocked", "review"]


class Still(NamedTuple):
    """One moment of a filmstrip."""

    caption: str  # what had just been done
    size: tuple[float, float] | None  # None for a program with no frame
    background: str
    draw: list[Call]
    controls: list[tuple[str, str]]  # kind and text
    stdout: str


class ItemResult(NamedTuple):
    id: str
    title: str  # the test's docstring: the sentence that the student sees
    score: float
    max_score: float
    status: Status
    message: str = ""
    hidden: bool = False
    done: str = ""
    expected: str = ""
    seen: str = ""
    hint: str = ""
    events: tuple[Event, ...] = ()  # for a lost point: a recording, with its header, to replay
    filmstrip: tuple[Still, ...] = ()


class Marks(NamedTuple):
    items: tuple[ItemResult, ...]
    python: Literal[2, 3] | None = None
    problem: str = ""  # why the program could not be run at all

    @property
    def score(self) -> float:
        return sum(item.score for item in self.items)

    @property
    def max_score(self) -> float:
        return sum(item.max_score for item in self.items)
