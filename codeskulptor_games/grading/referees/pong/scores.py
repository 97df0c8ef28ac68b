"""Finds the two scores among the numbers shown, and follows them from point to point."""

from collections.abc import Container, Hashable, Iterator
from functools import cached_property
from itertools import permutations, product
from math import dist
from typing import NamedTuple

from ....engine.shapes import Point, shape
from ...seeing.screen import Screen
from ...seeing.text import values_in
from .flight import Arrival
from .matches import Match
from .paddles import Fault
from .parts import Side, View
from .series import Series

_MOST_NUMBERS = 30


class Figures(NamedTuple):
    """The numbers on show."""

    values: dict[Hashable, float]
    places: dict[Hashable, Point]  # for those on the canvas

    def __str__(self) -> str:
        return ", ".join(f"{value:g}" for value in self.values.values()) or "no numbers"


def figures_in(view: View, like: Figures | None = None) -> Figures:
    """Each is known by the nearest of those in `like`, as text shifts and countdowns come and go.

    The ball is lifted off first, as it may be passing over a score.
    """
    calls = view.screen.row.draw or ()
    screen = view.screen.with_only(
        [c for c in calls if not view.ball or shape(c) != view.ball.shape]
    )
    numbers, found = screen.numbers[:_MOST_NUMBERS], Figures({}, {})
    keys: dict[int, Hashable] = {}
    pairs = product(enumerate(numbers), like.places.items() if like else ())
    for (index, _), (key, _) in sorted(pairs, key=lambda p: dist(p[0][1].box.centre, p[1][1])):
        if key not in keys.values():
            keys.setdefault(index, key)
    for index, number in enumerate(numbers):
        key = keys.get(index, number.box)
        found.values[key], found.places[key] = number.value, number.box.centre
    for index, label in enumerate(screen.labels[:_MOST_NUMBERS]):
        for order, value in enumerate(values_in(label)[:4]):
            found.values["label", index, order] = value
    return found


class Scoreboard:
    def __init__(self, series: Series) -> None:
        self.series = series
        openings = [(match, match.opening) for match in series.matches if match.opening]
        self.opening = figures_in(openings[0][1]) if openings else Figures({}, {})
        self.readings = [
            (self.read(view), view, list(self._readings(match))) for match, view in openings
        ]

    def read(self, view: View) -> Figures:
        return figures_in(view, like=self.opening)

    def _readings(self, match: Match) -> Iterator[tuple[Arrival, Figures]]:
        for arrival in match.flight.arrivals:
            if not arrival.after:
                return
            yield arrival, self.read(arrival.after)

    @property
    def has_moved(self) -> bool:
        """Whether any number ever changed with a point."""
        return any(
            figures.values.get(key, 0) > value
            for *_, later in self.readings
            for _, figures in later
            for key, value in self.opening.values.items()
            if not self.counters or key in self.counters
        )

    @property
    def last(self) -> Screen:
        afters = [each.after.screen for each in self.series.arrivals if each.after]
        return afters[-1] if afters else self.series.court.first

    @property
    def may_be_pictures(self) -> bool:
        """Whether more is drawn after some points, or other words, as with tally marks."""
        first, last = self.series.court.first, self.last
        is_worded = not self.opening.values and first.text != last.text
        return is_worded or len(last.shapes) != len(first.shapes)

    @cached_property
    def _best(self) -> tuple[tuple[Hashable, ...], Fault | None]:
        """The pair of numbers that passes longest for the left and the right score."""
        pairs = list(permutations(self.opening.values, 2))
        pairs.sort(key=lambda pair: (not all(map(self._changes, pair)), self._is_crossed(pair)))
        trials = [(pair, *self._follow(pair)) for pair in pairs]
        pair, _, fault = max(trials, key=lambda trial: trial[1], default=((), 0, None))
        return pair, fault

    @property
    def counters(self) -> tuple[Hashable, ...]:
        return self._best[0]

    @property
    def fault(self) -> Fault | None:
        pair, fault = self._best
        if pair and not fault and self._is_crossed(pair):
            return Fault("each point went to the score on the side that missed", self.last)
        return fault

    @property
    def is_right(self) -> bool:
        return bool(self.counters) and not self.fault

    def _changes(self, key: Hashable) -> bool:
        shown = (figures for *_, later in self.readings for _, figures in later)
        return any(figures.values.get(key) != self.opening.values[key] for figures in shown)

    def _is_crossed(self, pair: tuple[Hashable, ...]) -> bool:
        """Of two scores in a column, neither is on a side."""
        if not all(key in self.opening.places for key in pair):
            return False
        (x, y), (other_x, other_y) = (self.opening.places[key] for key in pair)
        return x - other_x > (10 if abs(y - other_y) < 10 else self.series.court.width / 4)

    def _follow(self, pair: tuple[Hashable, ...]) -> tuple[int, Fault | None]:
        """For how many readings the pair is right, and how it then goes wrong."""
        right = 0
        for before, view, later in self.readings:
            if any(before.values.get(key) != 0 for key in pair):
                return right, Fault(f"the game opened with {before}", view.screen)
            for arrival, figures in later:
                for side, key in zip(Side, pair, strict=True):
                    gain = figures.values.get(key, -1) - before.values[key]
                    if gain not in _fair_gains(arrival, side):
                        what = f"the ball {arrival.ending} on the {arrival.side}"
                        seen = f"{what}, and the numbers went from {before} to {figures}"
                        return right, Fault(seen, (arrival.after or view).screen)
                before, right = figures, right + 1
        return right + 1, None


def _fair_gains(arrival: Arrival, side: Side) -> Container[float]:
    """The score follows what the game did. Whether it did right is another item's matter."""
    if side is arrival.side:
        return (0,)
    if arrival.ending == "was served again":
        return (1,)
    if arrival.aim == "hit":
        return (0,)
    return range(1000) if arrival.is_past_gutter else (0, 1)  # it may have scored in each frame
