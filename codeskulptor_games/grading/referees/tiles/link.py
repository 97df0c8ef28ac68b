"""Reads a Link board from the screen, clicks pairs, and notes what the program did with each."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from itertools import batched
from typing import Literal, NamedTuple

from ...seeing.figures import Figure
from ...seeing.screen import Screen
from ...submission import Submission
from ...verdicts import Crashed
from .grid import ANIMATION, Cell, Look, glimpsed, settled
from .link_rules import GRID, LAWFUL, UNLAWFUL, Board, Case, Pair, cases, has_move, without

type Outcome = Literal["went", "stayed", "stayed marked", "changed the board", "met an error"]
type Changes = Mapping[Cell, Literal["gone", "marked"]]


def tiles_on(screen: Screen) -> dict[Cell, Look]:
    """An outline round every cell is the table's, and no tile."""
    contents = GRID.contents(screen)
    parts = {cell: GRID.parts(cell, contents[cell]) for cell in GRID.cells}
    common = frozenset.intersection(*map(frozenset, parts.values()))
    ruling = {key for key in common if _is_outline(parts[0, 0][key])}
    looks = {cell: _look(screen, parts[cell], common) for cell in GRID.cells}
    return {cell: look for cell, look in looks.items() if look - ruling}


def _look(screen: Screen, parts: Mapping[Hashable, Figure], common: Look) -> Look:
    """What all tiles have counts whether or not it shows, as neighbours may cover it."""
    return frozenset(key for key, figure in parts.items() if key in common or screen.shows(figure))


def _is_outline(figure: Figure) -> bool:
    return not figure.fill and 0 < getattr(figure.shape, "width", 0) < 10


def is_full(screen: Screen) -> bool:
    return GRID.contents(screen).keys() >= set(GRID.cells)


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
        self.player = submission.start(seed)
        self.screens: tuple[Screen, ...] = (settled(self.player, is_full),)  # and as pairs go
        self.board: Board = tiles_on(self.screens[0])
        self.taken: tuple[Cell, ...] = ()
        self._contents = GRID.contents(self.screens[0])
        self._ground = frozenset.intersection(*self.board.values()) if self.board else frozenset()
        self._is_spoilt = self._has_refused = False
        self._needs_pauses = False

    def again(self) -> Deal:
        """The same position, to play on. The first to ask is given this one's run."""
        deal, self._is_spoilt = copy(self), True
        if deal._is_spoilt:
            deal._return()
        return deal

    def click(self, *cells: Cell, until: Callable[[Changes], object] | None = None) -> Screen:
        """Gives the screen after any animation, which is not sat out if it shows `until`."""
        if self._is_spoilt:
            self.player.close()
            self._return()
        self.player.click(*map(GRID.centre, cells))
        if until:
            return glimpsed(self.player, lambda screen: until(self.changes(screen)))
        return self.player.wait(ANIMATION)

    def changes(self, screen: Screen) -> Changes:
        """The tiles that do not look as they did."""
        changed: dict[Cell, Literal["gone", "marked"]] = {}
        contents = GRID.contents(screen)
        for cell, before in self.board.items():
            if not self._is_untouched(cell, contents[cell]):
                look = _look(screen, GRID.parts(cell, contents[cell]), self._ground)
                if look != before:
                    changed[cell] = "gone" if look <= self._ground else "marked"
        return changed

    def take_any_pair(self) -> list[Cell]:
        """The cells emptied, which are none if no pair will go."""
        lawful = ((case, pair) for case, pair in cases(self.board) if case in LAWFUL)
        went = (pair for case, pair in lawful if self._turn(case, pair).outcome == "went")
        return list(next(went, ()))

    def attempt_all(self, plan: Sequence[Case]) -> list[Turn]:
        """With one look, at the end. Gives no turns unless all went as they should."""
        going = [cell for case, pair in plan if case in LAWFUL for cell in pair]
        expected = dict.fromkeys(going, "gone")
        with suppress(Crashed):
            clicks = [cell for _, pair in plan for cell in pair]
            screen = self.click(*clicks, until=expected.__eq__ if going else None)
            if self._outcome(going, self.changes(screen)) == ("went" if going else "stayed"):
                self._advance(going, screen)
                self._has_refused = plan[-1][0] in UNLAWFUL
                return [Turn(*each, due(each[0]), screen) for each in plan]
        self._is_spoilt = True
        return []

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
        def has_gone(changes: Changes) -> bool:
            return changes == dict.fromkeys(pair, "gone")

        is_midgame = case in LAWFUL and len(self.board) > 2  # "Cleared" may take its time
        try:
            screen = self.click(*pair, until=has_gone if is_midgame else None)
        except Crashed:
            self._is_spoilt = True
            return Turn(case, pair, "met an error", self.player.screen_of(self.player.rows[-1]))
        outcome = self._outcome(pair, self.changes(screen))
        self._is_spoilt, self._has_refused = outcome != due(case), case in UNLAWFUL
        if case in LAWFUL and outcome == "went":
            self._advance(pair, screen)
        return Turn(case, pair, outcome, screen)

    def _advance(self, emptied: Sequence[Cell], screen: Screen) -> None:
        self.board = without(self.board, emptied)
        self.taken += tuple(emptied)
        self.screens += (screen,)

    def _outcome(self, cells: Sequence[Cell], changes: Changes) -> Outcome:
        if not (rest := without(self.board, cells)):  # a message may lie where they were
            return "went" if len(changes) == 2 else "stayed"
        if "gone" not in changes.values():
            return "stayed marked" if changes else "stayed"
        gone = {cell for cell in changes if changes[cell] == "gone"}
        if gone == set(cells) and (len(changes) == len(gone) or not has_move(rest)):  # reshuffled
            return "went"
        return "changed the board"

    def _return(self) -> None:
        """The pairs so far are clicked all at once, unless the program cannot keep up."""
        self.player = self.submission.start(self.seed)
        self._is_spoilt = self._has_refused = False
        glimpsed(self.player, lambda now: now.row.draw == self.screens[0].row.draw)
        if self._needs_pauses or not self.taken:
            for pair in batched(self.taken, 2, strict=True):
                self.click(*pair)
            return
        self.player.click(*map(GRID.centre, self.taken))
        if not self._is_back(glimpsed(self.player, self._is_back)):
            self._needs_pauses = True
            self.player.close()
            self._return()

    def _is_back(self, screen: Screen) -> bool:
        contents = GRID.contents(screen)
        return not any(self._is_untouched(cell, contents[cell]) for cell in self.taken)

    def _is_untouched(self, cell: Cell, figures: list[Figure]) -> bool:
        return [each.look for each in figures] == [each.look for each in self._contents[cell]]


def due(case: str) -> Outcome:
    return "went" if case in LAWFUL else "stayed"
