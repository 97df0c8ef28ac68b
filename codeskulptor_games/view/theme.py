"""The window's colours, and the few strokes that it is drawn with."""

import re
from functools import lru_cache
from typing import Any

from codeskulptor_games.view import lettering
from codeskulptor_games.view.colours import WHITE, Colour
from codeskulptor_games.view.graphics import skia
from codeskulptor_games.view.painter import fill_paint, stroke_paint
from codeskulptor_games.view.sdl import Rect

PAGE: Colour = (244, 245, 248, 1.0)
CARD = WHITE
EDGE: Colour = (203, 208, 218, 1.0)
INK: Colour = (28, 33, 44, 1.0)
FAINT: Colour = (98, 107, 124, 1.0)
WELL: Colour = (232, 235, 241, 1.0)
ACCENT: Colour = (37, 99, 235, 1.0)
TINT: Colour = (219, 231, 254, 1.0)
ALARM: Colour = (185, 28, 28, 1.0)
CAUTION: Colour = (180, 83, 9, 1.0)

SANS, MONO = "sans-serif", "monospace"
SIZE = 14
LINE = 19


def area(rect: Rect) -> Any:
    return skia.Rect.MakeXYWH(*rect)


def flood(canvas: Any, rect: Rect, fill: Colour) -> None:
    canvas.drawRect(area(rect), fill_paint(fill))


def box(canvas: Any, rect: Rect, fill: Colour, edge: Colour | None = None, radius: int = 6) -> None:
    canvas.drawRoundRect(area(rect), radius, radius, fill_paint(fill))
    if edge:
        canvas.drawRoundRect(area(rect).makeInset(0.5, 0.5), radius, radius, stroke_paint(edge, 1))


def button(canvas: Any, rect: Rect, is_hovered: bool, is_pressed: bool) -> None:
    box(canvas, rect, TINT if is_hovered and is_pressed else CARD, ACCENT if is_hovered else EDGE)


def write(
    canvas: Any,
    text: str,
    x: float,
    middle: float,
    colour: Colour = INK,
    size: float = SIZE,
    face: str = SANS,
) -> None:
    """One line of text, centred on the height `middle`."""
    lettering.draw(canvas, text, x, round(middle + size * 0.35), size, face, fill_paint(colour))


def width(text: str, size: float = SIZE, face: str = SANS) -> float:
    return lettering.width(text, size, face)


def shortened(text: str, room: float, size: float = SIZE) -> str:
    lines = wrap(text, room - size, size)
    return text if width(text, size) <= room else lines[0] + "…"


@lru_cache(maxsize=512)
def wrap(text: str, room: float, size: float = SIZE, face: str = SANS) -> tuple[str, ...]:
    """Break text between words, or inside a word that is wider than the room."""
    lines = [""]
    for word in re.findall(r" *[^ ]+", text):
        too_wide = width(word.lstrip(), size, face) > room
        for piece in word if too_wide else [word]:
            if lines[-1] and width(lines[-1] + piece, size, face) > room:
                lines.append(piece.lstrip())
            else:
                lines[-1] += piece
    return tuple(lines)
