"""Plays Link by its rules, trying every kind of pair, and notes what the program did with each."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from itertools import combinations
from typing import Literal, NamedTuple

from ...player import Player
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from .grid import ANIMATION, Cell, Grid, Look

type Board = Mapping[Cell, Look]
type Pair = tuple[Cell, Cell]
type Outcome = Literal["went", "stayed", "stayed marked", "changed the board", "met an error"]

GRID = Grid(left=167, top=57, side=81, pitch=81, size=6)
MARGINS = ("top margin", "bottom margin", "left margin", "right margin")
LAWFUL = ("neighbours", "one line", "two lines", "three lines", *MARGINS)
UNLAWFUL = ("unequal", "no path", "four lines")

_SAMPLES = Counter({case: 1 if case in MARGINS else 2 for case in (*LAWFUL, *UNLAWFUL)})
_MOST_DEALS = 8
_MOST_SETBACKS = 6  # good pairs refused in one deal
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


def cases(board: Board) -> Iterator[tuple[str, Pair]]:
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


def tiles_on(screen: Screen) -> dict[Cell, Look]:
    contents = GRID.contents(screen)
    looks = {cell: GRID.look(cell, filter(screen.shows, contents[cell])) for cell in GRID.cells}
    return {cell: look for cell, look in looks.items() if look}


class Turn(NamedTuple):
    case: str
    pair: Pair
    outcome: Outcome
    at: Screen

    def __str__(self) -> str:
        first, second = (f"row {row + 1}, column {column + 1}" for column, row in self.pair)
        return f"the tiles at {first} and {second} {self.outcome}"


class Deal:
    """One board. After a turn that goes wrong, a new run is brought back to the position."""

    def __init__(self, submission: Submission, seed: int = 1) -> None:
        self.submission, self.seed = submission, seed
        self.player: Player = submission.start(seed)
        self.screens = [self.player.wait(ANIMATION)]  # at first, and after each pair has gone
        self.board = tiles_on(self.screens[0])
        self.taken: list[Cell] = []
        self._contents = GRID.contents(self.screens[0])
        self._ground = frozenset.intersection(*self.board.values()) if self.board else frozenset()
        self._is_spoilt = self._has_refused = False

    def click(self, *cells: Cell) -> Screen:
        if self._is_spoilt:
            self.player.close()
            self.player = self.submission.start(self.seed)
            self.player.wait(ANIMATION)
            if self.taken:
                self.player.click(*map(GRID.centre, self.taken))
            self._is_spoilt = self._has_refused = False
        if cells:
            self.player.click(*map(GRID.centre, cells))
        return self.player.wait(ANIMATION)

    def changes(self, screen: Screen) -> dict[Cell, Literal["gone", "marked"]]:
        """The tiles that do not look as they did."""
        changed: dict[Cell, Literal["gone", "marked"]] = {}
        contents = GRID.contents(screen)
        for cell, before in self.board.items():
            if [each.look for each in contents[cell]] != [e.look for e in self._contents[cell]]:
                look = GRID.look(cell, filter(screen.shows, contents[cell]))
                if look != before:
                    changed[cell] = "gone" if look <= self._ground else "marked"
        return changed

    def take_any_pair(self) -> list[Cell]:
        """The cells emptied, which are none if no pair will go."""
        lawful = [(case, pair) for case, pair in cases(self.board) if case in LAWFUL]
        went = (pair for case, pair in lawful if self._turn(case, pair).outcome == "went")
        return list(next(went, ()))

    def attempt(self, case: str, pair: Pair) -> Iterator[Turn]:
        """A good pair that fails just after a refusal is tried afresh, to see which is to blame."""
        is_after_refusal = self._has_refused and not self._is_spoilt
        turn = self._turn(case, pair)
        if case in LAWFUL and turn.outcome != "went" and is_after_refusal:
            first, turn = turn, self._turn(case, pair)
            if turn.outcome == "went":
                yield first._replace(case="after a refusal")
        yield turn

    def _turn(self, case: str, pair: Pair) -> Turn:
        try:
            screen = self.click(*pair)
        except Crashed:
            self._is_spoilt = True
            return Turn(case, pair, "met an error", self.player.screen_of(self.player.rows[-1]))
        outcome = self._outcome(pair, self.changes(screen))
        if case in LAWFUL and outcome == "went":
            self.board = {cell: look for cell, look in self.board.items() if cell not in pair}
            self.taken += pair
            self.screens.append(screen)
            self._has_refused = False
        elif case in UNLAWFUL and outcome == "stayed":
            self._has_refused = True
        else:
            self._is_spoilt = True
        return Turn(case, pair, outcome, screen)

    def _outcome(self, pair: Pair, changes: Mapping[Cell, str]) -> Outcome:
        rest = {cell: look for cell, look in self.board.items() if cell not in pair}
        if not rest:  # a message may lie where they were
            return "went" if len(changes) == 2 else "stayed"
        if "gone" not in changes.values():
            return "stayed marked" if changes else "stayed"
        if all(changes.get(cell) == "gone" for cell in pair) and (
            len(changes) == 2 or not any(case in LAWFUL for case, _ in cases(rest))  # reshuffled
        ):
            return "went"
        return "changed the board"


class Trials:
    """Deal after deal, until every case has been tried and one board cleared."""

    def __init__(self, submission: Submission) -> None:
        self.turns: list[Turn] = []
        self.cleared: Deal | None = None
        self._tried: Counter[str] = Counter()
        for seed in range(1, _MOST_DEALS + 1):
            deal = Deal(submission, seed)
            self._play(deal)
            deal.player.close()
            if deal.taken and not deal.board:
                self.cleared = self.cleared or deal
            if self._is_enough():
                break

    def _is_enough(self) -> bool:
        return bool(self.cleared) and self._tried >= _SAMPLES

    def _play(self, deal: Deal) -> None:
        tried: set[Pair] = set()
        setbacks = 0
        while setbacks < _MOST_SETBACKS and not self._is_enough():
            found = [(case, pair) for case, pair in cases(deal.board) if pair not in tried]
            if not any(case in LAWFUL for case, _ in found):
                return
            wanted = [each for each in found if self._tried[each[0]] < _SAMPLES[each[0]]]
            choices = wanted or [each for each in found if each[0] in LAWFUL]
            case, pair = min(choices, key=lambda each: self._rank(each[0]))
            tried.add(pair)
            self._tried[case] += 1
            self.turns += deal.attempt(case, pair if len(tried) % 2 else (pair[1], pair[0]))
            setbacks += case in LAWFUL and self.turns[-1].outcome != "went"

    def _rank(self, case: str) -> tuple[bool, int]:
        """Cases that the program gets wrong come last, so that the board may still be cleared."""
        is_failing = any(turn.case == case and turn.outcome != "went" for turn in self.turns)
        return case in LAWFUL and is_failing, self._tried[case]
