"""Goes after the rocks of a space game: to shoot them, or to fly into them."""

from collections.abc import Iterator
from itertools import takewhile
from math import dist, hypot, inf, remainder, tau
from typing import NamedTuple

from ....engine.shapes import Point
from ...seeing.motion import displacement
from .contacts import AFTERMATH, Contact, Referee
from .gauges import lives_gauge, score_gauge
from .paths import paths
from .pilot import Pilot, new_missiles, ship_velocity
from .sky import NEAR, Sky, Thing, bearing, direction

_STEP = 8  # frames between decisions
_RAMMING_SPEED, _STALKING_SPEED = 3.0, 1.2
_LONGEST_FLIGHT = 60  # frames that a missile is given to reach its rock
_PATIENCE = 60 * 60  # frames
_LONGEST_WAIT = 300  # frames, for a second rock
_SHIELD = 320  # frames for which a new ship may be safe from rocks


class Gun(NamedTuple):
    speed: float
    lifespan: float  # in frames


class Target(NamedTuple):
    rock: Thing
    offset: Point  # from the ship
    velocity: Point  # as seen from the ship
    drift: Point  # its own velocity

    def ahead(self, frames: float) -> Point:
        (x, y), (across, down) = self.offset, self.velocity
        return x + across * frames, y + down * frames


