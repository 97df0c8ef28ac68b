"""Boxes, aligned text, and a frame counter."""

from collections.abc import Sequence

from ..canvas import Canvas
from ..frame import Frame
from ..simplegui import Timer

type Pair = Sequence[float]


def draw_rect(
    canvas: Canvas,
    pos: Pair,
    size: Pair,
    line_width: float,
    line_color: str,
    fill_color: str | None = None,
) -> None:
    (left, top), right, bottom = pos, pos[0] + size[0] - 1, pos[1] + size[1] - 1
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    canvas.draw_polygon(corners, line_width, line_color, fill_color)


def draw_text_multi(
    canvas: Canvas,
    text: str | Sequence[str],
    point: Pair,
    font_size: float,
    font_color: str,
    font_face: str = "serif",
) -> None:
    for row, line in enumerate(text.splitlines() if isinstance(text, str) else text):
        baseline = point[0], point[1] + row * font_size
        canvas.draw_text(line, baseline, font_size, font_color, font_face)


def draw_text_side(
    frame: Frame,
    canvas: Canvas,
    text: str,
    point: Pair,
    font_size: float,
    font_color: str,
    font_face: str = "serif",
    font_size_coef: float = 0.75,
    rectangle_color: str | None = None,
    rectangle_fill_color: str | None = None,
    side_x: float = -1,
    side_y: float = 1,
) -> None:
    width = frame.get_canvas_textwidth(text, font_size, font_face)
    height = font_size * font_size_coef
    baseline = point[0] - width * _share(side_x), point[1] + height * (1 - _share(side_y))
    if outline := rectangle_color or rectangle_fill_color:
        draw_rect(canvas, baseline, (width, -height), 1, outline, rectangle_fill_color)
    canvas.draw_text(text, baseline, font_size, font_color, font_face)


def _share(side: float) -> float:
    """How much of the text lies before the point."""
    return 0.5 if side == 0 else side > 0


class FPS:
    def __init__(
        self, x: float = 10, y: float = 10, font_color: str = "Red", font_size: float = 40
    ) -> None:
        self._style = (x, y + font_size * 3 // 4), font_size, font_color
        self._frames = self._last_second = 0
        self._timer = Timer(1000, self._tick)

    def _tick(self) -> None:
        self._last_second, self._frames = self._frames, 0

    def start(self) -> None:
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._frames = self._last_second = 0

    def is_started(self) -> bool:
        return self._timer.is_running()

    def draw_fct(self, canvas: Canvas) -> None:
        if self.is_started():
            self._frames += 1
            canvas.draw_text(str(self._last_second), *self._style)
