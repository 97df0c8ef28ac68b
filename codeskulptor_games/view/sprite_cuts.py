"""The rectangles that Skia copies for a sprite.

Turning pixels is the painter's slowest work, so a turned sprite's clear margin is left out.
"""

from math import ceil
from typing import Any, NamedTuple

from codeskulptor_games.engine.shapes import Sprite
from codeskulptor_games.view.canvas_rules import Box, source_box, target_box
from codeskulptor_games.view.graphics import skia

_SOFT_EDGES = skia.Paint(AntiAlias=True)
_HARD_EDGES = skia.Paint()
_MOST_PIXELS_SEARCHED = 256 * 256
_MOST_REMEMBERED = 10_000


class Cut(NamedTuple):
    source: Any
    target: Any  # from the sprite's centre
    edges: Any


# By the image's number, so that no image is kept alive.
_cuts: dict[object, Cut | None] = {}
_inked: dict[object, Box | None] = {}


def sprite_cut(image: Any, sprite: Sprite) -> Cut | None:
    url, source_centre, source_size, _, size, angle = sprite
    key = image.uniqueID(), url, source_centre, source_size, size, not angle
    if key not in _cuts:
        if len(_cuts) > _MOST_REMEMBERED:
            _cuts.clear()
            _inked.clear()
        _cuts[key] = _cut(image, sprite)
    return _cuts[key]


def _cut(image: Any, sprite: Sprite) -> Cut | None:
    if not (box := source_box(sprite, (image.width(), image.height()))):
        return None
    source, target = skia.Rect.MakeXYWH(*box), skia.Rect.MakeXYWH(*target_box(sprite))
    if not sprite.angle:
        return Cut(source, target, _SOFT_EDGES if min(sprite.size) < 1 else _HARD_EDGES)
    if (key := (image.uniqueID(), box)) not in _inked:
        _inked[key] = _inked_part(image, box)
    if not (part := _inked[key]) or not source.contains(inked := skia.Rect.MakeXYWH(*part)):
        return Cut(source, target, _SOFT_EDGES)
    placing = skia.Matrix.MakeRectToRect(source, target, skia.Matrix.kFill_ScaleToFit)
    return Cut(inked, placing.mapRect(inked), _HARD_EDGES)


def _inked_part(image: Any, box: Box) -> Box | None:
    """What is not clear, with the half pixel around it that smoothing reaches."""
    left, top, width, height = map(ceil, box)
    if width * height > _MOST_PIXELS_SEARCHED:
        return None
    alpha = bytearray(width * height)
    if not image.readPixels(skia.ImageInfo.MakeA8(width, height), alpha, width, left, top):
        return None
    rows = [y for y in range(height) if alpha[y * width : (y + 1) * width].strip(b"\0")]
    columns = [x for x in range(width) if alpha[x::width].strip(b"\0")]
    if not rows:
        return None
    size = columns[-1] - columns[0] + 2, rows[-1] - rows[0] + 2
    return left + columns[0] - 0.5, top + rows[0] - 0.5, *size