class Hunter:
    """Takes over a game that has just begun."""

    def __init__(self, pilot: Pilot, gun: Gun | None) -> None:
        self.pilot, self.gun = pilot, gun
        self.lives, self.score = lives_gauge(pilot.sky), score_gauge(pilot.sky)
        self.hits: list[Contact] = []
        self.crashes: list[Contact] = []
        self._referee = Referee(self.lives, self.score, gun.lifespan if gun else inf)
        self.began = self._judged = len(pilot.log) - 1  # places in the log
        self._is_unsettled = False
        self._safe_until = pilot.sky.frame + _SHIELD
        self._sighted: tuple[int, list[Target]] = -1, []
        self._first_drifts = [target.drift for target in self._in_sight()]

    @property
    def noticed_crashes(self) -> int:
        return sum(crash.is_noticed for crash in self.crashes)

    def shoot_rocks(self, count: int) -> None:
        """Until that many missiles have met a rock. A game that ends meanwhile is begun again."""
        for target in self._targets(self.hits):
            if len(self.hits) >= count or not self.gun:
                return
            if self.pilot.sky.is_between_games:
                self.pilot.start_game()
            elif not target:
                self._fly(2 * _STEP)
            else:
                self._stalk(target, self.gun)

    def ram_rocks(self, count: int) -> None:
        """Until the game ends, the lives run out, or the ship has met that many more rocks."""
        count, throttle = count + self.noticed_crashes, self.pilot.hangar.throttle
        give_up_chasing = self.pilot.sky.frame + _PATIENCE // 4
        for target in self._targets(self.crashes):
            sky = self.pilot.sky
            lives = self.lives.read(sky) if self.lives else None
            missed = list(takewhile(lambda crash: not crash.is_noticed, reversed(self.crashes)))
            is_ghost = len(missed) > 7 or sum(crash.is_with_first_rock for crash in missed) > 1
            is_over = sky.is_between_games or (lives is not None and lives <= 0)
            if is_over or is_ghost or self.noticed_crashes >= count:
                break
            if lives == 1 and sky.frame < self._safe_until:
                self._fly(3 * _STEP)  # also so that the end of the game has some rocks to clear
            elif not self.crashes and sky.frame > give_up_chasing:
                self._fly(_STEP, *throttle)  # short-lived rocks are best met by covering ground
            elif target:
                self._chase(target, _RAMMING_SPEED)
            else:
                self._fly(2 * _STEP)
        self.pilot.film(AFTERMATH)
        self._judge()

    def await_splash(self, frames: int) -> None:
        """There may be a pause for an explosion, or for "Game over"."""
        deadline = self.pilot.sky.frame + frames
        while not self.pilot.sky.has_splash and self.pilot.sky.frame < deadline:
            self._fly(2 * _STEP)
        self.pilot.film(AFTERMATH)
        self._judge()

    def _targets(self, contacts: list[Contact]) -> Iterator[Target | None]:
        """Again and again, the nearest of the larger rocks, for as long as patience lasts.

        A loop that returns too soon tests only the rock drawn first. So others are tried, and
        that one if they pass unnoticed.
        """
        deadline = self.pilot.sky.frame + _PATIENCE
        while (sky := self.pilot.sky).frame < deadline:
            targets = [each for each in self._in_sight() if not self._is_leftover(each.drift, sky)]
            if not all(contact.is_noticed for contact in contacts):
                targets = targets[:1]
            elif len(contacts) == 1:
                targets = targets[1:] or targets
            largest = max((target.rock.radius for target in targets), default=0)
            large = [target for target in targets if target.rock.radius > 0.7 * largest]
            yield min(large, key=lambda target: hypot(*target.offset), default=None)

    def _in_sight(self) -> list[Target]:
        if self._sighted[0] != self.pilot.sky.frame:
            self._sighted = self.pilot.sky.frame, list(_targets_in(*self.pilot.log[-2:]))
        return self._sighted[1]

    def _is_leftover(self, drift: Point, sky: Sky) -> bool:
        """Spaceship's lone rock is often left in, beside rocks that can be hit."""
        is_lone = len(self._first_drifts) == 1 and dist(drift, self._first_drifts[0]) < 1e-6
        return is_lone and (len(sky.rocks) > 1 or sky.frame < _LONGEST_WAIT)

    def _counts(self, contact: Contact) -> bool:
        return contact.is_noticed or not self._is_leftover(contact.rock.velocity, contact.before)

    def _stalk(self, target: Target, gun: Gun) -> None:
        nose = self.pilot.ship.radius
        flight = 0.0
        for _ in range(4):  # the flight's length and the meeting place depend on each other
            flight = max(0, hypot(*target.ahead(flight + 2)) - nose) / gun.speed
        aim = bearing(target.ahead(flight + 2))
        if flight > min(gun.lifespan - 4, _LONGEST_FLIGHT):
            self._chase(target, _STALKING_SPEED)
        elif steering := self.pilot.steering(aim):
            self._fly(min(steering[1], 2 * _STEP), steering[0])
            self._fly(2)
        elif self._would_hit(target, gun, flight):
            self._shoot(round(flight))
        else:
            self._chase(target, _STALKING_SPEED)

    def _would_hit(self, target: Target, gun: Gun, flight: float) -> bool:
        if (heading := self.pilot.sky.heading) is None:
            return False
        reach = self.pilot.ship.radius + gun.speed * flight
        x, y = direction(heading)
        return dist((x * reach, y * reach), target.ahead(flight + 2)) < 0.7 * target.rock.radius

    def _shoot(self, flight: int) -> None:
        reel, missile = self.pilot.fire(AFTERMATH + 2)
        for frames in (max(flight - _STEP, 1), _STEP, _STEP):
            if not missile or missile.last < reel[-1].frame - AFTERMATH:
                break
            reel += self.pilot.film(frames)
            missile = new_missiles(reel)[0]
        if missile and (hit := self._referee.hit(reel, missile)) and self._counts(hit):
            self.hits.append(hit)
        self._is_unsettled = True

    def _chase(self, target: Target, speed: float) -> None:
        """Thrust so as to close on the target at that speed."""
        x, y = direction(bearing(target.offset))
        wanted = target.velocity[0] + speed * x, target.velocity[1] + speed * y
        heading, steering = self.pilot.sky.heading, self.pilot.steering(bearing(wanted))
        error = abs(remainder(bearing(wanted) - heading, tau)) if heading is not None else 0
        if hypot(*wanted) < speed / 3:
            self._fly(_STEP)
        elif steering and error > 0.3:
            self._fly(min(steering[1], 2 * _STEP), steering[0])
        else:
            self._fly(_STEP if speed == _RAMMING_SPEED else _STEP // 2, *self.pilot.hangar.throttle)

    def _fly(self, frames: int, *keys: str) -> None:
        """Every frame is seen while a rock is near, and until the outcome has shown."""
        if self._is_close(frames):
            self.pilot.film(frames, *keys)
            self._is_unsettled = True
        elif self._is_unsettled:
            self.pilot.film(AFTERMATH)
            self._is_unsettled = False
        elif frames == 1:
            self.pilot.look(1, *keys)
        else:
            self.pilot.glance(frames, *keys)
            self._judged = len(self.pilot.log) - 2
        if len(self.pilot.log) - self._judged > 4 * _STEP or not self._is_unsettled:
            self._judge()

    def _is_close(self, frames: int) -> bool:
        ship, size = self.pilot.sky.ship, self.pilot.hangar.cast.size
        return not ship or any(
            hypot(*displacement((0, 0), target.ahead(moment), size))
            < ship.radius + target.rock.radius + NEAR
            for target in self._in_sight()
            for moment in (0, frames / 2, frames)
        )

    def _judge(self) -> None:
        """The last few frames wait for next time, when their outcome has been seen."""
        log = self.pilot.log[self._judged :]
        self._judged = max(self._judged, len(self.pilot.log) - AFTERMATH - 1)
        for crash in sorted(self._referee.crashes(log), key=lambda crash: crash.before.frame):
            if self.crashes and crash.before.frame < self.crashes[-1].before.frame + AFTERMATH:
                continue
            if crash.is_noticed:
                self._safe_until = crash.before.frame + _SHIELD
            if crash.is_noticed or (crash.before.frame > self._safe_until and self._counts(crash)):
                self.crashes.append(crash)


def _targets_in(before: Sky, now: Sky) -> Iterator[Target]:
    if before.ship and now.ship and now.frame == before.frame + 1:
        own = ship_velocity([before, now])
        for path in paths([before, now], "rock"):
            if rock := path.things.get(now.frame):
                offset, drift = displacement(now.ship.pos, rock.pos), path.velocity
                yield Target(rock, offset, displacement(own, drift), drift)
