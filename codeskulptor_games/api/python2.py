"""Where CodeSkulptor 2's `math`, `collections` and `string` differ from Python 3's."""

import collections
import math
from collections.abc import Callable
from typing import Any

from ..dialect.containers import Dict
from ..dialect.text import to_repr


def _as_float(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: float(rounding(x)) if math.isfinite(x) else x


def _never_failing(function: Callable[..., float]) -> Callable[..., float]:
    """JavaScript answers NaN or infinity where Python raises."""

    def lenient(*numbers: float) -> float:
        try:
            return function(*numbers)
        except OverflowError:
            return math.inf
        except ValueError:
            return -math.inf if numbers[0] == 0 else math.nan

    return lenient


def math_functions() -> dict[str, Any]:
    partial = ("acos", "acosh", "asin", "atanh", "exp", "log", "log10", "pow", "sqrt")
    return {
        **{name: _never_failing(getattr(math, name)) for name in partial},
        "floor": _as_float(math.floor),
        "ceil": _as_float(math.ceil),
        "hypot": lambda x, y: math.sqrt(x * x + y * y),
        "factorial": lambda x: math.factorial(max(0, math.floor(x))),
    }


class Counter(Dict, collections.Counter[Any]):
    def __repr__(self) -> str:
        return f"Counter({Dict.__repr__(self) if self else ''})"

    def copy(self) -> Counter:
        return Counter(self)


class defaultdict(Dict, collections.defaultdict[Any, Any]):
    def __repr__(self) -> str:
        return f"defaultdict({to_repr(self.default_factory)}, {Dict.__repr__(self)})"

    def copy(self) -> defaultdict:
        return defaultdict(self.default_factory, self)


def string_constants() -> dict[str, Any]:
    import string

    names = ("letters", "lowercase", "uppercase")
    return {name: getattr(string, "ascii_" + name) for name in names}
