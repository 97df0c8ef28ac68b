"""What the site's canvas makes of draw calls: which colours apply, and where a sprite goes.

Needs no graphics library, so the painter, the SVG writer and the grader all share it.
"""

from collections.abc import Iterable, Sequence
from math import tau
from typing import NamedTuple

from codeskulptor_games.engine.shapes import Arc, Dot, Polyline, Shape, Sprite, Text
from codeskulptor_games.view.colours import BLACK, WHITE, Colour, parse

type Box = tuple[float, float, float, float]  # left, top, width, height
type Mark = tuple[Shape, Colour | None, Colour | None]  # a shape, its stroke and its fill

MITRE_LIMIT = 10
_LARGEST_TEXT = 10_000
_ON_THE_SITE = "http:", "https:", "data:", "<canvas"


class Picture(NamedTuple):
    """A frame with its real colours. Text and dots have only a fill; sprites have neither."""

    background: Colour
    marks: list[Mark]


class Pen:
    """A canvas's memory. It ignores a bad colour or font size, and keeps the one before."""

    def __init__(self) -> None:
        self._stroke = self._fill = BLACK
        self._font = 10.0, "sans-serif"

    def frame(self, background: str, shapes: Iterable[Shape]) -> Picture:
        """Each frame starts by filling the canvas, so only the stroke outlives a frame."""
        self._fill = parse(background) or self._fill
        return Picture(self._fill, self.marks(shapes))

    def marks(self, shapes: Iterable[Shape]) -> list[Mark]:
        marks: list[Mark] = []
        stroke, fill = self._stroke, self._fill
        for shape in shapes:
            if isinstance(shape, Sprite):
                marks.append((shape, None, None))
            elif isinstance(shape, (Text, Dot)):
                fill = parse(shape.colour) or fill
                marks.append((self._sized(shape) if isinstance(shape, Text) else shape, None, fill))
            else:
                stroke = parse(shape.colour) or stroke
                if isinstance(shape, Polyline) or shape.fill is None:
                    marks.append((shape, stroke, None))
                else:
                    fill = parse(shape.fill) or fill
                    marks.append((shape, stroke, fill))
        self._stroke, self._fill = stroke, fill
        return marks

    def _sized(self, text: Text) -> Text:
        if text.size >= 0:
            self._font = min(text.size, _LARGEST_TEXT), text.face
        size, face = self._font
        return text if size == text.size else text._replace(size=size, face=face)


def still(background: str, shapes: Sequence[Shape]) -> Picture:
    """The picture once the same frame has been drawn over and over. Its background is opaque."""
    pen = Pen()
    pen.frame(background, shapes)
    (red, green, blue, alpha), marks = pen.frame(background, shapes)
    return Picture((red, green, blue, 1.0) if alpha else WHITE, marks)


def source_box(sprite: Sprite, image_size: tuple[float, float]) -> Box | None:
    """The part of the image that is drawn. None if it leaves the image: then nothing is drawn."""
    (x, y), (width, height) = sprite.source_centre, sprite.source_size
    left, top = int(x - width / 2), int(y - height / 2)
    right, bottom = left + width, top + height
    # Only the shim loads local files, and programs written for it rely on its pixel of slack.
    slack = 0 if sprite.url.lower().startswith(_ON_THE_SITE) else 1
    if min(left, top) < 0 or right > image_size[0] + slack or bottom > image_size[1] + slack:
        return None
    width, height = min(width, image_size[0] - left), min(height, image_size[1] - top)
    return (left, top, width, height) if width > 0 and height > 0 else None


def target_box(sprite: Sprite) -> Box:
    """Where the sprite goes, measured from its centre, before it is turned."""
    width, height = sprite.size
    return int(-width / 2), int(-height / 2), width, height


def sweep(arc: Arc) -> float:
    """How far an arc runs clockwise, in radians."""
    turn = arc.end - arc.start
    return tau if turn >= tau or (turn < 0 and turn % tau == 0) else turn % tau
