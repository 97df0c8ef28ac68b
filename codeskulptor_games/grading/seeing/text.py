"""Drawn text as it reads: shadows merged, neighbours joined, numbers found."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...view.colours import Colour
from .geometry import Box

# A minus sign or a decimal point counts only where it cannot be a dash or a full stop.
_NUMBER = re.compile(r"(?:(?<![\w)%])-)?[0-9]{1,30}(?:\.[0-9]{1,30})?")
_SHADOW = 0.2  # how far from its text, in ems
_SPACE, _WIDEST_GAP = 0.22, 1.2


class Phrase(NamedTuple):
    text: str
    box: Box
    size: float
    colour: Colour | None


class Number(NamedTuple):
    value: float
    text: str
    box: Box  # roughly its own part of the phrase
    phrase: Phrase


def without_shadows(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Of the same words drawn in nearly the same place, only the last count."""
    kept: dict[str, list[Phrase]] = {}
    for phrase in phrases:
        twins = kept.setdefault(phrase.text, [])
        twins[-20:] = [*(twin for twin in twins[-20:] if not _is_shadow(twin, phrase)), phrase]
    return sorted((each for twins in kept.values() for each in twins), key=_reading_order)


def joined(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Phrases that follow closely on one line become one."""
    lines: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda each: each.box.left):
        for index in reversed(range(max(len(lines) - 50, 0), len(lines))):
            line = lines[index]
            size = max(line.size, phrase.size)
            gap = (phrase.box.left - line.box.right) / size
            is_level = min(line.box.bottom, phrase.box.bottom) - max(line.box.top, phrase.box.top)
            if (
                is_level > 0.5 * min(line.box.height, phrase.box.height)
                and -0.3 < gap < _WIDEST_GAP
            ):
                text = line.text + " " * (gap > _SPACE) + phrase.text
                lines[index] = Phrase(text, Box.joining([line.box, phrase.box]), size, line.colour)
                break
        else:
            lines.append(phrase)
    return sorted(lines, key=_reading_order)


def values_in(text: str) -> list[float]:
    """The numbers in any text. "3.0" gives 3, and "2-1" gives 2 and 1.

    >>> values_in("Score: -1, 2-1, 3.0/4")
    [-1, 2, 1, 3, 4]
    """
    return [_value(found) for found in _NUMBER.findall(text)]


def numbers_in(phrase: Phrase) -> list[Number]:
    left, top, _, bottom = phrase.box
    pitch = phrase.box.width / len(phrase.text)
    return [
        Number(
            _value(found[0]),
            found[0],
            Box(left + pitch * found.start(), top, left + pitch * found.end(), bottom),
            phrase,
        )
        for found in _NUMBER.finditer(phrase.text)
    ]


def _value(digits: str) -> float:
    value = float(digits)
    return int(value) if value.is_integer() else value


def _is_shadow(one: Phrase, other: Phrase) -> bool:
    (x0, y0), (x1, y1) = one.box.centre, other.box.centre
    return max(abs(x1 - x0), abs(y1 - y0)) <= max(3, _SHADOW * max(one.size, other.size))


def _reading_order(phrase: Phrase) -> tuple[float, float]:
    return round(phrase.box.bottom / 8), phrase.box.left
