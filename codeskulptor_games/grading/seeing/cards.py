"""Playing cards, as pictures cut from the course's sheet or as text such as "SA H10"."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...engine import course_media
from ...engine.course_media import RANKS, SUITS
from ...engine.shapes import Point, Sprite, Text
from .figures import Figure
from .geometry import Box
from .screen import Screen

_CELLS = ((72, 96), (73, 98))
_MOST_FIGURES = 60  # of faces, and of backs
_HIDDEN = 0.35  # a face is down if a back covers its corner, and less than this shows
_BENEATH = 0.85  # a shape that a face overlaps by more is its shadow or its place

_SUIT_FIRST = re.compile(rf"([{SUITS}])[-_]?(10|[{RANKS}])")
_RUN_SUIT_FIRST = re.compile(rf"(?<![A-Z0-9])(?:{_SUIT_FIRST.pattern})+\b")
_RANK_FIRST = re.compile(rf"\b(10|[{RANKS}])(?:ce|ack|ueen|ing)?(?: ?of ?)?([{SUITS}])[a-z]*\b")


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return "10" if self.rank == "T" else self.rank


class Laid(NamedTuple):
    """A card on the table. One that is face down is known only if its face was drawn beneath."""

    card: Card | None
    box: Box
    is_up: bool


type Legend = Mapping[tuple[str, Point], Card]  # a student's own pictures, by URL and centre


def cards_on(screen: Screen, legend: Legend) -> list[Laid]:
    """The faces in the order drawn, even past the canvas's edge, then the backs that hide none."""
    shown = _faces(screen, legend)
    # A hand may be drawn twice.
    faces = list({(each.box, card): each for each, card in shown.items()}.values())[:_MOST_FIGURES]
    if not faces:
        return []
    model = faces[0].box
    backs = [each for each in screen.figures if each not in shown and _is_back(each, model)]
    hidden, piled, lone = set(), set(), {}
    for back in backs[:_MOST_FIGURES]:
        face = max(faces, key=lambda face: face.box.overlap(back.box))
        is_on_corner = back.index > face.index and back.box.holds(face.box.at(0.15, 0.15))
        if is_on_corner and screen.exposure(face) < _HIDDEN:
            hidden.add(face)
            if len(pile := [each for each in faces if each.box == face.box]) > 1:
                piled.update(pile)  # one of them only carries the back
                lone[back.box] = Laid(None, back.box, is_up=False)
        elif face.box.overlap(back.box) < _BENEATH * face.box.area:
            lone[back.box] = Laid(None, back.box, is_up=False)
    laid = [Laid(shown[face], face.box, face not in hidden) for face in faces if face not in piled]
    return [*laid, *lone.values()]


def cards_in_sight(screen: Screen, legend: Legend) -> set[Card]:
    """Those of which at least a corner shows."""
    found = set()
    for face, card in _faces(screen, legend).items():
        corner = face.box.at(0.08, 0.15)
        if screen.shows(face) or (screen.box.holds(corner) and screen.at(corner) is face):
            found.add(card)
    return found


def strange_pictures(screen: Screen) -> list[Sprite]:
    """Those that are not the course's, and so cannot be read."""
    sprites = [shape for shape in screen.shapes if isinstance(shape, Sprite)]
    return [each for each in sprites if not course_media.picture(each.url)]


def cards_in(text: str) -> list[Card]:
    """
    >>> [str(card) for card in cards_in("HandSA HT") + cards_in("King of Clubs, 9H")]
    ['A', '10', 'K', '9']
    """
    runs = " ".join(found[0] for found in _RUN_SUIT_FIRST.finditer(text))
    pairs = [pair[::-1] for pair in _SUIT_FIRST.findall(runs)] or _RANK_FIRST.findall(text)
    return [Card("T" if rank == "10" else rank, suit) for rank, suit in pairs]


def _faces(screen: Screen, legend: Legend) -> dict[Figure, Card]:
    found = {}
    for figure in screen.figures:
        if isinstance(sprite := figure.shape, Sprite):
            cell = sprite.url, sprite.source_centre
            if card := legend.get(cell) if legend else _card_at(*cell, sprite.source_size):
                found[figure] = card
    return found


@lru_cache(maxsize=256)
def _card_at(url: str, centre: Point, size: Point) -> Card | None:
    """A copy of the course's sheet at another address is known by the size of its cells."""
    if known := course_media.picture(url):
        cell = known.cell if known.kind == "cards" else None
    else:
        cell = size if size in _CELLS and "back" not in url.lower() else None  # type: ignore[assignment]
    if not cell:
        return None
    column, row = int(centre[0] // cell[0]), int(centre[1] // cell[1])
    is_on_sheet = 0 <= column < len(RANKS) and 0 <= row < len(SUITS)
    return Card(RANKS[column], SUITS[row]) if is_on_sheet else None


def _is_back(figure: Figure, card: Box) -> bool:
    """Any picture or solid shape of about a card's size."""
    box = figure.box
    if isinstance(figure.shape, Text) or not (0.7 < box.height / card.height < 1.4):
        return False
    is_solid = isinstance(figure.shape, Sprite) or figure.covers(box.centre)
    return is_solid and 0.4 < box.width / card.width < 1.5
