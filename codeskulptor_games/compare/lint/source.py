"""A program as the lint rules see it."""

import ast
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from ...dialect.compiler import parse
from ...dialect.evidence import Python
from ...dialect.respell import PRINT
from ...engine.program import Program
from .inference import INT, Inference, called

type Target = Literal["2", "3", "shim"]
type Found = tuple[ast.AST | int, str, str]  # where, what is wrong, and the fix

TARGETS: dict[Target, str] = {"2": "CodeSkulptor 2", "3": "Python 3", "shim": "the shim"}
# The place of each argument of simplegui's that has a rule.
COLOURS = {
    "draw_text": (3,),
    "draw_point": (1,),
    "draw_line": (3,),
    "draw_polyline": (2,),
    "draw_polygon": (2, 3),
    "draw_circle": (3, 4),
    "draw_arc": (5, 6),
    "set_canvas_background": (0,),
}
WIDTHS = {"draw_line": (2,), "draw_polyline": (1,), "draw_polygon": (1,), "draw_circle": (2,)}


class Finding(NamedTuple):
    line: int
    targets: tuple[Target, ...]
    problem: str
    fix: str


class Source:
    """Raises SyntaxError if its own Python cannot read it."""

    def __init__(self, program: Program, python: Python) -> None:
        self.program, self.python = program, python
        self.tree: ast.Module = parse(program.source, program.name, python)
        self.inferred = Inference(self.tree, python)
        self.nodes = list(self.inferred.parents)
        self.calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        self._multiples: dict[tuple[int, ast.expr], bool] = {}

    @cached_property
    def as_python3(self) -> Inference:
        return self.inferred if self.python == 3 else Inference(self.tree, 3)

    def calls_of(self, *names: str) -> list[ast.Call]:
        """Calls by these names, unless the program has made the name its own."""
        foreign = set(names) - self.inferred.defined
        return [call for call in self.calls if called(call) in foreign]

    def arguments(
        self, places: Mapping[str, tuple[int, ...]]
    ) -> Iterator[tuple[ast.Call, ast.expr]]:
        for call in self.calls_of(*places):
            if not any(isinstance(each, ast.Starred) for each in call.args):
                yield from (
                    (call, call.args[at]) for at in places[called(call)] if at < len(call.args)
                )

    def colours(self) -> Iterator[tuple[ast.expr, str]]:
        for _, argument in self.arguments(COLOURS):
            if isinstance(colour := self.inferred.value(argument), str):
                yield argument, colour

    def is_guarded(self, node: ast.AST) -> bool:
        """Whether it is tried with a fallback, is that fallback, or is asked about first."""
        child = node
        for parent in self.inferred.ancestors(node):
            if isinstance(parent, ast.FunctionDef):
                break
            if isinstance(parent, ast.Try) and any(map(_catches_absence, parent.handlers)):
                return True
            is_choice = isinstance(parent, ast.If | ast.IfExp) and child is not parent.test
            if is_choice and any(called(each) == "hasattr" for each in ast.walk(parent)):
                return True
            child = parent
        return False

    def imports(self) -> Iterator[tuple[ast.stmt, str]]:
        for node in self.nodes:
            if isinstance(node, ast.Import) and not self.is_guarded(node):
                yield from ((node, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not self.is_guarded(node):
                yield node, node.module or "."

    def prints(self) -> Iterator[tuple[ast.Call, int]]:
        """Each `print(...)`, with the number of things in its brackets."""
        for call in self.calls:
            if called(call) == "print" and isinstance(call.func, ast.Name):
                yield call, len(call.args)
            elif called(call) == PRINT and len(call.args) == 3:
                yield call, len(call.args[2].elts) if isinstance(call.args[2], ast.Tuple) else 1

    def whole_divisions(self) -> Iterator[ast.AST]:
        """Divisions of one whole number by another that may leave a remainder."""
        if self.python == 2 and "division" in self.inferred.defined:
            return
        kinds, value = self.inferred.kinds, self.inferred.value
        for node in self.nodes:
            match node:
                case ast.BinOp(left, ast.Div(), right) | ast.AugAssign(left, ast.Div(), right):
                    is_cut = called(self.inferred.parents[node]) in ("int", "floor")
                    is_whole = kinds(left) == INT == kinds(right)
                    if is_whole and not is_cut and not self._divides(value(right), left):
                        yield node

    def _divides(self, divisor: object, node: ast.expr) -> bool:
        if not isinstance(divisor, int) or not divisor:
            return False
        if (divisor, node) not in self._multiples:
            self._multiples[divisor, node] = False  # for a value that is made from itself
            origins = self.inferred.origins(node)
            self._multiples[divisor, node] = all(self._is_multiple(o, divisor) for o in origins)
        return self._multiples[divisor, node]

    def _is_multiple(self, node: ast.expr, divisor: int) -> bool:
        if isinstance(value := self.inferred.value(node), int):
            return value % divisor == 0
        match node:
            case ast.BinOp(left, ast.Mult(), right):
                return self._divides(divisor, left) or self._divides(divisor, right)
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                return self._divides(divisor, left) and self._divides(divisor, right)
        return divisor == 1


def _catches_absence(handler: ast.ExceptHandler) -> bool:
    names = {getattr(each, "id", "") for each in ast.walk(handler.type)} if handler.type else {"*"}
    return bool(names & {"*", "ImportError", "ModuleNotFoundError", "NameError", "AttributeError"})
