"""One drawn shape with its real colours: where it has ink, and whether that hides what is under."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau

from ...engine import course_media
from ...engine.shapes import Arc, Circle, Dot, Point, Polygon, Polyline, Shape, Sprite, Text
from ...engine.typefaces import text_width
from ...view.canvas_rules import sweep
from ...view.colours import Colour
from .geometry import Box, is_inside, is_on_stroke, stroke_corners

_DIGIT_HEIGHT = 0.68  # in ems
_LONGEST_TEXT = 500
_GRID = [(across, down) for across in (0.5, 0.17, 0.83) for down in (0.5, 0.17, 0.83)]
_EDGES_SAMPLED = 8
_THIN = 8  # pixels, of a line
_SOLID_PICTURES = ("cards", "card_back", "background", "splash")


class Figure:
    """`index` is its place in the order of drawing, and `box` holds all its ink."""

    __slots__ = ("_corners", "box", "fill", "index", "shape", "stroke")

    def __init__(self, index: int, shape: Shape, stroke: Colour | None, fill: Colour | None):
        self.index, self.shape, self.stroke, self.fill = index, shape, stroke, fill
        self._corners = corners = _corners(shape)
        if isinstance(shape, Polyline) and len(corners) == 2:
            self.box = Box.around(stroke_corners(corners[0], corners[1], shape.width / 2))
        elif isinstance(shape, Circle):
            self.box = Box.around(corners, shape.radius + shape.width / 2)
        else:
            self.box = Box.around(corners, getattr(shape, "width", 0) / 2)

    def __repr__(self) -> str:
        return f"Figure({self.shape})"

    @property
    def look(self) -> tuple[Shape, Colour | None, Colour | None]:
        """Equal for figures that are drawn alike, in the same place."""
        return self.shape, self.stroke, self.fill

    @property
    def colour(self) -> Colour | None:
        """Its main colour. A picture has none."""
        return self.fill or self.stroke

    @property
    def detail(self) -> int:
        return len(self._corners)

    def covers(self, point: Point) -> bool:
        """Text counts as filling its box."""
        if not self.box.holds(point):
            return False
        if isinstance(self.shape, Sprite):
            return is_inside(point, self._corners)
        return self.ink_at(point) is not None

    def ink_at(self, point: Point) -> Colour | None:
        shape = self.shape
        if isinstance(shape, Sprite) or not self.box.holds(point):
            return None
        if isinstance(shape, Text | Dot):
            return self.fill
        reach = shape.width / 2
        stroke = self.stroke if self.stroke and self.stroke[3] else None
        if isinstance(shape, Circle):
            distance = hypot(point[0] - shape.centre[0], point[1] - shape.centre[1])
            if stroke and abs(distance - shape.radius) <= reach:
                return stroke
            return self.fill if distance <= shape.radius else None
        is_filled = self.fill and is_inside(point, self._corners)
        if is_filled and stroke in (self.fill, None):
            return self.fill
        overhang = reach if isinstance(shape, Polygon) else 0  # right for square corners
        if stroke and any(is_on_stroke(point, *edge, reach, overhang) for edge in self._edges()):
            return stroke
        return self.fill if is_filled else None

    def samples(self) -> Iterator[Point]:
        """Some points of its ink, the middle first."""
        shape, box = self.shape, self.box
        if self.fill or isinstance(shape, Sprite) or getattr(shape, "width", 0) > _THIN:
            yield from filter(self.covers, (box.at(*place) for place in _GRID))
        if isinstance(shape, Circle):
            yield from _on_circle(shape.centre, shape.radius, 0, tau, 6)[1:]
        elif self.stroke:
            edges = self._edges()
            for (x0, y0), (x1, y1) in edges[:: 1 + len(edges) // _EDGES_SAMPLED]:
                for part in (0.5, 0.1, 0.9, 0.3, 0.7) if len(edges) == 1 else (0.5,):
                    yield x0 + part * (x1 - x0), y0 + part * (y1 - y0)

    def is_solid_picture(self, canvas: Box) -> bool:
        """A picture that we do not know is solid, unless it could be a see-through overlay."""
        if not isinstance(self.shape, Sprite):
            return False
        if known := course_media.picture(self.shape.url):
            return known.kind in _SOLID_PICTURES
        is_photo = self.shape.url.lower().endswith((".jpg", ".jpeg"))
        return is_photo or self.box.overlap(canvas) < canvas.area / 2

    def _edges(self) -> list[tuple[Point, Point]]:
        corners = self._corners
        return list(
            pairwise([*corners, corners[0]] if isinstance(self.shape, Polygon) else corners)
        )


def _corners(shape: Shape) -> Sequence[Point]:
    match shape:
        case Polygon() | Polyline():
            return shape.points
        case Text(text, (x, y), size, _, face):
            text = text[:_LONGEST_TEXT].rstrip()
            indent = text[: len(text) - len(text.lstrip())]
            left, right = (x + text_width(part, size, face) for part in (indent, text))
            return (left, y - _DIGIT_HEIGHT * size), (right, y)
        case Circle():
            return (shape.centre,)
        case Dot((x, y)):
            return (x, y), (x + 1, y + 1)
        case Arc():
            return _on_circle(shape.centre, shape.radius, shape.start, sweep(shape), 16)
        case Sprite(_, _, _, (x, y), (width, height), angle):
            c, s = cos(angle) / 2, sin(angle) / 2
            signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
            offsets = [(across * width, down * height) for across, down in signs]
            return [(x + c * dx - s * dy, y + s * dx + c * dy) for dx, dy in offsets]


def _on_circle(centre: Point, radius: float, start: float, turn: float, parts: int) -> list[Point]:
    angles = [start + turn * part / parts for part in range(parts + 1)]
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]
