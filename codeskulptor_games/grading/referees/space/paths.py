"""The things of a space game, followed through consecutive frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, hypot, remainder, tau
from statistics import median

from ....engine.shapes import Point, Sprite
from ...seeing.motion import Follower, Track, on_whole_pixels
from .sky import Sky, Thing

_REACH = 45  # the furthest that anything strays in a frame from where it was heading
_LEAP = 4  # a change of step that no drifting thing makes
_SHORT = 8  # steps


@dataclass(eq=False)
class Path:
    things: dict[int, Thing]  # by frame
    track: Track

    @property
    def first(self) -> int:
        return next(iter(self.things))

    @property
    def last(self) -> int:
        return next(reversed(self.things))

    @property
    def velocity(self) -> Point:
        return self.track.velocity

    @property
    def is_in_whole_pixels(self) -> bool:
        """It may be first drawn before any move has rounded its place."""
        return on_whole_pixels(self.track.places[1:])

    @property
    def is_steady(self) -> bool:
        """Whether it keeps one velocity, but for the odd jolt as it wraps."""
        wobbles = self.is_in_whole_pixels or self.things[self.first].look[0] == "outline"
        slack = 1.5 if wobbles else 0.002 + 0.001 * self.track.speed
        changes = [hypot(*change) for change in self.track.accelerations]
        return sum(change > slack for change in changes) <= 2 + len(changes) / 10

    @property
    def spin(self) -> float | None:
        """In radians a frame, clockwise. None if it cannot be seen."""
        angles = [thing.angle for thing in self.things.values() if thing.angle is not None]
        return remainder(angles[1] - angles[0], tau) if angles[1:] else None


def paths(reel: Sequence[Sky], role: str) -> list[Path]:
    """A path for each rock or missile, oldest first. One that leaps or shrinks becomes another."""
    follower = Follower(reach=_REACH, wrap=reel[0].size)
    seen: dict[Track, list[tuple[int, Thing]]] = {}
    for sky in reel:
        things = sky.all(role)
        for thing, track in zip(things, follower.see([*map(_marker, things)]), strict=True):
            seen.setdefault(track, []).append((sky.frame, thing))
    found = [
        Path(dict(things[start:stop]), track.during(track.start + start, track.start + stop))
        for track, things in seen.items()
        for start, stop in _between_leaps(track.steps)
    ]
    return sorted(found, key=lambda path: path.first)


def reels(log: Sequence[Sky]) -> Iterator[Sequence[Sky]]:
    """The stretches in which every frame was seen."""
    start = 0
    for end in range(1, len(log) + 1):
        if end == len(log) or log[end].frame != log[end - 1].frame + 1:
            yield log[start:end]
            start = end


def _between_leaps(steps: list[Point]) -> Iterator[tuple[int, int]]:
    """A thing that is replaced by another close by looks like one thing that leapt."""
    start, jolts = 0, [dist(*pair) for pair in pairwise(steps)]
    leap = max(_LEAP, 3 * median(jolts)) if len(jolts) > _SHORT else _LEAP  # it may be trembling
    for index, jolt in enumerate(jolts, 1):
        if index > start and jolt > leap:
            yield start, index + 1
            start = index + 1
    yield start, len(steps) + 1


def _marker(thing: Thing) -> Sprite:
    """The follower keeps sprites apart by URL, and takes their centres as they are."""
    return Sprite(f"{thing.look[1]} {thing.radius:.0f}", (0, 0), (0, 0), thing.pos, (0, 0), 0)
