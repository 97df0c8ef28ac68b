"""How CodeSkulptor 2 turns values into text."""

import math
import re
import sys
from itertools import chain, repeat
from typing import Any

_DIGITS = 12
_LARGEST_INT = 2**53  # beyond it the site's numbers are longs
_CONVERSION = r"%(?:\((\w+)\))?([#0 +-]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?([diouxXeEfFgGcrs%])"


def to_text(value: Any) -> str:
    if type(value) is str:
        return value
    if type(value) is int:
        return str(value)
    method: object = type(value).__str__
    return to_repr(value) if method is object.__str__ else str(value)


def to_repr(value: Any) -> str:
    method: object = type(value).__repr__
    if method is float.__repr__:
        return float_text(value)
    if method is list.__repr__:
        return f"[{', '.join(map(to_repr, value))}]"
    if method is tuple.__repr__:
        return f"({', '.join(map(to_repr, value))}{',' * (len(value) == 1)})"
    if type(value) is int and abs(value) > _LARGEST_INT:
        return f"{value}L"
    if isinstance(value, type) and value.__module__.startswith(("builtins", __package__)):
        return f"<type '{value.__name__}'>"
    if method is _FUNCTION_REPR:
        return f"<function {value.__name__}>"
    if method is _METHOD_REPR:
        owner = value.__self__
        return f"<bound method {type(owner).__name__}.{value.__name__} of {to_repr(owner)}>"
    return repr(value)


_FUNCTION_REPR = type(to_repr).__repr__
_METHOD_REPR = type(to_repr.__get__(0)).__repr__


def float_text(number: float) -> str:
    if not math.isfinite(number) or number == 0:
        return repr(number + 0.0)
    decimals = _DIGITS - 1 - math.floor(math.log10(abs(number)))
    text = f"{_past_tie(number, decimals):.{_DIGITS}g}"
    return text if "." in text or "e" in text else text + ".0"


def _past_tie(number: float, decimals: int) -> float:
    """JavaScript rounds an exact tie away from zero, where Python rounds it to even."""
    if 0 <= decimals < 60 and abs(number) < _LARGEST_INT and number * 2 ** (decimals + 1) % 2 == 1:
        return math.nextafter(number, math.copysign(math.inf, number))
    return number


def percent_format(template: str, values: Any) -> str:
    """As on the site, which ignores spare values, leaves missing ones blank, never pads %s."""
    take = chain(values if isinstance(values, tuple) else (values,), repeat("")).__next__

    def convert(match: re.Match[str]) -> str:
        key, flags, width, precision, code = match.groups()
        if code == "%":
            return "%"
        width = take() if width == "*" else width
        precision = (
            None if precision is None else take() if precision == "*" else int(precision or 0)
        )
        return _convert(values[key] if key else take(), f"{flags}{width}", precision, code)

    return re.sub(_CONVERSION, convert, template)


def _convert(value: Any, padding: str, precision: int | None, code: str) -> str:
    if code in "sr":
        return (to_text(value) if code == "s" else to_repr(value))[: precision or None]
    if isinstance(value, float) and code in "diuoxXc":
        if value.is_integer():
            value = int(value)
        elif code in "diu":  # the site keeps the fraction
            return _padded(float_text(value), padding)
    if code in "fF" and isinstance(value, int | float):
        precision = 7 if precision is None else precision
        value = _past_tie(value + 0.0, precision)
    return f"%{padding}{'' if precision is None else f'.{precision}'}{code}" % (value,)


def _padded(text: str, padding: str) -> str:
    width = int(padding.lstrip("#0 +-") or 0)
    return text.zfill(width) if padding.startswith("0") else f"%{padding}s" % text


class Formattable:
    """Stands for a value in str.format, so that `{}` shows what print would."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return format(self._value, spec) if spec else to_text(self._value)

    def __repr__(self) -> str:
        return to_repr(self._value)

    def __getitem__(self, key: Any) -> Formattable:
        return Formattable(self._value[key])

    def __getattr__(self, name: str) -> Formattable:
        return Formattable(getattr(self._value, name))


class Printer:
    """The print statement, which owes a space after each item unless a line ends there."""

    _owed_a_space: Any = None

    def forget(self) -> None:
        self._owed_a_space = None

    def __call__(self, newline: bool, file: Any, *items: object) -> None:
        file = file or sys.stdout
        for item in items:
            text = to_text(item)
            file.write(" " + text if self._owed_a_space is file and text != "\n" else text)
            self._owed_a_space = None if text.endswith(("\n", "\t", "\r")) else file
        if newline:
            file.write("\n")
            self._owed_a_space = None
