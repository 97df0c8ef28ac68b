"""Builds a program's classes so that nothing about them depends on memory addresses."""

import builtins
import operator
from abc import ABC
from collections.abc import Callable
from itertools import count
from typing import Any

_RENAMED = {"__nonzero__": "__bool__", "next": "__next__"}
_COMPARISONS = ("__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__")
_serials: dict[int, int] = {}
_next_serial = count(1).__next__


def forget() -> None:
    """Number objects from 1 again."""
    global _next_serial
    _next_serial = count(1).__next__
    _serials.clear()


class Instance3:
    """Numbers objects as they are first hashed, so that a set of them keeps one order."""

    __slots__ = ()

    def __hash__(self) -> int:
        address = id(self)
        if address not in _serials:
            import weakref
            from contextlib import suppress

            _serials[address] = _next_serial()
            with suppress(TypeError):  # a class with __slots__ may not be watched
                weakref.finalize(self, _serials.pop, address, None)
        return _serials[address]

    def __repr__(self) -> str:
        kind = type(self)
        return f"<{kind.__module__}.{kind.__qualname__} object at {Instance3.__hash__(self):#x}>"


class Instance2:
    __slots__ = ()

    def __init__(self, *ignored: object) -> None:
        """The site lets a class with no __init__ take any arguments."""

    def __repr__(self) -> str:
        return f"<{type(self).__module__}.{type(self).__name__} object>"


def _build(root: type, body: Any, name: str, bases: tuple[Any, ...], options: Any) -> Any:
    if not options and bases in ((), (object,), (ABC,)):
        bases = (*(base for base in bases if base is not object), root)
    return builtins.__build_class__(body, name, *bases, **options)


def build_class3(body: Any, name: str, /, *bases: Any, **options: Any) -> Any:
    return _build(Instance3, body, name, bases, options)


def build_class2(body: Any, name: str, /, *bases: Any, **options: Any) -> Any:
    built = _build(Instance2, body, name, bases, options)
    own = dict(vars(built))
    for old, new in _RENAMED.items():
        if callable(own.get(old)) and new not in own:
            setattr(built, new, _truth(own[old]) if new == "__bool__" else own[old])
    if "__cmp__" in own:
        for method in _COMPARISONS:
            if method not in own:
                setattr(built, method, _by_cmp(getattr(operator, method)))
    elif "__eq__" in own and built.__ne__ is object.__ne__:
        built.__ne__ = lambda self, other: self is not other
    if own.get("__hash__") is None and ("__eq__" in own or "__cmp__" in own):
        built.__hash__ = lambda self: 0  # the site finds members by equality alone
    return built


def _truth(nonzero: Callable[[Any], Any]) -> Callable[[Any], bool]:
    return lambda self: bool(nonzero(self))


def _by_cmp(compare: Callable[[Any, int], Any]) -> Callable[[Any, Any], Any]:
    return lambda self, other: compare(self.__cmp__(other), 0)
