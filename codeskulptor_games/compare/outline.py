"""A program's statements: which were reached, and which the other side does not have."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ..dialect.compiler import parse
from ..dialect.evidence import Python
from ..dialect.respell import PRINT
from ..engine.rows import Location
from .sides import Live, Side

FEW_CHANGES = 4  # statements, counting both sides; so few point to the cause of a difference
_BLOCKS = frozenset({"body", "orelse", "finalbody", "handlers", "cases"})
_MOST_LINES, _WIDEST = 6, 200


class Statement(NamedTuple):
    file: str
    lines: range  # without its blocks
    meaning: str  # the same however it is laid out

    def is_among(self, reached: set[tuple[str, int]]) -> bool:
        return any((self.file, line) in reached for line in self.lines)


class Reach(NamedTuple):
    reached: int
    total: int
    missed: list[tuple[str, int]]

    @property
    def percent(self) -> int:
        return 100 * self.reached // self.total if self.total else 0


@lru_cache(maxsize=64)
def tree_of(source: str, python: Python) -> ast.Module:
    """A module may be in the other Python than its program. Empty if neither reads it."""
    other: Python = 2 if python == 3 else 3
    for each in (python, other):
        try:
            tree: ast.Module = parse(source, "<program>", each)
        except SyntaxError, ValueError, RecursionError, MemoryError:
            continue
        return tree
    return ast.Module([], [])


def trees(side: Side) -> dict[str, ast.Module]:
    """The program's files that have run."""
    if not isinstance(side, Live):
        return {}
    ran = {file for file, _ in side.reached} | {side.program.name}
    files = [file for file in side.sources if file in ran]
    return {file: tree_of(side.sources[file], side.dialect.python) for file in files}


def statements(side: Side) -> list[Statement]:
    return [each for file, tree in trees(side).items() for each in _statements(file, tree)]


def reach(side: Side) -> Reach | None:
    """None for a trace."""
    if not isinstance(side, Live):
        return None
    found = statements(side)
    missed = [(each.file, each.lines[0]) for each in found if not each.is_among(side.reached)]
    return Reach(len(found) - len(missed), len(found), missed)


def changed(side: Side, other: Side) -> list[Statement]:
    """The statements of one side that the other lacks in the same function."""
    own, others = statements(side), statements(other)
    meanings, other_meanings = ([each.meaning for each in both] for both in (own, others))
    surplus = Counter(meanings) - Counter(other_meanings)
    if not surplus or not others:
        return []
    from difflib import SequenceMatcher

    matcher = SequenceMatcher(None, meanings, other_meanings)
    kept = {
        at for start, _, size in matcher.get_matching_blocks() for at in range(start, start + size)
    }
    return [each for at, each in enumerate(own) if at not in kept and each.meaning in surplus]


def source_at(side: Side, file: str, line: int) -> Location:
    """A line with its text, or all of the statement that it is part of."""
    spans = [each.lines for each in statements(side) if each.file == file and line in each.lines]
    span = spans[-1] if spans and len(spans[-1]) <= _MOST_LINES else range(line, line + 1)
    lines = side.sources.get(file, "").split("\n")[max(0, span[0] - 1) : span[-1]]
    kept = [each.strip() for each in lines if each.strip() and not each.strip().startswith("#")]
    return Location(file, span[0], text=" ".join(kept)[:_WIDEST])


@lru_cache(maxsize=64)
def _statements(file: str, tree: ast.Module) -> list[Statement]:
    found = []
    for node, owner in _in_order(tree, ""):
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_text or isinstance(node, ast.Global | ast.Nonlocal):  # these never run
            continue
        inner = [block[0].lineno for block in [getattr(node, "body", None)] if block]
        last = max(node.lineno, inner[0] - 1) if inner else node.end_lineno or node.lineno
        found.append(Statement(file, range(node.lineno, last + 1), owner + _meaning(node)))
    return found


def _in_order(node: ast.AST, owner: str) -> Iterator[tuple[ast.stmt, str]]:
    pending = [(node, owner)]
    while pending:
        node, owner = pending.pop()
        if isinstance(node, ast.stmt):
            yield node, owner
        owner = node.name if isinstance(node, ast.FunctionDef) else owner
        blocks = [block for field, block in ast.iter_fields(node) if field in _BLOCKS]
        pending += [(child, owner) for block in blocks[::-1] for child in block[::-1]]


def _meaning(node: ast.stmt) -> str:
    match node:
        case ast.Expr(ast.Call(ast.Name(name), [_, _, *items])) if name == PRINT:
            node = ast.Expr(ast.Call(ast.Name("print", ast.Load()), items, []))
    header: dict[str, Any] = {field: [] for field in node._fields if field in _BLOCKS}
    try:
        return ast.dump(node.__replace__(**header))
    except RecursionError, ValueError:
        return ""
