"""Paints pictures, and finds the pixels in which a person could tell two apart."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.rows import Offscreen
from ..view.canvas_rules import Picture
from ..view.graphics import skia
from ..view.painter import Image, Painter, Size, decode

type Mask = NDArray[np.bool_]
type Pixels = NDArray[np.uint8]

PATTERN_SIDE = 8
_HIGHLIGHT = 226, 0, 116, 255
_FAINT = 8  # of 255
_EDGE_SHARE = 0.3  # an edge drawn twice darkens by up to a quarter of its contrast

decoded = lru_cache(maxsize=64)(decode)


def paint(size: Size, picture: Picture, images: Mapping[str, Image | None]) -> Pixels:
    painter = Painter(size, images)
    painter.show(picture)
    painted: Pixels = painter.snapshot().toarray()
    return painted


def sheet(canvas: Offscreen, files: Mapping[str, bytes | None]) -> Image:
    images = {url: decoded(file) for url, file in files.items() if file}
    painter = Painter((canvas.width, canvas.height), images)
    painter.add(canvas.draw)
    return painter.snapshot()


@lru_cache(maxsize=512)
def pattern(seed: int) -> Image:
    """Translucent, as nobody knows what the real image would hide."""
    colours = np.random.default_rng(seed).integers(0, 256, (PATTERN_SIDE, PATTERN_SIDE, 4), "uint8")
    colours[:, :, 3] = 128
    return skia.Image.fromarray(colours)


def noticeable(one: Pixels, other: Pixels, only_colours: bool) -> Mask | None:
    """Smoothing shades an edge a little differently for other calls, so there more is needed."""
    unequal = one.view(np.uint32)[:, :, 0] != other.view(np.uint32)[:, :, 0]
    if not unequal.any():
        return None
    rows, columns = np.divmod(np.flatnonzero(unequal), unequal.shape[1])
    gaps = np.abs(one[rows, columns].astype(np.int16) - other[rows, columns]).max(axis=1)
    rows, columns, gaps = rows[gaps > _FAINT], columns[gaps > _FAINT], gaps[gaps > _FAINT]
    if not only_colours and len(gaps) * 8 < unequal.size:
        contrast = np.maximum(_contrast(one, rows, columns), _contrast(other, rows, columns))
        is_clear = gaps > _EDGE_SHARE * contrast
        rows, columns = rows[is_clear], columns[is_clear]
    mask = np.zeros_like(unequal)
    mask[rows, columns] = True
    return mask if len(rows) else None


def _contrast(pixels: Pixels, rows: Any, columns: Any) -> Any:
    """How far the colours around each of these pixels are apart."""
    height, width = pixels.shape[:2]
    around = np.stack(
        [
            pixels[np.clip(rows + down, 0, height - 1), np.clip(columns + across, 0, width - 1)]
            for down in (-1, 0, 1)
            for across in (-1, 0, 1)
        ]
    )
    return np.ptp(around, axis=0).max(axis=1)


def highlighted(mask: Mask) -> bytes:
    """A PNG file that is clear but for these pixels."""
    colours = np.zeros((*mask.shape, 4), np.uint8)
    colours[mask] = _HIGHLIGHT
    return bytes(skia.Image.fromarray(colours, skia.kRGBA_8888_ColorType).encodeToData())


def extent(mask: Mask, margin: int = 14) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    left, top = max(1, int(columns[0]) - margin), max(1, int(rows[0]) - margin)
    right = min(mask.shape[1] - 1, int(columns[-1]) + margin)
    return left, top, right - left, min(mask.shape[0] - 1, int(rows[-1]) + margin) - top
