"""Plays the game of stopping on a whole second, and finds the numbers that keep its score."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from ...seeing.readouts import Place, Slot, quoted, slots
from ...seeing.screen import Screen
from ...verdicts import Crashed, Lost, fail
from .watch import TENTH, Watch

# The last digit at each stop: near misses on both sides, a half second, and hits in a row.
# The last stop comes a hundred tenths later, when the seconds have two digits.
STOPS = (7, 0, 1, 0, 0, 5, 9, 100)
_MOST_WORDS = 6  # a 0 in a longer sentence is not a score
_NAMES_MISSES = re.compile(r"(?i)miss|fail|los[est]|wrong|bad|unsucc|error|incorrect")
_NAMES_RECORD = re.compile(r"(?i)best|record|high|top")


class Standing(NamedTuple):
    hits: int
    stops: int
    texts: dict[Place, str]
    numbers: dict[Slot, float]
    screen: Screen

    def __str__(self) -> str:
        return f"{self.hits} on a whole second, out of {self.stops}"


def _percentage(standing: Standing, value: float) -> bool:
    share = standing.hits / standing.stops
    return abs(value - 100 * share) < 1 or abs(value - share) < 0.06


_MEANINGS: dict[str, Callable[[Standing, float], bool]] = {
    "hits": lambda standing, value: value == standing.hits,
    "stops": lambda standing, value: value == standing.stops,
    "misses": lambda standing, value: value == standing.stops - standing.hits,
    "percentage": _percentage,
}


class Game:
    """`standings` has one for each stop. A fault in another button ends the game early."""

    def __init__(self, watch: Watch, stops: Sequence[int] = (), *, is_fresh: bool = True) -> None:
        self.watch, self._counted = watch, 0
        self.hits = self.stops = 0
        self.opening = self.standing()
        self.standings: list[Standing] = []
        self.before_stops: list[Standing] = []
        self.fault: Lost | None = None
        self._is_running = is_fresh and watch.make.opens_running
        try:
            for stop in stops if watch.make.runs else ():
                if not self._stop_on(stop):
                    break
        except Lost as fault:
            self.fault = fault

    def standing(self) -> Standing:
        now = self.watch.now
        rest = now.rest(self.watch.make.clock or (Place(False, -1), 0))
        return Standing(self.hits, self.stops, rest, slots(rest), now.screen)

    def expect_idle_stop_is_free(self, watch: Watch) -> None:
        """Press Stop on a clock that stands still. This game knows where the score is."""
        if watch.is_toggled or watch.is_running():
            return
        before = Game(watch).opening
        expected = f"the score stays at {self.shown(before)}, as the clock was not running"
        try:
            watch.press("Stop")
            watch.wait()
        except Crashed as crash:
            fail(expected, crash.seen, earns=1)
        after = Game(watch).opening
        if self.values(after) != self.values(before):
            hint = "Count a stop only if the clock is running, which it is not after Reset."
            fail(expected, self.shown(after), earns=1, hint=hint)

    def _stop_on(self, stop: int) -> bool:
        watch, digit = self.watch, stop % 10
        if not self._is_running:
            watch.press("Start")
        reading, begun = watch.reading, self._time()
        tenths = (digit - begun - 3) % 10 + 3 + stop - digit
        watch.wait(tenths * min(watch.make.pace or TENTH, 12 * TENTH) / TENTH)
        self._counted += tenths
        for _ in range(30):  # a clock that is not quite steady
            if self._time() % 10 == digit or watch.reading == reading:
                break
            watch.wait(1 / TENTH if watch.make.is_on_time else (watch.make.pace or 0) / TENTH)
        if watch.make.pace and watch.reading == reading:
            return False
        self.before_stops.append(self.standing())
        self.hits, self.stops = self.hits + (self._time() % 10 == 0), self.stops + 1
        watch.press("Stop")
        watch.wait(1 / TENTH)  # a program may judge the stop as it next draws
        watch.wait(1 - 1 / TENTH)
        self._is_running = False
        self.standings.append(self.standing())
        return True

    def _time(self) -> int:
        shown = self.watch.tenths
        return self._counted if shown is None else shown

    @cached_property
    def counters(self) -> list[Slot]:
        """The numbers that change with the stops. Those that stay at 0 may be broken ones."""
        later = [standing.numbers for standing in self.standings] or [self.opening.numbers]
        found = []
        for slot in later[-1]:
            values = {numbers.get(slot) for numbers in later} | {self.opening.numbers.get(slot, 0)}
            text = (self.standings or [self.opening])[-1].texts[slot[0]]
            is_brief = len(re.findall(r"[^\W\d]+", text)) <= _MOST_WORDS
            if len(values - {None}) > 1 or (values == {0} and is_brief):
                found.append(slot)
        return found

    @cached_property
    def _possible_meanings(self) -> dict[str, Callable[[Standing, float], bool]]:
        """A count of misses that is not called one is a count of something else, gone wrong."""
        texts = (self.standings or [self.opening])[-1].texts.values()
        is_named = any(map(_NAMES_MISSES.search, texts))
        return {name: fits for name, fits in _MEANINGS.items() if name != "misses" or is_named}

    @cached_property
    def meanings(self) -> dict[str, Slot]:
        """For each meaning, a counter that was right after every stop. A record is last choice."""
        if not self.standings:
            return {}
        texts = self.standings[-1].texts
        order = sorted(self.counters, key=lambda slot: not _NAMES_RECORD.search(texts[slot[0]]))
        return {
            name: slot
            for slot in order
            for name, fits in self._possible_meanings.items()
            if self._right_for(slot, fits) == len(self.standings)
        }

    @property
    def score(self) -> list[Slot]:
        """The counters to judge. Beside a right score, others are the student's own additions."""
        if len({"hits", "stops", "misses"} & self.meanings.keys()) > 1:
            return [slot for slot in self.counters if slot in self.meanings.values()]
        return self.counters

    @property
    def shows_both(self) -> bool:
        """Two counts that are wrong, or that could not be tried, are shown all the same."""
        counts = len(self.counters) - ("percentage" in self.meanings)
        is_untold = self.first_wrong or not self.standings
        return {"hits", "stops"} <= self.meanings.keys() or bool(counts > 1 and is_untold)

    def values(self, standing: Standing) -> list[float]:
        """A counter that is not shown yet is at 0."""
        return [standing.numbers.get(slot, 0) for slot in self.score]

    def shown(self, standing: Standing) -> str:
        return quoted(standing.texts.get(place, "") for place, _ in self.score)

    @property
    def first_wrong(self) -> Standing | None:
        """The stop at which a counter's last possible meaning gave out."""
        ends = [
            max(self._right_for(slot, fits) for fits in self._possible_meanings.values())
            for slot in self.score
            if slot not in self.meanings.values()
        ]
        if wrong := [end for end in ends if end < len(self.standings)]:
            return self.standings[min(wrong)]
        is_doubled = ends and "percentage" not in self.meanings  # which any miss gives away
        misses = [each for each in self.standings if each.hits < each.stops]
        return misses[0] if is_doubled and misses else None

    def _right_for(self, slot: Slot, fits: Callable[[Standing, float], bool]) -> int:
        verdicts = [fits(each, each.numbers.get(slot, 0)) for each in self.standings]
        return [*verdicts, False].index(False)
