"""Keeps integers on CPython's own operators, since a call of a helper costs several times more.

`a < b` becomes `a < b if a.__class__ is b.__class__ is int else lt(a, b)`.
"""

import ast
from collections.abc import Callable
from typing import Any

from .kinds import is_pure
from .nodes import at, helper, load, store

_FOR_INTEGERS: dict[str, Callable[..., ast.expr]] = {
    "lt": lambda left, right: ast.Compare(left, [ast.Lt()], [right]),
    "le": lambda left, right: ast.Compare(left, [ast.LtE()], [right]),
    "gt": lambda left, right: ast.Compare(left, [ast.Gt()], [right]),
    "ge": lambda left, right: ast.Compare(left, [ast.GtE()], [right]),
    "add": lambda left, right: ast.BinOp(left, ast.Add(), right),
    "div": lambda left, right: ast.BinOp(left, ast.FloorDiv(), right),
    "mod": lambda left, right: ast.BinOp(left, ast.Mod(), right),
    "index": lambda value: value,
}


def guarded(name: str, place: Any, operands: list[ast.expr], serial: int) -> ast.expr:
    """The helper's call, with a short cut for integers. `serial` keeps its variables its own."""
    constants = [type(each.value) for each in operands if isinstance(each, ast.Constant)]
    if name not in _FOR_INTEGERS or set(constants) - {int} or len(constants) == len(operands):
        return helper(name, place, *operands)
    values: list[ast.expr] = []
    classes: list[ast.expr] = []
    for position, operand in enumerate(operands):
        value = operand
        if not isinstance(operand, ast.Constant):
            # A later operand could rebind a name before it is read again.
            if not (isinstance(operand, ast.Name) and is_pure(operands[-1])):
                value = load(variable := f"__cs_{serial}_{position}__", place)
                operand = at(ast.NamedExpr(store(variable, place), operand), place)
            classes.append(at(ast.Attribute(operand, "__class__", ast.Load()), place))
        values.append(value)
    others = [*classes[1:], load("__cs_int__", place)]
    are_integers = at(ast.Compare(classes[0], [ast.Is()] * len(others), others), place)
    quick = at(_FOR_INTEGERS[name](*values), place)
    return at(ast.IfExp(are_integers, quick, helper(name, place, *values)), place)


def lazy_range(iterable: ast.expr) -> ast.expr:
    """In a loop's head, `range` need not make its list, if it is still the built-in one."""
    match iterable:
        case ast.Call(ast.Name("range") as name):
            is_ours = at(ast.Compare(name, [ast.Is()], [load("__cs_range__", name)]), name)
            iterable.func = at(ast.IfExp(is_ours, load("__cs_xrange__", name), name), name)
    return iterable
