"""Turns the ball's path into what happened: serves, walls met, and arrivals at each side."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist, hypot, inf
from typing import Final, Literal, NamedTuple

from ....engine.shapes import Point
from ...seeing.screen import Screen
from .court import Court
from .parts import Ball, Side, View, Wall

type Ending = Literal["rebounded", "was served again", "flew off", "stopped", "met an error"]

SLID: Final = "slid along it"
TOO_SOON: Final = "turned back far short of it"

_RETREAT = 25  # pixels: a ball that only shivers against a paddle has not rebounded
_ROUNDING = 0.2  # of a speed
_GRAZE = 4.5  # pixels over a gutter line that no eye would catch
_CORNER = 45  # pixels from a gutter
_SLIDE = 20  # frames along a wall, level or shivering
_TOUCHING = 10  # pixels from a wall
_SURELY_ON, _SURELY_CLEAR = 3, 6  # pixels from a paddle's end


class Sighting(NamedTuple):
    ball: Ball
    view: View
    step: Point = (0, 0)  # in a frame, since the sighting before


@dataclass
class Serve:
    place: Point
    at: Screen
    is_first: bool
    velocity: Point = (0, 0)
    is_central: bool = False

    @property
    def heading(self) -> Side | None:
        across = self.velocity[0]
        return Side.LEFT if across < 0 else Side.RIGHT if across else None


class Bump(NamedTuple):
    wall: Wall
    ending: (
        Ending
        | Literal["slid along it", "turned back far short of it", "came back at the other wall"]
    )
    at: Screen

    def __str__(self) -> str:
        return f"played until the ball headed for the {self.wall}"


@dataclass
class Arrival:
    """One flight toward a side, and how it ended. At a paddle's end, either outcome is fair."""

    side: Side
    aim: Literal["hit", "miss", "unclear"]
    ending: Ending
    last: Ball  # where it turned, or was last seen
    step: float  # its speed across
    at: Screen
    turning: Screen  # the frame of `last`
    is_past_gutter: bool  # by more than a step
    is_short_of_gutter: bool
    serve: Serve | None = None
    after: View | None = None  # once the score has had time to change
    is_off_canvas: bool = False
    spot: float = 0  # how far below the paddle's middle it came, in lengths of the paddle

    def __str__(self) -> str:
        """What the player did, for a report."""
        if self.aim == "unclear" or not self.spot:
            return f"played until the ball came to the {self.side}"
        if self.aim == "miss":
            where = "below" if self.spot > 0 else "above"
            return f"let the ball pass well {where} the {self.side} paddle"
        part = "middle" if abs(self.spot) < 0.2 else "lower end" if self.spot > 0 else "upper end"
        return f"met the ball with the {part} of the {self.side} paddle"


