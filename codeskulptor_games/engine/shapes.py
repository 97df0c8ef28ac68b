"""Draw calls as typed shapes, for the hosts that paint or read them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

type Point = tuple[float, float]
type Call = list[Any]  # as in a trace: the name, then the arguments

FACES = ("serif", "sans-serif", "monospace")
_LARGEST = 1e30  # a canvas keeps 32-bit floats


class Text(NamedTuple):
    text: str
    pos: Point
    size: float
    colour: str
    face: str


class Dot(NamedTuple):
    pos: Point
    colour: str


class Polyline(NamedTuple):
    """A line or a polyline."""

    points: tuple[Point, ...]
    width: float
    colour: str


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    width: float
    colour: str
    fill: str | None


class Circle(NamedTuple):
    centre: Point
    radius: float
    width: float
    colour: str
    fill: str | None


class Arc(NamedTuple):
    centre: Point
    radius: float
    start: float
    end: float
    width: float
    colour: str
    fill: str | None


class Sprite(NamedTuple):
    """Part of an image. The URL of an invisible canvas is `<canvas N>`."""

    url: str
    source_centre: Point
    source_size: Point
    centre: Point
    size: Point
    angle: float


type Shape = Text | Dot | Polyline | Polygon | Circle | Arc | Sprite


def shapes(calls: Iterable[Call]) -> list[Shape]:
    """The calls that can draw something, in order."""
    return [found for found in map(shape, calls) if found is not None]


def shape(call: Call) -> Shape | None:
    """One call's shape, or None if it is malformed or holds a number that is not finite."""
    try:
        match call:
            case ["image", str(url), source_centre, source_size, centre, size, angle]:
                source = _point(source_centre), _point(source_size)
                return Sprite(url, *source, _point(centre), _point(size), _number(angle))
            case ["circle", centre, radius, width, str(colour), str() | None as fill]:
                return Circle(_point(centre), _number(radius), _number(width), colour, fill)
            case ["text", str(text), pos, size, str(colour), face] if face in FACES:
                return Text(text, _point(pos), _number(size), colour, face)
            case ["line", start, end, width, str(colour)]:
                return Polyline((_point(start), _point(end)), _number(width), colour)
            case ["polygon", [_, *_] as points, width, str(colour), str() | None as fill]:
                return Polygon(tuple(map(_point, points)), _number(width), colour, fill)
            case ["polyline", [_, *_] as points, width, str(colour)]:
                return Polyline(tuple(map(_point, points)), _number(width), colour)
            case ["point", pos, str(colour)]:
                return Dot(_point(pos), colour)
            case ["arc", centre, radius, start, end, width, str(colour), str() | None as fill]:
                sweep = _number(radius), _number(start), _number(end)
                return Arc(_point(centre), *sweep, _number(width), colour, fill)
    except TypeError, ValueError:
        pass
    return None


def _number(value: float) -> float:
    if -_LARGEST < value < _LARGEST:
        return value
    raise ValueError(value)


def _point(value: Point) -> Point:
    x, y = value
    if -_LARGEST < x < _LARGEST and -_LARGEST < y < _LARGEST:
        return x, y
    raise ValueError(value)
