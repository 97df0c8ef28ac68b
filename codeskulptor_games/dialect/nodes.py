"""Makes syntax nodes that point at the student's own line."""

import ast
from typing import Any


def at[Node: ast.AST](node: Node, place: Any) -> Node:
    vars(node).update(
        lineno=place.lineno,
        col_offset=place.col_offset,
        end_lineno=place.end_lineno,
        end_col_offset=place.end_col_offset,
    )
    return node


def load(name: str, place: ast.AST) -> ast.Name:
    return at(ast.Name(name, ast.Load()), place)


def store(name: str, place: ast.AST) -> ast.Name:
    return at(ast.Name(name, ast.Store()), place)


def assign(target: ast.expr, value: ast.expr) -> ast.Assign:
    return at(ast.Assign([target], value), value)


def helper(name: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    """A call of a helper. Two underscores at each end keep a class from mangling its name."""
    return at(ast.Call(load(f"__cs_{name}__", place), list(arguments)), place)
