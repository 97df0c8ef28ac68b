"""Reads the same places in frame after frame, and looks again only where the drawing differs."""

import marshal
import re
from collections.abc import Callable, Iterator, Sequence
from math import dist

from ...engine.rows import FrameState
from ...engine.shapes import Call, Shape, Text, shape
from ...engine.typefaces import text_width
from ...view.colours import parse
from ..verdicts import review
from .figures import Figure
from .geometry import Box
from .screen import Screen, phrase_of
from .text import Phrase, without_shadows

_WIDEST = 1.6  # of a region. Anything wider, such as a banner, belongs to none.
_BY_VALUE = 2  # the last version of marshal that ignores which objects are shared
_MOST_CALLS = 150_000  # looked at afresh, in all
_ROW = re.compile(r" {0,99}(?:(?:\S{1,2} {1,40}){3,63}\S{0,2}|[0-9]{8,64}) {0,99}")


class Regions[Content]:
    """`describe` is given a region's box and those of its visible figures that are `wanted`."""

    def __init__(
        self,
        boxes: Sequence[Box],
        describe: Callable[[Box, list[Figure]], Content],
        wanted: Callable[[Shape], bool] = lambda shape: True,
    ) -> None:
        self.boxes, self._describe, self._is_wanted = boxes, describe, wanted
        self._reaches = [Box(*box.at(-0.3, -0.1), *box.at(1.3, 1.1)) for box in boxes]
        self._frame: FrameState | None = None
        self._calls: list[Call] = []
        self._wanted: set[int] = set()  # the numbers of the calls whose shapes are
        self._places: dict[bytes, list[tuple[int, int]]] = {}
        self._has_bad_colour = False  # which takes on the colour of what was drawn before it
        self._work = 0
        self._owners: dict[Box, int | None] = {}
        self._contents: dict[tuple[int, ...], Content] = {}
        self._outside: dict[bytes, list[Phrase]] = {}

    def read(self, screen: Screen) -> list[Content]:
        if screen.row.frame != self._frame:
            self._frame, self._contents = screen.row.frame, {}
        found: list[list[int]] = [[region] for region in range(len(self.boxes))]
        for call in screen.row.draw or ():
            if (places := self._places.get(data := marshal.dumps(call, _BY_VALUE))) is None:
                places = self._places[data] = self._place(call)
            for region, number in places:
                found[region].append(number)
        known = self._contents
        return [
            known[key] if key in known else self._look(screen, key) for key in map(tuple, found)
        ]

    def _look(self, screen: Screen, key: tuple[int, ...]) -> Content:
        region, *numbers = key
        calls, own = [self._calls[number] for number in numbers], []
        if not self._wanted.isdisjoint(numbers):
            self._spend(len(screen.row.draw or () if self._has_bad_colour else calls))
            part = screen if self._has_bad_colour else screen.with_only(calls)
            own = [
                each
                for each in part.figures
                if self._is_wanted(each.shape)
                and self.owner(each.box) == region
                and part.shows(each)
            ]
        self._contents[key] = content = self._describe(self.boxes[region], own)
        return content

    def _place(self, call: Call) -> list[tuple[int, int]]:
        """Number the call, or each of its words, and find the regions that it bears on."""
        places = []
        for part in _words(call):
            self._spend(1)
            if found := shape(part):
                places += [(region, len(self._calls)) for region in self._regions_under(found)]
                if self._is_wanted(found):
                    self._wanted.add(len(self._calls))
                self._calls.append(part)
        return places

    def text_outside(self, screen: Screen) -> list[Phrase]:
        """What is written on the canvas but is no region's, whether or not it is covered."""
        found = []
        for call in screen.row.draw or ():
            if call[0] != "text":
                continue
            if (key := marshal.dumps(call, _BY_VALUE)) not in self._outside:
                self._spend(1)
                words = screen.with_only(list(_words(call))).figures
                self._outside[key] = [phrase_of(w) for w in words if self._is_outside(w, screen)]
            found += self._outside[key]
        return without_shadows(found) if found else []

    def _is_outside(self, text: Figure, screen: Screen) -> bool:
        box = text.box
        is_on_one = any(region.overlap(box) > box.area / 2 for region in self.boxes)
        return not (is_on_one and self._is_wanted(text.shape)) and box.overlap(screen.box) > 0

    def owner(self, box: Box) -> int | None:
        """The region that something drawn in this box belongs to."""
        if box not in self._owners:
            centre = box.centre
            near = [
                (dist(centre, self.boxes[region].centre), region)
                for region, reach in enumerate(self._reaches)
                if reach.holds(centre) and box.width <= _WIDEST * self.boxes[region].width
            ]
            self._owners[box] = min(near)[1] if near else None
        return self._owners[box]

    def _regions_under(self, found: Shape) -> Sequence[int]:
        box = Figure(0, found, None, None).box
        colours = [getattr(found, name, None) for name in ("colour", "fill")]
        if any(colour is not None and not parse(colour) for colour in colours):
            self._has_bad_colour = True
        owner = self.owner(box)
        if isinstance(found, Text):  # it hides nothing
            return () if owner is None else (owner,)
        return [
            region
            for region, other in enumerate(self.boxes)
            if region == owner or box.overlap(other) > 0.15 * other.area
        ]

    def _spend(self, calls: int) -> None:
        self._work += calls
        if self._work > _MOST_CALLS:
            review("the picture is too crowded to be read")


def _words(call: Call) -> Iterator[Call]:
    """One string such as "3  1  4  1" may write in many regions. Any other call stays whole."""
    is_row = len(call) > 1 and type(call[1]) is str and _ROW.fullmatch(call[1])
    if not is_row or not isinstance(row := shape(call), Text):
        yield call
        return
    for word in re.finditer(r"\S+" if " " in row.text.strip() else r"\S", row.text):
        x = row.pos[0] + text_width(row.text[: word.start()], row.size, row.face)
        yield ["text", word[0], [x, row.pos[1]], *call[3:]]
