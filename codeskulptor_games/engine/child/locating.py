"""Finds places in the student's own source."""

import ast
from functools import cache
from textwrap import dedent
from types import CodeType

from ...api.world import world
from ...dialect.compiler import parse

type Location = tuple[str, int, str, str]

_MOST_LINES, _WIDEST_LINE = 6, 200


@cache
def nodes_of(filename: str) -> list[ast.AST]:
    """Outer nodes come before the nodes in them. Empty if the file does not parse."""
    try:
        return list(
            ast.walk(parse(world.sources[filename][0], filename, world.sources[filename][1]))
        )
    except SyntaxError, RecursionError, MemoryError:
        return []


def _spans(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)


def statement_at(filename: str, line: int) -> ast.stmt | None:
    found = [
        node for node in nodes_of(filename) if isinstance(node, ast.stmt) and _spans(node, line)
    ]
    return found[-1] if found else None


def location(filename: str, line: int, function: str = "") -> Location:
    """The site numbers a statement by its first line, and CPython by the line that failed."""
    source, python = world.sources[filename]
    first = last = line
    if python == 2 and (statement := statement_at(filename, line)):
        first = statement.lineno
        last = line if hasattr(statement, "body") else statement.end_lineno or line
    lines = source.split("\n")[first - 1 : last][:_MOST_LINES]
    text = dedent("\n".join(each.expandtabs(4).rstrip()[:_WIDEST_LINE] for each in lines))
    return filename, first, "" if function == "<module>" else function, text


def loop_around(code: CodeType, lines: set[int]) -> Location:
    """The loop that holds all these lines: a better answer than wherever a sample fell."""
    loops = [
        node
        for node in nodes_of(code.co_filename)
        if isinstance(node, ast.While | ast.For) and all(_spans(node, line) for line in lines)
    ]
    whiles = [loop for loop in loops if isinstance(loop, ast.While)]
    line = whiles[-1].lineno if whiles else loops[0].lineno if loops else min(lines)
    return location(code.co_filename, line, code.co_name)
