"""Rewrites a syntax tree so that CPython gives it CodeSkulptor 2's meaning.

The helpers that the new tree calls are named `__cs_<name>__` and live in the program's builtins.
"""

import ast
from collections.abc import Callable
from typing import Any

from .kinds import FLOAT, INT, NUMBERS, TEXT, is_pure, kind
from .nodes import assign, at, helper, load, store
from .respell import PRINT

_ORDERINGS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}
_IDENTITIES = {ast.Is: "is", ast.IsNot: "is_not"}
_LEAVES = frozenset({ast.Name, ast.Constant, ast.Load, ast.Store, ast.Del, str, type(None)})


class Rewriter:
    """Walks like ast.NodeTransformer, at a third of the cost: start-up is most of a short run."""

    def __init__(self, tuple_parameters: dict[str, str], true_division: bool) -> None:
        self.tuple_parameters = tuple_parameters
        self.true_division = true_division
        self.declared_global: list[str] = []
        self.class_names: set[str] | None = None  # bound so far, while in a class body
        self.may_leak = True
        self.function = ""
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
        outer = {name: getattr(self, name) for name in context}
        vars(self).update(context)
        result = work()
        vars(self).update(outer)
        return result

    # Operators

    def arithmetic_helper(self, op: ast.operator, left: ast.expr, right: ast.expr) -> str | None:
        if isinstance(op, ast.Div) and not self.true_division:
            return None if FLOAT in (kind(left), kind(right)) else "div"
        if isinstance(op, ast.Mod):
            return None if kind(left) in NUMBERS else "mod"
        return None

    def on_BinOp(self, node: ast.BinOp) -> ast.expr:
        name = self.arithmetic_helper(node.op, node.left, node.right)
        self.descend(node)
        return helper(name, node, node.left, node.right) if name else node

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
        return [*setup, assign(target, helper(name, node, current, node.value))]

    def on_Compare(self, node: ast.Compare) -> ast.expr:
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
        return helper(name, node, *operands) if name else node

    def on_Subscript(self, node: ast.Subscript) -> ast.expr:
        plain = kind(node.slice) in (INT, TEXT) or isinstance(node.slice, ast.Slice | ast.Tuple)
        self.descend(node)
        if not plain:
            node.slice = helper("index", node, node.slice)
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
            case ast.Call(ast.Attribute(_, "pop" | "insert"), [first, *_]):
                if kind(first) != INT and not isinstance(first, ast.Starred):
                    node.args[0] = helper("index", node, first)
            case ast.Call(ast.Attribute(owner, "sort" | "format" | "next" as name)):
                node.func = helper(name + "_of", node, owner)
        return node

    # Containers

    def on_Dict(self, node: ast.expr) -> ast.expr:
        return helper("dict", node, self.descend(node))

    def on_Set(self, node: ast.Set) -> ast.expr:
        return helper("set", node, at(ast.List(self.visit_all(node.elts), ast.Load()), node))

    def on_GeneratorExp(self, node: ast.expr) -> Any:
        return self.within(lambda: self.descend(node), may_leak=False)

    def on_DictComp(self, node: ast.DictComp) -> ast.expr:
        return helper("dict", node, self.on_GeneratorExp(node))

    def on_SetComp(self, node: ast.SetComp) -> ast.expr:
        items = at(ast.ListComp(node.elt, node.generators), node)
        return helper("set", node, self.on_GeneratorExp(items))

    def on_ListComp(self, node: ast.ListComp) -> ast.expr:
        if self.class_names is not None:
            return self.with_class_names(node, sorted(self.class_names))
        node.elt = self.visit(node.elt)
        for loop in node.generators:
            loop.iter = self.within(lambda: self.visit(loop.iter), may_leak=False)  # noqa: B023
            loop.ifs = self.visit_all(loop.ifs)
            if self.may_leak:
                loop.ifs[:0] = _leaks(loop.target)
            loop.target = self.visit(loop.target)
        return node

    def with_class_names(self, node: ast.expr, names: list[str]) -> ast.expr:
        """Hand a comprehension the class's names, which Python 3 would hide from it."""
        used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        names = [name for name in names if name in used]
        body = self.within(lambda: self.visit(node), class_names=None, may_leak=False)
        parameters = ast.arguments(args=[at(ast.arg(name), node) for name in names])
        function = at(ast.Lambda(parameters, body), node)
        return at(ast.Call(function, [load(name, node) for name in names]), node)

    def on_Tuple(self, node: ast.Tuple | ast.List) -> ast.expr:
        self.descend(node)
        if isinstance(node.ctx, ast.Store) and ast.Starred not in map(type, node.elts):
            node.elts.append(at(ast.Starred(store("__cs_extra__", node), ast.Store()), node))
        return node

    on_List = on_Tuple

    # Statements

    def on_Assign(self, node: ast.Assign) -> ast.stmt:
        match node:
            case ast.Assign([ast.Tuple(names) as target], ast.Tuple(values)) if len(names) == len(
                values
            ):
                self.descend(target)
                self.descend(node.value)
            case _:
                self.descend(node)
        if self.class_names is not None:
            self.class_names |= {each.id for each in node.targets if isinstance(each, ast.Name)}
        return node

    def on_Expr(self, node: ast.Expr) -> list[ast.Expr]:
        """Split a print where a later item may itself print or fail: the site prints as it goes."""
        match node.value:
            case ast.Call(ast.Name(id=name) as function, [newline, file, *items]) if name == PRINT:
                ends = [at(ast.Constant(False), node)] * (len(items) - 1) + [newline]
                if len(items) > 1 and is_pure(file):
                    calls = [
                        at(ast.Call(function, [end, file, item]), node)
                        for end, item in zip(ends, items, strict=True)
                    ]
                    return [at(ast.Expr(self.visit(call)), node) for call in calls]
        return [self.descend(node)]

    def on_ExceptHandler(self, node: ast.ExceptHandler) -> ast.ExceptHandler:
        self.descend(node)
        if node.name:  # Python 3 would unbind the name at the end of the block
            node.body.insert(0, assign(store(node.name, node), load("__cs_caught__", node)))
            node.name = "__cs_caught__"
        return node

    def on_Global(self, node: ast.Global) -> ast.stmt:
        if self.class_names is not None:
            return node
        self.declared_global += node.names
        return at(ast.Pass(), node)

    def on_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.descend(node)
        if self.function == "__init__" and node.value:
            return [at(ast.Expr(node.value), node), at(ast.Return(), node)]
        return [node]

    def on_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        if self.function and node.names[0].name == "*":
            statement = at(ast.Constant(ast.unparse(node)), node)
            return at(ast.Expr(helper("at_top_level", node, statement)), node)
        return node

    # Scopes

    def on_ClassDef(self, node: ast.ClassDef) -> Any:
        return self.within(lambda: self.descend(node), class_names=set())

    def on_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        names: list[str] = []
        self.visit(node.args)
        node.decorator_list = self.visit_all(node.decorator_list)
        body = [assign(*pair) for pair in self.unpacked_parameters(node)] + node.body
        scope = {"declared_global": names, "function": node.name, "class_names": None}
        node.body = self.within(lambda: self.visit_all(body), **scope)
        if names:  # Python 2 takes a declaration anywhere in the function
            node.body.insert(ast.get_docstring(node) is not None, at(ast.Global(names), node))
        return node

    def on_Lambda(self, node: ast.Lambda) -> Any:
        for pattern, value in self.unpacked_parameters(node):
            loop = ast.comprehension(pattern, at(ast.List([value], ast.Load()), node), [], 0)
            values = at(ast.ListComp(node.body, [loop]), node)
            node.body = at(ast.Subscript(values, at(ast.Constant(0), node), ast.Load()), node)
        return self.within(lambda: self.descend(node), class_names=None, may_leak=False)

    def unpacked_parameters(
        self, node: ast.FunctionDef | ast.Lambda
    ) -> list[tuple[ast.expr, ast.expr]]:
        pairs: list[tuple[ast.expr, ast.expr]] = []
        for parameter in node.args.args:
            if pattern := self.tuple_parameters.get(parameter.arg):
                statement: Any = ast.parse(pattern + " = 0").body[0]
                ast.increment_lineno(statement, node.lineno - 1)
                pairs.append((statement.targets[0], load(parameter.arg, node)))
        return pairs


def _leaks(target: ast.expr) -> list[ast.expr]:
    """Rename a comprehension's variables, and give conditions that bind the real ones outside."""
    if isinstance(target, ast.Tuple | ast.List):
        return [leak for element in target.elts for leak in _leaks(element)]
    if not isinstance(target, ast.Name):
        return []
    name, target.id = target.id, f"__cs_each_{target.id}__"
    binding = at(ast.NamedExpr(store(name, target), load(target.id, target)), target)
    return [at(ast.Compare(binding, [ast.Is()], [load(target.id, target)]), target)]
