"""The built-in functions that CodeSkulptor 2 has its own way, and those of Python 2.7 it lacks."""

import math
import operator
from collections.abc import Callable, Iterable
from functools import cmp_to_key, partial, reduce
from itertools import zip_longest
from typing import Any

from .containers import Dict, Set
from .operators import Ordered, index, order
from .text import Formattable, to_repr, to_text

type Key = Callable[[Any], Any] | None


class Str(str):
    """Called, it gives a plain string."""

    __slots__ = ()

    def __new__(cls, value: object = "") -> Any:
        return to_text(value) if cls is Str else super().__new__(cls, to_text(value))


class Type(type):
    """Gives the types that the program knows by name, so that `type(x) == str` holds."""

    def __new__(cls, value: Any, *definition: Any) -> Any:
        if definition:
            return super().__new__(cls, value, *definition)
        return _AS_SEEN.get(type(value), type(value))


Str.__name__, Type.__name__ = "str", "type"
_AS_SEEN: dict[type, type] = {str: Str, dict: Dict, set: Set, type: Type, type(index(0.0)): float}
_AS_MEANT: dict[Any, Any] = {Str: str, Dict: dict, Set: (Set, set), Type: type}


def _meant(kinds: Any) -> Any:
    return tuple(map(_meant, kinds)) if isinstance(kinds, tuple) else _AS_MEANT.get(kinds, kinds)


def _sorted(items: Iterable[Any], cmp: Any = None, key: Key = None, reverse: Any = False) -> Any:
    """As list.sort, which keeps equal items in their order even when it reverses."""
    listed, measure = list(items), key or (lambda item: item)
    if cmp is not None:
        by_cmp = cmp_to_key(cmp)
        return sorted(listed, key=lambda item: by_cmp(measure(item)), reverse=bool(reverse))
    try:
        return sorted(listed, key=key, reverse=bool(reverse))
    except TypeError:
        return sorted(listed, key=lambda item: Ordered(measure(item)), reverse=bool(reverse))


def sorted_(items: Iterable[Any], *options: Any, **ignored: Any) -> Any:
    """The site takes cmp, key and reverse by position, and silently ignores them by name."""
    result = _sorted(items, *options[:2])
    return result[::-1] if any(options[2:]) else result


def _extreme(pick: Callable[..., Any], *values: Any, key: Key = None) -> Any:
    items = list(values[0]) if len(values) == 1 else values
    try:
        return pick(items, key=key)
    except TypeError:
        return pick(items, key=lambda item: Ordered(key(item) if key else item))


def sum_(items: Iterable[Any], start: Any = 0) -> Any:
    """Python 3 corrects rounding errors as it adds floats; the site does not."""
    listed = list(items)
    total = sum(listed, start)
    return reduce(operator.add, listed, start) if isinstance(total, float) else total


def round_(number: float, digits: int = 0) -> float:
    scale = 10.0**digits
    scaled = math.fsum([number]) * scale
    if not math.isfinite(scaled):
        return float(number)
    below = math.floor(scaled)
    return (below + (scaled - below >= 0.5)) / scale


def map_(function: Any, *sequences: Iterable[Any]) -> list[Any]:
    if len(sequences) == 1:
        return list(sequences[0] if function is None else map(function, sequences[0]))
    return [row if function is None else function(*row) for row in zip_longest(*sequences)]


def filter_(function: Any, items: Iterable[Any]) -> Any:
    kept = list(filter(function, items))
    if isinstance(items, str):
        return "".join(kept)
    return tuple(kept) if isinstance(items, tuple) else kept


def sort_of(owner: Any) -> Any:
    if getattr(type(owner), "sort", None) is not list.sort:
        return owner.sort

    def sort(cmp: Any = None, key: Key = None, reverse: Any = False) -> None:
        owner[:] = _sorted(owner, cmp, key, reverse)

    return sort


def format_of(owner: Any) -> Any:
    if type(owner) is not str:
        return owner.format
    return lambda *values, **named: owner.format(
        *map(Formattable, values), **{name: Formattable(value) for name, value in named.items()}
    )


def next_of(owner: Any) -> Any:
    return (
        owner.__next__ if hasattr(owner, "__next__") and not hasattr(owner, "next") else owner.next
    )


def print_function(*items: object, **options: Any) -> None:
    print(*map(to_text, items), **options)


FUNCTIONS: dict[str, Any] = {
    "StandardError": Exception,
    "apply": lambda function, values=(), named=None: function(*values, **(named or {})),
    "basestring": Str,
    "bin": lambda number: bin(index(number)),
    "cmp": lambda left, right: (order(left, right) > 0) - (order(left, right) < 0),
    "dict": Dict,
    "filter": filter_,
    "hex": lambda number: hex(index(number)),
    "isinstance": lambda value, kinds: isinstance(value, _meant(kinds)),
    "issubclass": lambda kind, kinds: issubclass(kind, _meant(kinds)),
    "long": int,
    "map": map_,
    "max": partial(_extreme, max),
    "min": partial(_extreme, min),
    "oct": lambda number: oct(index(number)).replace("0o", "0" if number else ""),
    "print": print_function,
    "range": lambda *bounds: list(range(*bounds)),
    "reduce": reduce,
    "repr": to_repr,
    "round": round_,
    "set": Set,
    "sorted": sorted_,
    "str": Str,
    "sum": sum_,
    "type": Type,
    "unichr": chr,
    "unicode": Str,
    "xrange": range,
    "zip": lambda *sequences: list(zip(*sequences, strict=False)),
}
