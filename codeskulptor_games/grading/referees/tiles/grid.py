"""What shows in each cell of a grid whose place the brief fixes, and what a game announces."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import product
from typing import NamedTuple

from ....engine.shapes import Arc, Circle, Dot, Point, Sprite, Text
from ...player import Player
from ...seeing.figures import Figure
from ...seeing.geometry import Box
from ...seeing.screen import Screen

type Cell = tuple[int, int]  # column, row
type Look = frozenset[Hashable]

ANIMATION = 31  # frames: the briefs allow half a second
NEW_GAME = ("new game", "next deal", "new", "deal", "restart", "reset", "shuffle")


class Grid(NamedTuple):
    """Square cells of `side` pixels, one every `pitch`."""

    left: float
    top: float
    side: float
    pitch: float
    size: int

    @property
    def cells(self) -> list[Cell]:
        """Row after row."""
        return [(column, row) for row, column in product(range(self.size), repeat=2)]

    def box(self, cell: Cell) -> Box:
        left, top = self.left + cell[0] * self.pitch, self.top + cell[1] * self.pitch
        return Box(left, top, left + self.side, top + self.side)

    def centre(self, cell: Cell) -> tuple[int, int]:
        x, y = self.box(cell).centre
        return int(x), int(y)

    def cell_at(self, point: Point) -> Cell:
        return int((point[0] - self.left) // self.pitch), int((point[1] - self.top) // self.pitch)

    def contents(self, screen: Screen) -> dict[Cell, list[Figure]]:
        """What is drawn in each cell, seen or not. Anything much larger than one is background."""
        found: dict[Cell, list[Figure]] = defaultdict(list)
        for figure in screen.figures:
            if max(figure.box.width, figure.box.height) < 1.4 * self.side:
                found[self.cell_at(figure.box.centre)].append(figure)
        return found

    def parts(self, cell: Cell, figures: Iterable[Figure]) -> dict[Hashable, Figure]:
        """Each under a key that is the same for its like in any other cell."""
        left, top, *_ = self.box(cell)
        return {_from_corner(figure, left, top): figure for figure in figures}


def _from_corner(figure: Figure, left: float, top: float) -> Hashable:
    def moved(point: Point) -> Point:  # offset, so that no usual number lies where rounding turns
        return round(point[0] - left + 0.0137, 1), round(point[1] - top + 0.0137, 1)

    match shape := figure.shape:
        case Circle() | Arc() | Sprite():
            return shape._replace(centre=moved(shape.centre))
        case Text() | Dot():
            return shape._replace(pos=moved(shape.pos))
    return shape._replace(points=tuple(map(moved, shape.points)))


def glimpsed(player: Player, is_awaited: Callable[[Screen], object]) -> Screen:
    """The screen as soon as it shows what is awaited, or else once any animation is over.

    Drawing is most of the cost of marking, so timers first get their time with little drawn.
    """
    player.play([{"do": "wait", "frames": ANIMATION, "skip": ANIMATION - 7}])
    screen = player.screen
    for frames in (14, ANIMATION - 21):
        if is_awaited(screen):
            break
        screen = player.wait(frames)
    return screen


def settled(player: Player, is_awaited: Callable[[Screen], object]) -> Screen:
    """As `glimpsed`, for a screen that must also be still."""
    glimpsed(player, lambda now: player.look().row.draw == now.row.draw and is_awaited(now))
    return player.screen


def announcements(word: str, screens: Iterable[Screen]) -> set[str]:
    """The texts and labels with the word in them. Numbers are left out, as a clock may run."""
    found = set()
    for screen in screens:
        is_drawn = any(isinstance(s, Text) and word in s.text.lower() for s in screen.shapes)
        texts = [phrase.text for phrase in screen.texts] if is_drawn else []
        found |= {re.sub(r"\d+", "#", text.lower()) for text in (*texts, *screen.labels)}
    return {text for text in found if word in text}
