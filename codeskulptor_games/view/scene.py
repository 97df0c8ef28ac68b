"""What a program's canvas shows. It is painted when it is looked at, and only if it has changed."""

from codeskulptor_games.engine.rows import Offscreen, Row
from codeskulptor_games.engine.shapes import Call
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.view import colours
from codeskulptor_games.view.painter import MOST_PIXELS, Image, Painter

_MOST_OFFSCREEN_PIXELS = 5 * MOST_PIXELS


class Scene:
    def __init__(self) -> None:
        self.is_stale = False
        self._images: dict[str, Image | None] = {}
        self._offscreen: dict[str, Painter] = {}
        self._offscreen_pixels = 0.0
        self._serial = 0
        self._painter = Painter((1, 1), self._images)
        self._wanted: tuple[str, list[Call]] | None = None

    def add_image(self, url: str, image: Image | None) -> None:
        self._images[url] = image
        self.is_stale = True

    def follow(self, row: Row) -> None:
        for sheet in row.offscreen:
            self._draw_offscreen(sheet)
        if not (frame := row.frame):
            return
        if frame.serial != self._serial:
            self._painter = Painter((frame.width, frame.height), self._images)
            self._serial, self._wanted, self.is_stale = frame.serial, None, True
        if row.draw is not None:
            wanted = frame.background, row.draw
            colour = colours.parse(frame.background)
            builds_up = not colour or colour[3] < 1
            self.is_stale = self.is_stale or builds_up or wanted != self._wanted
            self._wanted = wanted

    def picture(self) -> Image:
        if self.is_stale and self._wanted:
            self._painter.frame(*self._wanted)
        self.is_stale = False
        return self._painter.snapshot()

    def _draw_offscreen(self, sheet: Offscreen) -> None:
        if sheet.url not in self._offscreen:
            self._offscreen_pixels += max(sheet.width, 32) * max(sheet.height, 32)
            if self._offscreen_pixels > _MOST_OFFSCREEN_PIXELS:
                most = f"{_MOST_OFFSCREEN_PIXELS:,}"
                raise SkulptorError(f"The invisible canvases have over {most} pixels in all.")
            self._offscreen[sheet.url] = Painter((sheet.width, sheet.height), self._images)
        self._offscreen[sheet.url].add(sheet.draw)
        self.add_image(sheet.url, self._offscreen[sheet.url].snapshot())
