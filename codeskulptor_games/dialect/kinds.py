"""What can be told of an expression without running it, so that plain code stays fast."""

import ast

INT, FLOAT, NUMBER, TEXT = "int", "float", "number", "text"
NUMBERS = frozenset({INT, FLOAT, NUMBER})

_OF_CONSTANT = {int: INT, float: FLOAT, str: TEXT}
_OF_CALL = {"len": INT, "int": INT, "ord": INT, "float": FLOAT, "abs": NUMBER, "str": TEXT}
_ALWAYS_NUMERIC = (ast.Sub, ast.Div, ast.FloorDiv, ast.Pow)


def kind(node: ast.expr, depth: int = 4) -> str | None:
    """The kind of value, or None if unknown. The depth keeps long sums from taking square time."""
    match node:
        case ast.Name():
            return None
        case ast.Constant(value):
            return _OF_CONSTANT.get(type(value))
        case ast.Call(ast.Name(name)):
            return _OF_CALL.get(name)
        case ast.UnaryOp(ast.USub(), operand) if depth:
            return kind(operand, depth - 1) or NUMBER
        case ast.BinOp(left, op, right) if depth:
            return _of_operation(op, {kind(left, depth - 1), kind(right, depth - 1)})
    return None


def _of_operation(op: ast.operator, kinds: set[str | None]) -> str | None:
    if TEXT in kinds:
        return TEXT if isinstance(op, ast.Add) else None
    if kinds == {INT} and isinstance(op, ast.Add | ast.Sub | ast.Mult | ast.FloorDiv | ast.Mod):
        return INT
    if kinds <= NUMBERS and FLOAT in kinds:
        return FLOAT
    if kinds <= NUMBERS or isinstance(op, _ALWAYS_NUMERIC):
        return NUMBER
    return NUMBER if isinstance(op, ast.Add) and kinds & NUMBERS else None


def is_pure(node: ast.expr) -> bool:
    """Whether evaluating it twice is harmless."""
    match node:
        case ast.Name() | ast.Constant():
            return True
        case ast.Attribute(value) | ast.UnaryOp(_, value):
            return is_pure(value)
        case ast.Subscript(left, right) | ast.BinOp(left, _, right):
            return is_pure(left) and is_pure(right)
    return False
