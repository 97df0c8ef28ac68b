"""The pictures of Spaceship and RiceRocks."""

from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from codeskulptor_games.engine.course_media import Picture
from codeskulptor_games.engine.shapes import Point
from codeskulptor_games.view.sketch import Sketch

type Field = NDArray[np.float64]  # a value for each pixel
type Rgb = tuple[int, int, int]

_FIRE: list[Rgb] = [(90, 20, 30), (225, 70, 30), (255, 185, 60), (255, 252, 225)]
_PLASMA: list[Rgb] = [(30, 30, 110), (40, 110, 235), (110, 220, 255), (245, 255, 255)]
_BLUE_SKY: list[Rgb] = [(5, 7, 20), (14, 22, 58), (38, 48, 112), (70, 116, 168)]
_BROWN_SKY: list[Rgb] = [(12, 7, 10), (44, 22, 24), (98, 52, 40), (164, 112, 66)]


def ship(picture: Picture, number: int, _count: int) -> Image.Image:
    """It points right, with its cannon's tip at the course's radius of 35."""
    sketch = Sketch(picture.cell)

    def mirrored(half: list[Point], fill: str) -> None:
        outline = half + [(x, -y) for x, y in reversed(half)]
        sketch.polygon([(45 + x, 45 + y) for x, y in outline], fill)

    if number == 1:
        mirrored([(-22, 7), (-30, 9), (-37, 5), (-45, 0)], "#ff7a2e")
        mirrored([(-22, 4), (-29, 5), (-38, 0)], "#ffe9a3")
    mirrored([(10, 6), (-14, 28), (-25, 29), (-19, 13), (-19, 0)], "#5b79c2")
    for side in (-1, 1):
        tip = [(-9.5, 24), (-14, 28), (-25, 29), (-23, 24)]
        sketch.polygon([(45 + x, 45 + side * y) for x, y in tip], "#ffb627")
    mirrored([(-18, 6), (-25, 7.5)], "#46506b")
    mirrored([(36, 0.7), (27, 4.5), (14, 8.5), (-4, 11), (-20, 9)], "#f1f4fb")
    sketch.polygon([(81, 45), (72, 49.5), (59, 53.5), (41, 56), (25, 54), (25, 45)], "#c3cde4")
    sketch.oval((56, 45), (10, 4.5), "#163a66")
    sketch.oval((58, 43.7), (5.5, 1.6), "#7fdcff")
    return sketch.finish()


def rock(picture: Picture, number: int, count: int) -> Image.Image:
    """A sheet of many cells shows one whole turn."""
    sketch = Sketch(picture.cell)
    centre = picture.cell[0] / 2, picture.cell[1] / 2
    _boulder(sketch, centre, 0.47 * min(picture.cell), _stone(picture), Random(4))
    return sketch.finish().rotate(360 * number / count, Image.Resampling.BILINEAR)


