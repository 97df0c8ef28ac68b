"""Smooth drawing with Pillow, which has no anti-aliasing: draw large, then shrink."""

from collections.abc import Iterable
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from codeskulptor_games.engine.shapes import Point
from codeskulptor_games.engine.typefaces import FONT_FILES

type Box = tuple[float, float, float, float]
type Ink = str | tuple[int, ...]

_ZOOM = 3


class Sketch:
    """A transparent picture. Lengths are in the pixels of the finished one."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._image = Image.new("RGBA", (size[0] * _ZOOM, size[1] * _ZOOM))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Iterable[Point], fill: Ink) -> None:
        self._draw.polygon([(x * _ZOOM, y * _ZOOM) for x, y in points], fill)

    def oval(self, centre: Point, radii: Point, fill: Ink) -> None:
        (x, y), (across, down) = centre, radii
        self._draw.ellipse(_zoomed((x - across, y - down, x + across, y + down)), fill)

    def panel(self, box: Box, radius: float, fill: Ink, edge: Ink | None = None) -> None:
        self._draw.rounded_rectangle(_zoomed(box), radius * _ZOOM, fill, edge, _ZOOM)

    def text(self, text: str, centre: Point, size: int, fill: Ink, bold: bool = False) -> None:
        at = centre[0] * _ZOOM, centre[1] * _ZOOM
        weight = max(1, size // 16) if bold else 0
        self._draw.text(at, text, fill, _font(size * _ZOOM), "mm", stroke_width=weight)

    def turn_over(self) -> None:
        """Turn the paper upside down, and go on drawing."""
        self._image = self._image.transpose(Image.Transpose.ROTATE_180)
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.reduce(_ZOOM)


def _zoomed(box: Box) -> list[float]:
    """Pillow's boxes include their far edges."""
    return [box[0] * _ZOOM, box[1] * _ZOOM, box[2] * _ZOOM - 1, box[3] * _ZOOM - 1]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILES["sans-serif"], size, layout_engine=ImageFont.Layout.BASIC)
