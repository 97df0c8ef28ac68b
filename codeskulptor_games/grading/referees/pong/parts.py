"""The things on a court, and which drawn shapes could be them."""

from collections.abc import Hashable
from enum import StrEnum
from typing import Literal, NamedTuple

from ....engine.shapes import Arc, Circle, Point, Polygon, Polyline, Shape, Sprite
from ...seeing.figures import Figure
from ...seeing.geometry import Box
from ...seeing.motion import place
from ...seeing.screen import Screen

type Wall = Literal["ceiling", "floor"]

_FILLED = 0.8  # of a picture's width: the rest may be transparent


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> Side:
        return Side.RIGHT if self is Side.LEFT else Side.LEFT

    @property
    def keys(self) -> tuple[str, str]:
        """For up, and for down."""
        return ("w", "s") if self is Side.LEFT else ("up", "down")


class Ball(NamedTuple):
    x: float
    y: float
    radius: float
    rim: float  # the radius with the outline
    shape: Shape

    @property
    def place(self) -> Point:
        return self.x, self.y


class Paddle(NamedTuple):
    top: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def length(self) -> float:
        return self.bottom - self.top


class View(NamedTuple):
    screen: Screen
    ball: Ball | None
    paddles: dict[Side, Paddle]
    has_rival_ball: bool  # one like it, and too far off to be its shadow or its trail


def box_of(shape: Shape) -> Box:
    return Figure(0, shape, None, None).box


def outline_of(shape: Shape) -> float:
    """The width of a stroke that runs round a shape. A single line is all stroke, and has none."""
    is_line = isinstance(shape, Polyline) and len(shape.points) == 2
    return shape.width if isinstance(shape, Polygon | Polyline) and not is_line else 0


def column_of(shape: Shape) -> Hashable:
    """What stays the same about a shape that moves only up and down."""
    match shape:
        case Polygon() | Polyline():
            return tuple(x for x, _ in shape.points), shape.width
        case Sprite():
            return shape.url, shape.centre[0], shape.size
    return None


def as_ball(shape: Shape) -> Ball | None:
    match shape:
        case Circle() | Arc():
            ball = Ball(*shape.centre, shape.radius, shape.radius + shape.width / 2, shape)
        case Sprite(size=(width, height)) if 0 < width < 1.4 * height < 2 * width:
            ball = Ball(*shape.centre, _FILLED * width / 2, width / 2, shape)
        case Polygon() | Polyline() if (
            0 < (box := box_of(shape)).width < 1.4 * box.height < 2 * box.width
        ):
            ball = Ball(*place(shape), (box.width - outline_of(shape)) / 2, box.width / 2, shape)
        case _:
            return None
    return ball if 2 <= ball.rim <= 80 else None
