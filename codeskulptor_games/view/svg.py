"""Draw calls as inline SVG for HTML pages. Needs no graphics library.

gallery = Gallery()
pictures = [gallery.svg(size, background, calls, images) for calls in frames]
page = "".join(pictures) + gallery.defs()  # each image once, anywhere on the page
"""

import base64
import hashlib
import html
import io
import warnings
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import cos, degrees, sin, tau
from typing import NamedTuple

from PIL import Image

from codeskulptor_games.engine.shapes import (
    Arc,
    Call,
    Circle,
    Dot,
    Polygon,
    Polyline,
    Sprite,
    Text,
    shapes,
)
from codeskulptor_games.errors import printable
from codeskulptor_games.view import canvas_rules
from codeskulptor_games.view.colours import Colour

_FAMILIES = {
    "serif": "Liberation Serif,Times New Roman,serif",
    "sans-serif": "Liberation Sans,Arial,sans-serif",
    "monospace": "Liberation Mono,Courier New,monospace",
}
_BROWSER_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_MOST_PIXELS = 50_000_000
# Faint, so that a missing backdrop or layer of debris hides nothing under it.
_PLACEHOLDER = 'rx="4" fill="#8892a626" stroke="#8892a6" stroke-dasharray="4 3"'


class _Embedded(NamedTuple):
    name: str  # from its content, so that galleries on one page cannot clash
    size: tuple[int, int]
    media_type: str


class Gallery:
    """The pictures of one page. All that it returns is safe to put into HTML as it is."""

    def __init__(self) -> None:
        self._used: dict[_Embedded, bytes] = {}

    def svg(
        self,
        size: tuple[float, float],
        background: str,
        calls: Iterable[Call],
        images: Mapping[str, bytes] | None = None,
        label: str = "The canvas",
    ) -> str:
        """One picture. `images` holds files' bytes by URL; any other shows as a placeholder."""
        picture = canvas_rules.still(background, shapes(calls))
        width, height = map(_n, size)
        sides = f'width="{width}" height="{height}"'
        parts = [
            f'<svg viewBox="0 0 {width} {height}" {sides} role="img" aria-label="{_escape(label)}" '
            f'fill="none" stroke-miterlimit="{canvas_rules.MITRE_LIMIT}">'
            # The inner svg clips to the canvas, whatever box the page's style gives the outer.
            f'<svg {sides}><rect {sides} fill="{_hex(picture.background)}"/>'
        ]
        for shape, stroke, fill in picture.marks:
            if isinstance(shape, Sprite):
                parts.append(self._sprite(shape, images.get(shape.url) if images else None))
                continue
            ink = f' fill="{_hex(fill)}"' if fill else ""
            if isinstance(shape, Text):
                parts.append(_text(shape, ink))
            elif isinstance(shape, Dot):
                parts.append(f"<rect {_place((*shape.pos, 1, 1))}{ink}/>")
            else:
                ink += f' stroke="{_hex(stroke)}" stroke-width="{_n(shape.width)}"'
                parts.append(f"<{_outline(shape)}{ink}/>")
        return "".join(parts) + "</svg></svg>"

    def defs(self) -> str:
        """The images that the pictures so far refer to."""
        images = "".join(
            f'<image id="{name}" width="{width}" height="{height}" '
            f'href="data:{media_type};base64,{base64.b64encode(file).decode()}"/>'
            for (name, (width, height), media_type), file in self._used.items()
        )
        return (
            images and f'<svg width="0" height="0" aria-hidden="true"><defs>{images}</defs></svg>'
        )

    def _sprite(self, sprite: Sprite, file: bytes | None) -> str:
        move = "translate({} {})".format(*map(_n, sprite.centre))
        if sprite.angle:
            move += f"rotate({_n(degrees(sprite.angle % tau))})"
        place = _place(canvas_rules.target_box(sprite))
        image = _embed(file) if file else None
        if not file or not image:
            return f'<rect transform="{move}" {place} {_PLACEHOLDER}/>'
        source = canvas_rules.source_box(sprite, image.size)
        if source is None:
            return ""
        self._used[image] = file
        return (
            f'<g transform="{move}"><svg {place} viewBox="{" ".join(map(_n, source))}" '
            f'preserveAspectRatio="none"><use href="#{image.name}"/></svg></g>'
        )


@lru_cache(maxsize=64)
def _embed(file: bytes) -> _Embedded | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(file), formats=_BROWSER_FORMATS)
    except OSError, ValueError, Image.DecompressionBombError:
        return None
    if image.width * image.height > _MOST_PIXELS:
        return None
    name = "image-" + hashlib.sha256(file).hexdigest()[:12]
    return _Embedded(name, image.size, image.get_format_mimetype() or "")


def _text(text: Text, ink: str) -> str:
    x, y = map(_n, text.pos)
    return (
        f'<text x="{x}" y="{y}" font-size="{_n(text.size)}" font-family="{_FAMILIES[text.face]}"'
        f'{ink} xml:space="preserve">{_escape(text.text)}</text>'
    )


def _outline(shape: Polyline | Polygon | Circle | Arc) -> str:
    if isinstance(shape, (Polyline, Polygon)):
        points = " ".join([f"{_n(x)} {_n(y)}" for x, y in shape.points])
        return f'path d="M{points}{"z" if isinstance(shape, Polygon) else ""}"'
    (x, y), radius = shape.centre, shape.radius
    if isinstance(shape, Circle) or (sweep := canvas_rules.sweep(shape)) == tau:
        return f'circle cx="{_n(x)}" cy="{_n(y)}" r="{_n(radius)}"'
    # SVG finds an arc from its ends, which is only well-conditioned for a short one.
    angles = (shape.start + sweep * third / 3 for third in range(4))
    ends = (f"{_n(x + radius * cos(angle))} {_n(y + radius * sin(angle))}" for angle in angles)
    return 'path d="M' + f"A{_n(radius)} {_n(radius)} 0 0 1 ".join(ends) + '"'


def _place(box: canvas_rules.Box) -> str:
    return 'x="{}" y="{}" width="{}" height="{}"'.format(*map(_n, box))


@lru_cache(maxsize=4096)
def _n(number: float) -> str:
    return f"{round(number, 2):g}"


@lru_cache(maxsize=1024)
def _hex(colour: Colour) -> str:
    red, green, blue, alpha = colour
    return "#" + bytes([red, green, blue, round(alpha * 255)][: 3 if alpha == 1 else 4]).hex()


def _escape(text: str) -> str:
    return html.escape(printable(text))
