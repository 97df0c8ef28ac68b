"""Values on their way to and from a student's function. What comes back is untrusted."""

from typing import Any, NamedTuple

_DEEPEST = 25


class Object(NamedTuple):
    """One of the program's objects. It stays there: pass it back, or name it as `of`."""

    number: int


class _Token:
    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return self.kind


CANVAS = _Token("canvas")  # as an argument: what the function draws on it is `player.screen`
MISSING = _Token("missing")


def packed(value: Any) -> list[Any]:
    if value is CANVAS:
        return ["canvas", None]
    if isinstance(value, Object):
        return ["object", value.number]
    if value is None or isinstance(value, int | float | str):
        return ["plain", value]
    if isinstance(value, dict):
        return ["dict", [packed(pair) for pair in value.items()]]
    if type(value) in (list, tuple, set):
        return [type(value).__name__, [packed(each) for each in value]]
    raise TypeError(f"a {type(value).__name__} cannot be passed to the program")


def unpacked(sent: Any, depth: int = _DEEPEST) -> Any:
    """Raises ValueError or TypeError if it is not a value."""
    match sent:
        case ["plain", None | int() | float() | str() as value]:
            return value
        case ["object", int(number)]:
            return Object(number)
        case ["missing", None] if depth == _DEEPEST:
            return MISSING
        case ["list" | "tuple" | "set" | "dict" as kind, list(parts)] if depth:
            make: Any = {"list": list, "tuple": tuple, "set": set, "dict": dict}[kind]
            return make(unpacked(part, depth - 1) for part in parts)
    raise ValueError("not a value")
