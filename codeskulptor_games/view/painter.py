"""Paints draw calls with Skia, as the HTML canvas does. Needs no window.

`pixels` and `png` give one still picture. A `Painter` is a canvas that lives from frame to frame.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import degrees, tau
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from codeskulptor_games.engine.shapes import (
    Arc,
    Call,
    Circle,
    Dot,
    Point,
    Polygon,
    Polyline,
    Sprite,
    Text,
    shapes,
)
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view import canvas_rules, lettering
from codeskulptor_games.view.canvas_rules import Mark
from codeskulptor_games.view.colours import Colour
from codeskulptor_games.view.graphics import skia
from codeskulptor_games.view.sprite_cuts import sprite_cut

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

type Size = tuple[float, float]
type Image = Any  # a decoded skia.Image

LARGEST_SIDE = 16_384
MOST_PIXELS = 50_000_000
_NO_IMAGES: Mapping[str, bytes] = MappingProxyType({})
_SMOOTH = skia.SamplingOptions(skia.FilterMode.kLinear)
_MAY_BLEED = skia.Canvas.kFast_SrcRectConstraint


def pixels(
    size: Size, background: str, calls: Iterable[Call], images: Mapping[str, bytes] = _NO_IMAGES
) -> NDArray[np.uint8]:
    """The picture as height x width x RGB. `images` holds image files' bytes by URL."""
    image = _still(size, background, calls, images)
    rgba: NDArray[np.uint8] = image.toarray(colorType=skia.kRGBA_8888_ColorType)
    return rgba[:, :, :3]


def png(
    size: Size, background: str, calls: Iterable[Call], images: Mapping[str, bytes] = _NO_IMAGES
) -> bytes:
    """The picture as a PNG file. `images` holds image files' bytes by URL."""
    return bytes(_still(size, background, calls, images).encodeToData())


def _still(size: Size, background: str, calls: Iterable[Call], files: Mapping[str, bytes]) -> Image:
    found = shapes(calls)
    urls = {shape.url for shape in found if isinstance(shape, Sprite)}
    painter = Painter(size, {url: _decoded(files[url]) for url in urls if url in files})
    painter.show(canvas_rules.still(background, found))
    return painter.snapshot()


def new_surface(size: Size, what: str, colour_space: Any = None) -> Any:
    """A transparent surface of at least one pixel."""
    width, height = size
    if not (width <= LARGEST_SIDE and height <= LARGEST_SIDE and width * height <= MOST_PIXELS):
        raise SkulptorError(
            f"{what} of {width:g} x {height:g} pixels is too large: the limit is "
            f"{LARGEST_SIDE:,} a side and {MOST_PIXELS:,} in all."
        )
    sides = int(max(width, 1)), int(max(height, 1))
    return skia.Surface.MakeRaster(skia.ImageInfo.MakeN32Premul(*sides, colour_space))


def decode(file: bytes) -> Image | None:
    """An image file's pixels, or None if it is not an image. Refuses a huge one unread."""
    try:
        encoded = skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(file))
    except RuntimeError, ValueError:
        return None
    if encoded is None:
        return None
    size = encoded.width(), encoded.height()
    surface = new_surface(size, "An image", skia.ColorSpace.MakeSRGB())
    surface.getCanvas().drawImage(encoded, 0, 0)
    return surface.makeImageSnapshot()


_decoded = lru_cache(maxsize=32)(decode)


class Painter:
    """One canvas. It starts transparent, and looks up sprites in `images` as it draws them."""

    def __init__(self, size: Size, images: Mapping[str, Image | None]) -> None:
        self._surface = new_surface(size, "A canvas")
        self._canvas = self._surface.getCanvas()
        self._images = images
        self._pen = canvas_rules.Pen()

    def frame(self, background: str, calls: Iterable[Call]) -> None:
        self.show(self._pen.frame(background, shapes(calls)))

    def add(self, calls: Iterable[Call]) -> None:
        """Draw over what is there, as on an invisible canvas."""
        self._draw(self._pen.marks(shapes(calls)))

    def show(self, picture: canvas_rules.Picture) -> None:
        # A translucent background lets the last frame show through, as on the site.
        self._canvas.drawPaint(fill_paint(picture.background))
        self._draw(picture.marks)

    def snapshot(self) -> Image:
        return self._surface.makeImageSnapshot()

    def _draw(self, marks: list[Mark]) -> None:
        canvas = self._canvas
        for shape, stroke, fill in marks:
            if isinstance(shape, Sprite):
                self._sprite(shape)
            elif isinstance(shape, Circle):
                x, y = shape.centre
                if fill:
                    canvas.drawCircle(x, y, shape.radius, fill_paint(fill))
                canvas.drawCircle(x, y, shape.radius, stroke_paint(stroke, shape.width))
            elif isinstance(shape, Text):
                paint = fill_paint(fill)
                lettering.draw(canvas, shape.text, *shape.pos, shape.size, shape.face, paint)
            elif isinstance(shape, Dot):
                canvas.drawRect(skia.Rect.MakeXYWH(*shape.pos, 1, 1), fill_paint(fill))
            elif isinstance(shape, Polyline) and len(shape.points) == 2:
                start, end = shape.points
                canvas.drawLine(*start, *end, stroke_paint(stroke, shape.width))
            else:
                path = _outline(shape)
                if fill:
                    canvas.drawPath(path, fill_paint(fill))
                canvas.drawPath(path, stroke_paint(stroke, shape.width))

    def _sprite(self, sprite: Sprite) -> None:
        if (image := self._images.get(sprite.url)) is None:
            return
        if cut := sprite_cut(image, sprite):
            canvas = self._canvas
            canvas.translate(*sprite.centre)
            canvas.rotate(degrees(sprite.angle % tau))
            canvas.drawImageRect(image, cut.source, cut.target, _SMOOTH, cut.edges, _MAY_BLEED)
            canvas.resetMatrix()


def _outline(shape: Polyline | Polygon | Arc) -> Any:
    if not isinstance(shape, Arc):
        return _path(shape.points, isinstance(shape, Polygon))
    (x, y), radius = shape.centre, shape.radius
    oval = skia.Rect(x - radius, y - radius, x + radius, y + radius)
    sweep = canvas_rules.sweep(shape)
    if sweep == tau:
        return skia.Path.Oval(oval)
    return skia.Path().addArc(oval, degrees(shape.start % tau), degrees(sweep))


@lru_cache(maxsize=4096)
def _path(points: tuple[Point, ...], closed: bool) -> Any:
    """Most polygons are the same in every frame, and a path is slow to build."""
    path = skia.Path()
    path.moveTo(*points[0])
    for x, y in points[1:]:
        path.lineTo(x, y)
    if closed:
        path.lineTo(*points[0])
        path.close()
    return path


@lru_cache(maxsize=4096)
def fill_paint(colour: Colour) -> Any:
    red, green, blue, alpha = colour
    paint = skia.Paint()
    paint.setAntiAlias(True)
    paint.setARGB(round(alpha * 255), red, green, blue)
    return paint


@lru_cache(maxsize=4096)
def stroke_paint(colour: Colour, width: float) -> Any:
    paint = skia.Paint(fill_paint(colour))
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    paint.setStrokeMiter(canvas_rules.MITRE_LIMIT)
    return paint
