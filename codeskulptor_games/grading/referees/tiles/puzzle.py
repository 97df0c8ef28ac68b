"""Reads a 3 x 3 sliding puzzle from the screen, walks its gap about, and solves it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import combinations
from typing import NamedTuple

from ....engine.shapes import Point, Sprite, Text
from ...seeing.figures import Figure
from ...seeing.readouts import Slot, readouts, slots
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed, fail, review
from .grid import ANIMATION, Grid

type Board = tuple[int, ...]  # the tile in each cell, row after row. 0 is the gap.

GRID = Grid(left=20, top=160, side=160, pitch=170, size=3)
SOLVED: Board = tuple(range(9))

_QUICK_ANIMATION = 12  # frames
_WALK = 14  # slides


def distance(first: int, second: int) -> int:
    return abs(first % 3 - second % 3) + abs(first // 3 - second // 3)


def neighbours(board: Board) -> list[int]:
    """The cells next to the gap."""
    return [cell for cell in range(9) if distance(cell, board.index(0)) == 1]


def slid(board: Board, cell: int) -> Board:
    return tuple({board[cell]: 0, 0: board[cell]}.get(tile, tile) for tile in board)


def is_solvable(board: Board) -> bool:
    return sum(first > second > 0 for first, second in combinations(board, 2)) % 2 == 0


def solution(board: Board) -> list[int]:
    """Cells to click on a solvable board. The search is greedy, so the way is not the shortest."""
    queue: list[tuple[int, list[int], Board]] = [(0, [], board)]
    seen = {board}
    while True:
        _, clicks, board = heappop(queue)
        if board == SOLVED:
            return clicks
        for cell in neighbours(board):
            if (after := slid(board, cell)) not in seen:
                seen.add(after)
                astray = sum(distance(place, tile) for place, tile in enumerate(after) if tile)
                heappush(queue, (len(clicks) + 4 * astray, [*clicks, cell], after))


def written(board: Board | None) -> str:
    if board is None:
        return "a board without eight different tiles and a gap"
    return " / ".join(" ".join(str(tile or "_") for tile in board[i : i + 3]) for i in (0, 3, 6))


def board_on(screen: Screen) -> Board | None:
    """By the tiles' numbers, or else by the part of the image that each shows."""
    contents = GRID.contents(screen)
    cells = [contents[cell] for cell in GRID.cells]
    for read in _numbers, _pieces:
        if sorted(board := read(screen, cells)) == list(SOLVED):
            return board
    return None


def _numbers(screen: Screen, cells: Sequence[list[Figure]]) -> Board:
    def number(figures: list[Figure]) -> int:
        texts = {
            f.shape.text.strip() for f in figures if isinstance(f.shape, Text) and screen.shows(f)
        }
        return next((tile for tile in range(1, 9) if str(tile) in texts), 0)

    return tuple(map(number, cells))


def _pieces(screen: Screen, cells: Sequence[list[Figure]]) -> Board:
    """The picture is the image with most pieces: another may be a frame, or mark the gap."""
    pieces: dict[str, dict[int, Point]] = defaultdict(dict)
    for cell, figures in enumerate(cells):
        for figure in figures:
            if isinstance(shape := figure.shape, Sprite) and screen.shows(figure):
                pieces[shape.url][cell] = shape.source_centre
    sources = max(pieces.values(), key=lambda found: len(set(found.values())), default={})
    xs, ys = (sorted({round(source[axis]) for source in sources.values()}) for axis in (0, 1))
    homes = {cell: 3 * ys.index(round(y)) + xs.index(round(x)) for cell, (x, y) in sources.items()}
    return tuple(homes.get(cell, 0) for cell in range(9)) if len(homes) == 8 else ()


class Move(NamedTuple):
    kind: str  # where the clicks were
    before: Board
    expected: Board
    after: Board | None
    at: Screen
    slides: int  # so far, with this one


