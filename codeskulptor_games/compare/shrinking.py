"""Cuts the input that shows a difference down to a few steps."""

import math
import time
from collections import Counter
from collections.abc import Callable
from itertools import count, cycle

from ..engine.events import Event
from .duel import Duel, Finding
from .explorer import frame_by_frame
from .player import jump, wait

USUAL_WORK = 1_500_000
_LONGEST_SECONDS = 15
_FEW = 6
_MOST_DRAWN = 4000  # frames of one wait
_MOST_KINDS = 10
_LONGEST_WATCH = 2400  # frames


def shrink(duel: Duel, finding: Finding, effort: float = 1, reseeds: bool = False) -> Finding:
    """With `reseeds`, a luckier deal may replace a long wait for one."""
    return _Shrinker(duel, finding, effort).run(reseeds)


def merged(events: list[Event]) -> list[Event]:
    """The same play, with waits that follow each other made one."""
    joined: list[Event] = []
    for event in events:
        if joined and event["do"] == joined[-1]["do"] == "wait":
            before = joined[-1]
            if "skip" not in event:
                joined[-1] = before | {"frames": before["frames"] + event["frames"]}
                continue
        joined.append(event)
    return joined


def _size(events: list[Event]) -> tuple[int, int, int]:
    skips = sum("skip" in event for event in events)
    return len(merged(events)), skips, sum(event.get("frames", 0) for event in events)


def _device(event: Event) -> object:
    return "key" if "key" in event else event["do"]


def _control(event: Event) -> object:
    return event.get("key") or (event["do"], event.get("index"))


