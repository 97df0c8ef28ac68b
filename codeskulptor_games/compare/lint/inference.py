"""What kinds of value an expression may have, told from all that is ever bound to its names.

A kind is a word such as "int". A container's is its own word and then its items', as "list int".
"""

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from ...dialect.evidence import Python

type Kinds = frozenset[str]
type Key = tuple[object, str]  # a scope, or "." for attributes, or "()" for results; and a name
type Binding = ast.expr | Callable[[], Kinds]

UNKNOWN, INT, FLOAT, TEXT = (frozenset({kind}) for kind in ("?", "int", "float", "str"))
LAZY_IN_3 = ("range", "map", "filter", "zip", "keys", "values", "items")

_RESULTS = {
    **dict.fromkeys(("len", "int", "ord", "randrange", "randint", "index", "count"), INT),
    **dict.fromkeys(("get_width", "get_height", "get_canvas_textwidth"), INT),
    **dict.fromkeys(("float", "sqrt", "sin", "cos", "random", "hypot", "time"), FLOAT),
    **dict.fromkeys(("str", "repr", "chr", "join", "upper", "lower", "strip", "get_text"), TEXT),
    "add_input": frozenset({"input"}),
    "create_invisible_canvas": frozenset({"canvas"}),
    "create_frame": frozenset({"frame"}),
    "create_timer": frozenset({"timer"}),
}
_HANDED = {  # the kind that simplegui hands to each kind of handler
    **dict.fromkeys(("set_mouseclick_handler", "set_mousedrag_handler"), frozenset({"tuple int"})),
    **dict.fromkeys(("set_keydown_handler", "set_keyup_handler"), INT),
    "add_input": TEXT,
}
_DISPLAYS = {ast.List: "list", ast.Tuple: "tuple", ast.Set: "set", ast.ListComp: "list"}
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Div: operator.truediv,
}
_ROUNDS, _DEEPEST = 12, 3


def called(node: ast.AST) -> str:
    """The last name of what a call calls; empty for any other node."""
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "attr", "") or getattr(function, "id", "")


def outer(kinds: Kinds) -> set[str]:
    return {kind.partition(" ")[0] for kind in kinds}


def _items(kinds: Kinds) -> Kinds:
    found = (kind.partition(" ") for kind in kinds)
    return frozenset(items or ("str" if own == "str" else "?") for own, _, items in found) - {"-"}


def _holding(container: str, kinds: Kinds) -> Kinds:
    """An empty container holds "-"."""
    fitting = (kind if kind.count(" ") < _DEEPEST else "?" for kind in kinds or ["-"])
    return frozenset(f"{container} {kind}" for kind in fitting)


