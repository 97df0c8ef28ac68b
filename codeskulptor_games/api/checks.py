"""Checks arguments as the site does, with a sentence that says what was passed instead."""

from collections.abc import Mapping
from typing import Any

from ..dialect.text import to_repr
from .world import Handler, world

type Point = tuple[float, float]

FACES = ("serif", "sans-serif", "monospace")
PLAIN_NUMBERS = (int, float)


def described(value: object) -> str:
    if value is None or isinstance(value, bool):
        return str(value)
    kinds = {int: "the number", float: "the number", str: "the string"}
    if isinstance(value, int | float | str | list | tuple):
        shown = to_repr(value)
        shown = shown if len(shown) <= 40 else shown[:37] + "..."
        return f"{kinds.get(type(value), 'the ' + type(value).__name__)} {shown}"
    return "a function" if callable(value) else f"a {type(value).__name__} object"


def wrong(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, but it is {described(value)}")


def string(value: Any, name: str) -> str:
    if isinstance(value, str):
        return value
    raise wrong(name, "a string", value)


def number(value: Any, name: str) -> Any:
    if type(value) in PLAIN_NUMBERS:
        return value
    if isinstance(value, int):
        return int(value)
    if hasattr(type(value), "__float__"):
        return float(value)
    raise wrong(name, "a number", value)


def positive(value: Any, name: str) -> Any:
    if type(value) not in PLAIN_NUMBERS:
        value = number(value, name)
    if value <= 0:
        raise ValueError(f"{name} must be a positive number, but it is {to_repr(value)}")
    return value


def integer(value: Any, name: str) -> int:
    """Python 3 programs may pass a float, as the shim lets them: there `/` always makes one."""
    if isinstance(value, int) or (world.python == 3 and isinstance(value, float)):
        return int(value)
    raise wrong(name, "an integer", value)


def is_sequence(value: Any) -> bool:
    indexable = hasattr(value, "__getitem__") and hasattr(value, "__len__")
    return indexable and not isinstance(value, Mapping)


def sequence(value: Any, name: str) -> Any:
    if type(value) is list or is_sequence(value):
        return value
    raise wrong(name, "a sequence", value)


def point(value: Any, name: str) -> Point:
    if (type(value) is list or type(value) is tuple or is_sequence(value)) and len(value) == 2:
        x, y = value
        if type(x) in PLAIN_NUMBERS and type(y) in PLAIN_NUMBERS:
            return x, y
        if hasattr(type(x), "__float__") and hasattr(type(y), "__float__"):
            return number(x, name), number(y, name)
    raise wrong(name, "a 2 element sequence of numbers", value)


def face(value: Any) -> str:
    if string(value, "font face") not in FACES:
        raise ValueError(f"'{value}' is not a valid font face: use {', '.join(FACES)}")
    return str(value)


def handler(value: Any) -> Handler:
    if not callable(value):
        raise wrong("handler", "a function", value)
    return Handler(value, world.place())
