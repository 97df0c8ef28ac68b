"""The lives and the score of an arcade game, however they are shown."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple

from ....engine.shapes import Point, Text
from ....engine.typefaces import text_width
from ...seeing.text import values_in
from .sky import Sky, Thing

_LIVES = re.compile(r"li[fv]e|ships|health")
_SCORE = re.compile(r"scor|point|hits")
_NEITHER = re.compile(r"high|\bhi\b|best|top|record|max|last|level|time|fuel|missil|shot|fps")
_DIGITS = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_MARKS = re.compile(r"(?P<caption>.*?)(?<![^\s:])(?P<marks>(?P<mark>\S)(?: ?(?P=mark)){0,19})")
_HEART = "<3", "♥"
_BESIDE = 160  # how far a number may stand from its caption
_SAME_LINE = 10
_LARGEST_ICON = 30
_MOST_TEXTS, _LONGEST_TEXT = 60, 300
_PANEL = -200  # the control panel is to the left of the canvas


class Reading(NamedTuple):
    caption: str
    value: float
    pos: Point
    text: str = ""  # all that was drawn with it; nothing for a row of icons
    is_count: bool = False  # of icons or marks, so that nothing shows at zero


class Gauge(NamedTuple):
    """One of a game's numbers, known by how it read when the game began."""

    first: Reading

    def read(self, sky: Sky) -> float | None:
        first = self.first
        same = [each for each in _readings(sky, first.is_count) if each.caption == first.caption]
        nearest = min(same, key=lambda each: dist(each.pos, first.pos), default=None)
        if nearest and dist(nearest.pos, first.pos) < _BESIDE:
            return nearest.value
        return 0 if first.is_count else None

    def is_visible(self, sky: Sky) -> bool:
        legible = (each.text.replace(*_HEART) for each in sky.screen.texts)
        return not self.first.text or any(self.first.text in text for text in legible)


def lives_gauge(sky: Sky) -> Gauge | None:
    """By its caption, or else because it shows 3."""
    return _gauge([*_readings(sky, False), *_readings(sky, True)], _LIVES, _SCORE, 3)


def score_gauge(sky: Sky) -> Gauge | None:
    """By its caption, or else because it shows 0."""
    return _gauge(_readings(sky, False), _SCORE, _LIVES, 0)


def _gauge(
    readings: list[Reading], own: re.Pattern[str], other: re.Pattern[str], start: int
) -> Gauge | None:
    fit = [each for each in readings if not (each.text and _NEITHER.search(each.caption))]
    named = [each for each in fit if each.text and own.search(each.caption)]
    likely = [each for each in fit if each.value == start and not other.search(each.caption)]
    found = [each for each in named if each.value == start] or named or likely
    return Gauge(found[0]) if found else None


def _readings(sky: Sky, counted: bool) -> list[Reading]:
    """Also of text that a passing rock hides."""
    drawn = [thing.shape for thing in sky.things if isinstance(thing.shape, Text)]
    drawn += [
        Text(label, (_PANEL, 20 * row), 0, "", "serif")
        for row, label in enumerate(sky.screen.labels)
    ]
    texts = tuple(
        each._replace(text=each.text[:_LONGEST_TEXT].replace(*_HEART))
        for each in drawn[:_MOST_TEXTS]
    )
    return [*_marks(texts), *_icons(sky.things)] if counted else _numbers(texts)


@lru_cache(16)
def _numbers(texts: tuple[Text, ...]) -> list[Reading]:
    captions = [each for each in texts if _caption(each.text) and not values_in(each.text)]
    readings = []
    for text, (x, y), size, _, face in texts:
        words = [_caption(part) for part in _DIGITS.split(text)]
        if not any(words):
            beside = [(_remoteness(each.pos, (x, y)), each.text) for each in captions]
            distance, word = min(beside, default=(0, ""))
            words = [_caption(word) if distance < _BESIDE else ""] * len(words)
        numbers = zip(values_in(text), _DIGITS.finditer(text), strict=False)
        for caption, (value, found) in zip(words if words[0] else words[1:], numbers, strict=False):
            pos = x + text_width(text[: found.start()], size, face), y
            readings.append(Reading(caption, value, pos, text.strip()))
    return readings


def _remoteness(caption: Point, number: Point) -> float:
    """A caption usually comes before its number, on one line or in a column."""
    distance, drop = dist(caption, number), caption[1] - number[1]
    if drop >= _SAME_LINE:
        return distance + min(distance / 2, _SAME_LINE)
    follows = caption[0] > number[0] and drop > -_SAME_LINE
    return distance + (_BESIDE / 2 if follows else 0)


def _marks(texts: tuple[Text, ...]) -> Iterator[Reading]:
    """Such as `Lives: * * *`."""
    for text, pos in ((each.text.strip(), each.pos) for each in texts):
        if (found := _MARKS.fullmatch(text)) and not values_in(text):
            count = found["marks"].count(found["mark"])
            yield Reading(_caption(found["caption"]), count, pos, text, is_count=True)


def _icons(things: list[Thing]) -> Iterator[Reading]:
    """Small things of one look, in a row."""
    rows: dict[tuple[str, int], list[Thing]] = defaultdict(list)
    for thing in things:
        if 3 < thing.radius <= _LARGEST_ICON:
            rows[f"{thing.look} {thing.radius:.0f}", round(thing.pos[1])].append(thing)
    for (look, _), row in rows.items():
        yield Reading(look, len({icon.pos for icon in row}), row[0].pos, is_count=True)


def _caption(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text.lower()))
