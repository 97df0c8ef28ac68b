"""Plays both sides, hitting and missing on purpose, until each rule has been seen at work."""

from collections.abc import Callable, Mapping
from math import dist

from ....engine.events import Event
from ...player import Player
from ...verdicts import Crashed, review
from .court import PATIENCE, TAP, Court, Side, View
from .flight import TOO_SOON, Arrival, Bump, Flight, Serve
from .paddles import DOWN, UP, Steering

_TURN = 6  # frames between decisions, when each is watched
_MISSES = 4  # wanted on each side
_MOST_TRIES = 8  # on a side, for hits with both ends of its paddle
_END = 0.27  # how far from its middle the ends of a paddle begin, in its lengths
_MOST_MISSES = 2  # on a side in one match, as some games end at three points
_MOST_ARRIVALS = 12
_LONGEST_FLIGHT = 1800
_AMPLE_FRAMES, _MOST_FRAMES = 4000, 12_000
_MOST_MATCHES = 30
_REPEATS = 6  # matches alike, after which no other is to be hoped for
_FINAL = ("flew off", "stopped", "met an error")  # endings that leave nothing to play on with
_FRAME: Event = {"do": "wait", "frames": 1}


class _Surprised(Exception):
    """Something happened to the ball while nobody was looking."""


class Match:
    """One run of the program."""

    def __init__(self, series: Series, seed: int) -> None:
        self.series, self.court, self.flight = series, series.court, Flight(series.court)
        self.player: Player = self.court.begin(seed)
        self.crash: Crashed | None = None
        self.opening: View | None = None
        self.interruption: tuple[tuple[int, int], View] | None = None  # the best time to restart
        self._held: str | None = None
        self._arrived = 0, 0  # how many arrivals there have been, and the frame of the last

    def misses(self, side: Side) -> int:
        arrivals = self.flight.arrivals
        return sum(each.side is side and each.ending != "rebounded" for each in arrivals)

    @property
    def points(self) -> tuple[int, int]:
        """The lower first."""
        fewer, more = sorted(map(self.misses, Side))
        return fewer, more

    def play(self) -> None:
        flight = self.flight
        try:
            while not self._is_over():
                frames = flight.clear_run if self.series.is_predictable else 0
                if frames > _TURN // 2:
                    self._look_away(frames)
                else:
                    self._watch(self._turn())
        except Crashed as crash:
            self.crash = crash
            flight.end("met an error", self.player.screen_of(self.player.rows[-1]))
        if self.points[1] > _MOST_MISSES:
            flight.arrivals.pop()

    def _look_away(self, frames: int) -> None:
        """Most of a flight is a straight line, and only its end need be seen."""
        start, (across, down) = self.flight.path[-1].ball, self.flight.velocity or (0, 0)
        try:
            self.player.play(self._steer(frames, lambda n: [{"do": "wait", "frames": n}]))
        except Crashed:
            raise _Surprised from None
        view = self.court.view(self.player.screen)
        due = start.x + frames * across, start.y + frames * down
        if not view.ball or dist(view.ball.place, due) > 2 + frames / 2:
            raise _Surprised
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
        if points[1] > _MOST_MISSES:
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
        if points[0] == _MOST_MISSES and self.interruption and self.interruption[0] == points:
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
        way = self._target(side) - path[-1].view.paddles[side].middle
        key = steering.keys.get(UP if way < 0 else DOWN)
        count = min(most, int(abs(way) / steering.speed + 0.3))
        if not key or not count:
            return None, 0, 0
        return (key, 0, count) if steering.by_taps else (key, count, 0)

    def _target(self, side: Side) -> float:
        """Hit with each end of the paddle, and miss narrowly on each side of it."""
        ball, view, step = self.flight.path[-1]
        across, down = self.flight.velocity or step
        height, paddle = self.court.height, view.paddles[side]
        ahead = max(0, self.court.depth(side, ball.x) - ball.radius - self.court.line(side))
        y = ball.y + down * ahead / (abs(across) or 1)
        span = max(1, height - 2 * ball.radius)
        y = ball.radius + span - abs((y - ball.radius) % (2 * span) - span)
        reach = paddle.length / 2 + 8  # and no further, as some paddles stick at the edge
        unclear = [abs(each.spot) for each in self.series.at(side, "unclear")]
        if self._is_hit_due(side):
            doubts = 0 if self.series.at(side, "hit") else sum(spot < 0.6 for spot in unclear)
            offset = paddle.length * max(0, 0.34 - 0.1 * doubts)
            places = [y - end * offset for end in self.series.untried_ends(side)]
            middle = min(max(y, reach), height - reach)
            return next((each for each in places if reach <= each <= height - reach), middle)
        offset = paddle.length / 2 + ball.rim + 14 + 12 * sum(spot >= 0.6 for spot in unclear)
        is_mostly_below = sum(1 if m.spot > 0 else -1 for m in self.series.at(side, "miss")) > 0
        places = sorted([y - offset, y + offset], reverse=is_mostly_below)
        furthest = reach if y > height / 2 else height - reach
        return next((each for each in places if reach <= each <= height - reach), furthest)

    def _is_hit_due(self, side: Side) -> bool:
        series = self.series
        hits, misses = (series.at(side, aim) for aim in ("hit", "miss"))
        here = [each for each in self.flight.arrivals if each.side is side]
        if not hits or self.misses(side) == _MOST_MISSES:
            return True
        if series.untried_ends(side) and (not here or here[-1].ending != "rebounded"):
            return True
        if misses and any(each.ending in _FINAL for each in series.arrivals if each.side is side):
            return True
        # Only a rally brings the ball to both walls, and to a paddle that will not move.
        is_late = len(here) > 1 or len(series.matches) > 1
        is_rally_needed = not (series.has_met_both_walls and series.has_seen(side.other))
        return bool(misses) and is_late and is_rally_needed