class Flight:
    """Fed a view at a time. `path` runs from the last serve or rebound."""

    def __init__(self, court: Court) -> None:
        self.court = court
        self.serves: list[Serve] = []
        self.bumps: list[Bump] = []
        self.arrivals: list[Arrival] = []
        self.path: list[Sighting] = []
        self.heading: Side | None = None
        self.still = 0  # frames since the ball was seen to move
        self.is_abandoned = False  # after something that leaves later events in doubt
        self._furthest = 0  # in the path
        self._wall: Wall | None = None  # that the ball is heading for
        self._nearest: Ball | None = None  # to that wall
        self._approach = 0.0  # its speed there
        self._sliding = 0
        self._launch: list[Ball] = []

    def see(self, view: View, frames: int = 1) -> None:
        ball, before = view.ball, self.path[-1].ball if self.path else None
        if not ball or (before and ball.place == before.place):
            self.still += 1
            return
        self.still = 0
        if before and self._wall and self._has_wrapped(before, ball):
            self.bumps.append(Bump(self._wall, "came back at the other wall", view.screen))
            self.is_abandoned = True
        if self.is_abandoned:
            return
        if not before or self.court.is_jump(before, ball):
            self._served(ball, view)
            return
        step = (ball.x - before.x) / frames, (ball.y - before.y) / frames
        self.path.append(Sighting(ball, view, step))
        if self._launch:
            self._leave_centre(ball, view)
        self._watch_walls(step[1], ball, view)
        self._watch_sides(before, ball, view)

    @property
    def velocity(self) -> Point | None:
        """If the ball has lately kept to one, give or take the rounding of its place."""
        steps = [sighting.step for sighting in self.path[1:][-3:]]
        if self.still or len(steps) < 3 or any(dist(each, steps[0]) > 1.5 for each in steps):
            return None
        (xs, ys) = zip(*steps, strict=True)
        return None if min(ys) < 0 < max(ys) else (sum(xs) / 3, sum(ys) / 3)

    @property
    def course(self) -> list[Point]:
        """Equal for two matches that went the same way."""
        return [each.velocity for each in self.serves] + [each.last.place for each in self.arrivals]

    @property
    def losers(self) -> list[Side]:
        """The side that lost each point."""
        return [arrival.side for arrival in self.arrivals if arrival.serve]

    @property
    def is_serving(self) -> bool:
        return bool(self._launch)

    @property
    def is_at_side(self) -> bool:
        return any(
            self._gap(side, last.ball) < _RETREAT for last in self.path[-1:] for side in Side
        )

    @property
    def clear_run(self) -> int:
        """For how many frames the ball should meet nothing."""
        if not (velocity := self.velocity):
            return 0
        ball, (across, down) = self.path[-1].ball, velocity
        side = Side.LEFT if across < 0 else Side.RIGHT
        if self.heading is side.other:
            return 0
        room = ball.y if down < 0 else self.court.height - ball.y
        to_wall = (room - ball.rim - 2) / (abs(down) + _ROUNDING) - 1
        if self.bumps and self.bumps[-1].ending == "flew off" and room < -2 * ball.rim:
            to_wall = inf
        to_side = (self._gap(side, ball) - _RETREAT) / (abs(across) + _ROUNDING) - 2
        return int(min(to_wall, to_side, self.court.width / 7 / hypot(across, down)))

    def misses(self, side: Side) -> int:
        return sum(each.side is side and each.ending != "rebounded" for each in self.arrivals)

    def landing(self, side: Side) -> float:
        """The height at which the ball is due to reach that side."""
        ball, _, step = self.path[-1]
        across, down = self.velocity or step
        y = ball.y + down * max(0, self._gap(side, ball)) / (abs(across) or 1)
        span = max(1, self.court.height - 2 * ball.radius)
        return ball.radius + span - abs((y - ball.radius) % (2 * span) - span)

    def end(self, ending: Ending, at: Screen) -> Arrival | None:
        """Close the flight in progress, blaming a wall or a side, whichever the ball is at."""
        if len(self.path) < 2:
            return None
        path = self.path[: self._furthest + 1] if ending == "rebounded" else self.path
        ball, _, (_, down) = path[-1]
        side, step = self.heading, max(abs(sighting.step[0]) for sighting in path[-3:])
        is_there = side and self._gap(side, ball) <= step + 2
        if self._wall and not is_there and self._headroom(ball) <= abs(down) + 2:
            if side and ending == "was served again" and self._gap(side, ball) < _CORNER:
                self.is_abandoned = True  # either could be to blame
            elif ending != "rebounded":
                self.bumps.append(Bump(self._wall, ending, at))
            return None
        if not side:
            return None
        if ending == "rebounded" and self.court.depth(side, ball.x) < -step - 2:
            ending = "flew off"  # whatever turned it round out there
        gap, aim = self._gap(side, ball), self._aim(side, path, step, ending)
        jutting = max(0, self.court.faces.get(side, 0) - self.court.line(side))
        is_past = -gap > max(step + 1.5, _GRAZE)
        is_short = gap - step > 10 + jutting + ball.rim - ball.radius
        turning = path[-1].view.screen
        arrival = Arrival(side, aim, ending, ball, step, at, turning, is_past, is_short)
        arrival.is_off_canvas = self.court.depth(side, ball.x) < -ball.rim
        if (paddle := path[-1].view.paddles.get(side)) and paddle.length > 0:
            arrival.spot = (ball.y - paddle.middle) / paddle.length
        self.arrivals.append(arrival)
        return arrival

    def _has_wrapped(self, before: Ball, ball: Ball) -> bool:
        return (
            abs(ball.x - before.x) < _RETREAT and abs(ball.y - before.y) > 0.7 * self.court.height
        )

    def _served(self, ball: Ball, view: View) -> None:
        is_first = not self.arrivals and not self.bumps
        arrival = None if self._launch else self.end("was served again", view.screen)
        if self._launch:  # what was taken for a serve was the ball waiting for one
            self.serves.pop()
        self.serves.append(Serve(ball.place, view.screen, is_first and not arrival))
        if arrival:
            arrival.serve = self.serves[-1]
        self.path, self._launch, self._furthest = [Sighting(ball, view)], [ball], 0
        self.heading = self._wall = None

    def _leave_centre(self, ball: Ball, view: View) -> None:
        self._launch.append(ball)
        serve, steps = self.serves[-1], len(self._launch) - 1
        serve.velocity = (ball.x - serve.place[0]) / steps, (ball.y - serve.place[1]) / steps
        slack = 12 + 3 * dist(serve.velocity, (0, 0))
        serve.is_central, serve.at = dist(serve.place, self.court.centre) <= slack, view.screen
        if steps == 2:
            self._launch = []
            if self.arrivals and self.arrivals[-1].serve is serve:
                self.arrivals[-1].after = view

    def _watch_sides(self, before: Ball, ball: Ball, view: View) -> None:
        if not self.heading and ball.x != before.x:
            self.heading = Side.LEFT if ball.x < before.x else Side.RIGHT
        if not (side := self.heading):
            return
        retreat = self._gap(side, ball) - self._gap(side, self.path[self._furthest].ball)
        if retreat < 0:
            self._furthest = len(self.path) - 1
        elif retreat > _RETREAT:
            if (arrival := self.end("rebounded", view.screen)) and arrival.ending == "rebounded":
                arrival.after = view
            self.path, self.heading = self.path[self._furthest :], side.other
            self._furthest = len(self.path) - 1

    def _watch_walls(self, down: float, ball: Ball, view: View) -> None:
        step = abs(down)
        if not self._wall and step:
            self._wall, self._nearest = "ceiling" if down < 0 else "floor", ball
        if not self._wall or not self._nearest:
            return
        room, least = self._headroom(ball), self._headroom(self._nearest)
        is_in_court = all(self._gap(side, ball) > 0 for side in Side)
        is_leaving = down > 0 if self._wall == "ceiling" else down < 0
        self._sliding = self._sliding + (not is_leaving) if least <= room <= _TOUCHING else 0
        if room < least:
            self._nearest, self._approach = ball, step
            if is_in_court and room < -2 * ball.rim - step:
                self.bumps.append(Bump(self._wall, "flew off", view.screen))
        elif self._sliding == _SLIDE and not is_leaving:
            self.bumps.append(Bump(self._wall, SLID, view.screen))
        elif is_leaving and room > least + 2 + 1.5 * step:
            is_by_paddle = any(self._gap(side, self._nearest) < _RETREAT for side in Side)
            if least <= (step + 2 if is_by_paddle else self.court.margins[self._wall]):
                self.bumps.append(Bump(self._wall, "rebounded", view.screen))
            elif not is_by_paddle and self._approach >= 1:  # no curve turns so sharply
                self.bumps.append(Bump(self._wall, TOO_SOON, view.screen))
            self._wall, self._nearest = "floor" if self._wall == "ceiling" else "ceiling", ball

    def _headroom(self, ball: Ball) -> float:
        return (ball.y if self._wall == "ceiling" else self.court.height - ball.y) - ball.radius

    def _gap(self, side: Side, ball: Ball) -> float:
        return self.court.depth(side, ball.x) - ball.radius - self.court.line(side)

    def _aim(
        self, side: Side, path: list[Sighting], step: float, ending: Ending
    ) -> Literal["hit", "miss", "unclear"]:
        """It must be the same wherever the program might look, from the gutter on."""
        gaps = [self._gap(side, sighting.ball) for sighting in path]
        near = [index for index, gap in enumerate(gaps) if gap <= step + 2]
        if not near and ending != "was served again" and gaps[-1] > 60:
            return "unclear"
        start = max(1, near[0] if near else len(path) - 1)
        stop = len(path)
        if self.court.depth(side, path[-1].ball.x) < -step:
            stop = next(index for index, gap in enumerate(gaps) if gap < -self.court.line(side)) + 1
        beyond = []  # how far the ball's centre is past the paddle's end, at least and at most
        for (_, was, _), (ball, view, (_, down)) in pairwise(path[start - 1 : stop]):
            if not 0 <= ball.y <= self.court.height:
                return "unclear"
            if not (paddle := view.paddles.get(side)):
                return "miss"
            doubt = abs(down) + abs(paddle.top - was.paddles.get(side, paddle).top)
            past_end = abs(ball.y - paddle.middle) - paddle.length / 2
            beyond += [past_end - doubt, past_end + doubt]
        if beyond and max(beyond) <= -_SURELY_ON:
            return "hit"
        return "miss" if beyond and min(beyond) >= path[-1].ball.rim + _SURELY_CLEAR else "unclear"