def numbers_on(screen: Screen) -> dict[Slot, float]:
    """Those in labels, and on the canvas above or below the board."""
    texts = [text for text in screen.texts if not 0 <= GRID.cell_at(text.box.centre)[1] < 3]
    return slots(readouts(screen.labels, texts))


def counters(moves: Iterable[Move]) -> set[Slot]:
    """The numbers that have told the count of slides all along."""
    matching = [
        {slot for slot, value in numbers_on(move.at).items() if value == move.slides}
        for move in moves
        if move.after == move.expected
    ]
    return set.intersection(*matching) if matching else set()


class Puzzle:
    """One run of the program, with its tiles' numbers turned on if they are needed."""

    def __init__(self, submission: Submission, seed: int = 1) -> None:
        self.submission, self.seed = submission, seed
        self.player = player = submission.start(seed)
        self._clicks: list[Point] = []  # of the slides so far
        self._numbers = None if board_on(player.look()) else player.button("numbers")
        if self._numbers is not None:
            player.press(self._numbers)
        self.board = self.settled()

    def settled(self) -> Board:
        """The board once any animation is over."""
        if not (board := board_on(screen := self.player.wait(ANIMATION))):
            sprites = [shape for shape in screen.shapes if isinstance(shape, Sprite)]
            if any(0 in sprite.source_size for sprite in sprites):
                review("the tiles are cut by the size of an image that is not at hand")
            fail("eight different tiles in their cells, with the top-left one left out")
        return board

    def click(self, *cells: int) -> None:
        self.player.click(*_centres(cells))

    def walk(self) -> list[Move]:
        """Take the gap to every cell, and in each try the clicks that should do nothing."""
        moves: list[Move] = []
        visits: Counter[int] = Counter()
        tries: Counter[tuple[int, int]] = Counter()
        for _ in range(_WALK):
            if not visits[gap := self.board.index(0)]:
                astray = [
                    cell for cell in range(9) if cell % 3 != gap % 3 and cell // 3 != gap // 3
                ]
                moves.append(self._move("out of line with the gap", _centres(astray)))
                moves.append(self._move("the gap and round the board", _off_tiles(gap)))
            visits[gap] += 1
            gap = self.board.index(0)
            cell = min(
                (cell for cell in neighbours(self.board) if slid(self.board, cell) != SOLVED),
                key=lambda cell: (tries[gap, cell], visits[cell]),
            )
            tries[gap, cell] += 1
            kind = "beside the gap" if cell // 3 == gap // 3 else "above or below the gap"
            moves.append(self._move(kind, _centres([cell]), slid(self.board, cell)))
        return moves

    def _move(self, kind: str, clicks: list[Point], expected: Board | None = None) -> Move:
        before, expected, after = self.board, expected or self.board, None
        with suppress(Crashed):
            self.player.click(*clicks)
            if (after := board_on(self.player.wait(_QUICK_ANIMATION))) != expected:
                after = board_on(self.player.wait(ANIMATION))
        at = self.player.screen if after else self.player.screen_of(self.player.rows[-1])
        if after != expected:
            self._go_back()
        elif after != before:
            self._clicks += clicks
            self.board = expected
        return Move(kind, before, expected, after, at, len(self._clicks))

    def _go_back(self) -> None:
        """A new run, with only the slides that went right."""
        self.player.close()
        self.player = self.submission.start(self.seed)
        self.player.look()
        if self._numbers is not None:
            self.player.press(self._numbers)
        self.player.wait(ANIMATION)
        if self._clicks:
            self.player.click(*self._clicks)


def _centres(cells: Iterable[int]) -> list[Point]:
    return [GRID.centre(GRID.cells[cell]) for cell in cells]


def _off_tiles(gap: int) -> list[Point]:
    """The gap, and a point beyond each end of its row and its column."""
    [(x, y)] = _centres([gap])
    return [(x, y), (5, y), (535, y), (x, 145), (x, 675)]
