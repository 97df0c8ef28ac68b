"""The rules of Link: which pairs may go, and which rule each pair puts to the test."""

from collections.abc import Container, Iterator, Mapping
from itertools import combinations

from .grid import Cell, Grid, Look

type Board = Mapping[Cell, Look]
type Pair = tuple[Cell, Cell]
type Case = tuple[str, Pair]

GRID = Grid(left=167, top=57, side=81, pitch=81, size=6)
MARGINS = ("top margin", "bottom margin", "left margin", "right margin")
LAWFUL = ("neighbours", "one line", "two lines", "three lines", *MARGINS)
UNLAWFUL = ("unequal", "no path", "four lines")

_INSIDE = frozenset(GRID.cells)
_STRIPS = [[(i, -1), (i, 6), (-1, i), (6, i)] for i in range(-1, 7)]
_WITH_MARGIN = {name: _INSIDE | {s[i] for s in _STRIPS} for i, name in enumerate(MARGINS)}
_EVERYWHERE = frozenset[Cell]().union(*_WITH_MARGIN.values())


def lines_from(start: Cell, tiles: Container[Cell], area: Container[Cell]) -> dict[Cell, int]:
    """The fewest straight lines to each cell, for those that four will reach."""
    lines, corners = {start: 0}, [start]
    for count in range(1, 5):
        starts, corners = corners, []
        for column, row in starts:
            for across, down in (1, 0), (-1, 0), (0, 1), (0, -1):
                cell = column + across, row + down
                while cell in area and lines.get(cell, count) == count:
                    is_new, lines[cell] = cell not in lines, count
                    if cell in tiles:
                        break
                    corners += [cell] * is_new
                    cell = cell[0] + across, cell[1] + down
    return lines


def cases(board: Board) -> Iterator[Case]:
    """Each pair of tiles that tests a rule, with the name of that rule."""
    reach = {cell: lines_from(cell, board, _EVERYWHERE) for cell in board}
    for first, second in combinations(board, 2):
        lines = reach[first].get(second, 5)
        if board[first] != board[second]:
            if lines <= 3:
                yield "unequal", (first, second)
        elif lines > 3:
            yield "four lines" if lines == 4 else "no path", (first, second)
        elif lines < 3:
            apart = abs(first[0] - second[0]) + abs(first[1] - second[1])
            yield LAWFUL[lines if apart > 1 else 0], (first, second)
        else:
            for name, area in {"three lines": _INSIDE, **_WITH_MARGIN}.items():
                if lines_from(first, board, area).get(second) == 3:
                    yield name, (first, second)
                    break


def without(board: Board, cells: Container[Cell]) -> Board:
    return {cell: look for cell, look in board.items() if cell not in cells}


def has_move(board: Board) -> bool:
    return any(case in LAWFUL for case, _ in cases(board))
