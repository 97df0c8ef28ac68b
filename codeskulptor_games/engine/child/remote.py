"""Reads a name in the program, or calls it, for rubrics of assignments that fix the name.

A value travels as `[kind, content]`. An object stays here, and travels as its number.
"""

import sys
from typing import Any

from ...api.canvas import Canvas
from ...api.world import world
from ...dialect.containers import Dict, Set

_DEEPEST = 20


def evaluate(event: dict[str, Any]) -> Any:
    """Gives `["missing", None]` for a name that is not defined."""
    value = sys.modules["__main__"] if event["of"] is None else world.objects[event["of"]]
    if event["name"] is not None:
        if not hasattr(value, event["name"]):
            return ["missing", None]
        value = getattr(value, event["name"])
    if event["do"] == "call":
        world.handler = None
        value = value(*map(_unpacked, event["arguments"]))  # type: ignore[operator]
    return _packed(value, _DEEPEST)


def _packed(value: Any, depth: int) -> list[Any]:
    if value is None or isinstance(value, int | float | str):
        return ["plain", value]
    if depth and isinstance(value, dict):
        return ["dict", [_packed(pair, depth - 1) for pair in value.items()]]
    for kind, name in ((list, "list"), (tuple, "tuple"), (Set, "set"), (set, "set")):
        if depth and isinstance(value, kind):
            return [name, [_packed(each, depth - 1) for each in value]]
    world.objects.append(value)
    return ["object", len(world.objects) - 1]


def _unpacked(packed: list[Any]) -> Any:
    kind, content = packed
    if kind == "plain":
        return content
    if kind == "object":
        return world.objects[content]
    if kind == "canvas":  # what is drawn on it becomes this step's picture
        world.news["draw"] = (canvas := Canvas())._calls
        return canvas
    mapping, group = (Dict, Set) if world.python == 2 else (dict, set)
    make: Any = {"list": list, "tuple": tuple, "dict": mapping, "set": group}[kind]
    return make(map(_unpacked, content))
