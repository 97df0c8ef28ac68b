"""What to try on a program: keys and words from its source, and places from its picture."""

import ast
import math
from collections.abc import Iterable
from typing import NamedTuple

from ..api.keys import CODES, OTHER_CODES
from ..engine.shapes import Arc, Circle, Dot, Point, Shape, Sprite, Text
from ..view.canvas_rules import Box

ALL_KEYS = sorted({*CODES.values(), *OTHER_CODES.values()})
_MOST_VARIABLES = 16


class Clues(NamedTuple):
    keys: list[int]
    words: list[str]  # that the program compares something with
    strings: list[str]
    numbers: list[int | float]
    variables: list[str]  # globals, any of which may hold the secret that a player must type
    asks: bool


def clues(trees: Iterable[ast.Module]) -> Clues:
    keys: set[int] = set()
    words: set[str] = set()
    constants: set[object] = set()
    variables: dict[str, None] = {}
    asks = False
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Constant(value) if type(value) in (str, int, float):
                constants.add(value)
            case ast.Global(names):
                variables |= dict.fromkeys(names)
            case ast.Module(body):
                made = [each for each in body if isinstance(each, ast.Assign)]
                targets = [each.targets[0] for each in made if isinstance(each.value, ast.Call)]
                variables |= {each.id: None for each in targets if isinstance(each, ast.Name)}
            case ast.Name("input" | "raw_input"):
                asks = True
            case ast.Compare(left, _, others):
                values = _constants([left, *others])
                words.update(each for each in values if isinstance(each, str))
                if any("key" in getattr(each, "id", "").lower() for each in (left, *others)):
                    keys.update(each for each in values if type(each) is int)
            case ast.Dict(entries):
                values = _constants(filter(None, entries))
                words.update(each for each in values if isinstance(each, str))
                keys.update(each for each in values if type(each) is int and each in ALL_KEYS)
    strings = sorted(each for each in constants if isinstance(each, str) and _is_typable(each))
    keys.update(CODES[each] for each in strings if each in CODES)
    numbers = sorted(each for each in constants if isinstance(each, int | float) and each < 1e9)
    return Clues(
        sorted(key for key in keys if 0 < key < 256),
        sorted(filter(_is_typable, words)),
        strings,
        numbers,
        list(variables)[:_MOST_VARIABLES],
        asks,
    )


def _constants(nodes: Iterable[ast.expr]) -> list[object]:
    parts = [part for node in nodes for part in getattr(node, "elts", [node])]
    return [part.value for part in parts if isinstance(part, ast.Constant)]


def _is_typable(text: str) -> bool:
    return 0 < len(text) <= 30 and text.isprintable()


def bounds(shape: Shape) -> Box:
    """Roughly where a shape is."""
    if isinstance(shape, Text):
        (x, y), size = shape.pos, shape.size
        return x, y - size * 0.8, size * 0.55 * len(shape.text), size
    if isinstance(shape, Dot):
        return *shape.pos, 1, 1
    if isinstance(shape, Sprite):
        width, height = (math.hypot(*shape.size),) * 2 if shape.angle else shape.size
        return _around(shape.centre, width, height)
    if isinstance(shape, Circle | Arc):
        return _around(shape.centre, *[2 * shape.radius + shape.width] * 2)
    xs, ys = zip(*shape.points, strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    return _around(middle, width or shape.width, height or shape.width)


def _around(centre: Point, width: float, height: float) -> Box:
    return centre[0] - width / 2, centre[1] - height / 2, width, height
