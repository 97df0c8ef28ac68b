"""Cuts the input that shows a difference down to a few steps."""

import time
from collections.abc import Callable
from itertools import count, cycle

from ..engine.events import Event
from .duel import Duel, Finding
from .explorer import frame_by_frame
from .player import wait

USUAL_WORK = 1_500_000
_LONGEST_SECONDS = 15
_FEW = 6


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


class _Shrinker:
    def __init__(self, duel: Duel, finding: Finding, effort: float) -> None:
        self._duel, self._best = duel, finding
        starts = max(1, sum(side.start_cost for side in duel.sides) * 20 / USUAL_WORK)
        self._limit = duel.work + USUAL_WORK * effort * starts
        self._deadline = time.monotonic() + _LONGEST_SECONDS * effort
        self._tried: set[str] = set()

    @property
    def _events(self) -> list[Event]:
        return self._best.script.events

    @property
    def _is_spent(self) -> bool:
        return self._duel.work > self._limit or time.monotonic() > self._deadline

    def run(self, reseeds: bool) -> Finding:
        self._keep_only_the_end()
        waits = [event["frames"] for event in self._events if event["do"] == "wait"]
        moves = sum(frames > 1 for frames in waits) * 4 > len(waits)
        if reseeds and not moves and len(self._events) > 2 * _FEW:
            self._find_a_luckier_deal()
        self._drop_kinds()
        if moves:  # then all depends on when a thing is done
            self._drop_runs(keeps_time=True)
        self._drop_runs()
        self._shorten_waits()
        self._drop_runs()
        self._limit, self._deadline = float("inf"), float("inf")
        if self._events:
            self._try(self._events[:-1] + frame_by_frame(self._events[-1:], 300), is_split=True)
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
        limit = self._duel.work + (self._limit - self._duel.work) * 0.4
        for seed, length in zip(count(self._best.script.seed + 1), cycle((4, 6, 10))):
            if self._is_spent or self._duel.work > limit or self._try(self._events[-length:], seed):
                return

    def _drop_kinds(self) -> None:
        """Most of a play is noise of a few kinds: all the waits, say, or all uses of one key."""
        namers: list[Callable[[Event], object]] = [
            lambda event: event["do"].removesuffix("up").removesuffix("down"),
            lambda event: event.get("key") or (event["do"], event.get("index")),
        ]
        for name in namers:
            names = [name(event) for event in self._events if event["do"] != "wait"]
            for unwanted in sorted(dict.fromkeys(names), key=names.count, reverse=True):
                self._drop([name(each) == unwanted for each in self._events[:-1]])
        self._drop([event["do"] == "wait" for event in self._events[:-1]])

    def _drop(self, unwanted: list[bool]) -> None:
        """All of these or else, as one of them may start the game, all but the first few."""
        events, places = (
            self._events,
            [at for at, is_unwanted in enumerate(unwanted) if is_unwanted],
        )
        for spared in (0, 1, 4, 16):
            dropped = set(places[spared:])
            if len(dropped) <= spared or self._try(
                [e for at, e in enumerate(events) if at not in dropped]
            ):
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

    def _shorten_waits(self) -> None:
        for at in range(len(self._steps())):
            events = self._steps()
            if at >= len(events) or (frames := events[at].get("frames", 0)) < 2:
                continue
            before, after = events[:at], events[at + 1 :]
            if "skip" in events[at] and frames <= 4000:
                self._try(before + frame_by_frame([wait(frames)], 200) + after, is_split=True)
            elif not self._try([*before, wait(1), *after]):
                self._try([*before, wait(frames // 2), *after])
