"""Our own pictures and sounds in place of the course's, with the same sizes and cell layouts."""

import io
import wave
from collections.abc import Callable
from functools import cache

from PIL import Image

from codeskulptor_games.engine import course_media
from codeskulptor_games.engine.course_media import Picture, PictureKind, SoundKind
from codeskulptor_games.view import stand_in_cards, stand_in_sounds, stand_in_space

# Each artist draws one cell, given its number in reading order and how many there are.
_ARTISTS: dict[PictureKind, Callable[[Picture, int, int], Image.Image]] = {
    "cards": stand_in_cards.face,
    "card_back": stand_in_cards.back,
    "ship": stand_in_space.ship,
    "rock": stand_in_space.rock,
    "missile": stand_in_space.missile,
    "explosion": stand_in_space.explosion,
    "splash": stand_in_space.splash,
    "background": stand_in_space.nebula,
    "debris": stand_in_space.debris,
}


def image(url: str) -> bytes | None:
    """A PNG file for one of the course's pictures, or None for any other URL."""
    picture = course_media.picture(url)
    return _png(picture) if picture else None


def sound(url: str) -> bytes | None:
    """A WAV file for one of the course's sounds, or None for any other URL."""
    kind = course_media.sound(url)
    return _wav(kind) if kind else None


@cache
def _png(picture: Picture) -> bytes:
    width, height = picture.cell
    columns, rows = picture.size[0] // width, picture.size[1] // height
    sheet = Image.new("RGBA", picture.size)
    for number in range(columns * rows):
        cell = _ARTISTS[picture.kind](picture, number, columns * rows)
        sheet.paste(cell, (number % columns * width, number // columns * height))
    # A palette keeps the file small, since reports embed it.
    if picture.kind == "background":
        sheet = sheet.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)
    elif picture.kind not in ("missile", "ship"):
        sheet = _with_palette(sheet)
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def _with_palette(sheet: Image.Image) -> Image.Image:
    """The octree keeps alpha, but averages it, so what was opaque must be made so again."""
    small = sheet.quantize(method=Image.Quantize.FASTOCTREE)
    palette = small.getpalette("RGBA") or []
    palette[3::4] = [255 if alpha >= 240 else alpha for alpha in palette[3::4]]
    small.putpalette(palette, "RGBA")
    return small


@cache
def _wav(kind: SoundKind) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(stand_in_sounds.RATE)
        writer.writeframes(stand_in_sounds.samples(kind).tobytes())
    return file.getvalue()