class Inference:
    def __init__(self, tree: ast.Module, python: Python) -> None:
        self._python = python
        self.parents = {kid: node for node in ast.walk(tree) for kid in ast.iter_child_nodes(node)}
        self._locals: dict[ast.AST, set[str]] = {}
        self._functions: defaultdict[str, list[list[Key]]] = defaultdict(list)
        self._bindings: defaultdict[Key, list[Binding]] = defaultdict(list)
        self._known: defaultdict[Key, Kinds] = defaultdict(frozenset)
        self._memo: dict[ast.expr, Kinds] = {}
        self.defined: set[str] = set()  # every name that the program binds, anywhere
        self.assigned: set[str] = set()  # those that are variables or parameters
        for node in self.parents:
            self._declare(node)
        for node in self.parents:
            self._bind_in(node)
        for _ in range(_ROUNDS):
            before, self._memo = self._known.copy(), {}
            for key, bindings in self._bindings.items():
                self._known[key] = self._known[key].union(*map(self._evaluated, bindings))
            if before == self._known:
                break

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        functions = (each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef))
        return next(functions, None)

    def kinds(self, node: ast.expr) -> Kinds:
        if node not in self._memo:
            self._memo[node] = self._kinds(node)
        return self._memo[node]

    def value(self, node: ast.expr | None, depth: int = 8) -> Any:
        """The one number or string that it always is, or None."""
        match node:
            case ast.Constant(str() | int() | float() as value):
                return value
            case ast.Name() if depth and len(bound := self._bindings.get(self._key(node), [])) == 1:
                return self.value(bound[0], depth - 1) if isinstance(bound[0], ast.expr) else None
            case ast.UnaryOp(ast.USub(), operand) if depth:
                value = self.value(operand, depth - 1)
                return -value if isinstance(value, int | float) else None
            case ast.BinOp(left, op, right) if depth and type(op) in _ARITHMETIC:
                pair = self.value(left, depth - 1), self.value(right, depth - 1)
                if all(isinstance(each, int | float) and 0 < abs(each) < 1e9 for each in pair):
                    floors = self._python == 2 and self.kinds(node) == INT
                    is_floor_division = floors and isinstance(op, ast.Div)
                    return _ARITHMETIC[ast.FloorDiv if is_floor_division else type(op)](*pair)
        return None

    def origins(self, node: ast.expr, depth: int = _DEEPEST) -> set[ast.expr]:
        """The expressions that its value may have come from, as far back as can be told."""
        found, seen, pending = set(), {node}, [node]
        while pending:
            each = pending.pop()
            if not (earlier := self._bound_to(each, depth)):
                found.add(each)
            pending += set(earlier) - seen
            seen.update(earlier)
        return found

    def _bound_to(self, node: ast.expr, depth: int) -> list[ast.expr]:
        """Empty unless all are known."""
        bound: list[Binding | None] = []
        match node:
            case ast.Name() | ast.Attribute():
                bound += self._bindings.get(self._key(node), [])
            case ast.Call():
                bound += self._bindings.get(("()", called(node)), [])
            case ast.Subscript(whole, ast.Constant(int(at))) if depth:
                for each in self.origins(whole, depth - 1):
                    parts = each.elts if isinstance(each, ast.Tuple | ast.List) else []
                    bound.append(parts[at] if at < len(parts) else None)
        known = [each for each in bound if isinstance(each, ast.expr)]
        return known if len(known) == len(bound) else []

    def _key(self, node: ast.Name | ast.Attribute) -> Key:
        if isinstance(node, ast.Attribute):
            return ".", node.attr
        owners = (each for each in self.ancestors(node) if node.id in self._locals.get(each, ()))
        return next(owners, None), node.id

    def _declare(self, node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            inner = list(ast.walk(node))
            names = {each.arg for each in inner if isinstance(each, ast.arg)}
            names |= {each.id for each in inner if isinstance(each, ast.Name) and _is_stored(each)}
            shared = (each.names for each in inner if isinstance(each, ast.Global | ast.Nonlocal))
            self._locals[node] = names.difference(*shared)
        if isinstance(node, ast.FunctionDef):
            owner = self.parents[node]
            is_method = isinstance(owner, ast.ClassDef)
            name = getattr(owner, "name", "") if node.name == "__init__" else node.name
            self._functions[name].append([(node, each.arg) for each in node.args.args[is_method:]])
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Attribute(_, name, ast.Store()):
                self.defined.add(name)
            case ast.Name(name, ast.Store()) | ast.arg(name):
                self.defined.add(name)
                self.assigned.add(name)
            case ast.ExceptHandler(_, str(name)) | ast.alias(_, str(name)) | ast.alias(name):
                self.defined.add(name)

    def _bind_in(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._bind(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
                self._bind(target, value)
            case ast.AugAssign(target, op, value):
                self._bind(target, lambda: self._operation(target, op, value))
            case ast.For(target, items) | ast.comprehension(target, items):
                self._bind(target, lambda: _items(self.kinds(items)))
            case ast.Return(ast.expr() as value):
                self._bindings["()", getattr(self.function_of(node), "name", "")].append(value)
            case ast.FunctionDef(args=ast.arguments(args=parameters, defaults=defaults)):
                for parameter, default in zip(parameters[::-1], defaults[::-1], strict=False):
                    self._bindings[node, parameter.arg].append(default)
            case ast.Call():
                self._bind_arguments(node)

    def _bind_arguments(self, call: ast.Call) -> None:
        name = called(call)
        for parameters in self._functions.get(name, ()):
            for key, argument in zip(parameters, call.args, strict=False):
                self._bindings[key].append(argument)
            for keyword in call.keywords if parameters else ():
                self._bindings[parameters[0][0], keyword.arg or ""].append(keyword.value)
        for argument in call.args:  # a function that is passed on is called by someone else
            passed = getattr(argument, "id", "") or getattr(argument, "attr", "")
            for key in (key for each in self._functions.get(passed, ()) for key in each):
                self._bindings[key].append(lambda: _HANDED.get(name, UNKNOWN))
        if name in ("append", "add", "insert") and isinstance(call.func, ast.Attribute):
            for argument in call.args[-1:]:
                self._bind(ast.Subscript(call.func.value, argument), argument)

    def _bind(self, target: ast.expr, value: Binding) -> None:
        match target:
            case ast.Name() | ast.Attribute():
                self._bindings[self._key(target)].append(value)
                if isinstance(target, ast.Name) and self._is_in_class(target):
                    self._bindings[".", target.id].append(value)
            case ast.Subscript(whole):
                self._bind(whole, lambda: self._refilled(whole, self._evaluated(value)))
            case ast.Tuple(parts) | ast.List(parts):
                given = value.elts if isinstance(value, ast.Tuple | ast.List) else []
                for at, part in enumerate(parts):
                    own = given[at] if len(given) == len(parts) else None
                    self._bind(part, own or (lambda: _items(self._evaluated(value))))

    def _is_in_class(self, name: ast.Name) -> bool:
        return isinstance(self.parents.get(self.parents[name]), ast.ClassDef)

    def _refilled(self, whole: ast.expr, items: Kinds) -> Kinds:
        containers = outer(self.kinds(whole)) & {"list", "set", *LAZY_IN_3}
        return frozenset().union(*(_holding(each, items) for each in containers))

    def _evaluated(self, binding: Binding) -> Kinds:
        return self.kinds(binding) if isinstance(binding, ast.expr) else binding()

    def _kinds(self, node: ast.expr) -> Kinds:
        match node:
            case ast.Constant(value):
                return frozenset({type(value).__name__})
            case ast.Name() | ast.Attribute():
                key = self._key(node)
                return self._known[key] if key in self._bindings else UNKNOWN
            case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
                return _holding(_DISPLAYS[type(node)], frozenset().union(*map(self.kinds, parts)))
            case ast.ListComp(part):
                return _holding("list", self.kinds(part))
            case ast.Dict() | ast.DictComp():
                return frozenset({"dict"})
            case ast.Subscript(whole, ast.Slice()) | ast.UnaryOp(ast.USub() | ast.UAdd(), whole):
                return self.kinds(whole)
            case ast.Subscript(whole):
                return _items(self.kinds(whole))
            case ast.BinOp(left, op, right):
                return self._operation(left, op, right)
            case ast.IfExp(_, one, other):
                return self.kinds(one) | self.kinds(other)
            case ast.Call():
                return self._result(node)
        return UNKNOWN

    def _result(self, call: ast.Call) -> Kinds:
        name = called(call)
        if name in self._functions:
            return self._known["()", name] if ("()", name) in self._bindings else UNKNOWN
        given = frozenset().union(*map(self.kinds, call.args))
        if name in LAZY_IN_3:
            return _holding(name, INT if name == "range" else UNKNOWN)
        if name in ("list", "tuple", "set", "sorted"):
            return _holding("list" if name == "sorted" else name, _items(given))
        if name in ("floor", "ceil", "round") and len(call.args) == 1:
            return FLOAT if self._python == 2 else INT
        if name == "abs" or (name in ("min", "max") and len(call.args) > 1):
            return given
        return _items(given) if name == "choice" else _RESULTS.get(name, UNKNOWN)

    def _operation(self, left: ast.expr, op: ast.operator, right: ast.expr) -> Kinds:
        pairs = [(one, other) for one in self.kinds(left) for other in self.kinds(right)]
        return frozenset(kind for pair in pairs for kind in self._combined(op, *pair))

    def _combined(self, op: ast.operator, one: str, other: str) -> set[str]:
        if {one, other} <= {"int", "float"}:
            is_true_division = isinstance(op, ast.Div) and self._python == 3
            return {"float" if is_true_division or "float" in (one, other) else "int"}
        sequences = [each for each in (one, other) if each == "str" or " " in each]
        if sequences and isinstance(op, ast.Add | ast.Mult | ast.Mod):
            made = (each.partition(" ") for each in sequences[: 1 + isinstance(op, ast.Add)])
            return {("list" if own in LAZY_IN_3 else own) + gap + rest for own, gap, rest in made}
        return {"?"}


def _is_stored(name: ast.Name) -> bool:
    return isinstance(name.ctx, ast.Store)