class _Shrinker:
    def __init__(self, duel: Duel, finding: Finding, effort: float) -> None:
        self._duel, self._best = duel, finding
        starts = max(1, sum(side.start_cost for side in duel.sides) * 20 / USUAL_WORK)
        self._began, self._budget = duel.work, USUAL_WORK * effort * starts
        self._deadline = time.monotonic() + _LONGEST_SECONDS * effort
        self._tried: set[str] = set()

    @property
    def _events(self) -> list[Event]:
        return self._best.script.events

    @property
    def _is_spent(self) -> bool:
        """An answer that is still long is worth twice the work."""
        budget = self._budget * (2 if len(self._steps()) > 2 * _FEW else 1)
        return self._duel.work > self._began + budget or time.monotonic() > self._deadline

    def run(self, reseeds: bool) -> Finding:
        self._keep_only_the_end()
        waits = [event["frames"] for event in self._events if event["do"] == "wait"]
        moves = sum(frames > 1 for frames in waits) * 4 > len(waits)
        if reseeds and not moves and len(self._events) > 2 * _FEW:
            self._find_a_luckier_deal()
        self._drop_kinds()
        if moves and len(self._steps()) > 2 * _FEW:
            self._find_a_plainer_way()
        if moves:  # then all depends on when a thing is done
            self._drop_runs(keeps_time=True)
        self._drop_runs()
        self._join_jumps()
        self._shorten_waits()
        self._drop_runs()
        self._budget = self._deadline = math.inf
        self._find_the_frame()
        joined = merged(self._events)
        if joined != self._events and (again := self._replay(joined, self._best.script.seed)):
            return again
        return self._best

    def _replay(self, events: list[Event], seed: int) -> Finding | None:
        return self._duel.replay(self._best.script._replace(events=events, seed=seed)).finding

    def _try(self, events: list[Event], seed: int | None = None, is_split: bool = False) -> bool:
        seed = self._best.script.seed if seed is None else seed
        events = events if is_split else merged(events[:-1]) + events[-1:]
        if self._is_spent or (key := repr((events, seed))) in self._tried:
            return False
        self._tried.add(key)
        found = self._replay(events, seed)
        if not found or _size(found.script.events) >= _size(self._events):
            return False
        self._best = found
        return True

    def _keep_only_the_end(self) -> None:
        length = 2
        while length * 2 <= len(self._events) and not self._try(self._events[-length:]):
            length *= 4

    def _find_a_luckier_deal(self) -> None:
        """Most of a long play may only have been waiting for the right cards."""
        limit = self._duel.work + self._budget * 0.4
        for seed, length in zip(count(self._best.script.seed + 1), cycle((4, 6, 10))):
            if self._is_spent or self._duel.work > limit or self._try(self._events[-length:], seed):
                return

    def _find_a_plainer_way(self) -> None:
        """In a game that moves, it may be enough to do a thing or two and then watch."""
        eventful = self._duel.replay(self._best.script).eventful
        keys = list({each["key"]: each for each in eventful if each["do"] == "keydown"}.values())
        others = [each for each in eventful if each["do"] != "wait" and "key" not in each]
        frames = min(_size(self._events)[2], _LONGEST_WATCH)
        limit = self._duel.work + self._budget
        for held in [keys, *([key] for key in keys[::-1]), []]:
            moves = [event for move in others + held for event in (move, wait(10))]
            watch = [wait(1)] * 120 + frame_by_frame([wait(frames)], 200)
            if self._duel.work > limit or self._try(moves + watch, is_split=True):
                return

    def _drop_kinds(self) -> None:
        """Most of a play is noise of a few kinds: keys that were only tried, or one button."""
        uses = Counter(event.get("key") for event in self._events)
        eventful = {event.get("key") for event in self._duel.replay(self._best.script).eventful}
        tried = {key for key, count in uses.items() if key and count <= 4} - eventful
        self._drop(lambda event: event.get("key") in tried, spared=(0,))
        for name in (_device, _control):
            names = Counter(name(event) for event in self._events if event["do"] != "wait")
            for unwanted, _ in names.most_common(_MOST_KINDS):
                self._drop(lambda event: name(event) == unwanted)  # noqa: B023
        self._drop(lambda event: event["do"] == "wait")

    def _drop(
        self, is_unwanted: Callable[[Event], bool], spared: tuple[int, ...] = (0, 1, 4, 16)
    ) -> None:
        """All of these or else, as one of them may start the game, all but the first few."""
        events = self._events
        places = [at for at, event in enumerate(events[:-1]) if is_unwanted(event)]
        for first in spared:
            dropped = set(places[first:])
            kept = [event for at, event in enumerate(events) if at not in dropped]
            if len(dropped) <= first or self._try(kept):
                return

    def _drop_runs(self, keeps_time: bool = False) -> None:
        length = len(self._steps()) // 2
        while length and not self._is_spent:
            start = 0
            while start < len(events := self._steps()) - 1 and not self._is_spent:
                end = min(start + length, len(events) - 1)
                waits = [each for each in events[start:end] if keeps_time and each["do"] == "wait"]
                is_less = len(waits) < end - start
                if not (is_less and self._try(events[:start] + waits + events[end:])):
                    start = end
            length = min(length // 2, len(self._steps()) // 2)

    def _steps(self) -> list[Event]:
        return merged(self._events[:-1]) + self._events[-1:]

    def _find_the_frame(self) -> None:
        """End the last wait where the difference first shows."""
        for _ in range(2):
            split = self._events[:-1] + frame_by_frame(self._events[-1:], 300)
            if split != self._events and (found := self._replay(split, self._best.script.seed)):
                self._best = found

    def _join_jumps(self) -> None:
        """Make each run of waits one, and draw all of its frames unless they are too many."""
        drawn = merged([wait(each["frames"]) if "skip" in each else each for each in self._events])
        if any("skip" in each for each in self._events):
            self._try([jump(e["frames"]) if e.get("frames", 0) > _MOST_DRAWN else e for e in drawn])

    def _shorten_waits(self) -> None:
        for at in range(len(self._steps())):
            events = self._steps()
            if at >= len(events) or (frames := events[at].get("frames", 0)) < 2:
                continue
            before, after = events[:at], events[at + 1 :]
            if not self._try([*before, wait(1), *after]):
                self._try([*before, wait(frames // 2), *after])
