"""Text and numbers known by where they stand, so that each can be followed as it changes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .text import Phrase, values_in

_MOST_LINES, _MOST_NUMBERS, _LONGEST_TEXT = 60, 12, 300


class Place(NamedTuple):
    """A label by its index, or the canvas by a baseline: text shifts sideways as it grows."""

    is_label: bool
    row: float


type Slot = tuple[Place, int]  # one of the numbers in a place, counted from the left


def readouts(labels: Iterable[str], lines: Iterable[Phrase] = ()) -> dict[Place, str]:
    found: dict[Place, str] = {}
    for line in sorted(lines, key=lambda each: each.box.left)[:_MOST_LINES]:
        place = Place(False, round(line.box.bottom))
        found[place] = f"{found.get(place, '')}  {line.text}".strip()[:_LONGEST_TEXT]
    for index, label in zip(range(_MOST_LINES), labels, strict=False):
        found[Place(True, index)] = label.strip()[:_LONGEST_TEXT]
    return found


def slots(texts: Mapping[Place, str]) -> dict[Slot, float]:
    return {
        (place, order): value
        for place, text in texts.items()
        for order, value in enumerate(values_in(text)[:_MOST_NUMBERS])
    }


def quoted(texts: Iterable[str]) -> str:
    """For a student to read."""
    return (
        " and ".join(f'"{text}"' for text in [*dict.fromkeys(filter(None, texts))][:4]) or "nothing"
    )
