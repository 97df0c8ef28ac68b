"""The canvas: it checks each call and records it as a trace shows it."""

from typing import Any

from . import checks
from .checks import number, point, positive, string
from .media import Image
from .world import world


class DrawLimitError(BaseException):
    """Not an Exception, so that `except Exception` in a runaway loop cannot swallow it."""


class Canvas:
    def __init__(self) -> None:
        self._calls: list[tuple[Any, ...]] = []
        self._url = "<canvas 0>"

    def __repr__(self) -> str:
        return "<simplegui.Canvas object>"

    def _record(self, *call: Any) -> None:
        calls = self._calls
        if len(calls) >= world.draw_limit:
            raise DrawLimitError(f"more than {world.draw_limit:,} things were drawn in one frame")
        calls.append(call)
        if world.tracks_origins:
            world.report("draw_origins", world.place())

    def draw_text(
        self, text: Any, point: Any, font_size: Any, font_color: Any, font_face: Any = "serif"
    ) -> None:
        self._record(
            "text",
            string(text, "text"),
            checks.point(point, "point"),
            number(font_size, "size"),
            string(font_color, "color"),
            font_face if font_face in checks.FACES else checks.face(font_face),
        )
        if world.python == 2 and not (text.isascii() and text.isprintable()):
            self._calls.pop()
            raise ValueError("text may not contain non-printing characters")

    def draw_point(self, position: Any, color: Any) -> None:
        self._record("point", point(position, "point"), string(color, "color"))

    def draw_line(self, point1: Any, point2: Any, line_width: Any, line_color: Any) -> None:
        start, end = point(point1, "point1"), point(point2, "point2")
        self._record("line", start, end, positive(line_width, "width"), string(line_color, "color"))

    def draw_circle(
        self,
        center_point: Any,
        radius: Any,
        line_width: Any,
        line_color: Any,
        fill_color: Any = None,
    ) -> None:
        centre, radius = point(center_point, "center"), positive(radius, "radius")
        self._record("circle", centre, radius, *_style(line_width, line_color, fill_color))

    def draw_arc(
        self,
        center_point: Any,
        radius: Any,
        start_angle: Any,
        end_angle: Any,
        line_width: Any,
        line_color: Any,
        fill_color: Any = None,
    ) -> None:
        centre, radius = point(center_point, "center"), positive(radius, "radius")
        sweep = number(start_angle, "start angle"), number(end_angle, "end angle")
        self._record("arc", centre, radius, *sweep, *_style(line_width, line_color, fill_color))

    def draw_polyline(self, point_list: Any, line_width: Any, line_color: Any) -> None:
        width, colour = positive(line_width, "width"), string(line_color, "color")
        self._record("polyline", _points(point_list), width, colour)

    def draw_polygon(
        self, point_list: Any, line_width: Any, line_color: Any, fill_color: Any = None
    ) -> None:
        style = _style(line_width, line_color, fill_color)
        self._record("polygon", _points(point_list), *style)

    def draw_image(
        self,
        image: Any,
        center_source: Any,
        width_height_source: Any,
        center_dest: Any,
        width_height_dest: Any,
        rotation: Any = 0,
    ) -> None:
        if not isinstance(image, _DRAWABLE):
            raise checks.wrong("image", "an image", image)
        source_centre = point(center_source, "source center")
        source_size = point(width_height_source, "source dimensions")
        centre = point(center_dest, "destination center")
        size = point(width_height_dest, "destination dimensions")
        rotation = number(rotation, "rotation")
        is_empty = source_size[0] <= 0 or source_size[1] <= 0 or size[0] <= 0 or size[1] <= 0
        # Python 3 games take sizes from their images, and on the shim they survive a dead link.
        if is_empty and (world.python == 2 or image.get_width()):
            raise ValueError("image dimensions must be > 0")
        self._record("image", image._url, source_centre, source_size, centre, size, rotation)


class InvisibleCanvas(Canvas):
    """Keeps what is drawn on it, and can be drawn like an image."""

    def __init__(self, width: int, height: int) -> None:
        self._url = f"<canvas {world.next_canvas()}>"
        self._size = width, height

    def _record(self, *call: Any) -> None:
        sheets = world.news.setdefault("offscreen", {})
        self._calls = sheets.setdefault(self._url, [self._size, []])[1]
        if len(self._calls) >= world.draw_limit:
            raise DrawLimitError(f"more than {world.draw_limit:,} things were drawn in one step")
        self._calls.append(call)

    def get_width(self) -> int:
        return self._size[0]


_DRAWABLE = (Image, InvisibleCanvas)


def _style(width: Any, colour: Any, fill: Any) -> tuple[float, str, str | None]:
    return (
        positive(width, "linewidth"),
        string(colour, "linecolor"),
        None if fill is None else string(fill, "fillcolor"),
    )


def _points(points: Any) -> list[checks.Point]:
    if not len(checks.sequence(points, "points")):
        raise IndexError("points must hold at least one point")
    return [point(each, "each point in points") for each in points]
