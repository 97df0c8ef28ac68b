"""Plays Link by its rules, until every kind of pair has been tried."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from .grid import Cell
from .link import Deal, Turn, due
from .link_rules import LAWFUL, MARGINS, UNLAWFUL, Board, Case, cases, without

_SAMPLES = Counter({case: 1 if case in MARGINS else 2 for case in (*LAWFUL, *UNLAWFUL)})
_REFUSALS = 8  # of each kind, in one position
_MOST_DEALS = 8
_MOST_SETBACKS = 6  # good pairs refused in one deal


class Trials:
    """Deal after deal, until every case has been tried and one board cleared."""

    def __init__(self, first: Deal, second: Deal) -> None:
        self.turns: list[Turn] = []
        self.cleared: Deal | None = None
        self._tried: Counter[str] = Counter()
        self._dice = Random(1)
        self._is_faultless = True  # so far, and so several turns are played at a time
        for seed in range(1, _MOST_DEALS + 1):
            deal = (first, second)[seed - 1].again() if seed < 3 else Deal(first.submission, seed)
            self._play(deal)
            if deal.taken and not deal.board and not self.cleared:
                self.cleared = deal
            else:
                deal.player.close()
            if self._is_enough(self._tried):
                break

    def _is_enough(self, tried: Counter[str]) -> bool:
        return bool(self.cleared) and tried >= _SAMPLES

    def _play(self, deal: Deal) -> None:
        pairs: set[frozenset[Cell]] = set()
        setbacks = 0
        while setbacks < _MOST_SETBACKS and (plan := list(self._plan(deal.board, pairs))):
            turns = deal.attempt_all(plan) if plan[1:] and self._is_faultless else []
            self._is_faultless &= bool(turns) or not plan[1:]
            for case, pair in () if turns else plan:
                turns += deal.attempt(case, pair)
                if turns[-1].outcome != due(case):
                    self._is_faultless = False
                    setbacks += case in LAWFUL
                    break
            pairs.update(frozenset(turn.pair) for turn in turns)
            self._tried.update(turn.case for turn in turns)
            self.turns += turns

    def _plan(self, board: Board, pairs: set[frozenset[Cell]]) -> Iterator[Case]:
        """Pairs that should go, then pairs that should stay. The last of a board comes alone."""
        tried, pairs, previous = self._tried.copy(), set(pairs), ""
        failing = {turn.case for turn in self.turns if turn.outcome != due(turn.case)}
        while not self._is_enough(tried):
            found = [(case, pair) for case, pair in cases(board) if frozenset(pair) not in pairs]
            self._dice.shuffle(found)
            lawful = [each for each in found if each[0] in LAWFUL]
            if not lawful:
                return
            wanted = [each for each in found if tried[each[0]] < _SAMPLES[each[0]]]
            case, pair = min(wanted or lawful, key=lambda each: _rank(each[0], failing, tried))
            if case in UNLAWFUL:
                yield from self._refusals(found, failing - {case})
                return
            if previous and len(board) == 2:
                return
            yield case, pair if len(pairs) % 2 else (pair[1], pair[0])
            pairs.add(frozenset(pair))
            tried[previous := case] += 1
            board = without(board, pair)

    def _refusals(self, found: list[Case], failing: set[str]) -> Iterator[Case]:
        """They cost little when played together, and a faulty search lets only some through."""
        most = _REFUSALS if self._is_faultless else 1
        for case in UNLAWFUL:
            pairs = (pair for name, pair in found if name == case and case not in failing)
            for count, pair in enumerate(islice(pairs, most)):
                yield case, pair if count % 2 else (pair[1], pair[0])


def _rank(case: str, failing: set[str], tried: Counter[str]) -> tuple[bool, bool, int]:
    """Refusals leave the board for other cases. Failures come last, so that it may be cleared."""
    return case in LAWFUL, case in LAWFUL and case in failing, tried[case]
