"""Compares two pictures: by their shapes if those agree, and otherwise by their pixels."""

import zlib
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ..engine.rows import Offscreen
from ..engine.shapes import Shape, Sprite, shapes
from ..view import canvas_rules
from ..view.canvas_rules import Mark, Picture
from .media import Media, media_name
from .onlooker import Screen
from .sides import Side

if TYPE_CHECKING:
    from .pixels import Mask

_PATTERN = "<pattern>"
_REMEMBERED = 512


class Pictures:
    def __init__(self, sides: tuple[Side, Side], media: Media) -> None:
        self._sides, self._media = sides, media
        self._alike: set[str] = set()
        self._real = cache(lambda side, url: side.own_file(url) or media.real(url))
        self.pixels_painted = 0.0

    def differ(self, left: Screen, right: Screen) -> bool:
        key = repr([(each.calls, each.background, each.sheets) for each in (left, right)])
        if key in self._alike:
            return False
        if self.mask(left, right) is not None:
            return True
        if len(self._alike) > _REMEMBERED:
            self._alike.clear()
        self._alike.add(key)
        return False

    def file(self, side: Side, url: str) -> bytes | None:
        """The image that a side means by a URL, or our stand-in for it."""
        return self._real(side, url) or self._media.stand_in(url)

    def mask(self, left: Screen, right: Screen) -> Mask | None:
        """The pixels in which a person could see a difference, or None if there are none."""
        screens, frame = (left, right), left.row.frame or right.row.frame
        stills = [_twins_in_order(still(left, right)), _twins_in_order(still(right, left))]
        is_plain = not (left.sheets or right.sheets or self._media.has_rivals)
        if not frame or (is_plain and stills[0] == stills[1]):
            return None
        from . import pixels

        self.pixels_painted += frame.width * frame.height
        size = frame.width, frame.height
        shared = set.intersection(*map(_image_names, stills))
        painted = []
        for side, screen, picture in zip(self._sides, screens, stills, strict=True):
            images: dict[str, Any] = {}
            marks = [
                (self._drawable(side, screen, shape, shared, images), stroke, fill)
                for shape, stroke, fill in picture.marks
            ]
            painted.append(pixels.paint(size, Picture(picture.background, marks), images))
        outlines = [[mark[0] for mark in picture.marks] for picture in stills]
        return pixels.noticeable(painted[0], painted[1], only_colours=outlines[0] == outlines[1])

    def _drawable(
        self, side: Side, screen: Screen, shape: Shape, shared: set[str], images: dict[str, Any]
    ) -> Shape:
        """Find a sprite's image. One that cannot be had becomes a pattern of its own."""
        from . import pixels

        if not isinstance(shape, Sprite):
            return shape
        url, name = shape.url, media_name(shape.url)
        if (sheet := screen.sheets.get(url)) and self._are_live():
            images[url] = images.get(url) or self._painted(side, sheet)
            return shape
        # Two of the course's pictures may share a stand-in, which would hide a swap of them.
        if file := self.file(side, url) if name in shared else self._real(side, url):
            images[url] = pixels.decoded(file)
            return shape
        if "://" not in url and not url.startswith("<canvas"):  # a missing file draws nothing
            return shape
        if name in shared:
            self._media.guessed.add(url)
        name = "<canvas>" if url.startswith("<canvas") else name
        part = [round(number) for number in (*shape.source_centre, *shape.source_size)]
        seed = zlib.crc32(f"{name}{part}".encode(errors="replace"))
        images[url := f"{_PATTERN}{seed}"] = pixels.pattern(seed)
        side_length = pixels.PATTERN_SIDE
        whole = (side_length / 2, side_length / 2), (side_length, side_length)
        return Sprite(url, *whole, shape.centre, shape.size, shape.angle)

    def sheet_files(self, side: Side, screen: Screen, urls: set[str]) -> dict[str, bytes]:
        """Those of a screen's invisible canvases that are among `urls`, as PNG files."""
        sheets = [sheet for url, sheet in screen.sheets.items() if url in urls]
        return {sheet.url: bytes(self._painted(side, sheet).encodeToData()) for sheet in sheets}

    def _painted(self, side: Side, sheet: Offscreen) -> Any:
        from . import pixels

        sprites = [each for each in shapes(sheet.draw) if isinstance(each, Sprite)]
        return pixels.sheet(sheet, {each.url: self.file(side, each.url) for each in sprites})

    def _are_live(self) -> bool:
        return all(side.sources for side in self._sides)


def still(screen: Screen, other: Screen) -> Picture:
    """The shapes with the colours that they really get, however those were spelt."""
    background = screen.background or other.background or "Black"
    background_colour, marks = canvas_rules.still(background, shapes(screen.calls))
    return Picture(background_colour, [(_uncoloured(shape), *inks) for shape, *inks in marks])  # type: ignore[misc]


def _twins_in_order(picture: Picture) -> Picture:
    """Nobody notices which of two like rocks is on top, and Python 3's sets have another order."""

    def looks(mark: Mark) -> object:
        shape = mark[0]
        return isinstance(shape, Sprite) and (shape.url, shape.source_centre, shape.source_size)

    marks: list[Mark] = []
    for are_twins, run in groupby(picture.marks, looks):
        marks += sorted(run, key=lambda mark: mark[0] if are_twins else ())
    return Picture(picture.background, marks)


def _uncoloured(shape: Shape) -> Shape:
    blanks = {field: "" for field in ("colour", "fill") if getattr(shape, field, None)}
    return shape._replace(**blanks) if blanks else shape  # type: ignore[arg-type]


def _image_names(picture: Picture) -> set[str]:
    return {media_name(shape.url) for shape, _, _ in picture.marks if isinstance(shape, Sprite)}
