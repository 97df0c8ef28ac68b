"""The three canvas faces, measured as a browser measures them. Needs no graphics library."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

_FOLDER = Path(__file__).with_name("fonts")
FONT_FILES = {
    "serif": _FOLDER / "LiberationSerif-Regular.ttf",
    "sans-serif": _FOLDER / "LiberationSans-Regular.ttf",
    "monospace": _FOLDER / "LiberationMono-Regular.ttf",
}
MISSING_GLYPH = 0
_BLANKS = str.maketrans("\t\n\f\r", "    ")


class Run(NamedTuple):
    """Kerned glyphs. Distances are in ems, so multiply by the font size."""

    glyphs: tuple[int, ...]
    offsets: tuple[float, ...]
    width: float


@cache
def _font(face: str) -> uharfbuzz.Font:
    return uharfbuzz.Font(uharfbuzz.Face(FONT_FILES[face].read_bytes()))


@lru_cache(maxsize=4096)
def lay_out(text: str, face: str) -> Run:
    """Place each glyph. One that the face lacks gets a whole em, as most such scripts take."""
    if not text:
        return Run((), (), 0.0)
    font = _font(face)
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text.translate(_BLANKS)])
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    em = font.face.upem
    glyphs = tuple(info.codepoint for info in buffer.glyph_infos)
    offsets, pen = [], 0.0
    for glyph, position in zip(glyphs, buffer.glyph_positions, strict=True):
        offsets.append(pen + position.x_offset / em)
        pen += 1 if glyph == MISSING_GLYPH else position.x_advance / em
    return Run(glyphs, tuple(offsets), pen)


def text_width(text: str, size: float, face: str) -> float:
    return lay_out(text, face).width * size
