"""Text as Skia draws it: in the shipped faces, or in a system font where those lack a glyph."""

from functools import cache, lru_cache
from typing import Any

from codeskulptor_games.engine.typefaces import FONT_FILES, MISSING_GLYPH, lay_out
from codeskulptor_games.view.graphics import skia
from codeskulptor_games.view.terminal import hushed

_LONGEST_TEXT = 10_000
_ONE_LINE = str.maketrans(
    dict.fromkeys([*range(32), 0x85, 0x2028, 0x2029], " ")
    | dict.fromkeys(range(0xD800, 0xE000), "\N{REPLACEMENT CHARACTER}")
)


def draw(canvas: Any, text: str, x: float, y: float, size: float, face: str, paint: Any) -> None:
    """Draw text with the left end of its baseline at (x, y)."""
    if not text or size <= 0:
        return
    blob = _blob(text[:_LONGEST_TEXT], size, face)
    if blob is None:
        paragraph = _paragraph(text, size, face, paint.getColor())
        paragraph.paint(canvas, x, y - paragraph.AlphabeticBaseline)
    else:
        canvas.drawTextBlob(blob, x, y, paint)


def width(text: str, size: float, face: str) -> float:
    """The width of what `draw` draws."""
    run = lay_out(text, face)
    if MISSING_GLYPH in run.glyphs:
        return float(_paragraph(text, size, face, 0).MaxIntrinsicWidth)
    return run.width * size


@cache
def _typeface(face: str) -> Any:
    # The default font manager would start Fontconfig, which is slow and often complains.
    return skia.FontMgr.New_Custom_Empty().makeFromFile(str(FONT_FILES[face]))


@lru_cache(maxsize=2048)
def _blob(text: str, size: float, face: str) -> Any:
    run = lay_out(text, face)
    if MISSING_GLYPH in run.glyphs:
        return None
    font = skia.Font(_typeface(face), size)
    font.setSubpixel(True)
    font.setHinting(skia.FontHinting.kSlight)
    builder = skia.TextBlobBuilder()
    builder.allocRunPosH(font, run.glyphs, [offset * size for offset in run.offsets], 0)
    return builder.make()


@lru_cache(maxsize=256)
def _paragraph(text: str, size: float, face: str, colour: int) -> Any:
    """Skia's paragraphs find a font for each script, join its letters and order its words."""
    letters = skia.textlayout.TextStyle()
    letters.setFontFamilies([_typeface(face).getFamilyName(), face])
    letters.setFontSize(size)
    letters.setColor(colour)
    style = skia.textlayout.ParagraphStyle()
    style.setTextStyle(letters)
    with hushed():
        builder = skia.textlayout.ParagraphBuilder.make(style, *_system_fonts())
        builder.addText(text[:_LONGEST_TEXT].translate(_ONE_LINE))
        paragraph = builder.Build()
        paragraph.layout(1e9)
    return paragraph


@cache
def _system_fonts() -> tuple[Any, Any]:
    fonts = skia.textlayout.FontCollection()
    fonts.setDefaultFontManager(skia.FontMgr())
    return fonts, skia.Unicodes.ICU.Make()
