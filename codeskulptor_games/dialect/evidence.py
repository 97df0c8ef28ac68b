"""Tells which Python a source is written in, from the signs in it."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from .respell import respell
from .tokens import is_string, split

type Python = Literal[2, 3]

# Syntax that the other Python cannot read outweighs a name, and a name outweighs a habit.
SYNTAX, NAME, HABIT = 3, 2, 1


class Sign(NamedTuple):
    python: Python
    weight: int
    line: int
    what: str


_ARGUMENTS = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*?"
_NEW_MODULES = (
    "asyncio|configparser|dataclasses|enum|pathlib|pygame|queue|secrets|statistics|tkinter|typing"
)
_IMPORTS_NEW_MODULE = rf"^ *(?:from +|import +(?:[\w. ]+, *)*)(?:{_NEW_MODULES})\b"
# Each pattern is tried only if one of its words is present, as compiling them all takes time.
_PATTERNS: list[tuple[Python, int, str, str, str]] = [
    (3, SYNTAX, "an f-string", 'f"', r'\bf"'),
    (3, SYNTAX, "an annotation", "->", r"\)\s*->"),
    (3, SYNTAX, "an annotation", "def", r"\bdef \w+ *\((?:[^()=:]*(?:=[^()=:,{]*,)?)*+:"),
    (
        3,
        SYNTAX,
        "an annotation",
        ":",
        r"^ *(?!(?:else|try|except|finally)\b)[\w.]+: *[\w[\], |]+=\s",
    ),
    (3, SYNTAX, "the := operator", ":=", r":="),
    (3, SYNTAX, "nonlocal", "nonlocal", r"^\s*nonlocal +\w"),
    (3, SYNTAX, "async def", "async", r"^\s*async +def\b"),
    (3, SYNTAX, "yield from", "yield", r"\byield +from\b"),
    (3, SYNTAX, "raise from", "raise", r"^ *raise\b.* from "),
    (3, SYNTAX, "a match statement", "case", r"^\s*match .*:\s+case "),
    (3, SYNTAX, "several exception types", "except", r"\bexcept +\w+ *, *\w+Error *:"),
    (3, SYNTAX, "star unpacking", "*", r"\[ *\*\w|\{ *\*\*\w|^ *(?:\w+, *)*\*\w+(?:, *\w+)*,? *= "),
    (3, SYNTAX, "a keyword-only parameter", "*,", r"[(,] *\*,"),
    (3, SYNTAX, "digits grouped with _", "_", r"(?<![\w.])\d+_\d"),
    (3, NAME, "print with options", "print", rf"\bprint *\((?:\*|{_ARGUMENTS}\b\w+ *=[^=])"),
    (3, NAME, "print as a value", "print", r"(?:lambda[^:\n]*:|return|[=(,[]) *print\b"),
    (3, NAME, "super()", "super", r"\bsuper\(\s*\)"),
    (3, NAME, "a call that only CodeSkulptor3 has", "draw_arc", r"\.draw_arc\b"),
    (3, NAME, "a call that only CodeSkulptor3 has", "download_", r"\.download_canvas_image\b"),
    (3, NAME, "text that CodeSkulptor 2 cannot draw", "é", rf"\.draw_text *\({_ARGUMENTS}é"),
    (3, NAME, "a CodeSkulptor3 module", "user", r"\b(?:import|from) +user(?:3\d\d|[4-9]\d\d)_"),
    (3, NAME, "urllib.request", "urllib", r"\burllib\.request\b"),
    (2, NAME, "a Python 2 name", "xrange raw_input unichr", r"\b(?:xrange|raw_input|unichr) *\("),
    (2, NAME, "a Python 2 method", "has_key .iter", r"\.(?:has_key|iter(?:items|keys|values))\("),
    (2, NAME, "urllib2", "urllib2", r"\bimport +urllib2\b"),
    (2, NAME, "range used as a list", "range", r"(?<![\w.])range *\([^()\n]*\) *[+*]"),
    (2, NAME, "__future__", "__future__", r"\bfrom +__future__ +import +(?!annotations)"),
    (3, HABIT, "a Python 3 module", "import", _IMPORTS_NEW_MODULE),
    (3, HABIT, "a Python 3 method", "__next__ __bool__ __truediv__", r"__(?:next|bool|truediv)__"),
]
_RANGE_AS_LIST = r"\b(\w+) *= *range *\((?=[\s\S]*?(?:shuffle\( *\1 *\)|\b\1\.(?:ext|app)end\b))"
_COULD_DIFFER = r"(?<!/)/(?!/)|\bround *\(|\bprint *\((?:\s*\)|[^()\n]*,)|\bsorted *\(.*="


def signs(source: str, *, every: bool = False) -> list[Sign]:
    """The signs in a source. Unless `every` is set, plenty of Python 2 syntax ends the search."""
    found = [Sign(2, SYNTAX, line, what) for line, what in respell(source).old_syntax]
    if every or len(found) < 2:
        found += _name_signs(_masked(source))
    return found


def verdict(found: Iterable[Sign]) -> Sign | None:
    """The first of the weightiest signs, on the side that has more of them."""
    ranked = sorted(found, key=lambda sign: (-sign.weight, sign.line))
    top = [sign for sign in ranked if sign.weight == ranked[0].weight]
    old, new = ([sign for sign in top if sign.python == python] for python in (2, 3))
    return next(iter(new if len(new) > len(old) else old), None)


def could_differ(source: str) -> bool:
    """Whether a source that both Pythons read might visibly do something else in each."""
    return re.search(_COULD_DIFFER, _masked(source)) is not None


def imported_names(source: str) -> list[str]:
    lines = re.findall(r"^[ \t]*(?:from +([\w.]+) +import|import +([\w., ]+))", source, re.M)
    return [name.split()[0] for pair in lines for name in "".join(pair).split(",") if name.strip()]


def _name_signs(code: str) -> Iterator[Sign]:
    patterns = [row for row in _PATTERNS if any(word in code for word in row[3].split())]
    if "range" in code:
        patterns.append((2, NAME, "range used as a list", "", _RANGE_AS_LIST))
    if "SimpleGUICS2Pygame" in code:
        patterns.append((3, HABIT, "print(...) with SimpleGUICS2Pygame", "", r"\bprint *\("))
    if "é" in code and (names := "|".join(re.findall(r"(\w+) *\+?=[^=\n]*é", code))):
        drawn = rf"\.draw_text *\([^,]*\b(?:{names})\b"
        patterns.append((3, NAME, "text that CodeSkulptor 2 cannot draw", "", drawn))
    for python, weight, what, _, pattern in patterns:
        if match := re.search(pattern, code, re.MULTILINE):
            yield Sign(python, weight, code.count("\n", 0, match.end()) + 1, what)


def _masked(source: str) -> str:
    """The code without its comments, and each string cut to "", f"" or, if not ASCII, "é"."""
    return "".join(map(_mask, split(source))).replace("\t", " ")


def _mask(token: str) -> str:
    if token[0] == "#":
        return ""
    if not is_string(token):
        return token
    prefix = "f" if token[:2].lower() in ('f"', "f'", "fr", "rf") else ""
    is_ascii = token.isascii() and "\\u" not in token
    return prefix + ('""' if is_ascii else '"é"') + "\n" * token.count("\n")
