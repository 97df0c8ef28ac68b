"""Reads a 3 x 3 sliding puzzle from the screen, and walks its gap about."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from itertools import batched
from typing import NamedTuple

from ....engine.shapes import Point, Sprite, Text
from ...player import Player
from ...seeing.figures import Figure
from ...seeing.geometry import Box
from ...seeing.readouts import Slot, readouts, slots
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed, fail
from .grid import ANIMATION, NEW_GAME, Grid, glimpsed, settled
from .puzzle_rules import SOLVED, Board, is_solvable, neighbours, slid

type _Look = Callable[[Player, Callable[[Screen], object]], Screen]

GRID = Grid(left=20, top=160, side=160, pitch=170, size=3)

_BOARD = Box.joining(map(GRID.box, GRID.cells))
_WALK = 14  # slides
_LEG = 11  # moves between looks, while nothing has gone wrong


@lru_cache(maxsize=1)  # a screen that was awaited is asked about again
def board_on(screen: Screen) -> Board | None:
    """By the tiles' numbers, or else by the part of the image that each shows."""
    contents = GRID.contents(screen)
    cells = [contents[cell] for cell in GRID.cells]
    for read in _numbers, _pieces:
        if sorted(board := read(screen, cells)) == list(SOLVED):
            return board
    return None


def _read(screen: Screen) -> Board:
    if not (board := board_on(screen)):
        expected = "eight different tiles in their cells, with the top-left one left out"
        fail(expected, "another layout", at=screen)
    return board


class Deal(NamedTuple):
    board: Board
    at: Screen


def _deal(player: Player, unlike: Board = SOLVED) -> Deal:
    def is_fair(screen: Screen) -> bool:
        board = board_on(screen)
        return board is not None and board not in (SOLVED, unlike) and is_solvable(board)

    screen = glimpsed(player, is_fair)
    return Deal(_read(screen), screen)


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


class _Step(NamedTuple):
    kind: str
    clicks: list[Point]
    expected: Board


def numbers_on(screen: Screen) -> dict[Slot, float]:
    """Those in labels, and on the canvas anywhere but on the tiles."""
    texts = [text for text in screen.texts if not _BOARD.holds(text.box.centre)]
    return slots(readouts(screen.labels, texts))


def counters(moves: Iterable[Move]) -> Iterator[tuple[Move, set[Slot]]]:
    """Each move that went right, and the numbers that have told the count of slides until then."""
    found: set[Slot] | None = None
    for move in moves:
        if move.after == move.expected:
            now = {slot for slot, value in numbers_on(move.at).items() if value == move.slides}
            yield move, (found := now if found is None else now & found)


class Puzzle:
    """One run of the program, with its tiles' numbers turned on if they are needed."""

    def __init__(self, submission: Submission, player: Player) -> None:
        self.submission, self.player, self.seed = submission, player, player.session.seed
        self._slides: tuple[Point, ...] = ()
        self._needs_pauses = False
        self._numbers = None if board_on(player.look()) else player.button("numbers")
        if self._numbers is not None:
            player.press(self._numbers)
        self.opening = settled(player, board_on)
        self.board = self.dealt = _read(self.opening)

    def again(self) -> Puzzle:
        """The same deal in a run of its own."""
        puzzle = copy(self)
        puzzle.board, puzzle._slides = self.dealt, ()
        puzzle._return()
        return puzzle

    def launch(self, seed: int) -> Deal:
        """How the program opens with another seed."""
        with self._start(seed) as player:
            return _deal(player)

    def deal_again(self) -> Deal:
        self.player.press(*NEW_GAME)
        deal = _deal(self.player, unlike=self.board)
        self.board = deal.board
        return deal

    def click(self, cell: int) -> None:
        self.player.click(*_centres([cell]))

    def slide(self, *cells: int) -> bool:
        """Whether the tiles went where they should. If not, the board is as it was."""
        steps, board = [], self.board
        for cell in cells:
            steps.append(_Step("", _centres([cell]), board := slid(board, cell)))
        return (
            not steps
            or self._move(steps).after == board
            or all(self._move([step]).after == step.expected for step in steps)
        )

    def walk(self) -> list[Move]:
        """Take the gap to every cell, and in each try the clicks that should do nothing."""
        legs = []
        for steps in batched(list(_Route(self.board)), _LEG, strict=False):
            legs.append(leg := self._move(steps))
            if leg.after != leg.expected:
                break
        else:
            if all(found for _, found in counters(legs)):
                return legs
        self.player.close()
        self.board, self._slides = self.dealt, ()
        self._return()
        route, moves = _Route(self.board), []
        for step in route:
            moves.append(self._move([step]))
            route.board = self.board
        return moves

    def _move(self, steps: Sequence[_Step]) -> Move:
        before, expected, after = self.board, steps[-1].expected, None
        with suppress(Crashed):
            self.player.click(*(click for step in steps for click in step.clicks))
            if expected == before and not steps[1:]:
                after = board_on(self.player.wait(ANIMATION))
            else:
                after = self.sees(expected, glimpsed if steps[1:] else settled)
        at = self.player.screen if after else self.player.screen_of(self.player.rows[-1])
        if after == expected:
            for step in steps:
                self._slides += tuple(step.clicks) if step.expected != self.board else ()
                self.board = step.expected
        else:
            self.player.close()
            self._return()
        return Move(steps[-1].kind, before, expected, after, at, len(self._slides))

    def sees(self, board: Board, look: _Look = glimpsed) -> Board | None:
        """That board, as soon as it shows, or else what shows in the end."""
        return board_on(look(self.player, lambda now: board_on(now) == board))

    def _start(self, seed: int) -> Player:
        player = self.submission.start(seed)
        if self._numbers is not None:
            player.press(self._numbers)
        return player

    def _return(self) -> None:
        """A new run, with only the slides that went right: all at once, if it can keep up."""
        self.player = self._start(self.seed)
        self.sees(self.dealt)
        for click in self._slides:
            self.player.click(click)
            if self._needs_pauses:
                self.player.wait(ANIMATION)
        is_hasty = self._slides and not self._needs_pauses
        if is_hasty and self.sees(self.board, settled) != self.board:
            self._needs_pauses = True
            self.player.close()
            self._return()


class _Route:
    """The steps of a walk. It goes on from `board`, which is put back if a slide fails."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __iter__(self) -> Iterator[_Step]:
        visits: Counter[int] = Counter()
        tries: Counter[tuple[int, int]] = Counter()
        for _ in range(_WALK):
            board = self.board
            if not visits[gap := board.index(0)]:
                astray = [c for c in range(9) if c % 3 != gap % 3 and c // 3 != gap // 3]
                yield _Step("out of line with the gap", _centres(astray), board)
                yield _Step("the gap and round the board", _off_tiles(gap), board)
            visits[gap] += 1
            cell = min(
                (cell for cell in neighbours(board) if slid(board, cell) != SOLVED),
                key=lambda cell: (tries[gap, cell], visits[cell]),
            )
            tries[gap, cell] += 1
            self.board = slid(board, cell)
            kind = "beside the gap" if cell // 3 == gap // 3 else "above or below the gap"
            yield _Step(kind, _centres([cell]), self.board)


def _centres(cells: Iterable[int]) -> list[Point]:
    return [GRID.centre(GRID.cells[cell]) for cell in cells]


def _off_tiles(gap: int) -> list[Point]:
    """The gap, and a point beyond each end of its row and its column."""
    [(x, y)] = _centres([gap])
    return [(x, y), (5, y), (535, y), (x, 145), (x, 675)]