class Series:
    """Matches with one seed after another."""

    def __init__(self, court: Court, steering: Mapping[Side, Steering | None]) -> None:
        self.court, self.steering = court, steering
        self.matches: list[Match] = []
        self.is_predictable = True  # whether the ball flies straight when it meets nothing
        while court.has_ball and len(self.matches) < _MOST_MATCHES and not self._has_seen_enough():
            self.matches.append(match := Match(self, len(self.matches) + 1))
            try:
                match.play()
            except _Surprised:
                self.is_predictable = False
                self.matches.pop()
            if match is not self.liveliest:
                match.player.close()

    @property
    def liveliest(self) -> Match | None:
        """The match that had most points to clear. Its program is left running."""
        chances = [match for match in self.matches if match.interruption]
        return max(chances, key=lambda match: (match.interruption or ())[:1], default=None)

    @property
    def serves(self) -> list[Serve]:
        return [serve for match in self.matches for serve in match.flight.serves]

    @property
    def bumps(self) -> list[Bump]:
        """A ball that does rebound from a wall may also turn elsewhere, as off an obstacle."""
        bumps = [bump for match in self.matches for bump in match.flight.bumps]
        reached = {bump.wall for bump in bumps if bump.ending == "rebounded"}
        return [each for each in bumps if each.ending != TOO_SOON or each.wall not in reached]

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

    def at(self, side: Side, aim: str) -> list[Arrival]:
        return [each for each in self.arrivals if each.side is side and each.aim == aim]

    def untried_ends(self, side: Side) -> list[int]:
        spots = [hit.spot for hit in self.at(side, "hit")]
        tries = len(spots) + len(self.at(side, "unclear"))
        ends = (UP, DOWN) if self.steering[side] and tries < _MOST_TRIES else ()
        return [end for end in ends if not any(spot * end > _END for spot in spots)]

    def has_seen(self, side: Side) -> bool:
        return bool(self.at(side, "hit") and self.at(side, "miss"))

    def _has_seen_enough(self) -> bool:
        frames = sum(match.player.frames for match in self.matches)
        if not (all(map(self.has_seen, Side)) and self.has_met_both_walls):
            courses = [match.flight.course for match in self.matches[-_REPEATS:]]
            return frames > _MOST_FRAMES or courses[:1] * _REPEATS == courses != []
        return frames > _AMPLE_FRAMES or not any(
            self.untried_ends(side) or len(self.at(side, "miss")) < _MISSES for side in Side
        )


def serve_requests(court: Court, player: Player) -> list[Event]:
    """What a player would try if the ball just sat there."""
    button = player.button("serve", "launch")
    return [
        *({"do": do, "key": "space"} for do in TAP),
        {"do": "click", "pos": list(court.centre)},
        *([] if button is None else [{"do": "button", "index": button}]),
    ]
