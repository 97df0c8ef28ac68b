"""One frame of a space game: its ship, rocks, missiles and splash screen."""

from collections import defaultdict
from functools import cached_property, lru_cache
from math import atan2, cos, dist, hypot, sin
from statistics import fmean
from typing import NamedTuple, Protocol

from ....engine import course_media
from ....engine.shapes import Circle, Dot, Point, Polygon, Polyline, Shape, Sprite, Text
from ....view.canvas_rules import source_box
from ...seeing.motion import displacement
from ...seeing.screen import Screen
from ...seeing.sounds import Heard

type Look = tuple[str, ...]  # what tells one kind of thing from another

NEAR = 45  # a gap across which a program might think that two things touch
_SOLID_SHARE = 0.42  # of a picture's width, as a radius: the course has 35 and 40 in 90
_LARGEST_DOT = 10
_SHIP_CELL = 90
_LARGEST_THING = 0.7  # of the canvas's width; anything wider is scenery

_picture = lru_cache(256)(course_media.picture)


class Thing(NamedTuple):
    look: Look
    pos: Point
    radius: float
    angle: float | None  # a circle shows none
    shape: Shape

    @property
    def is_picture(self) -> bool:
        return isinstance(self.shape, Sprite)

    @property
    def course_kind(self) -> str | None:
        picture = _picture(self.shape.url) if isinstance(self.shape, Sprite) else None
        return picture.kind if picture else None

    def gap(self, other: Thing, wrap: Point | None = None) -> float:
        """Between their rims. It is negative when they overlap."""
        return hypot(*displacement(self.pos, other.pos, wrap)) - self.radius - other.radius


class Roles(Protocol):
    """What the things of one program stand for."""

    def role(self, thing: Thing) -> str | None: ...
    def nose(self, ship: Thing) -> float: ...
    @property
    def splash_stays(self) -> bool: ...


def direction(angle: float) -> Point:
    return cos(angle), sin(angle)


def bearing(vector: Point) -> float:
    return atan2(vector[1], vector[0])


def canvas_size(screen: Screen) -> Point:
    frame = screen.row.frame
    return (frame.width or 1, frame.height or 1) if frame else (800, 600)


def is_scenery(thing: Thing, screen: Screen) -> bool:
    return thing.radius > _SOLID_SHARE * _LARGEST_THING * canvas_size(screen)[0]


def things_on(screen: Screen) -> list[Thing]:
    """Also those beyond the edge, but none that the course's background has painted over."""
    things: list[Thing] = []
    for shape in screen.shapes:
        if isinstance(shape, Sprite) and (picture := _picture(shape.url)):
            # A ship cut from beyond its picture is unseen, but can still be flown.
            if picture.kind == "debris" or (picture.kind != "ship" and _is_blank(shape)):
                continue
            if picture.kind == "background" and shape.size[0] >= canvas_size(screen)[0]:
                things.clear()
                continue
        if thing := _thing(shape):
            things.append(thing)
    return things


def _is_blank(shape: Shape) -> bool:
    """A cell that strays from its picture draws nothing."""
    if isinstance(shape, Sprite) and (picture := _picture(shape.url)):
        return not source_box(shape, picture.size)
    return False


def _thing(shape: Shape) -> Thing | None:
    match shape:
        case Sprite():
            radius = _SOLID_SHARE * max(map(abs, shape.size))
            return Thing(("picture", shape.url), shape.centre, radius, shape.angle, shape)
        case Text():
            return Thing(("text", shape.text), shape.pos, 0, None, shape)
        case Circle():
            kind = "disc" if shape.radius > _LARGEST_DOT else "dot"
            return Thing((kind, shape.colour), shape.centre, shape.radius, None, shape)
        case Dot():
            return Thing(("dot", shape.colour), shape.pos, 1, None, shape)
        case Polygon(points=points) | Polyline(points=points):
            x, y = fmean(x for x, _ in points), fmean(y for _, y in points)
            radius = fmean(dist((x, y), point) for point in points)
            angle = bearing((points[0][0] - x, points[0][1] - y))
            look = "outline", shape.colour, str(min(len(points), 6))
            return Thing(look, (x, y), radius, angle, shape)
    return None


class Sky:
    """`frame` counts from the program's start. `keys` and `heard` are since the sky before."""

    def __init__(
        self, screen: Screen, frame: int, keys: tuple[str, ...], heard: Heard, roles: Roles
    ) -> None:
        self.screen, self.frame, self.keys, self.heard = screen, frame, keys, heard
        self.size, self._roles = canvas_size(screen), roles

    @cached_property
    def things(self) -> list[Thing]:
        return things_on(self.screen)

    @cached_property
    def _by_role(self) -> dict[str | None, list[Thing]]:
        found: dict[str | None, list[Thing]] = defaultdict(list)
        for thing in self.things:
            found[self._roles.role(thing)].append(thing)
        return found

    def all(self, role: str | None) -> list[Thing]:
        """In the order drawn. One thing may be drawn twice: in one place, or on both sides of an
        edge so that it wraps smoothly.
        """
        (width, height), things = self.size, self._by_role[role]
        if len(things) < 2:
            return things
        single: dict[tuple[float | None, ...], Thing] = {}
        for thing in things:
            x, y = thing.pos
            key = round(x % width, 3), round(y % height, 3), thing.angle, thing.radius
            if key not in single or (0 <= x < width and 0 <= y < height):
                single[key] = thing
        return list(single.values())

    @cached_property
    def ship(self) -> Thing | None:
        """Not its flame, its shield, or the little ships that count the lives."""
        middle, parts = self.size[1] / 2, self.all("ship")
        if len(parts) == 1:
            return parts[0]
        best = max(
            parts,
            key=lambda thing: (thing.is_picture, round(thing.radius), -abs(thing.pos[1] - middle)),
            default=None,
        )
        twins = (part for part in parts if best and part.radius == best.radius)
        return next((twin for twin in twins if best and twin.gap(best) < 0), best)

    @property
    def heading(self) -> float | None:
        """Where the ship points, in radians clockwise from the right."""
        ship = self.ship
        return None if not ship or ship.angle is None else ship.angle + self._roles.nose(ship)

    @property
    def ship_parts(self) -> set[tuple[Look, Point | None]]:
        """Each picture, cell and outline that is drawn at the ship."""
        return {
            (part.look, part.shape.source_centre if isinstance(part.shape, Sprite) else None)
            for part in self._by_role["ship"]
            if self.ship and part.gap(self.ship) < self.ship.radius and not _is_blank(part.shape)
        }

    @property
    def has_flames(self) -> bool | None:
        """Whether the second cell of the course's ship is drawn. None for any other ship."""
        if not self.ship or not self.ship.course_kind:
            return None
        others = [look for look, _ in self.ship_parts if look != self.ship.look]
        cells = [cell for look, cell in self.ship_parts if cell and look == self.ship.look]
        return bool(others) or any(x > _SHIP_CELL for x, _ in cells)

    @cached_property
    def rocks(self) -> list[Thing]:
        return self.all("rock")

    @cached_property
    def missiles(self) -> list[Thing]:
        return self.all("missile")

    @property
    def has_rock_near_ship(self) -> bool:
        return any(self.ship and self.ship.gap(rock, self.size) < NEAR for rock in self.rocks)

    @property
    def has_splash(self) -> bool:
        return bool(self._by_role["splash"])

    @property
    def is_between_games(self) -> bool:
        """A splash screen that never goes tells nothing: the game may run behind it."""
        return self.has_splash and not self._roles.splash_stays
