"""Boxes, and whether a point is on a line or inside an outline."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple

from ...engine.shapes import Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @classmethod
    def joining(cls, boxes: Iterable[Box]) -> Box:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.left + across * self.width, self.top + down * self.height

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlap(self, other: Box) -> float:
        """The area that both cover."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return width * height if width > 0 and height > 0 else 0


def is_inside(point: Point, corners: Sequence[Point]) -> bool:
    """By the non-zero winding rule, as a canvas fills."""
    (x, y), (x0, y0), winding = point, corners[-1], 0
    for x1, y1 in corners:
        if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            winding += 1 if y1 > y0 else -1
        x0, y0 = x1, y1
    return winding != 0


def is_on_stroke(point: Point, start: Point, end: Point, reach: float, overhang: float) -> bool:
    """`reach` is half the line's width, and `overhang` how far it runs past each end."""
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], point[0] - start[0], point[1] - start[1]
    if not (length := hypot(dx, dy)):
        return False
    along, aside = (x * dx + y * dy) / length, (x * dy - y * dx) / length
    return abs(aside) <= reach and -overhang <= along <= length + overhang


def stroke_corners(start: Point, end: Point, reach: float) -> list[Point]:
    """The outline of a line with flat ends."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    scale = reach / (hypot(dx, dy) or 1)
    x, y = -dy * scale, dx * scale
    return [
        (start[0] + x, start[1] + y),
        (end[0] + x, end[1] + y),
        (end[0] - x, end[1] - y),
        (start[0] - x, start[1] - y),
    ]
