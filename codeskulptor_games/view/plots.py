"""simpleplot's charts, as ordinary draw calls."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from codeskulptor_games.engine.rows import Plot
from codeskulptor_games.engine.shapes import Call, Point
from codeskulptor_games.engine.typefaces import text_width

BACKGROUND = "White"
_COLOURS = ("#2563eb", "#ea580c", "#16a34a", "#9333ea", "#dc2626", "#0891b2", "#a16207", "#db2777")
_INK, _FAINT, _GRID = "#1c212c", "#626b7c", "#e2e5ec"
_FACE = "sans-serif"
SMALLEST = 320, 220
_MARGIN = 24
_LEGEND_ROW = 20


class _Axis(NamedTuple):
    ticks: list[float]
    start: float  # the first tick's pixel
    end: float

    def pixel(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.start + (value - low) / (high - low) * (self.end - self.start)


def size_of(plot: Plot) -> tuple[int, int]:
    """The program asks for the chart's size; the title and margins come on top."""
    width, height = max(plot.width, SMALLEST[0]), max(plot.height, SMALLEST[1])
    return int(width) + 2 * _MARGIN, int(height) + 3 * _MARGIN


def chart(plot: Plot, size: tuple[int, int]) -> list[Call]:
    width, height = size
    series = [[p for p in points if max(map(abs, p)) < 1e300] for points in plot.series]
    xs = [x for points in series for x, _ in points] or [0]
    ys = [y for points in series for _, y in points] or [0]
    gap = min((b - a for a, b in pairwise(sorted(set(xs)))), default=1)
    if plot.kind == "bars":
        xs, ys = [min(xs) - gap / 2, max(xs) + gap / 2], [*ys, 0]
    calls = [_text(plot.title, width / 2, 32, 16, _INK, 0.5)]
    legend, top = _legend(plot.legends[: len(series)], 56, width)
    y_axis = _Axis(ticks(min(ys), max(ys), (height - top) // 70), height - 60, top + 18)
    left = _MARGIN + 8 + max(text_width(_label(y), 12, _FACE) for y in y_axis.ticks)
    x_axis = _Axis(ticks(min(xs), max(xs), width // 100), left, width - _MARGIN - 8)
    calls += [*legend, *_grid(x_axis, y_axis)]
    calls.append(_text(plot.y_label, _MARGIN, top + 2, 13, _INK))
    calls.append(_text(plot.x_label, (left + x_axis.end) / 2, height - 18, 13, _INK, 0.5))
    bar = (x_axis.pixel(xs[0] + gap) - x_axis.pixel(xs[0])) * 0.8 / max(len(series), 1)
    for number, (points, colour) in enumerate(zip(series, cycle(_COLOURS), strict=False)):
        spots = [(x_axis.pixel(x), y_axis.pixel(y)) for x, y in points]
        if plot.kind == "bars":
            shift, base = (number + 0.5 - len(series) / 2) * bar, y_axis.pixel(0)
            calls += [
                ["line", (x + shift, base), (x + shift, y), max(bar, 1), colour] for x, y in spots
            ]
            continue
        if plot.kind != "scatter":
            calls.append(["polyline", spots, 2, colour])
        if plot.kind != "lines" or len(spots) == 1:
            calls += [["circle", spot, 3, 1, colour, colour] for spot in spots]
    return calls


def ticks(low: float, high: float, about: int) -> list[float]:
    """Round numbers, evenly spaced, that span the range."""
    if high - low <= max(abs(high) * 1e-9, 1e-300):
        spread = abs(high) / 10 if abs(high) > 1e-200 else 1
        low, high = low - spread, high + spread
    rough = (high - low) / max(about, 2)
    power = 10.0 ** floor(log10(rough))
    step = min((power * n for n in (1, 2, 5, 10)), key=lambda step: abs(step - rough))
    return [n * step for n in range(floor(low / step), ceil(high / step) + 1)]


def _grid(x_axis: _Axis, y_axis: _Axis) -> Iterator[Call]:
    for tick in x_axis.ticks:
        x = round(x_axis.pixel(tick)) + 0.5
        yield ["line", (x, y_axis.start), (x, y_axis.end), 1, _GRID]
        yield _text(_label(tick), x, y_axis.start + 18, 12, _FAINT, 0.5)
    for tick in y_axis.ticks:
        y = round(y_axis.pixel(tick)) + 0.5
        yield ["line", (x_axis.start, y), (x_axis.end, y), 1, _GRID if tick else _FAINT]
        yield _text(_label(tick), x_axis.start - 8, y + 4, 12, _FAINT, 1)


def _legend(names: Sequence[str], y: int, width: int) -> tuple[list[Call], int]:
    """Rows of names under the title, where they hide no data, and the height where they end."""
    calls: list[Call] = []
    x: float = _MARGIN
    for name, colour in zip(names, cycle(_COLOURS), strict=False):
        needed = 36 + text_width(name, 12, _FACE)
        if calls and x + needed > width:
            x, y = _MARGIN, y + _LEGEND_ROW
        calls += [
            ["line", (x, y - 4), (x + 14, y - 4), 4, colour],
            _text(name, x + 20, y, 12, _INK),
        ]
        x += needed
    return calls, y + (_LEGEND_ROW + 4 if calls else 0)


def _label(value: float) -> str:
    return f"{value:.10g}"


def _text(text: str, x: float, y: float, size: int, colour: str, anchor: float = 0) -> Call:
    place: Point = x - anchor * text_width(text, size, _FACE), y
    return ["text", text, place, size, colour, _FACE]
