"""Turns what the child sent into rows. Anything of the wrong shape is a ProtocolError."""

from collections.abc import Callable
from typing import Any

from .channel import ProtocolError
from .rows import (
    AudioCommand,
    Control,
    FrameState,
    Location,
    Offscreen,
    Origin,
    Plot,
    ProgramError,
    Row,
)

type Reader = Callable[[Any], Any]

MAX_CONTROLS = 2000
_LARGEST = 1e300


def exactly(kind: type) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is not kind:
            raise ProtocolError(f"a message lacked a {kind.__name__}")
        return value

    return read


def text(value: Any) -> str:
    """A string that can be written to any file: lone surrogates become question marks."""
    string: str = _string(value)
    return string if string.isascii() else string.encode(errors="replace").decode()


def number(value: Any) -> Any:
    """A finite number. NaN and infinity, which arrive as null, read as 0."""
    if value is not None and type(value) not in (int, float):
        raise ProtocolError("a message lacked a number")
    return max(-_LARGEST, min(value or 0, _LARGEST))


def optional(read: Reader) -> Reader:
    return lambda value: None if value is None else read(value)


def many(read: Reader, most: int = 2**31) -> Reader:
    def read_all(values: Any) -> tuple[Any, ...]:
        if len(_list(values)) > most:
            raise ProtocolError(f"there were more than {most:,} of one thing")
        return tuple(map(read, values))

    return read_all


def record(make: Callable[..., Any], *fields: Reader) -> Reader:
    def read(values: Any) -> Any:
        if len(_list(values)) != len(fields):
            raise ProtocolError("a message had the wrong number of parts")
        return make(*[field(value) for field, value in zip(fields, values, strict=True)])

    return read


_string, _list, integer, flag = exactly(str), exactly(list), exactly(int), exactly(bool)
place = optional(record(Location, text, integer))
location = record(Location, text, integer, text, text)


def _series(points: Any) -> tuple[tuple[float, float], ...]:
    """A point that is not finite is left out, as a plot on the site leaves it."""
    finite = [point for point in _list(points) if None not in _list(point)]
    return tuple(map(record(lambda x, y: (x, y), number, number), finite))


_FIELDS: dict[str, Reader] = {
    "frame": optional(
        record(FrameState, integer, text, number, number, number, text, flag, flag, many(text, 5))
    ),
    "draw": _list,
    "controls": many(record(Control, text, text, text, optional(number)), MAX_CONTROLS),
    "stdout": text,
    "audio": many(record(AudioCommand, text, integer, text, number)),
    "error": record(ProgramError, text, optional(integer), text, text, many(location, 100)),
    "timers": integer,
    "plots": many(record(Plot, text, text, number, number, text, text, many(_series), many(text))),
    "offscreen": many(record(Offscreen, text, number, number, _list)),
    "snapshots": many(text),
    "origins": many(record(Origin, text, text, text, integer)),
    "draw_origins": many(place),
    "lines": many(record(Location, text, integer)),
    "result": lambda value: value,
}


def row_from(arguments: list[Any], previous: Row) -> Row:
    """The frame, the controls and the timers are sent only when they change."""
    news = arguments[0] if arguments else None
    if not isinstance(news, dict) or not news.keys() <= _FIELDS.keys():
        raise ProtocolError("a row had unknown parts")
    fields = {"frame": previous.frame, "controls": previous.controls, "timers": previous.timers}
    for name, value in news.items():
        fields[name] = _FIELDS[name](value)
    return Row(previous.step + 1, **fields)  # type: ignore[arg-type]
