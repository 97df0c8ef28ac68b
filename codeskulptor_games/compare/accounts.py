"""What each side did where they differ, and the source lines that did it."""

import os
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import TYPE_CHECKING, NamedTuple

from ..engine.rows import Location, Origin
from ..engine.shapes import Shape, shape, shapes
from ..engine.traces import alike
from .clues import bounds
from .duel import Play
from .noticing import Judge
from .onlooker import Screen
from .outline import source_at
from .pictures import still
from .wording import control_text, quoted, shape_text

if TYPE_CHECKING:
    from .pixels import Mask

_MOST_SHAPES = 3
_MOST_MATCHED = 1000  # calls; matching takes their square


class Deed(NamedTuple):
    what: str
    where: Location | None = None


def deeds(judge: Judge, play: Play, index: int) -> list[Deed]:
    """For one side of a play that was made with origins, and that ended in a difference."""
    side = judge.sides[index]
    screens = [pair[index] for pair in play.history]
    origins = [origin for screen in screens for origin in screen.row.origins]
    witness = _Witness(judge, index, screens, play.screens[1 - index], origins)
    return [
        Deed(what, where and source_at(side, where.file, where.line))
        for what, where in getattr(witness, str(play.topic))()
    ]


class _Witness:
    """Has a method for each topic."""

    def __init__(
        self, judge: Judge, index: int, screens: list[Screen], other: Screen, origins: list[Origin]
    ) -> None:
        self._judge, self._index, self._origins = judge, index, origins
        self._own, self._other = screens[-1], other
        drawn = [screen.row.draw_origins for screen in screens if screen.row.draw is not None]
        self._places = drawn[-1] if drawn else ()

    def _latest(self, topic: str, detail: str | None = None) -> Location | None:
        for origin in reversed(self._origins):
            if origin.topic == topic and detail in (None, origin.detail):
                return Location(origin.file, origin.line)
        return None

    def error(self) -> Iterator[Deed]:
        if error := self._own.row.error:
            line = f" on line {error.line}" if error.line and not error.stack else ""
            what = f"stops with {error.type}{line}: {error.message}".rstrip(": ")
            yield Deed(what, error.stack[-1] if error.stack else None)
        else:
            frame = self._own.row.frame
            yield Deed("closes its frame" if frame and not frame.is_open else "carries on")

    def window(self) -> Iterator[Deed]:
        own, other = (self._judge.window(screen.row) for screen in (self._own, self._other))
        parts = [part for name, part in own.items() if part != other.get(name)]
        yield Deed("has " + (", ".join(parts) or "no frame"))

    def controls(self) -> Iterator[Deed]:
        own, other = (self._judge.controls(screen.row) for screen in (self._own, self._other))
        at = len(os.path.commonprefix([own, other]))
        if at == len(own):
            lack = "shows no further control" if own else "shows no controls"
            yield Deed(lack + self._judge.sides[self._index].why_controls_are_missing)
        else:
            text = self._own.row.controls[at].text
            yield Deed(f"shows {control_text(own[at])}", self._latest("control", text))

    def output(self) -> Iterator[Deed]:
        own, other = self._judge.output(self._own), self._judge.output(self._other)
        at = len(os.path.commonprefix([own, other]))
        start = max(own.rfind("\n", 0, at) + 1, at - 60)
        if start == len(own):
            yield Deed("prints nothing more" if own else "prints nothing")
            return
        line = own[start:].partition("\n")
        is_about_the_end = at >= start + len(line[0]) and other[at : at + 1] in ("", " ")
        shown = line[0] + line[1] * is_about_the_end
        yield Deed(
            f"prints {quoted(shown) if line[0] else 'an empty line'}", self._printer(own, at)
        )

    def _printer(self, output: str, at: int) -> Location | None:
        """Count what was printed, blanks aside, up to the place where the two part."""
        wanted, place = len(output[: at + 1].replace(" ", "").replace("\t", "")), None
        for origin in self._own.row.origins:
            if origin.topic == "stdout" and wanted > 0:
                wanted -= len(origin.detail.replace(" ", "").replace("\t", ""))
                place = Location(origin.file, origin.line)
        return place

    def question(self) -> Iterator[Deed]:
        own, other = self._own.questions, self._other.questions
        at = len(os.path.commonprefix([own, other]))
        yield Deed(f"asks {quoted(own[at])}" if at < len(own) else "asks nothing more")

    def sound(self) -> Iterator[Deed]:
        own, other = self._judge.sounds(self._own), self._judge.sounds(self._other)
        played = [origin for origin in self._own.row.origins if origin.topic == "sound"]
        for heard in [each for each in own if each not in other] or own[:_MOST_SHAPES]:
            named = [each for each in played if self._judge.is_about(heard, each.detail)]
            yield Deed(heard, Location(*named[-1][2:]) if named else None)
        if not own:
            yield Deed("makes no sound")

    def plot(self) -> Iterator[Deed]:
        for plot in self._own.row.plots:
            if plot not in self._other.row.plots:
                data = quoted(repr(plot.series))[1:-1]
                axes = f"{quoted(plot.y_label)} against {quoted(plot.x_label)}"
                yield Deed(f"plots {quoted(plot.title)}, {axes}, as {plot.kind}: {data}")
                return
        yield Deed("shows no such plot")

    def calls(self) -> Iterator[Deed]:
        own, other = self._own, self._other
        if own.background != other.background and own.background and other.background:
            yield self._background()
            return
        pairs = enumerate(zip(own.calls, other.calls, strict=False))
        at = next((at for at, pair in pairs if not alike(*pair)), len(other.calls))
        if at >= len(own.calls):
            yield Deed(
                "draws no more" if own.sheets == other.sheets else "fills its invisible canvas"
            )
        elif found := shape(own.calls[at]):
            yield self._drawn(at, found, f"as call {at + 1}, draws")
        else:
            yield Deed(f"as call {at + 1}, makes {quoted(repr(own.calls[at]))}")

    def picture(self) -> Iterator[Deed]:
        own, other = still(self._own, self._other), still(self._other, self._own)
        if own.background != other.background:
            yield self._background()
            return
        pair = (self._other, self._own) if self._index else (self._own, self._other)
        mask = self._judge.pictures.mask(*pair)
        positions = [at for at, call in enumerate(self._own.calls) if shape(call)]
        drawn = shapes(self._own.calls)
        unmatched = _unmatched(own.marks, other.marks)
        if own.marks == other.marks:  # the images themselves differ
            unmatched = list(range(len(drawn)))[::-1]
        suspects = [at for at in unmatched if _touches(drawn[at], mask)]
        for at in suspects[:_MOST_SHAPES]:
            yield self._drawn(positions[at], drawn[at], "draws")
        if not suspects:
            yield Deed("draws nothing of the kind there" if drawn else "draws nothing")

    def _background(self) -> Deed:
        if not self._own.is_drawn:
            return Deed("draws nothing: its frame has not been started")
        return Deed(f"has the background {self._own.background}", self._latest("background"))

    def _drawn(self, at: int, drawn: Shape, verb: str) -> Deed:
        place = self._places[at] if at < len(self._places) else None
        return Deed(f"{verb} {shape_text(drawn)}", place)


def _unmatched(own: Sequence[object], other: Sequence[object]) -> list[int]:
    if len(own) > _MOST_MATCHED:
        others = set(other)
        return [at for at, mark in enumerate(own) if mark not in others]
    changes = SequenceMatcher(None, own, other, autojunk=False).get_opcodes()
    return [at for tag, start, end, _, _ in changes if tag != "equal" for at in range(start, end)]


def _touches(drawn: Shape, mask: Mask | None) -> bool:
    left, top, width, height = bounds(drawn)
    margin = 2 + getattr(drawn, "width", 0) + (width * 0.4 if hasattr(drawn, "text") else 0)
    rows = slice(max(0, int(top - margin)), max(0, int(top + height + margin) + 1))
    columns = slice(max(0, int(left - margin)), max(0, int(left + width + margin) + 1))
    return mask is None or bool(mask[rows, columns].any())
