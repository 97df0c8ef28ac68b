"""Rewrites operators and subscripts into CodeSkulptor 2's."""

import ast
from typing import Any

from .guards import guarded
from .kinds import FLOAT, INT, NUMBERS, TEXT, is_pure, kind
from .nodes import assign, at, helper, load, store
from .walker import Walker

_ORDERINGS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}
_IDENTITIES = {ast.Is: "is", ast.IsNot: "is_not"}


class OperatorRewriter(Walker):
    def __init__(self, true_division: bool) -> None:
        super().__init__()
        self.true_division = true_division
        self.may_bind = True  # whether := is allowed here, and binds where Python 2 would
        self.operations = 0

    def operation(self, name: str, place: ast.AST, *operands: ast.expr) -> ast.expr:
        if not self.may_bind:
            return helper(name, place, *operands)
        self.operations += 1
        return guarded(name, place, list(operands), self.operations)

    def arithmetic_helper(self, op: ast.operator, left: ast.expr, right: ast.expr) -> str | None:
        if isinstance(op, ast.Div) and not self.true_division:
            return None if FLOAT in (kind(left), kind(right)) else "div"
        if isinstance(op, ast.Mod):
            return None if kind(left) in NUMBERS else "mod"
        return None

    def on_BinOp(self, node: ast.BinOp) -> ast.expr:
        name = self.arithmetic_helper(node.op, node.left, node.right)
        self.descend(node)
        return self.operation(name, node, node.left, node.right) if name else node

    def on_AugAssign(self, node: ast.AugAssign) -> ast.stmt | list[ast.stmt]:
        name = self.arithmetic_helper(node.op, node.target, node.value)
        if isinstance(node.op, ast.Add) and kind(node.value) is None:
            name = "add"
        pure = is_pure(node.target)
        target = self.descend(node).target
        if not name:
            return node
        setup: list[ast.stmt] = []
        if not pure:  # the target is about to be written twice, and must be evaluated once
            for field in ("value", "slice"):
                if isinstance(part := getattr(target, field, None), ast.expr):
                    setup.append(assign(store(f"__cs_{field}__", node), part))
                    setattr(target, field, load(f"__cs_{field}__", node))
        current = target.__replace__(ctx=ast.Load())
        return [*setup, assign(target, self.operation(name, node, current, node.value))]

    def on_Compare(self, node: ast.Compare) -> Any:
        middles = node.comparators[:-1]
        if middles and all(isinstance(each, ast.Name | ast.Constant) for each in middles):
            links = zip([node.left, *middles], node.ops, node.comparators, strict=True)
            pairs = [at(ast.Compare(left, [op], [right]), node) for left, op, right in links]
            return at(ast.BoolOp(ast.And(), self.visit_all(pairs)), node)
        kinds = [kind(operand) for operand in (node.left, *node.comparators)]
        alike = all(each in NUMBERS for each in kinds) or all(each == TEXT for each in kinds)
        self.descend(node)
        operands = [node.left, *node.comparators]
        names = [None if alike else _ORDERINGS.get(type(op)) for op in node.ops]
        if len(names) > 1:
            if all(names):
                node.left = helper("ordered", node, node.left)
                node.comparators = [helper("ordered", node, each) for each in node.comparators]
            return node
        singleton = any(isinstance(x, ast.Constant) and kind(x) is None for x in operands)
        name = names[0] or (None if singleton else _IDENTITIES.get(type(node.ops[0])))
        return self.operation(name, node, *operands) if name else node

    def on_Subscript(self, node: ast.Subscript) -> ast.expr:
        plain = kind(node.slice) in (INT, TEXT) or isinstance(node.slice, ast.Slice | ast.Tuple)
        self.descend(node)
        if not plain:
            node.slice = self.operation("index", node, node.slice)
        return node

    def on_Slice(self, node: ast.Slice) -> ast.expr:
        for field in node._fields:
            if (bound := getattr(node, field)) and kind(bound) != INT:
                setattr(node, field, helper("truncated", node, self.visit(bound)))
            elif bound:
                setattr(node, field, self.visit(bound))
        return node

    def on_Call(self, node: ast.Call) -> ast.expr:
        self.descend(node)
        match node:
            case ast.Call(ast.Attribute(_, "pop" | "insert" as name), [first, *_]):
                if kind(first) != INT and not isinstance(first, ast.Starred):
                    node.args[0] = helper("index" if name == "pop" else "truncated", node, first)
            case ast.Call(ast.Attribute(owner, "sort" | "format" | "next" as name)):
                node.func = helper(name + "_of", node, owner)
        return node
