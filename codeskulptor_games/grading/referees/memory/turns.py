"""Finds the number that counts turns, and checks it against the clicks."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from ...seeing.readouts import Slot, quoted
from .rounds import Round
from .table import Sight

_CAPTION = re.compile(r"turn|move|tr[yi]|attempt|guess|count|click|step", re.IGNORECASE)
_ENOUGH = 4  # clicks


class Miscount(NamedTuple):
    cards: int  # how many had been turned up
    sight: Sight

    @property
    def done(self) -> str:
        cards = "1 card" if self.cards == 1 else f"{self.cards} cards"
        return f"turned up {cards}" if self.cards else "looked, before any click"

    @property
    def expected(self) -> str:
        turns = sorted({self.cards // 2, (self.cards + 1) // 2})
        return f"a count of {' or '.join(map(str, turns))}"


class Counter:
    """It may step on a turn's first card or its second, or on the first card of the next."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self._rounds = [each for each in rounds if each.moves]
        sights = [
            s for each in self._rounds for s in (each.opening, *(m.after for m in each.moves))
        ]
        values: dict[Slot, set[float]] = {}
        captioned = set()
        for sight in sights:
            for slot, value in sight.numbers.items():
                values.setdefault(slot, set()).add(value)
                if _CAPTION.search(sight.texts[slot[0]]):
                    captioned.add(slot)

        @cache
        def merit(slot: Slot) -> tuple[bool, ...]:
            is_right = not any(self.miscount(each, slot) for each in self._rounds)
            return is_right, slot in captioned, len(values[slot]) > 1, slot[0].is_label

        self.slot = max(values, key=merit, default=None)
        self.is_sure = bool(self.slot and any(merit(self.slot)[:2]))
        self.has_moved = bool(self.slot and len(values[self.slot]) > 1)

    def value(self, sight: Sight) -> float | None:
        return sight.numbers.get(self.slot) if self.slot else None

    def shown(self, sight: Sight) -> str:
        return quoted([sight.texts.get(self.slot[0], "")] if self.slot else sight.texts.values())

    @property
    def first_miscount(self) -> Miscount | None:
        return next(filter(None, (self.miscount(each, self.slot) for each in self._rounds)), None)

    def miscount(self, played: Round, slot: Slot | None) -> Miscount | None:
        """Where clicks turn up nothing, it may count either the clicks or the cards."""
        moves = [move for move in played.moves if not move.crash]
        clean = list(takewhile(lambda move: move.is_right, moves))
        if len(clean) >= _ENOUGH or played.has_skipped:
            moves = moves[: max(len(clean), _ENOUGH)]
        sights = [played.opening, *(move.after for move in moves)]
        flips = [0, *accumulate(move.card in move.after.up for move in moves)]
        counts = [range(len(sights)), *([flips] if flips[-1] >= _ENOUGH else [])]
        faults = [next(_miscounts(count, sights, slot), None) for count in counts]
        return faults[-1] if all(faults) else None


def _miscounts(cards: Iterable[int], sights: list[Sight], slot: Slot | None) -> Iterator[Miscount]:
    values = [0, *(sight.numbers.get(slot, 0) if slot else 0 for sight in sights)]
    for count, sight, (earlier, value) in zip(cards, sights, pairwise(values), strict=True):
        allowed = (max(count - 1, 0) // 2, count // 2, (count + 1) // 2)
        if value not in allowed or value < earlier:
            yield Miscount(count, sight)
