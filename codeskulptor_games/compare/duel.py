"""Plays the same input on both sides, until they differ."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from ..engine.events import Event
from ..engine.rows import ProgramError, Row
from .noticing import Judge, Topic
from .onlooker import Onlooker, Screen
from .sides import Run, Script, Side

type Screens = tuple[Screen, Screen]

# Work is counted, not timed, so that a busy machine gives the same verdict. A unit is about 1 µs.
_ROW, _CALL_SENT, _FRAME, _CALL_DRAWN, _UNDRAWN_FRAME, _PIXEL = 35, 5, 8, 3.5, 0.6, 0.012
_TIMEOUT = 600_000


class Finding(NamedTuple):
    script: Script  # its last event shows the difference
    topic: Topic


class Failure(NamedTuple):
    """Both sides stopped with the same error."""

    script: Script
    errors: tuple[ProgramError, ProgramError]


class Duel:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.sides = judge, judge.sides
        self.plays = self.events = self.frames = 0
        self.has_seen_something = False
        self._work, self._call_size = 0.0, 1.0

    @property
    def work(self) -> float:
        return self._work + self.judge.pixels_painted * _PIXEL

    @contextmanager
    def begin(self, script: Script, origins: bool = False) -> Iterator[Play]:
        """Start both sides with a script's seed and answers. Its events are left to the caller."""
        self.plays += 1
        self._work += sum(side.start_cost for side in self.sides)
        with ExitStack() as stack:
            runs = [
                stack.enter_context(closing(each.start(script, origins))) for each in self.sides
            ]
            yield Play(self, script, runs, keeps=origins)

    def replay(self, script: Script, origins: bool = False) -> Play:
        with self.begin(script, origins) as play:
            play.go(script.events)
        return play

    def count(self, event: Event, side: Side, row: Row) -> None:
        if row.draw and row.step % 16 < 2:  # a polygon of many points costs as much as many calls
            self._call_size = 0.5 + len(repr(row.draw)) / len(row.draw) / 130
        calls, skipped = len(row.draw or ()) * self._call_size, event.get("skip", 0)
        drawing = (event.get("frames", 0) - skipped) * (_FRAME + calls * _CALL_DRAWN)
        self._work += (_ROW + calls * _CALL_SENT + drawing) * side.slowness
        self._work += skipped * _UNDRAWN_FRAME
        if row.error and row.error.type == "TimeLimitError":
            self._work += _TIMEOUT


def _is_gone(row: Row) -> bool:
    """Nobody can press a button in a window that has closed."""
    return not (row.timers or not row.frame or row.frame.is_open)


class Play:
    """Both sides, from the start. It is over at the first difference or error."""

    def __init__(self, duel: Duel, script: Script, runs: list[Run], keeps: bool) -> None:
        self._duel, self._script, self.runs, self._keeps = duel, script, runs, keeps
        self._onlookers = [Onlooker(side) for side in duel.sides]
        self.events: list[Event] = []
        self.history: list[Screens] = []  # only with origins
        self.discoveries: list[int] = []  # how many events had been played, at each new line
        self.eventful: list[Event] = []  # each that ran a line for the first time in this play
        self.crowds: list[int] = []  # how many things were on show, at the start and after each
        self.lines: tuple[set[tuple[str, int]], ...] = set(), set()
        self.topic: Topic | None = None
        self.moves_alone = False  # the picture has changed with no input
        self.screens = self._observe({}, runs[0].first, runs[1].first)

    @property
    def is_over(self) -> bool:
        left, right = self.screens[0].row, self.screens[1].row
        if self.topic or left.error:
            return True
        return bool(left.frame and right.frame) and _is_gone(left) and _is_gone(right)

    @property
    def script(self) -> Script:
        asked = max(len(side.questions) for side in self._duel.sides)
        return self._script._replace(events=list(self.events), answers=self._script.answers[:asked])

    @property
    def finding(self) -> Finding | None:
        return Finding(self.script, self.topic) if self.topic else None

    @property
    def failure(self) -> Failure | None:
        one, other = (screen.row.error for screen in self.screens)
        is_shared = one and other and not self.topic
        # Running out of answers is the end of our input, not a fault.
        if one and other and is_shared and not (one.type == "EOFError" and self._script.answers):
            return Failure(self.script, (one, other))
        return None

    def go(self, events: list[Event], is_enough: Callable[[], bool] = lambda: False) -> None:
        if self.is_over:
            return
        one, other = (run.stream_unchecked(events) for run in self.runs)
        for event, left, right in zip(events, one, other, strict=False):
            if left.draw is not None and self.events and self.events[-1].get("frames"):
                self.moves_alone = self.moves_alone or left.draw != self.screens[0].calls
            self.events.append(event)
            self._duel.events += 1
            self._duel.frames += event.get("frames", 0)
            self.screens = self._observe(event, left, right)
            if self.is_over or is_enough():
                return

    def _observe(self, event: Event, left: Row, right: Row) -> Screens:
        if event and (left.lines or right.lines):
            self.eventful.append(event)
        for side, row, lines in zip(self._duel.sides, (left, right), self.lines, strict=True):
            self._duel.count(event, side, row)
            if row.lines:
                lines.update(place[:2] for place in row.lines)
                if not lines <= side.reached:
                    side.reached |= lines
                    self.discoveries.append(len(self.events))
        if left.frame or left.stdout or left.plots or left.audio or self._duel.sides[0].questions:
            self._duel.has_seen_something = True
        screens = self._onlookers[0].see(left), self._onlookers[1].see(right)
        self.topic = self._duel.judge.topic(*screens)
        self.crowds.append(len(screens[0].calls))
        if self._keeps:
            self.history.append(screens)
        return screens
