"""Flies the ship of a space game by its keys, and keeps a log of what was seen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from math import hypot, remainder, tau
from typing import NamedTuple

from ....engine.events import Event
from ....engine.shapes import Point
from ...player import Player
from ...seeing.motion import displacement
from ...seeing.sounds import Listener, Sound, of_kind
from ...submission import Submission
from ...verdicts import Crashed, blocked
from .casting import Cast
from .paths import Path, paths
from .sky import Sky, Thing

_TRIAL_FRAMES = 6
_LONGEST_VOYAGE = 2400  # frames


class Hangar:
    """One program's ship: what it looks like, how it turns, and as many flights as are wanted."""

    def __init__(self, submission: Submission) -> None:
        self.submission, self.cast = submission, Cast(submission)

    def open(self, seed: int = 1) -> Pilot:
        """A fresh run, showing whatever it opens with."""
        pilot = Pilot(self.submission.start(seed), self)
        pilot.look(2)
        return pilot

    def launch(self, seed: int = 1) -> Pilot:
        """A fresh run, past its splash screen if it has one."""
        pilot = self.open(seed)
        pilot.start_game()
        return pilot

    @cached_property
    def turn_rates(self) -> dict[str, float]:
        """In radians a frame, for each arrow that turns the ship and then lets it stop."""
        rates = {}
        for key in ("left", "right"):
            with suppress(Crashed), (pilot := self.launch()).player:
                turned = sum(turns([pilot.sky, *pilot.film(_TRIAL_FRAMES, key), pilot.look(2)]))
                if abs(turned) > 0.005 and abs(sum(turns([pilot.look(20), pilot.look()]))) < 0.002:
                    rates[key] = turned / _TRIAL_FRAMES
        return rates

    @cached_property
    def throttle(self) -> tuple[str, ...]:
        """The up arrow, unless it stops the program. Then flights that can will do without."""
        with suppress(Crashed), (pilot := self.launch()).player:
            pilot.look(2, "up")
            pilot.look(2)
            return ("up",)
        return ()


class Shot(NamedTuple):
    reel: list[Sky]  # two frames before space was pressed, and those after
    missile: Path | None

    @property
    def before(self) -> Sky:
        return self.reel[1]

    @property
    def sounds(self) -> set[Sound]:
        """Those that the shot set off."""
        played = {sound for sky in self.reel[2:] for sound in sky.heard.played}
        return of_kind(played - self.before.heard.played, "missile")


