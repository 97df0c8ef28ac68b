"""Plays both sides of one match, hitting and missing on purpose."""

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING

from ....engine.events import Event
from ....engine.shapes import Point
from ...player import Player
from ...verdicts import Crashed, review
from .court import PATIENCE, TAP, Court
from .flight import Flight
from .paddles import DOWN, UP
from .parts import Side, View
from .tactics import MOST_MISSES, target

if TYPE_CHECKING:
    from .series import Series

_TURN = 6  # frames between decisions, when each is watched
_MOST_ARRIVALS = 12
_LONGEST_FLIGHT = 1800
_FRAME: Event = {"do": "wait", "frames": 1}


class Surprised(Exception):
    """Something happened to the ball while nobody was looking."""


class Match:
    """One run of the program. A `launch` is a velocity of ours, in place of its first serve."""

    def __init__(self, series: Series, seed: int, launch: Point | None) -> None:
        self.series, self.court, self.flight = series, series.court, Flight(series.court)
        self.player: Player = self.court.begin(seed, is_served=bool(launch))
        self.launch = launch
        self.crash: Crashed | None = None
        self.opening: View | None = None
        self.interruption: tuple[tuple[int, int], View] | None = None  # the best time to restart
        self._held: str | None = None
        self._arrived = 0, 0  # how many arrivals there have been, and the frame of the last

    @property
    def points(self) -> tuple[int, int]:
        """The lower first."""
        fewer, more = sorted(map(self.flight.misses, Side))
        return fewer, more

    def play(self) -> None:
        flight = self.flight
        try:
            if self.launch and self.series.launcher:
                self.series.launcher.launch(self.player, self.launch)
            while not self._is_over():
                frames = flight.clear_run if self.series.is_predictable else 0
                if frames > _TURN // 2:
                    self._look_away(frames)
                else:
                    self._watch(self._turn())
        except Crashed as crash:
            self.crash = crash
            flight.end("met an error", self.player.screen_of(self.player.rows[-1]))
        if self.points[1] > MOST_MISSES:
            flight.arrivals.pop()

    def _look_away(self, frames: int) -> None:
        """Most of a flight is a straight line, and only its end need be seen."""
        start, (across, down) = self.flight.path[-1].ball, self.flight.velocity or (0, 0)
        try:
            self.player.play(self._steer(frames, lambda n: [{"do": "wait", "frames": n}]))
        except Crashed:
            raise Surprised from None
        view = self.court.view(self.player.screen)
        due = start.x + frames * across, start.y + frames * down
        if not view.ball or dist(view.ball.place, due) > 2 + frames / 2:
            raise Surprised
        self.flight.see(view, frames)
        self._note(view)

    def _watch(self, events: list[Event]) -> None:
        """The frames before an error count too."""
        begun = len(self.player.rows)
        try:
            self.player.play(events)
        finally:
            for row in self.player.rows[begun:]:
                if row.draw is not None:
                    self.flight.see(view := self.court.view(self.player.screen_of(row)))
            if self.flight.path and any(row.draw is not None for row in self.player.rows[begun:]):
                self._note(view)

    def _note(self, view: View) -> None:
        self.opening = self.opening or view
        if view.has_rival_ball:
            review("more than one ball is in play", at=view.screen)
        if view.ball and 0.15 < abs(view.ball.x / self.court.width - 0.5) < 0.35:
            self.interruption = self.points, view

    def _is_over(self) -> bool:
        flight, points = self.flight, self.points
        if points[1] > MOST_MISSES or flight.is_abandoned:
            return True
        if self._arrived[0] < len(flight.arrivals):
            self._arrived = len(flight.arrivals), self.player.frames
        is_overdue = self.player.frames > self._arrived[1] + _LONGEST_FLIGHT
        if flight.is_serving and flight.still <= PATIENCE and not is_overdue:
            return False
        if len(flight.arrivals) >= _MOST_ARRIVALS:
            return True
        if flight.arrivals and flight.arrivals[-1].ending == "flew off":
            return True
        if points[0] == MOST_MISSES and self.interruption and self.interruption[0] == points:
            return True
        if flight.path:
            ball = flight.path[-1].ball
            if not -ball.rim < ball.x < self.court.width + ball.rim and not self._is_served_soon():
                flight.end("flew off", flight.path[-1].view.screen)
                return True
        if flight.still > PATIENCE or (is_overdue and flight.is_at_side):
            flight.end("stopped", self.player.screen)
            return True
        return is_overdue or any(each.step > self.court.width / 10 for each in flight.arrivals[-1:])

    def _is_served_soon(self) -> bool:
        """A game may let the ball leave the canvas first."""
        path, arrivals = self.flight.path, len(self.flight.arrivals)
        length, side = len(path), self.flight.heading
        if any(each.side is side and each.ending == "flew off" for each in self.series.arrivals):
            return False
        for _ in range(PATIENCE // _TURN // 2):
            self._watch([_FRAME] * _TURN)
            if self.flight.path is not path or len(self.flight.arrivals) > arrivals:
                return True
        del path[length:]
        return False

    def _turn(self) -> list[Event]:
        if self.flight.still // _TURN == PATIENCE // _TURN // 2:
            return [*serve_requests(self.court, self.player), *[_FRAME] * _TURN]
        if self.flight.still // _TURN == PATIENCE // _TURN - 2:
            keys = [event for event in self.court.starter if "key" in event]
            return [*keys, *[_FRAME] * _TURN]
        return self._steer(_TURN, lambda frames: [_FRAME] * frames)

    def _steer(self, frames: int, wait: Callable[[int], list[Event]]) -> list[Event]:
        key, held, taps = self._move(frames)
        events: list[Event] = []
        if self._held and self._held != key:
            events.append({"do": "keyup", "key": self._held})
        events += [{"do": do, "key": key} for _ in range(taps) for do in TAP]
        if held and self._held != key:
            events.append({"do": "keydown", "key": key})
        self._held = key if held == frames else None
        if 0 < held < frames:
            return [*events, *wait(held), {"do": "keyup", "key": key}, *wait(frames - held)]
        return [*events, *wait(frames)]

    def _move(self, most: int) -> tuple[str | None, int, int]:
        """A key, and for how many frames to hold it or how many times to tap it."""
        side, path = self.flight.heading, self.flight.path
        steering = side and self.series.steering[side]
        if not side or not steering or len(path) < 3 or side not in path[-1].view.paddles:
            return None, 0, 0
        way = target(self.series, self.flight, side) - path[-1].view.paddles[side].middle
        key = steering.keys.get(UP if way < 0 else DOWN)
        count = min(most, int(abs(way) / steering.speed + 0.3))
        if not key or not count:
            return None, 0, 0
        return (key, 0, count) if steering.by_taps else (key, count, 0)


def serve_requests(court: Court, player: Player) -> list[Event]:
    """What a player would try if the ball just sat there."""
    button = player.button("serve", "launch")
    return [
        *({"do": do, "key": "space"} for do in TAP),
        {"do": "click", "pos": list(court.centre)},
        *([] if button is None else [{"do": "button", "index": button}]),
    ]
