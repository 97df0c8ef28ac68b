"""Cuts the input that shows a difference down to a few steps."""

import time
from collections.abc import Callable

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
        self._keep_only_the_end(self._best.script.seed)
        self._drop_kinds()
        for seed in range(1, 9) if reseeds else ():
            if len(self._events) > 3 * _FEW:
                self._try(self._events[-3 * _FEW :], self._best.script.seed + seed)
        if sum(event.get("frames", 0) for event in self._events) > 2 * len(self._events):
            self._drop_runs(keeps_time=True)  # where things move, all depends on when
        self._drop_runs()
        self._shorten_waits()
        self._drop_runs()
        self._limit, self._deadline = float("inf"), float("inf")
        if self._events and self._best.topic != "error":
            self._try(self._events[:-1] + frame_by_frame(self._events[-1:], 300))
        joined = merged(self._events)
        if joined != self._events and (again := self._replay(joined, self._best.script.seed)):
            return again
        return self._best

    def _replay(self, events: list[Event], seed: int) -> Finding | None:
        return self._duel.replay(self._best.script._replace(events=events, seed=seed)).finding

    def _try(self, events: list[Event], seed: int | None = None) -> bool:
        seed = self._best.script.seed if seed is None else seed
        if self._is_spent or (key := repr((events, seed))) in self._tried:
            return False
        self._tried.add(key)
        found = self._replay(events, seed)
        if not found or _size(found.script.events) >= _size(self._events):
            return False
        self._best = found
        return True

    def _keep_only_the_end(self, seed: int) -> None:
        length = 2
        while length < len(self._events) and not self._try(self._events[-length:], seed):
            length *= 3

    def _drop_kinds(self) -> None:
        """Most of a play is noise of a few kinds: all the waits, say, or all uses of one key."""
        namers: list[Callable[[Event], object]] = [
            lambda event: event["do"].removesuffix("up").removesuffix("down"),
            lambda event: event.get("key") or (event["do"], event.get("index")),
        ]
        for name in namers:
            names = [name(event) for event in self._events[:-1]]
            for unwanted in sorted(dict.fromkeys(names), key=names.count, reverse=True)[:_FEW]:
                *earlier, last = self._events or [wait(0)]
                if len(earlier) > _FEW // 2:
                    self._try([*(each for each in earlier if name(each) != unwanted), last])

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
                self._try(before + frame_by_frame([wait(frames)], 200) + after)
            elif not self._try([*before, wait(1), *after]):
                self._try([*before, wait(frames // 2), *after])
