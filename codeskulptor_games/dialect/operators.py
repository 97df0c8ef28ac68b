"""CodeSkulptor 2's operators, where they are not Python 3's."""

from typing import Any

from .text import percent_format

_UNORDERED = float("nan")  # every comparison with it is false
_NUMBERS = (int, float)
_RANKED: tuple[Any, ...] = (type(None), _NUMBERS, dict, list, str, tuple)


def divide(left: Any, right: Any) -> Any:
    kind = type(left)
    if kind is int:
        return left // right if isinstance(right, int) else _divide_objects(left, right)
    if kind is float and type(right) in _NUMBERS:
        return left / right
    if kind is bool and type(right) in _NUMBERS:
        return divide(right, int(left))  # the site swaps the operands
    return _divide_objects(left, right)


def _divide_objects(left: Any, right: Any) -> Any:
    if isinstance(left, int) and isinstance(right, int):
        return left // right
    if hasattr(left, "__div__"):
        return left.__div__(right)
    return right.__rdiv__(left) if hasattr(right, "__rdiv__") else left / right


def modulo(left: Any, right: Any) -> Any:
    return percent_format(left, right) if type(left) is str else left % right


def add_to(total: Any, more: Any) -> Any:
    """`+=`, which on the site makes a new list and leaves the old one as it was."""
    if type(total) is list:
        return [*total, *more]
    total += more
    return total


def order(left: Any, right: Any) -> float:
    """Negative, zero or positive, as Python 2's cmp, with the site's order across types."""
    try:
        return 0 if left == right else -1 if left < right else 1
    except TypeError:
        pass
    ranks = _rank(left), _rank(right)
    if ranks[0] == ranks[1] and isinstance(left, list | tuple):
        unequal = (pair for pair in zip(left, right, strict=False) if pair[0] != pair[1])
        return order(*next(unequal, (len(left), len(right))))
    if ranks[0] != ranks[1] and (len(_RANKED) not in ranks or 0 in ranks):
        return ranks[0] - ranks[1]
    if any(isinstance(value, int | float | list | tuple) for value in (left, right)):
        return _UNORDERED
    names = type(left).__name__, type(right).__name__
    raise ValueError("don't know how to compare '{}' and '{}'".format(*names))


def _rank(value: object) -> int:
    return next((n for n, kind in enumerate(_RANKED) if isinstance(value, kind)), len(_RANKED))


def less(left: Any, right: Any) -> Any:
    try:
        return left < right
    except TypeError:
        return order(left, right) < 0


def less_or_equal(left: Any, right: Any) -> Any:
    try:
        return left <= right
    except TypeError:
        return order(left, right) <= 0


def greater(left: Any, right: Any) -> Any:
    try:
        return left > right
    except TypeError:
        return order(left, right) > 0


def greater_or_equal(left: Any, right: Any) -> Any:
    try:
        return left >= right
    except TypeError:
        return order(left, right) >= 0


class Ordered:
    """Wraps a value in a chain such as `a < b < c`, or as a sort key."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: Ordered) -> Any:
        return less(self.value, other.value)

    def __le__(self, other: Ordered) -> Any:
        return less_or_equal(self.value, other.value)

    def __gt__(self, other: Ordered) -> Any:
        return greater(self.value, other.value)

    def __ge__(self, other: Ordered) -> Any:
        return greater_or_equal(self.value, other.value)


def same(left: Any, right: Any) -> bool:
    """`is`, which compares numbers and strings by value."""
    kind = type(left)
    return left is right or (kind is type(right) and kind in (int, float, str) and left == right)


def not_same(left: Any, right: Any) -> bool:
    return not same(left, right)


class _WholeFloat(float):
    """Indexes a list as an int would, and stays a float as a dict's key."""

    __slots__ = ()

    def __index__(self) -> int:
        return int(self)


_WholeFloat.__name__ = "float"


def index(value: Any) -> Any:
    return _WholeFloat(value) if type(value) is float and value.is_integer() else value


def truncated(value: Any) -> Any:
    return int(value) if isinstance(value, float) else value
