"""Tries each button in the middle of a match, to see whether it starts a new one."""

from contextlib import suppress
from dataclasses import replace
from itertools import batched, pairwise
from math import dist

from ....engine.events import Event
from ....engine.rows import Row
from ....engine.shapes import Point
from ...player import Player
from ...verdicts import Crashed
from .court import GLANCE, PATIENCE, buttons_to_try
from .flight import Flight, Serve
from .matches import serve_requests
from .paddles import Fault
from .parts import View
from .scores import Scoreboard
from .series import Series

_MOST_BUTTONS = 10
_BURSTS, _BURST = 4, 10  # of serves
_MORE_SEEDS = range(101, 113)
_LOOK: list[Event] = [{"do": "wait", "frames": 1}] * 3


class Restart:
    """`fault` is that of the likeliest button, if none works."""

    def __init__(self, series: Series, scoreboard: Scoreboard) -> None:
        self.series, self.scoreboard, self.court = series, scoreboard, series.court
        self._serving_button: int | None = None
        first = series.matches[0]
        self._match = match = series.liveliest or first
        opening = match.opening or self.court.view(self.court.first)
        self._before = match.interruption[1] if match.interruption else opening
        self.fault: Fault | None = Fault("there is no button", self._before.screen)
        buttons = buttons_to_try(first.player, "restart", "reset", "new game", "new", "again")
        for button in buttons[:_MOST_BUTTONS]:
            fault = self._try(button)
            if not fault or button == buttons[0]:
                self.fault = fault
            if not fault:
                break

    def more_serves(self) -> list[Serve]:
        """A button that serves is a quick way to see many serves. Fresh runs are the other."""
        serves: list[Serve] = []
        with suppress(Crashed):
            if self._serving_button is None or self.court.delay:
                for seed in _MORE_SEEDS:
                    with self.court.begin(seed, is_served=True) as player:
                        serves += self._serves(player, player.play(_LOOK))
                return serves
            press: Event = {"do": "button", "index": self._serving_button}
            with self.court.begin() as player:
                for _ in range(_BURSTS):
                    for _, *film in batched(player.play([press, *_LOOK] * _BURST), 4, strict=True):
                        serves += self._serves(player, film)
                    self._await_fall(player)
        return serves

    def _await_fall(self, player: Player) -> None:
        """A ball that was coming down may go on doing so after a restart."""
        balls = (self.court.view(player.wait(GLANCE)).ball for _ in range(PATIENCE // GLANCE // 2))
        for before, after in pairwise(filter(None, balls)):
            if after.y > before.y:
                return

    def _serves(self, player: Player, film: list[Row]) -> list[Serve]:
        flight = Flight(self.court)
        for row in film:
            flight.see(self.court.view(player.screen_of(row)))
        return [replace(serve, is_first=False) for serve in flight.serves]

    def _try(self, button: int) -> Fault | None:
        played, row = self._match.player, self._before.screen.row
        is_there = played.rows[-1] is row and not played.session.has_ended
        with played if is_there else self.court.submission.start(played.session.seed) as player:
            try:
                if not is_there:
                    player.repeat(played.events[: row.step])
                player.press(button)
                return self._fault_after(button, player)
            except Crashed:
                return Fault.of_crash(player)

    def _fault_after(self, button: int, player: Player) -> Fault | None:
        after = self.court.view(player.wait(3))
        places = self._flight(player, after)
        if not places or not self._is_near_serve(places[0]):
            return Fault("the ball did not go back for a serve", after.screen)
        if len(set(places)) == 1:
            return Fault("the ball stood still", player.screen)
        self._serving_button = button
        was, now = map(self.scoreboard.read, (self._before, after))
        opening = self.scoreboard.opening.values
        if any(now.values.get(key, 0) not in (0, opening[key]) for key in self.scoreboard.counters):
            return Fault(f"the numbers went from {was} to {now}", after.screen)
        misses = [each for each in self.series.arrivals if each.aim == "miss"]
        is_sound = self.scoreboard.is_right and all(miss.serve for miss in misses)
        return self._relapse(player) if is_sound else None

    def _relapse(self, player: Player) -> Fault | None:
        """A score that was only wiped from the screen comes back with the next point."""
        with suppress(Crashed):
            for _ in range(PATIENCE // GLANCE):
                now = self.scoreboard.read(self.court.view(player.wait(GLANCE)))
                if (points := sum(now.values.get(key, 0) for key in self.scoreboard.counters)) > 1:
                    return Fault(f"with the next point, the numbers were {now}", player.screen)
                if points:
                    break
        return None

    def _flight(self, player: Player, first: View) -> list[Point]:
        """The ball's new places, until it moves on. A game may first wait, or need starting."""
        old = self._before.ball and self._before.ball.place
        views = [first]
        for nudge in [], serve_requests(self.court, player), self.court.starter:
            player.play(nudge)
            for _ in range(PATIENCE // GLANCE):
                views += map(self.court.view, player.film(GLANCE, every=3))
                places = [view.ball.place for view in views if view.ball and view.ball.place != old]
                if len(set(places)) > 1:
                    return places
        return places

    def _is_near_serve(self, place: Point) -> bool:
        """As near as three frames allow."""
        return dist(place, self.court.centre) <= 40 or any(
            dist(place, serve.place) <= 20 + 4 * dist(serve.velocity, (0, 0))
            for serve in self.series.serves
        )
