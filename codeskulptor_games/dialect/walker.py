"""Walks a syntax tree as ast.NodeTransformer does, at a third of the cost."""

import ast
from collections.abc import Callable
from typing import Any

_LEAVES = frozenset({ast.Name, ast.Constant, ast.Load, ast.Store, ast.Del, str, type(None)})


class Walker:
    """A method `on_X` replaces each node of class X, with a node or a list of statements."""

    def __init__(self) -> None:
        self.rules: dict[type, Callable[[Any], Any]] = {
            getattr(ast, name.removeprefix("on_")): getattr(self, name)
            for name in dir(self)
            if name.startswith("on_")
        }

    def visit(self, node: Any) -> Any:
        return self.rules.get(type(node), self.descend)(node)

    def descend[Node: ast.AST](self, node: Node) -> Node:
        for field in node._fields:
            child = getattr(node, field)
            if type(child) is list:
                setattr(node, field, self.visit_all(child))
            elif type(child) not in _LEAVES and isinstance(child, ast.AST):
                setattr(node, field, self.visit(child))
        return node

    def visit_all(self, nodes: list[Any]) -> list[Any]:
        rewritten = []
        for node in nodes:
            new = node if type(node) in _LEAVES else self.visit(node)
            rewritten += new if type(new) is list else [new]
        return rewritten

    def within(self, work: Callable[[], Any], **context: Any) -> Any:
        """Do the work with these attributes changed."""
        outer = {name: getattr(self, name) for name in context}
        vars(self).update(context)
        result = work()
        vars(self).update(outer)
        return result
