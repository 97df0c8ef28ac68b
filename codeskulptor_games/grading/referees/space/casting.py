"""Works out which things play the ship, the rocks, the missiles and the splash screen.

The course's pictures are known by their URLs. Anything else is known by what it does: three runs
share a seed, so whatever differs between them is the work of the keys that were pressed.
"""

from collections import Counter
from contextlib import suppress
from functools import cached_property
from math import dist, pi, remainder, tau

from ...seeing.motion import displacement
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from .sky import Look, Thing, bearing, canvas_size, is_scenery, things_on

type Take = list[list[Thing]]  # the things in each frame that was looked at

_SMALLEST_ROCK = 12  # radii
_FULL_SIZE_SHIP = 30
_SMALLEST_SPLASH = 80
_FRAMES_APART = 4
_IDLE_SECONDS = 8


class Cast:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        with submission.start() as player:
            self._opening = player.wait(2)
        self.size = canvas_size(self._opening)
        self.middle = self.size[0] / 2, self.size[1] / 2
        self._kinds = {thing.course_kind for thing in things_on(self._opening)}

    def role(self, thing: Thing) -> str | None:
        """Such as "ship", "rock", "missile" or "splash"."""
        if thing.look[0] == "text":
            return None if "splash" in self._kinds else self._splash.get(thing.look)
        role = thing.course_kind or self._roles.get(thing.look)
        return None if role == "ship" and self._is_little_ship(thing) else role

    def _is_little_ship(self, thing: Thing) -> bool:
        """Such as count the lives. They must not pass for the ship while that blinks."""
        ship = self._ship if thing.radius < _FULL_SIZE_SHIP else None
        return bool(ship and thing.look == ship.look and thing.radius < 0.75 * ship.radius)

    def nose(self, ship: Thing) -> float:
        """The angle from the way that the ship is drawn to the way that it points."""
        return 0 if ship.course_kind else self._nose

    @cached_property
    def splash_stays(self) -> bool:
        """Whether it is still there after a click."""
        return any(thing.course_kind == "splash" for things in self._idle[-1:] for thing in things)

    def _take(self, *keys: str, seconds: int = 0) -> Take:
        """Start the game, hold the keys for a moment, and then let the seconds pass."""
        screens: list[Screen] = []
        with self._submission.start() as player, suppress(Crashed):
            player.wait(2)
            player.click(self.middle)
            screens.append(player.wait(2))
            for action in ("keydown", "keyup"):
                player.play({"do": action, "key": key} for key in keys)
                screens += player.film(2 * _FRAMES_APART, _FRAMES_APART)
            screens += player.film(60 * seconds, 60)
        return [things_on(screen) for screen in screens]

    @cached_property
    def _idle(self) -> Take:
        return self._take()

    def _caused_by(self, key: str) -> Take:
        return [
            [thing for thing in pressed if thing not in idle and self._is_actor(thing)]
            for pressed, idle in zip(self._take(key), self._idle, strict=False)
        ]

    def _is_actor(self, thing: Thing) -> bool:
        return thing.look[0] != "text" and not is_scenery(thing, self._opening)

    @cached_property
    def _thrusting(self) -> Take:
        return self._caused_by("up")

    @cached_property
    def _firing(self) -> Take:
        return self._caused_by("space")

    @cached_property
    def _splash(self) -> dict[Look, str]:
        """What the first click takes away from the middle of the canvas."""
        kept = {thing.look for things in self._idle[:3] for thing in things}
        return {
            thing.look: "splash"
            for thing in things_on(self._opening)
            if self._idle and thing.look not in kept
            if abs(thing.pos[1] - self.middle[1]) < self.size[1] / 3
            if thing.look[0] == "text" or thing.radius > _SMALLEST_SPLASH
        }

    @cached_property
    def _ship(self) -> Thing | None:
        """As the game begins: what the keys move, or else whatever is nearest the middle."""
        actors = [thing for things in self._idle[:1] for thing in things if self._is_actor(thing)]
        if known := [thing for thing in actors if thing.course_kind == "ship"]:
            return max(known, key=lambda thing: thing.radius)
        moved = _looks(self._thrusting) or _looks(self._caused_by("left"))
        unknown = [thing for thing in actors if not thing.course_kind]
        if steered := [thing for thing in unknown if thing.look in moved]:
            return max(steered, key=lambda thing: (thing.is_picture, thing.radius))
        central = [thing for thing in unknown if dist(thing.pos, self.middle) < thing.radius]
        return min(central, key=lambda thing: abs(thing.radius - 35), default=None)

    @cached_property
    def _roles(self) -> dict[Look, str]:
        roles = dict(self._splash)
        if ship := self._ship:
            roles[ship.look] = "ship"
            for part in (thing for things in self._thrusting for thing in things):
                if part.gap(ship) < ship.radius and not part.course_kind:
                    roles.setdefault(part.look, "ship")
        shots = [thing for things in self._firing for thing in things]
        if not any(thing.course_kind == "missile" for thing in shots):
            roles = dict.fromkeys((thing.look for thing in shots), "missile") | roles
        return dict.fromkeys(self._rocks(roles), "rock") | roles

    def _rocks(self, taken: dict[Look, str]) -> set[Look]:
        """Things of a rock's size that turn up in new places, or else any such things."""
        if "rock" in self._kinds:
            return set()
        waiting = self._take(seconds=_IDLE_SECONDS)
        seconds = [
            {(thing.look, thing.pos) for thing in things if self._could_be_rock(thing, taken)}
            for things in waiting[-_IDLE_SECONDS:]
        ]
        if any(thing.course_kind == "rock" for things in waiting for thing in things):
            return set()
        always = set.intersection(*seconds) if seconds else set()
        moving = Counter(look for found in seconds for look in {look for look, _ in found - always})
        lasting = {look for look, count in moving.items() if count > 1}  # unlike an explosion
        return lasting or set(moving) or {look for look, _ in always}

    def _could_be_rock(self, thing: Thing, taken: dict[Look, str]) -> bool:
        is_free = thing.look not in taken and not thing.course_kind
        return is_free and self._is_actor(thing) and thing.radius > _SMALLEST_ROCK

    @cached_property
    def _nose(self) -> float:
        """A picture may point any of four ways. Thrust and shots both tell which."""
        ship = self._ship
        if not ship or ship.angle is None:
            return 0
        offsets = []
        for take, role in ((self._thrusting, "ship"), (self._firing, "missile")):
            for things, idle in zip(take[::-1], self._idle[len(take) - 1 :: -1], strict=False):
                moved = [thing for thing in things if self.role(thing) == role]
                left = [thing for thing in idle if thing.look == ship.look]
                if moved and left:
                    start, end = (max(each, key=lambda t: t.radius).pos for each in (left, moved))
                    if start != end:
                        offsets.append(bearing(displacement(start, end)) - ship.angle)
                        break
        if ship.is_picture:
            offsets = [round(remainder(offset, tau) / (pi / 2)) * pi / 2 for offset in offsets]
        return 0 if not offsets or 0 in offsets else offsets[0]


def _looks(take: Take) -> set[Look]:
    return {thing.look for things in take for thing in things}
