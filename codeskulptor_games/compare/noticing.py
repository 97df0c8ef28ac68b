"""Decides whether two screens differ, and in what."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from ..engine.rows import Control, FrameState, ProgramError, Row
from ..engine.traces import alike
from .media import Media, media_name
from .onlooker import Screen
from .recorded import Recorded
from .sides import Side

if TYPE_CHECKING:
    from .pictures import Pictures

type Topic = Literal[
    "error", "window", "controls", "output", "question", "sound", "plot", "picture", "calls"
]

_PYTHON2_ERRORS = {"ModuleNotFoundError": "ImportError", "OSError": "IOError"}


class Judge:
    """By default a difference is what a person would notice. With `strict`, any call counts."""

    def __init__(self, sides: tuple[Side, Side], media: Media, strict: bool) -> None:
        self.sides, self.media, self.strict = sides, media, strict
        self.has_trace = any(isinstance(side, Recorded) for side in sides)
        self.pixels_painted = 0.0

    @cached_property
    def pictures(self) -> Pictures:
        from .pictures import Pictures

        return Pictures(self.sides, self.media)

    def topic(self, left: Screen, right: Screen) -> Topic | None:
        one, other = left.row, right.row
        if (one.error or other.error) and not self._fail_alike(one.error, other.error):
            return "error"
        if one.frame != other.frame and self.window(one) != self.window(other):
            return "window"
        if one.controls != other.controls and self.controls(one) != self.controls(other):
            return "controls"
        if self.output(left) != self.output(right):
            return "output"
        if left.questions != right.questions and not self.has_trace:
            return "question"
        if (one.audio or other.audio) and self.sounds(left) != self.sounds(right):
            return "sound"
        if one.plots != other.plots and not self.has_trace and not _plot_alike(one, other):
            return "plot"
        if one.error or (one.draw is None and other.draw is None):
            return None
        return self._drawn_topic(left, right)

    def _fail_alike(self, one: ProgramError | None, other: ProgramError | None) -> bool:
        """A port's lines are numbered otherwise, so only a trace's line is held against it."""
        if not one or not other:
            return False
        if self.strict and self.has_trace and one.line and other.line and one.line != other.line:
            return False
        first, second = (_PYTHON2_ERRORS.get(error.type, error.type) for error in (one, other))
        return first == second

    def window(self, row: Row) -> dict[str, str]:
        frame: FrameState | None = row.frame
        if not frame:
            return {}
        size = {"size": f"a canvas of {int(frame.width)} x {int(frame.height)}"}
        if self.has_trace:
            return size
        panel = int(frame.control_width) if frame.shows_controls else 0
        return size | {
            "title": f"the title {frame.title!r}",
            "panel": f"a control panel {panel} wide",
            "state": f"its frame {'open' if frame.is_open else 'closed'}",
        }

    def controls(self, row: Row) -> list[Control]:
        return [self._control(control) for control in row.controls]

    def _control(self, control: Control) -> Control:
        kind, text, caption, width = control
        if not self.strict:  # a page runs blanks together, and a label's box cannot be seen
            text = text if kind == "input" else " ".join(text.split())
            caption, width = " ".join(caption.split()), None if kind == "label" else width
        return Control(kind, text, *(("", None) if self.has_trace else (caption, width)))

    def output(self, screen: Screen) -> str:
        if self.strict:
            return screen.row.stdout
        # If an item of a print fails, only Python 2 has printed the items before it.
        return screen.output[: screen.output.rfind("\n") + 1] if screen.row.error else screen.output

    def sounds(self, screen: Screen) -> list[str]:
        # A probe cannot read the address of a sound from create_sound.
        urls = ["data:" if url.startswith("data:") else url for url in screen.row.sounds]
        if self.has_trace and self.strict:
            return [f"plays {url}" for url in urls]
        if self.has_trace:
            return sorted({f"plays {media_name(url)}" for url in urls})
        if self.strict:
            return [
                f"calls {each.action} on {each.url} at {each.volume:g}" for each in screen.row.audio
            ]
        return screen.heard

    def is_about(self, heard: str, url: str) -> bool:
        return url in heard or f" {media_name(url)}" in heard

    def _drawn_topic(self, left: Screen, right: Screen) -> Topic | None:
        if not left.row.frame or not right.row.frame:
            return None
        backgrounds = {left.background, right.background} - {""}
        if self.has_trace:  # it does not say what is on an invisible canvas
            same_calls = alike(left.row.as_trace()["draw"], right.row.as_trace()["draw"])
        else:
            same_calls = alike(left.calls, right.calls) and left.sheets == right.sheets
        same_calls = same_calls and len(backgrounds) < 2
        if same_calls and not self.media.has_rivals:
            return None
        if self.strict and not same_calls:
            return "calls"
        differs = self.pictures.differ(left, right)
        self.pixels_painted = self.pictures.pixels_painted
        return "picture" if differs else None


def _plot_alike(one: Row, other: Row) -> bool:
    return alike(_listed(one.plots), _listed(other.plots))


def _listed(value: Any) -> Any:
    return [_listed(each) for each in value] if isinstance(value, tuple) else value