class Pilot:
    """Each way of letting time pass names the keys held meanwhile. All others are released."""

    def __init__(self, player: Player, hangar: Hangar) -> None:
        self.player, self.hangar = player, hangar
        self.log: list[Sky] = []
        self._held: tuple[str, ...] = ()
        self._listener = Listener()
        self._rows_heard = 0

    @property
    def sky(self) -> Sky:
        return self.log[-1]

    def look(self, frames: int = 1, *keys: str) -> Sky:
        """See only the last of the frames."""
        return self._pass([frames], keys)[0]

    def film(self, frames: int, *keys: str, every: int = 1) -> list[Sky]:
        return self._pass([every] * (frames // every), keys)

    def glance(self, frames: int, *keys: str) -> list[Sky]:
        """See the last two of the frames, which tell how everything is moving."""
        return self._pass([max(frames - 1, 1), 1], keys)

    def glance_at_timers(self, frames: int) -> list[Sky]:
        """A quicker `glance`: if a timer is running, nothing else is done meanwhile."""
        skip = frames - 2 if self.player.rows[-1].timers else 0
        return self._pass([frames - 1, 1], (), skip)

    def _pass(self, waits: list[int], keys: tuple[str, ...], skip: int = 0) -> list[Sky]:
        events: list[Event] = [{"do": "keyup", "key": key} for key in self._held if key not in keys]
        events += [{"do": "keydown", "key": key} for key in keys if key not in self._held]
        self._held, frame, player = keys, self.player.frames, self.player
        pauses: list[Event] = [{"do": "wait", "frames": frames} for frames in waits]
        if skip:
            pauses[0]["skip"] = skip
        rows = player.play(events + pauses)
        for row, frames in zip(rows[len(events) :], waits, strict=True):
            heard = self._listener.hear(player.rows[self._rows_heard : row.step + 1])
            self._rows_heard, frame = row.step + 1, frame + frames
            self.log.append(Sky(player.screen_of(row), frame, keys, heard, self.hangar.cast))
        return self.log[-len(waits) :]

    def click_splash(self) -> list[Sky]:
        """The first few frames of the game."""
        if (frame := self.sky.screen.row.frame) and "click" in frame.handlers:
            self.player.click(self.hangar.cast.middle)
        return self.film(3)

    def start_game(self) -> None:
        """Click the splash screen. If that does nothing, a button may."""
        self.click_splash()
        start = self.player.button("start", "play", "new game")
        if self.sky.has_splash and start is not None:
            self.player.press(start)
        self.glance(2)

    @property
    def ship(self) -> Thing:
        return ship_in(self.sky)

    @property
    def velocity(self) -> Point:
        """The ship's, between the last two skies."""
        return ship_velocity(self.log[-2:])

    @property
    def speed(self) -> float:
        return hypot(*self.velocity)

    def steering(self, angle: float) -> tuple[str, int] | None:
        """The key, and the frames to hold it, that bring the ship's heading nearest to `angle`."""
        if (heading := self.sky.heading) is None:
            return None
        turn = remainder(angle - heading, tau)
        ways = [
            (key, round(way / rate))
            for key, rate in self.hangar.turn_rates.items()
            for way in (turn, turn - tau, turn + tau)
            if way / rate > -0.5
        ]
        best = min(ways, key=lambda way: way[1], default=None)
        return best if best and best[1] else None

    def turn_to(self, angle: float) -> None:
        """As nearly as the ship allows, which may be not at all."""
        if steering := self.steering(angle):
            self.look(steering[1], steering[0])
        self.glance(3)

    def turn_by(self, angle: float) -> None:
        self.turn_to((self.sky.heading or 0) + angle)

    def speed_up(self, speed: float = 2) -> None:
        """Thrust until the ship goes that fast, for half a second at most. The key stays down."""
        for _ in range(10):
            self.glance(3, *self.hangar.throttle)
            if self.speed >= speed:
                break

    def edge_crossings(self, margin: float) -> Iterator[tuple[int, float, float]]:
        """Thrust onward. Gives each axis once, with the ship's place along it before and after
        it leapt, turned back, stuck at an edge or flew more than `margin` beyond one.
        """
        size, axes = self.hangar.cast.size, [0, 1]
        start = here = self.ship.pos
        frames, deadline, lingered = 4, self.sky.frame + _LONGEST_VOYAGE, [0, 0]
        while axes and self.sky.frame < deadline:
            before, here = here, ship_in(self.look(frames, *self.hangar.throttle)).pos
            moves = displacement(before, here)
            for axis in list(axes):
                inside = min(here[axis], size[axis] - here[axis])
                has_left = abs(here[axis] - start[axis]) > margin
                lingered[axis] = (
                    lingered[axis] + 1
                    if inside < margin / 2 and has_left and abs(moves[axis]) < 0.01
                    else 0
                )
                is_back = has_left and moves[axis] * (before[axis] - start[axis]) < 0
                if abs(moves[axis]) > margin or inside < -margin or lingered[axis] > 3 or is_back:
                    axes.remove(axis)
                    yield axis, before[axis], here[axis]
            speed = hypot(*displacement(before, here, size)) / frames
            if speed < 0.01 and not any(lingered):
                self.look()  # each press may give only one push
                self.look(6, *self.hangar.throttle)
                if not self.speed:
                    return
                here, frames = self.ship.pos, 1
            frames = max(1, min(2 * frames, 60, int(margin / 4 / (speed + 0.1))))

    def fire(self, frames: int = 6) -> Shot:
        """Tap space, and film for some frames more."""
        reel = [*self.film(2), *self.film(2, "space"), *self.film(frames)]
        return Shot(reel, next(iter(new_missiles(reel)), None))


def ship_in(sky: Sky) -> Thing:
    if not sky.ship:
        blocked("no ship could be seen", at=sky.screen)
    return sky.ship


def ship_steps(reel: Sequence[Sky]) -> list[Point]:
    """Its velocity from each sky to the next. Steps over an edge count only if all are such,
    since programs wrap in different places.
    """
    inside: list[Point] = []
    wrapped: list[Point] = []
    for before, after in pairwise(reel):
        places, frames = (ship_in(before).pos, ship_in(after).pos), after.frame - before.frame
        x, y = step = displacement(*places, before.size)
        (inside if step == displacement(*places) else wrapped).append((x / frames, y / frames))
    return inside or wrapped


def ship_velocity(reel: Sequence[Sky]) -> Point:
    """The mean. The skies must be close enough in time to tell a wrap from a move."""
    steps = ship_steps(reel)
    return sum(x for x, _ in steps) / len(steps), sum(y for _, y in steps) / len(steps)


def turns(reel: Sequence[Sky]) -> list[float]:
    """The ship's turn from each sky to the next, in radians clockwise."""
    headings = [sky.heading for sky in reel if sky.heading is not None]
    return [remainder(after - before, tau) for before, after in pairwise(headings)]


def new_missiles(reel: Sequence[Sky]) -> list[Path]:
    return [path for path in paths(reel, "missile") if path.first > reel[0].frame]