def debris(picture: Picture, _number: int, _count: int) -> Image.Image:
    """Small and faint, so that no one takes it for a rock."""
    sketch, dice = Sketch(picture.cell), Random(picture.name)
    width, height = picture.cell
    for _ in range(34):
        centre = dice.uniform(10, width - 10), dice.uniform(10, height - 10)
        _boulder(sketch, centre, 1.5 + 6 * dice.random() ** 3, _stone(picture), dice)
    image = sketch.finish()
    image.putalpha(image.getchannel("A").point(lambda alpha: alpha // 2))
    return image


def missile(picture: Picture, _number: int, _count: int) -> Image.Image:
    heat = 1 - _from_centre(picture) ** 2
    return _glow(heat, heat * 2.5, _PLASMA if picture.name == "shot1" else _FIRE)


def explosion(picture: Picture, number: int, count: int) -> Image.Image:
    """A ragged ball of fire that swells, cools and thins from the middle."""
    age = (number + 1) / (count + 1)
    reach = _from_centre(picture) * (1 + 0.6 * _clouds(picture, 5, 3)) / (0.3 + 0.75 * age**0.5)
    heat = (1 - np.abs(reach - 0.6 * age) / (1 - 0.6 * age)) * (1.25 - age)
    heat = np.round(heat * 16) / 16  # fewer shades make a smaller file
    opacity = heat * 3 * (1 - age**3)
    return _glow(heat, opacity, _PLASMA if "blue" in picture.name else _FIRE)


def nebula(picture: Picture, _number: int, _count: int) -> Image.Image:
    width, height = picture.cell
    y, x = np.mgrid[:height, :width]
    band = np.exp(-(((y / height + 0.6 * x / width - 0.8) / 0.38) ** 2))
    light = np.round(_clouds(picture, 4, 4) * (0.35 + 1.05 * band) * 64) / 64
    image = _glow(light, np.ones_like(light), _BROWN_SKY if "brown" in picture.name else _BLUE_SKY)
    stars, dice = Sketch(picture.cell), Random(2)
    for _ in range(220):
        radius = 0.5 + dice.random() ** 6
        at = dice.uniform(0, width), dice.uniform(0, height)
        stars.oval(at, (radius, radius), (225, 235, 255, dice.choice([90, 160, 255])))
    return Image.alpha_composite(image, stars.finish())


def splash(picture: Picture, _number: int, _count: int) -> Image.Image:
    sketch = Sketch(picture.cell)
    sketch.panel((0, 0, *picture.cell), 16, (13, 20, 44, 235), "#5b79c2")
    for seed, (x, y, radius) in enumerate([(200, 62, 34), (138, 74, 16), (256, 48, 12)]):
        _boulder(sketch, (x, y), radius, _stone(picture), Random(seed))
    sketch.text("RiceRocks", (200, 140), 56, "#ffb627", bold=True)
    sketch.text("Arrows turn and thrust. Space fires.", (200, 192), 17, "#c3cde4")
    sketch.panel((115, 224, 285, 268), 22, "#3ddc97")
    sketch.text("Click to start", (200, 246), 21, "#0d142c", bold=True)
    return sketch.finish()


def _stone(picture: Picture) -> Rgb:
    if "brown" in picture.name:
        return 176, 138, 104
    return (156, 148, 154) if "blend" in picture.name else (136, 156, 192)


def _boulder(sketch: Sketch, centre: Point, radius: float, stone: Rgb, dice: Random) -> None:
    """Facets round a flat top, lit from the upper left."""

    def at(angle: float, reach: float) -> Point:
        return centre[0] + radius * reach * cos(angle), centre[1] + radius * reach * sin(angle)

    def shade(light: float) -> tuple[int, ...]:
        return tuple(min(255, round(channel * light)) for channel in stone)

    angles = [tau * (corner + dice.uniform(-0.3, 0.3)) / 11 for corner in range(11)]
    rim = [at(angle, dice.uniform(0.84, 1)) for angle in angles]
    top = [at(angle, dice.uniform(0.55, 0.72)) for angle in angles]
    sketch.polygon(rim, shade(0.7))
    for corner, angle in enumerate(angles):
        facet = [rim[corner - 1], rim[corner], top[corner], top[corner - 1]]
        sketch.polygon(facet, shade(0.85 - 0.38 * cos(angle - tau / 6)))
    sketch.polygon(top, shade(1))
    if radius > 10:
        for angle, reach, size in [(3.6, 0.27, 0.19), (0.4, 0.33, 0.13), (1.9, 0.36, 0.09)]:
            (x, y), crater = at(angle, reach), radius * size
            sketch.oval((x, y), (crater, crater), shade(0.6))
            sketch.oval((x + crater / 6, y + crater / 6), (crater * 0.75,) * 2, shade(0.8))


def _from_centre(picture: Picture) -> Field:
    """Each pixel's distance from the middle, where the edge is 1."""
    width, height = picture.cell
    y, x = np.mgrid[:height, :width] + 0.5
    distance: Field = np.hypot(2 * x / width - 1, 2 * y / height - 1)
    return distance


def _clouds(picture: Picture, coarsest: int, layers: int) -> Field:
    """Smooth noise from about 0 to 1."""
    dice = np.random.default_rng(7)
    total = np.zeros(picture.cell[::-1])
    for layer in range(layers):
        cells = coarsest * 2**layer + 1
        noise = Image.fromarray(dice.random((cells, cells), np.float32))
        total += np.asarray(noise.resize(picture.cell, Image.Resampling.BICUBIC)) / 2 ** (layer + 1)
    return total


def _glow(heat: Field, opacity: Field, ramp: Sequence[Rgb]) -> Image.Image:
    stops = np.linspace(0, 1, len(ramp))
    colours = [np.interp(heat, stops, channel) for channel in zip(*ramp, strict=True)]
    return Image.fromarray(np.dstack([*colours, 255 * opacity.clip(0, 1)]).astype(np.uint8))
