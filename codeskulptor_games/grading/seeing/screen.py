"""One frame, as a person sees it. Each view of it is worked out only when it is asked for."""

from collections.abc import Callable
from functools import cached_property

from ...engine.rows import Row
from ...engine.shapes import Call, Point, Shape, Sprite, Text
from ...view.canvas_rules import Picture, source_box, still
from ...view.colours import Colour
from .figures import Figure
from .geometry import Box
from .layers import Layers
from .text import Number, Phrase, joined, numbers_in, without_shadows

type ImageSize = Callable[[str], tuple[int, int] | None]

_LEGIBLE = 0.4  # how much of a text must show
_SMALLEST_TEXT = 4
_LONGEST_TEXT = 500


def phrase_of(figure: Figure) -> Phrase:
    shape = figure.shape
    assert isinstance(shape, Text)
    return Phrase(shape.text.strip()[:_LONGEST_TEXT], figure.box, shape.size, figure.fill)


class Screen:
    def __init__(self, row: Row, image_size: ImageSize = lambda url: None) -> None:
        self.row, self._image_size = row, image_size
        self.size = (row.frame.width, row.frame.height) if row.frame else (0, 0)
        self.box = Box(0, 0, *self.size)

    @property
    def labels(self) -> list[str]:
        """Those of the control panel."""
        return [control.text for control in self.row.controls if control.kind == "label"]

    def with_only(self, calls: list[Call]) -> Screen:
        """The frame as it would be with just these draw calls."""
        return Screen(self.row._replace(draw=calls), self._image_size)

    # What was drawn, whether or not it can be seen

    @cached_property
    def shapes(self) -> list[Shape]:
        return self.row.shapes

    @cached_property
    def figures(self) -> list[Figure]:
        marks = self._picture.marks
        return [Figure(index, *mark) for index, mark in enumerate(marks) if self._draws(mark[0])]

    @property
    def background(self) -> Colour:
        return self._picture.background

    # What can be seen

    @cached_property
    def visible(self) -> list[Figure]:
        """In the order drawn: on the canvas, not covered, and not the colour of its ground."""
        return [figure for figure in self.figures if self.shows(figure)]

    def shows(self, figure: Figure) -> bool:
        if isinstance(figure.shape, Text):
            return self._is_legible(figure)
        return any(self._layers.shows(figure, point) for point in figure.samples())

    def exposure(self, figure: Figure) -> float:
        """Roughly how much of it shows, from 0 to 1."""
        shown = [self._layers.shows(figure, point) for point in figure.samples()]
        return sum(shown) / len(shown) if shown else 0

    def at(self, point: Point) -> Figure | None:
        """The topmost figure there. Text counts as filling its box."""
        return next(self._layers.stack(point), None)

    def colour_at(self, point: Point) -> Colour | None:
        """Behind any text. None where a picture shows."""
        return self._layers.colour_at(point)

    def within(self, box: Box) -> list[Figure]:
        """The visible figures whose centres are in the box."""
        return [each for each in self.figures if box.holds(each.box.centre) and self.shows(each)]

    def changes(self, before: Screen) -> tuple[list[Figure], list[Figure]]:
        """What could be seen before and now cannot, and the reverse. What moved is in both."""
        if self.row.draw == before.row.draw and self.row.frame == before.row.frame:
            return [], []
        old, new = ({figure.look for figure in screen.visible} for screen in (before, self))
        gone = [figure for figure in before.visible if figure.look not in new]
        return gone, [figure for figure in self.visible if figure.look not in old]

    # What can be read

    @cached_property
    def texts(self) -> list[Phrase]:
        """In reading order. Text with a shadow, or drawn twice, counts once."""
        return without_shadows(
            phrase_of(figure)
            for figure in self.figures
            if isinstance(figure.shape, Text) and self._is_legible(figure)
        )

    @cached_property
    def lines(self) -> list[Phrase]:
        """As `texts`, with those that follow closely on one line joined."""
        return joined(self.texts)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def numbers(self) -> list[Number]:
        return [number for phrase in self.texts for number in numbers_in(phrase)]

    @cached_property
    def _picture(self) -> Picture:
        return still(self.row.frame.background if self.row.frame else "black", self.shapes)

    @cached_property
    def _layers(self) -> Layers:
        return Layers(self.figures, self.box, self.background)

    def _is_legible(self, figure: Figure) -> bool:
        if self._layers.is_in_the_open(figure):
            return self._layers.shows(figure, figure.box.centre)
        points = list(figure.samples())
        wanted = _LEGIBLE * len(points)
        for point in points:
            wanted -= self._layers.shows(figure, point)
            if wanted <= 0:
                return True
        return False

    def _draws(self, shape: Shape) -> bool:
        if isinstance(shape, Text):
            return shape.size >= _SMALLEST_TEXT and bool(shape.text[:_LONGEST_TEXT].strip())
        if isinstance(shape, Sprite):
            size = self._image_size(shape.url)
            return all(shape.size) and (not size or source_box(shape, size) is not None)
        return True
