"""Finds the two scores among the numbers shown, and follows them from point to point."""

from collections import Counter
from collections.abc import Container, Hashable, Iterator
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from ....engine.shapes import shape
from ...player import Player
from ...seeing.screen import Screen
from ...seeing.text import values_in
from .court import Side, View
from .flight import Arrival
from .matches import Match, Series
from .paddles import Fault

_MOST_NUMBERS = 30


class Figures(NamedTuple):
    """The numbers on show, each known by its line and its place in that line."""

    values: dict[Hashable, float]
    across: dict[Hashable, float]  # for those on the canvas

    def __str__(self) -> str:
        return ", ".join(f"{value:g}" for value in self.values.values()) or "no numbers"


def figures_in(player: Player, view: View) -> Figures:
    """The ball is lifted off first, as it may be passing over a score."""
    row, found = view.screen.row, Figures({}, {})
    calls = [call for call in row.draw or () if not view.ball or shape(call) != view.ball.shape]
    screen = player.screen_of(row._replace(draw=calls))
    lines: Counter[float] = Counter()
    for number in screen.numbers[:_MOST_NUMBERS]:
        lines[line := number.box.bottom] += 1
        found.values[line, lines[line]] = number.value
        found.across[line, lines[line]] = number.box.centre[0]
    for index, label in enumerate(screen.labels[:_MOST_NUMBERS]):
        for order, value in enumerate(values_in(label)[:4]):
            found.values["label", index, order] = value
    return found


class Scoreboard:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.readings = [
            (figures_in(match.player, match.opening), match.opening, list(_readings(match)))
            for match in series.matches
            if match.opening
        ]
        self.opening = self.readings[0][0] if self.readings else Figures({}, {})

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

    def _changes(self, key: Hashable) -> bool:
        shown = (figures for *_, later in self.readings for _, figures in later)
        return any(figures.values.get(key) != self.opening.values[key] for figures in shown)

    def _is_crossed(self, pair: tuple[Hashable, ...]) -> bool:
        across = self.opening.across
        return all(key in across for key in pair) and across[pair[0]] > across[pair[1]] + 15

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


def _readings(match: Match) -> Iterator[tuple[Arrival, Figures]]:
    for arrival in match.flight.arrivals:
        if not arrival.after:
            return
        yield arrival, figures_in(match.player, arrival.after)


def _fair_gains(arrival: Arrival, side: Side) -> Container[float]:
    """The score follows what the game did. Whether it did right is another item's matter."""
    if side is arrival.side:
        return (0,)
    if arrival.ending == "was served again":
        return (1,)
    if arrival.aim == "hit":
        return (0,)
    return range(1000) if arrival.is_past_gutter else (0, 1)  # it may have scored in each frame
