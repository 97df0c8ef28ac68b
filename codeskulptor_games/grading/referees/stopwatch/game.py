"""Plays the game of stopping on a whole second."""

from collections.abc import Sequence
from functools import cached_property

from ...seeing.readouts import Place
from ...verdicts import Crashed, Lost, fail
from .scores import Scoreboard, Standing, find_score
from .watch import TENTH, Watch

# The last digit at each stop: near misses on both sides, a half second, and hits in a row.
# Its other digits put a stop off: the last two come at 0:16.0 and 1:00.0.
STOPS = (7, 0, 1, 0, 0, 5, 9, 100, 430)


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
                if not self._run_to(stop):
                    self._drop_closing_screen()
                    break
                self._stop()
        except Lost as fault:
            self.fault = fault

    @cached_property
    def score(self) -> Scoreboard:
        return find_score(self.opening, self.standings)

    def standing(self) -> Standing:
        now = self.watch.now
        rest = now.rest(self.watch.make.clock or (Place(False, -1), 0))
        return Standing(self.hits, self.stops, rest, now.screen)

    def expect_idle_stop_is_free(self, watch: Watch) -> None:
        """Press Stop on a clock that stands still. This game knows where the score is."""
        if watch.is_toggled or watch.is_running():
            return
        score, before = self.score, Game(watch).opening
        expected = f"the score stays at {score.shown(before)}, as the clock was not running"
        try:
            watch.press("Stop")
            watch.wait()
        except Crashed as crash:
            fail(expected, crash.seen, earns=1)
        after = Game(watch).opening
        if score.values(after) != score.values(before):
            hint = "Count a stop only if the clock is running, which it is not after Reset."
            fail(expected, score.shown(after), earns=1, hint=hint)

    def _drop_closing_screen(self) -> None:
        """A game may end after some stops, and show its result in place of the score."""
        earlier = self.standings[:-1]
        if len(earlier) > 1:
            whole = find_score(self.opening, self.standings)
            if len(find_score(self.opening, earlier).meanings) > len(whole.meanings):
                self.standings, self.before_stops = earlier, self.before_stops[:-1]

    def _run_to(self, stop: int) -> bool:
        """Says whether the clock ran."""
        watch, digit = self.watch, stop % 10
        if not self._is_running:
            watch.press("Start")
        elif not watch.is_toggled:  # the score may count only what Start began
            watch.tries("Start")
        reading, begun = watch.reading, self._time()
        tenths = (digit - begun - 3) % 10 + 3 + stop - digit
        if not watch.lasts(tenths * watch.make.bearable_pace / TENTH):
            return False
        self._counted += tenths
        for _ in range(30):  # a clock that is not quite steady
            if self._time() % 10 == digit or watch.reading == reading:
                break
            watch.wait(1 / TENTH if watch.make.is_on_time else (watch.make.pace or 0) / TENTH)
        return not watch.make.pace or watch.reading != reading

    def _stop(self) -> None:
        self.before_stops.append(self.standing())
        self.hits, self.stops = self.hits + (self._time() % 10 == 0), self.stops + 1
        self.watch.press("Stop")
        self.watch.wait(1 / TENTH)  # a program may judge the stop as it next draws
        self.watch.wait(1 - 1 / TENTH)
        self._is_running = False
        self.standings.append(self.standing())

    def _time(self) -> int:
        shown = self.watch.tenths
        return self._counted if shown is None else shown
