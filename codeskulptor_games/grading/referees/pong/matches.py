"""Plays both sides, hitting and missing on purpose, until each rule has been seen at work."""

from collections.abc import Mapping

from ....engine.events import Event
from ...player import Player
from ...verdicts import Crashed, review
from .court import PATIENCE, Court, Side, View
from .flight import Arrival, Bump, Flight, Serve
from .paddles import DOWN, UP, Steering

_TURN = 6  # frames between decisions
_HITS, _MISSES = 2, 4  # wanted on each side
_MOST_MISSES = 2  # on a side in one match, as some games end at three points
_MOST_ARRIVALS = 12
_LONGEST_FLIGHT = 1500
_AMPLE_FRAMES, _MOST_FRAMES = 4000, 12_000
_MOST_MATCHES = 30


class Match:
    """One run of the program."""

    def __init__(self, series: Series, seed: int) -> None:
        self.series, self.court, self.flight = series, series.court, Flight(series.court)
        self.player: Player = self.court.begin(seed)
        self.crash: Crashed | None = None
        self.opening: View | None = None
        self.interruption: tuple[tuple[int, int], View] | None = None  # the best time to restart
        self._held: str | None = None

    def misses(self, side: Side) -> int:
        arrivals = self.flight.arrivals
        return sum(each.side is side and each.ending != "rebounded" for each in arrivals)

    def play(self) -> None:
        flight = self.flight
        with self.player:
            try:
                while not self._is_over():
                    self._watch(self._turn())
            except Crashed as crash:
                self.crash = crash
                flight.end("met an error", self.player.screen_of(self.player.rows[-1]))
        if max(map(self.misses, Side)) > _MOST_MISSES:
            flight.arrivals.pop()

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
            points = sorted(map(self.misses, Side))
            if not self.interruption or (points[0], points[1]) > self.interruption[0]:
                self.interruption = (points[0], points[1]), view

    def _is_over(self) -> bool:
        flight, points = self.flight, sorted(map(self.misses, Side))
        if points[1] > _MOST_MISSES or len(flight.arrivals) >= _MOST_ARRIVALS:
            return True
        if points[0] == _MOST_MISSES and flight.arrivals[-1].after:
            return True
        if flight.path:
            ball = flight.path[-1].ball
            if not -ball.rim < ball.x < self.court.width + ball.rim and not self._is_served_soon():
                flight.end("flew off", flight.path[-1].view.screen)
                return True
        if flight.still > PATIENCE or len(flight.path) > _LONGEST_FLIGHT:
            flight.end("stopped", self.player.screen)
            return True
        return bool(flight.arrivals) and flight.arrivals[-1].step > self.court.width / 10

    def _is_served_soon(self) -> bool:
        """A game may let the ball leave the canvas first."""
        path, arrivals = self.flight.path, len(self.flight.arrivals)
        length = len(path)
        for _ in range(PATIENCE // _TURN // 2):
            self._watch([{"do": "wait", "frames": 1}] * _TURN)
            if self.flight.path is not path or len(self.flight.arrivals) > arrivals:
                return True
        del path[length:]
        return False

    def _turn(self) -> list[Event]:
        frame: Event = {"do": "wait", "frames": 1}
        if self.flight.still // _TURN == PATIENCE // _TURN // 2:
            return [*serve_requests(self.court, self.player), *[frame] * _TURN]
        key, frames, taps = self._move()
        events: list[Event] = []
        if self._held and self._held != key:
            events.append({"do": "keyup", "key": self._held})
        events += [{"do": do, "key": key} for _ in range(taps) for do in ("keydown", "keyup")]
        if frames and self._held != key:
            events.append({"do": "keydown", "key": key})
        self._held = key if frames == _TURN else None
        release = [{"do": "keyup", "key": key}] if 0 < frames < _TURN else []
        return [*events, *[frame] * frames, *release, *[frame] * (_TURN - frames)]

    def _move(self) -> tuple[str | None, int, int]:
        """A key, and for how many frames to hold it or how many times to tap it."""
        side, path = self.flight.heading, self.flight.path
        steering = side and self.series.steering[side]
        if not side or not steering or len(path) < 3 or side not in path[-1].view.paddles:
            return None, 0, 0
        way = self._target(side) - path[-1].view.paddles[side].middle
        key = steering.keys.get(UP if way < 0 else DOWN)
        count = min(_TURN, round(abs(way) / steering.speed))
        if not key or not count:
            return None, 0, 0
        return (key, 0, count) if steering.by_taps else (key, count, 0)

    def _target(self, side: Side) -> float:
        """Hit with each half of the paddle by turns, and miss narrowly on each side of it."""
        (before, _), (ball, view) = self.flight.path[-2:]
        height, paddle = self.court.height, view.paddles[side]
        ahead = max(0, self.court.depth(side, ball.x) - ball.radius - self.court.line(side))
        y = ball.y + (ball.y - before.y) * ahead / (abs(ball.x - before.x) or 1)
        span = max(1, height - 2 * ball.radius)
        y = ball.radius + span - abs((y - ball.radius) % (2 * span) - span)
        hits, misses = (self.series.count(side, aim) for aim in ("hit", "miss"))
        here = [each for each in self.flight.arrivals if each.side is side]
        is_hit_due = hits < _HITS and (not here or here[-1].ending != "rebounded" or not hits)
        if len(here) > 1 or len(self.series.matches) > 1:  # only a rally brings it to both walls
            is_hit_due = is_hit_due or (misses > 0 and not self.series.has_met_both_walls)
        reach = paddle.length / 2 + 8  # and no further, as some paddles stick at the edge
        if is_hit_due or self.misses(side) == _MOST_MISSES:
            offset = 0 if self.series.count(side, "unclear") > 1 else 0.28 * paddle.length
            return min(max(y + offset * (-1 if hits % 2 else 1), reach), height - reach)
        offset = paddle.length / 2 + ball.rim + 14 + 12 * self.series.count(side, "unclear")
        places = sorted([y - offset, y + offset], reverse=misses % 2 == 0)
        furthest = reach if y > height / 2 else height - reach
        return next((each for each in places if reach <= each <= height - reach), furthest)


class Series:
    """Matches with one seed after another."""

    def __init__(self, court: Court, steering: Mapping[Side, Steering | None]) -> None:
        self.court, self.steering = court, steering
        self.matches: list[Match] = []
        while court.has_ball and len(self.matches) < _MOST_MATCHES and not self._has_seen_enough():
            self.matches.append(match := Match(self, len(self.matches) + 1))
            match.play()

    @property
    def serves(self) -> list[Serve]:
        return [serve for match in self.matches for serve in match.flight.serves]

    @property
    def bumps(self) -> list[Bump]:
        return [bump for match in self.matches for bump in match.flight.bumps]

    @property
    def arrivals(self) -> list[Arrival]:
        return [arrival for match in self.matches for arrival in match.flight.arrivals]

    @property
    def has_met_both_walls(self) -> bool:
        return len({bump.wall for bump in self.bumps}) == 2

    def witnessed[Sight](self, sights: list[Sight], what: str) -> list[Sight]:
        """With nothing to go on, an error that cut play short is to blame, or a person decides."""
        first = self.matches[0]
        if not sights and first.crash:
            raise first.crash
        if not sights:
            review(f"{len(self.matches)} games never showed {what}", at=first.player.screen)
        return sights

    def count(self, side: Side, aim: str) -> int:
        return sum(each.side is side and each.aim == aim for each in self.arrivals)

    def _has_seen_enough(self) -> bool:
        frames = sum(match.player.frames for match in self.matches)
        hits, misses = (min(self.count(side, aim) for side in Side) for aim in ("hit", "miss"))
        if not (hits and misses and self.has_met_both_walls):
            return frames > _MOST_FRAMES
        return frames > _AMPLE_FRAMES or (hits >= _HITS and misses >= _MISSES)


def serve_requests(court: Court, player: Player) -> list[Event]:
    """What a player would try if the ball just sat there."""
    button = player.button("serve", "launch")
    return [
        {"do": "keydown", "key": "space"},
        {"do": "keyup", "key": "space"},
        {"do": "click", "pos": list(court.centre)},
        *([] if button is None else [{"do": "button", "index": button}]),
    ]
