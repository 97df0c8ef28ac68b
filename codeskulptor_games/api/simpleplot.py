"""The `simpleplot` module. It reports each plot's data, and the host draws it."""

from collections.abc import Mapping
from typing import Any

from . import checks
from .world import world

__all__ = ["plot_bars", "plot_lines", "plot_scatter"]


def plot_lines(
    framename: Any,
    width: Any,
    height: Any,
    xlabel: Any,
    ylabel: Any,
    datasets: Any,
    points: Any = False,
    legends: Any = None,
    _block: bool = False,
) -> None:
    if not isinstance(points, bool):
        raise checks.wrong("points", "a boolean", points)
    kind = "lines and points" if points else "lines"
    _plot(kind, framename, (width, height), (xlabel, ylabel), datasets, legends)


def _plotter(kind: str) -> Any:
    def plot(
        framename: Any,
        width: Any,
        height: Any,
        xlabel: Any,
        ylabel: Any,
        datasets: Any,
        legends: Any = None,
        _block: bool = False,
    ) -> None:
        _plot(kind, framename, (width, height), (xlabel, ylabel), datasets, legends)

    plot.__qualname__ = f"plot_{kind}"
    return plot


plot_bars = _plotter("bars")
plot_scatter = _plotter("scatter")


def _plot(kind: str, title: Any, size: Any, axes: Any, datasets: Any, legends: Any) -> None:
    series = [_series(each) for each in checks.sequence(datasets, "data")]
    if not series or not all(series):
        raise TypeError("data must be a sequence of sequences of points, or of dictionaries")
    names = [] if legends is None else checks.sequence(legends, "labels")
    plot = [kind, checks.string(title, "title")]
    plot += [checks.positive(checks.integer(length, "plot size"), "plot size") for length in size]
    plot += [checks.string(label, "each axis label") for label in axes]
    world.report("plots", [*plot, series, [world.text_of(name) for name in names]])


def _series(data: Any) -> list[checks.Point]:
    pairs = data.items() if isinstance(data, Mapping) else checks.sequence(data, "each data set")
    return [checks.point(pair, "each point") for pair in pairs]


def _block() -> None:
    """The shim's way to keep plots open. Ours stay open anyway."""
