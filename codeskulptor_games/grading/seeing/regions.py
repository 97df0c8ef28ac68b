"""Reads the same places in frame after frame, and looks again only where the drawing differs."""

import marshal
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import dist

from ...engine.shapes import Call, Text, shape
from ...engine.typefaces import text_width
from ...view.colours import parse
from ..verdicts import review
from .figures import Figure
from .geometry import Box
from .screen import Screen

_WIDEST = 1.6  # of a region. Anything wider, such as a banner, belongs to none.
_MARSHAL_BY_VALUE = 2
_MOST_CALLS = 150_000  # looked at afresh, in all
_ROW = re.compile(r" {0,99}(?:(?:\S{1,2} {1,40}){3,63}\S{0,2}|[0-9]{8,64}) {0,99}")


class Regions[Content]:
    """`describe` is given a region's box and the visible figures that belong to it."""

    def __init__(
        self, boxes: Sequence[Box], describe: Callable[[Box, list[Figure]], Content]
    ) -> None:
        self.boxes, self._describe = boxes, describe
        self._reaches = [_widened(box, 0.3) for box in boxes]
        self._touched: dict[bytes, Sequence[int]] = {}
        self._has_bad_colour = False  # which takes on the colour of what was drawn before it
        self._work = 0
        self._owners: dict[Box, int | None] = {}
        self._contents: dict[tuple[object, ...], Content] = {}

    def read(self, screen: Screen) -> list[Content]:
        calls: list[list[Call]] = [[] for _ in self.boxes]
        keys: list[list[bytes]] = [[] for _ in self.boxes]
        for call in _with_rows_of_text_split(screen.row.draw or ()):
            key = marshal.dumps(call, _MARSHAL_BY_VALUE)
            if (touched := self._touched.get(key)) is None:
                touched = self._touched[key] = self._regions_under(call)
            for region in touched:
                calls[region].append(call)
                keys[region].append(key)
        found = []
        for region, box in enumerate(self.boxes):
            if (whole := (region, screen.row.frame, *keys[region])) not in self._contents:
                self._spend(len(screen.row.draw or () if self._has_bad_colour else calls[region]))
                part = screen if self._has_bad_colour else screen.with_only(calls[region])
                own = [each for each in part.figures if self.owner(each.box) == region]
                self._contents[whole] = self._describe(box, list(filter(part.shows, own)))
            found.append(self._contents[whole])
        return found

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

    def _regions_under(self, call: Call) -> Sequence[int]:
        self._spend(1)
        if not (found := shape(call)):
            return ()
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


def _with_rows_of_text_split(calls: Iterable[Call]) -> Iterator[Call]:
    """One string such as "3  1  4  1" may write in many regions."""
    for call in calls:
        is_row = len(call) > 1 and type(call[1]) is str and _ROW.fullmatch(call[1])
        if is_row and isinstance(row := shape(call), Text):
            for word in re.finditer(r"\S+" if " " in row.text.strip() else r"\S", row.text):
                x = row.pos[0] + text_width(row.text[: word.start()], row.size, row.face)
                yield ["text", word[0], [x, row.pos[1]], *call[3:]]
        else:
            yield call


def _widened(box: Box, part: float) -> Box:
    return Box(*box.at(-part, -part), *box.at(1 + part, 1 + part))
