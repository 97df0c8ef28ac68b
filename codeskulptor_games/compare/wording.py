"""Events, lines, shapes and controls in a person's words."""

from collections.abc import Sequence
from itertools import groupby

from ..api.keys import CODES, OTHER_CODES
from ..engine.events import Event
from ..engine.rows import Control
from ..engine.shapes import Arc, Circle, Dot, Point, Polygon, Polyline, Shape, Sprite, Text
from .sides import Side

_KEY_NAMES = {code: name.capitalize() for name, code in (CODES | OTHER_CODES).items()}
_LONGEST = 120
_MOST_PLACES = 8


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def quoted(text: str) -> str:
    shown = text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."
    return '"' + shown.replace("\n", "\\n").replace("\t", "\\t") + '"'


def key_name(code: int) -> str:
    return _KEY_NAMES.get(code, f"key {code}")


def places_text(side: Side, places: Sequence[tuple[str, int]]) -> str:
    """Files and lines. The program's own file goes without saying."""
    groups = []
    for file, group in groupby(places[:_MOST_PLACES], key=lambda place: place[0]):
        numbers = [str(number) for _, number in group]
        prefix = "" if side.label(file) == side.name else f"{file}, "
        groups.append(f"{prefix}line{'s' * (len(numbers) > 1)} {', '.join(numbers)}")
    more = len(places) - _MOST_PLACES
    return "; ".join(groups) + (f" and {more} more" if more > 0 else "")


def step_text(event: Event, controls: Sequence[Control]) -> str:
    """`controls` are those on show before the event."""
    match kind := event["do"]:
        case "wait":
            seconds = f" ({event['frames'] / 60:.1f} s)" if event["frames"] >= 30 else ""
            return f"wait {counted(event['frames'], 'frame')}{seconds}"
        case "click" | "drag":
            return f"{'click at' if kind == 'click' else 'drag to'} {_point(event['pos'])}"
        case "keydown" | "keyup":
            return f"{'press' if kind == 'keydown' else 'release'} {key_name(event['key'])}"
        case "unknown":
            return "a step of the traces"
        case "answer":
            return f"answer {quoted(event['text'])}"
    names = [
        each.caption or each.text * (kind == "button") for each in controls if each.kind == kind
    ]
    index = event.get("index", 0)
    name = event.get("label") or "".join(names[index : index + 1]).strip()
    target = quoted(name) if name else f"number {index + 1}"
    if kind == "button":
        return f"press the button {target}"
    verb = "enter" if event.get("enter", True) else "type"
    return f"{verb} {quoted(event['text'])} in the input {target}"


def control_text(control: Control) -> str:
    width = "" if control.width is None else f", {control.width:g} wide"
    if control.kind == "input":
        caption = f" {quoted(control.caption)}" if control.caption else ""
        return f"the input{caption} holding {quoted(control.text)}{width}"
    return f"the {control.kind} {quoted(control.text)}{width}"


def shape_text(shape: Shape) -> str:
    match shape:
        case Text(text, pos, size, colour, face):
            return f"the text {quoted(text)} at {_point(pos)}, {size:g} px {face}, in {colour}"
        case Dot(pos, colour):
            return f"a point at {_point(pos)}, in {colour}"
        case Sprite(url, source, source_size, centre, size, angle):
            name = url[:30] if url.startswith("data:") else url.rpartition("/")[2]
            turned = f", turned by {angle:.6g}" if angle else ""
            part = f"part {_size(source_size)} around {_point(source)}"
            return f"the image {name} ({part}) at {_point(centre)}, {_size(size)}{turned}"
        case Circle(centre, radius):
            what = f"a circle at {_point(centre)}, radius {radius:g}"
        case Arc(centre, radius, start, end):
            what = f"an arc at {_point(centre)}, radius {radius:g}, from {start:g} to {end:g}"
        case Polygon(points) | Polyline(points):
            corners = " ".join(map(_point, points[:6])) + " ..." * (len(points) > 6)
            what = f"a {'polygon' if isinstance(shape, Polygon) else 'line'} through {corners}"
    filled = f", filled {fill}" if (fill := getattr(shape, "fill", None)) else ""
    return f"{what}, {shape.width:g} wide, in {shape.colour}{filled}"


def _point(point: Point) -> str:
    return "({:.7g}, {:.7g})".format(*point)


def _size(size: Point) -> str:
    return "{:g} x {:g}".format(*size)
