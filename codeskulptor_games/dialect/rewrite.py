"""Rewrites a syntax tree so that CPython gives it CodeSkulptor 2's meaning.

The helpers that the new tree calls are named `__cs_<name>__` and live in the program's builtins.
"""

import ast
from typing import Any

from .guards import lazy_range
from .kinds import is_pure
from .nodes import assign, at, helper, load, store
from .respell import PRINT
from .rewrite_operators import OperatorRewriter


class Rewriter(OperatorRewriter):
    def __init__(self, tuple_parameters: dict[str, str], true_division: bool) -> None:
        super().__init__(true_division)
        self.tuple_parameters = tuple_parameters
        self.declared_global: list[str] = []
        self.class_names: set[str] | None = None  # bound so far, while in a class body
        self.function = ""

    # Containers

    def on_Dict(self, node: ast.expr) -> ast.expr:
        return helper("dict", node, self.descend(node))

    def on_Set(self, node: ast.Set) -> ast.expr:
        return helper("set", node, at(ast.List(self.visit_all(node.elts), ast.Load()), node))

    def on_GeneratorExp(self, node: ast.expr) -> Any:
        return self.within(lambda: self.descend(node), may_bind=False)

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
            loop.iter = self.within(lambda: self.visit(loop.iter), may_bind=False)  # noqa: B023
            loop.iter = lazy_range(loop.iter)
            loop.ifs = self.visit_all(loop.ifs)
            if self.may_bind:
                loop.ifs[:0] = _leaks(loop.target)
            loop.target = self.within(lambda: self.visit(loop.target), may_bind=False)  # noqa: B023
        return node

    def with_class_names(self, node: ast.expr, names: list[str]) -> ast.expr:
        """Hand a comprehension the class's names, which Python 3 would hide from it."""
        used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        names = [name for name in names if name in used]
        body = self.within(lambda: self.visit(node), class_names=None, may_bind=False)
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

    def on_For(self, node: ast.For) -> ast.stmt:
        node.iter = lazy_range(self.descend(node).iter)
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

    def on_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        """The site leaves an attribute in place, and does not mind a name that is not there."""
        statements: list[ast.stmt] = []
        for target in self.descend(node).targets:
            if isinstance(target, ast.Attribute):
                statements.append(at(ast.Expr(target.value), node))
                continue
            if isinstance(target, ast.Name):
                statements.append(assign(store(target.id, node), at(ast.Constant(None), node)))
            statements.append(at(ast.Delete([target]), node))
        return statements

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
        return self.within(lambda: self.descend(node), class_names=set(), may_bind=False)

    def on_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        names: list[str] = []
        self.within(lambda: self.visit(node.args), may_bind=False)
        node.decorator_list = self.visit_all(node.decorator_list)
        body = [assign(*pair) for pair in self.unpacked_parameters(node)] + node.body
        scope = {"declared_global": names, "function": node.name, "class_names": None}
        node.body = self.within(lambda: self.visit_all(body), may_bind=True, **scope)
        if names:  # Python 2 takes a declaration anywhere in the function
            node.body.insert(ast.get_docstring(node) is not None, at(ast.Global(names), node))
        return node

    def on_Lambda(self, node: ast.Lambda) -> Any:
        for pattern, value in self.unpacked_parameters(node):
            loop = ast.comprehension(pattern, at(ast.List([value], ast.Load()), node), [], 0)
            values = at(ast.ListComp(node.body, [loop]), node)
            node.body = at(ast.Subscript(values, at(ast.Constant(0), node), ast.Load()), node)
        return self.within(lambda: self.descend(node), class_names=None, may_bind=False)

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
