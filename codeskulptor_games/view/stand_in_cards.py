"""A deck of playing cards."""

from PIL import Image

from codeskulptor_games.engine.course_media import RANKS, SUITS, Picture
from codeskulptor_games.engine.shapes import Point
from codeskulptor_games.view.sketch import Sketch

_PAPER = "#fffdf7"
_GOLD = "#e9b23c"
# A suit's sign, its ink, and the tint behind its court cards.
_SUITS = {
    "C": ("♣", "#1c2233", "#dfe7f5"),
    "S": ("♠", "#1c2233", "#dfe7f5"),
    "H": ("♥", "#cf2440", "#fde3df"),
    "D": ("♦", "#cf2440", "#fde3df"),
}


def _pairs(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-11, 11)]


# Offsets from the card's centre.
_PIPS: dict[str, list[Point]] = {
    "2": [(0, -27), (0, 27)],
    "3": [(0, -27), (0, 0), (0, 27)],
    "4": _pairs(-27, 27),
    "5": [*_pairs(-27, 27), (0, 0)],
    "6": _pairs(-27, 0, 27),
    "7": [*_pairs(-27, 0, 27), (0, -13.5)],
    "8": [*_pairs(-27, 0, 27), (0, -13.5), (0, 13.5)],
    "9": [*_pairs(-29, -10, 10, 29), (0, 0)],
    "T": [*_pairs(-29, -10, 10, 29), (0, -19.5), (0, 19.5)],
}
# The left half of each court card's headdress.
_CROWNS: dict[str, list[Point]] = {
    "J": [(-10, -12), (-12, -17), (-5, -20), (0, -29)],
    "Q": [(-9, -12), (-13, -24), (-7, -19), (-6, -28), (-2, -21), (0, -31)],
    "K": [(-11, -12), (-13, -29), (-6, -21), (0, -31)],
}


def face(picture: Picture, number: int, _count: int) -> Image.Image:
    row, column = divmod(number, len(RANKS))
    rank = RANKS[column]
    sign, ink, tint = _SUITS[SUITS[row]]
    x, y = picture.cell[0] / 2, picture.cell[1] / 2
    card = _blank(picture)
    if rank == "A":
        card.text(sign, (x, y), 58, ink)
    elif rank in _CROWNS:
        card.panel((x - 17, y - 36, x + 17, y + 36), 3, tint, _GOLD)
        crown = _CROWNS[rank] + [(-across, down) for across, down in reversed(_CROWNS[rank])]
        card.polygon([(x + across, y + down) for across, down in crown], _GOLD)
        card.text(rank, (x, y + 3), 25, ink, bold=True)
        card.text(sign, (x, y + 24), 22, ink)
    for upside_down in (False, True):
        card.text(rank.replace("T", "10"), (10, 12), 13 if rank == "T" else 15, ink, bold=True)
        card.text(sign, (10, 25), 16, ink)
        for across, down in _PIPS.get(rank, []):
            if (down > 0) == upside_down:
                card.text(sign, (x + across, y - abs(down)), 20, ink)
        card.turn_over()
    return card.finish()


def back(picture: Picture, number: int, _count: int) -> Image.Image:
    dark, light = [("#2b4a96", "#7f9de0"), ("#a51f38", "#ec8fa0")][number]
    width, height = picture.cell
    card = _blank(picture)
    card.panel((5, 5, width - 5, height - 5), 3, dark)
    for row in range(-6, 7):
        for column in range(-4 + row % 2, 5, 2):
            x, y = width / 2 + 6 * column, height / 2 + 6 * row
            card.polygon([(x - 3, y), (x, y - 4), (x + 3, y), (x, y + 4)], light)
    return card.finish()


def _blank(picture: Picture) -> Sketch:
    card = Sketch(picture.cell)
    card.panel((0, 0, *picture.cell), 6, _PAPER, "#8d93a1")
    return card
