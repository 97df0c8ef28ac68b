"""What can be seen of each figure, once later drawing has covered earlier."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from ...engine.shapes import Point, Sprite, Text
from ...view.colours import Colour
from ..verdicts import review
from .figures import Figure
from .geometry import Box

_CELLS = 16  # along the canvas's longer side
_FEW = 24  # figures, which need no index
_NEARLY_OPAQUE = 0.9
_FAINTEST = 12  # the least difference in red, green or blue that an eye makes out
_MOST_WORK = 3_000_000  # corners looked at in one frame


class Layers:
    def __init__(self, figures: Sequence[Figure], canvas: Box, background: Colour) -> None:
        self._canvas, self._background, self._work = canvas, background, 0
        self._figures = figures[::-1]
        self._side = max(canvas.width, canvas.height, 1) / _CELLS

    @cached_property
    def _cells(self) -> dict[tuple[int, int], list[Figure]]:
        cells, side, canvas = defaultdict(list), self._side, self._canvas
        for figure in self._figures:
            left, top, right, bottom = figure.box
            rows = range(int(max(top, 0) / side), int(min(bottom, canvas.bottom) / side) + 1)
            for column in range(int(max(left, 0) / side), int(min(right, canvas.right) / side) + 1):
                self._spend(len(rows))
                for row in rows:
                    cells[column, row].append(figure)
        return cells

    def is_in_the_open(self, figure: Figure) -> bool:
        """Whether it is plain that it lies on the bare canvas, with nothing over it."""
        box = figure.box
        if len(self._figures) > _FEW or box.overlap(self._canvas) < 0.99 * box.area:
            return False
        return not any(box.overlap(f.box) for f in self._figures if not isinstance(f.shape, Text))

    def stack(self, point: Point) -> Iterator[Figure]:
        """The figures with ink at the point, from the top down."""
        return (figure for figure in self._near(point) if figure.covers(point))

    def colour_at(self, point: Point, under: Figure | None = None) -> Colour | None:
        """Text is left out, and so is a copy of the figure. None where a picture shows."""
        red = green = blue = 0.0
        clear = 1.0
        for figure in self._near(point):
            if isinstance(figure.shape, Text):
                continue
            if under and (figure.index >= under.index or figure.look == under.look):
                continue
            if isinstance(figure.shape, Sprite) and figure.covers(point):
                return None
            if ink := figure.ink_at(point):
                if clear == ink[3] == 1:
                    return ink
                share, clear = clear * ink[3], clear * (1 - ink[3])
                red, green, blue = (
                    red + share * ink[0],
                    green + share * ink[1],
                    blue + share * ink[2],
                )
                if not clear:
                    break
        r, g, b, _ = self._background
        return round(red + clear * r), round(green + clear * g), round(blue + clear * b), 1.0

    def shows(self, figure: Figure, point: Point) -> bool:
        """Whether its ink there is on the canvas, uncovered, and unlike what it was drawn on."""
        if not self._canvas.holds(point):
            return False
        for other in self._near(point):
            if other.index <= figure.index:
                break
            if self._hides(other, point):
                return False
        if isinstance(figure.shape, Sprite):
            return True
        if not (ink := figure.ink_at(point)):
            return False
        if not (ground := self.colour_at(point, under=figure)):
            return ink[3] > 0
        contrast = max(abs(ink[0] - ground[0]), abs(ink[1] - ground[1]), abs(ink[2] - ground[2]))
        return contrast * ink[3] >= _FAINTEST

    def _hides(self, figure: Figure, point: Point) -> bool:
        if isinstance(figure.shape, Sprite):
            return figure.covers(point) and figure.is_solid_picture(self._canvas)
        if isinstance(figure.shape, Text):
            return False
        ink = figure.ink_at(point)
        return ink is not None and ink[3] >= _NEARLY_OPAQUE

    def _near(self, point: Point) -> list[Figure]:
        x, y = point
        cell = self._figures
        if len(cell) > _FEW:
            cell = self._cells.get((int(x / self._side), int(y / self._side)), ())
        near = [f for f in cell if f.box[0] <= x <= f.box[2] and f.box[1] <= y <= f.box[3]]
        self._spend(len(cell) + sum([figure.detail for figure in near]))
        return near

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            review("the picture is too crowded to be read")
