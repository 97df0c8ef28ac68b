"""What one step of a program produced."""

from typing import Any, NamedTuple

from .shapes import Call, Point, Shape, shapes


class Location(NamedTuple):
    file: str
    line: int
    function: str = ""
    text: str = ""  # the student's own line


class ProgramError(NamedTuple):
    type: str
    line: int | None
    message: str
    hint: str = ""
    stack: tuple[Location, ...] = ()  # the program's own frames, outermost first


class FrameState(NamedTuple):
    serial: int  # counts the calls of create_frame
    title: str
    width: float
    height: float
    control_width: float
    background: str
    is_open: bool  # until frame.stop()
    shows_controls: bool
    handlers: tuple[str, ...]  # of "draw", "click", "drag", "keydown" and "keyup"


class Control(NamedTuple):
    kind: str  # "button", "label" or "input"
    text: str  # an input's content
    caption: str  # the words above an input
    width: float | None


class AudioCommand(NamedTuple):
    action: str  # "play", "loop", "pause", "rewind" (which also pauses) or "volume"
    sound: int  # two sounds may share a URL
    url: str
    volume: float


class Plot(NamedTuple):
    kind: str  # "lines", "lines and points", "bars" or "scatter"
    title: str
    width: float
    height: float
    x_label: str
    y_label: str
    series: tuple[tuple[Point, ...], ...]
    legends: tuple[str, ...]


class Offscreen(NamedTuple):
    """What this step added to an invisible canvas."""

    url: str
    width: float
    height: float
    draw: list[Call]


class Origin(NamedTuple):
    """The line that printed, played, or set a control's text or the background."""

    topic: str  # "stdout", "sound", "control" or "background"
    detail: str
    file: str
    line: int


class Row(NamedTuple):
    step: int
    frame: FrameState | None = None
    draw: list[Call] | None = None  # as sent; read it through `shapes`, which checks each call
    controls: tuple[Control, ...] = ()
    stdout: str = ""
    audio: tuple[AudioCommand, ...] = ()
    error: ProgramError | None = None
    timers: int = 0  # how many are running
    plots: tuple[Plot, ...] = ()
    offscreen: tuple[Offscreen, ...] = ()
    snapshots: tuple[str, ...] = ()  # file names passed to download_canvas_image
    origins: tuple[Origin, ...] = ()  # only with `origins`
    draw_origins: tuple[Location | None, ...] = ()  # likewise, one for each call
    lines: tuple[Location, ...] = ()  # only with `coverage`: those first reached in this step
    result: Any = None  # of a `call` or `get` event

    @property
    def shapes(self) -> list[Shape]:
        return shapes(self.draw or ())

    @property
    def sounds(self) -> list[str]:
        return [command.url for command in self.audio if command.action in ("play", "loop")]

    def as_trace(self) -> dict[str, Any]:
        """The row as a line of a trace holds it."""
        error, frame = self.error, self.frame
        row: dict[str, Any] = {"step": self.step}
        if self.step == 0:
            row["canvas"] = frame and [frame.width, frame.height]
        row |= {
            "draw": self.draw and [_traced(call) for call in self.draw],
            "controls": [[control.kind, control.text] for control in self.controls],
            "stdout": self.stdout,
            "sounds": self.sounds,
            "error": error and {"type": error.type, "line": error.line, "message": error.message},
        }
        if frame and self.draw is not None:
            row["background"] = frame.background
        if self.plots:
            row["plots"] = [plot._asdict() for plot in self.plots]
        return row


def _traced(call: Call) -> Call:
    """A trace does not number invisible canvases."""
    match call:
        case ["image", str(url), *rest] if url.startswith("<canvas "):
            return ["image", "<canvas>", *rest]
    return call
