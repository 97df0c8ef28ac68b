"""Plays a list of cards, and sets each click beside what the rules say should follow."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple, NoReturn, Self

from ...verdicts import Crashed, fail
from .faces import Face, Likeness, name_of
from .sitting import Sitting
from .table import Sight

type Situation = Literal["opening", "one up", "two unequal up", "only pairs up", "other"]

_TRIES = 3
_PAUSE = 150  # frames, for a game that hides a wrong pair by itself and takes no click meanwhile


class Move(NamedTuple):
    """One click on a card that was face down."""

    card: int
    situation: Situation
    before: Sight
    after: Sight  # as before, if the program crashed
    expected: frozenset[int]  # the cards that should now be up
    found: frozenset[int]  # those that were in pairs already
    follows_fault: bool
    crash: Crashed | None = None

    @property
    def is_dud(self) -> bool:
        return not self.crash and self.card not in self.after.up

    @property
    def lost_pairs(self) -> frozenset[int]:
        return self.found.difference(self.after.up)

    @property
    def is_right(self) -> bool:
        return not self.crash and self.after.up.keys() == self.expected

    @property
    def keeps_its_rule(self) -> bool:
        """Hiding an earlier pair is a fault of its own, unless only pairs were up."""
        excused = self.found if self.situation != "only pairs up" else frozenset()
        return not self.crash and self.after.up.keys() - excused == self.expected - excused

    def lose(self, lead: str = "") -> NoReturn:
        if self.crash:
            raise Crashed(self.crash.expected, self.crash.seen, at=self.crash.at)
        before = f"with {listed(self.before.up, self.before)} up"
        fail(
            f"{listed(self.expected)} up",
            f"{listed(self.after.up)} up",
            done=f"{lead}{before}, clicked card {self.card + 1}",
            at=self.after.screen,
        )


class Round:
    """A click that turns up nothing must not end the round.

    It is tried again or, if the `deck` is given, taken to have picked its card without showing it.
    """

    def __init__(
        self, sitting: Sitting, alike: Likeness, deck: Mapping[int, Face] | None = None
    ) -> None:
        self.sitting, self._alike, self._deck = sitting, alike, deck
        self.opening = sitting.sight
        self.moves: list[Move] = []
        self.last_sight: Sight | None = None  # once every card has been turned up
        self.has_skipped = False  # a card that should have been face down
        self._found = frozenset(self.opening.up)
        self._unshown: dict[int, Face] = {}
        self._unasked: set[int] = set()  # cards that came up beside the one that was clicked
        self._has_fault = False

    def play(self, cards: Sequence[int]) -> Self:
        if not self.crash:
            self.sitting.plan(cards)
        for card in cards:
            self.has_skipped = self.has_skipped or card in self.sitting.sight.up
            for attempt in range(1 if self._deck else _TRIES):
                if self.crash or self.last_sight or card in self.sitting.sight.up:
                    break
                is_wrong_pair = len(self.sitting.sight.up.keys() - self._found) == 2
                if attempt < _TRIES - 1 or is_wrong_pair:
                    self._click(card, pause=attempt == _TRIES - 1)
        return self

    @property
    def crash(self) -> Crashed | None:
        return self.moves[-1].crash if self.moves else None

    @property
    def first_fault(self) -> Move | None:
        return next((move for move in self.moves if not move.is_right), None)

    @property
    def faces(self) -> dict[int, Face]:
        """Each card as it first showed."""
        sights = [self.opening, *(move.after for move in self.moves), self.last_sight]
        return {card: face for sight in sights[::-1] if sight for card, face in sight.up.items()}

    def _click(self, card: int, *, pause: bool) -> None:
        sitting, crash = self.sitting, None
        before = sitting.sight
        try:
            before = sitting.wait(_PAUSE) if pause else before
            sitting.click(card)
        except Crashed as error:
            crash = error
        after, picked = sitting.sight, self._unshown | before.up
        found = self._found = self._found.intersection(picked)
        loose = picked.keys() - found - self._unasked
        situation = self._situation(len(loose))
        expected = found.union([card], loose if len(loose) == 1 else ())
        face = after.up.get(card) or (self._deck or {}).get(card)
        if len(loose) == 1 and face and self._alike(picked[min(loose)]) == self._alike(face):
            self._found = expected
        if len({*picked, card}) == len(sitting.table.cards) and not crash:
            self.last_sight = after  # many games now show a message in place of the cards
            return
        unshown = self._unshown = {
            n: each
            for n, each in self._unshown.items()
            if n in expected and n != card and n not in after.up
        }
        self._unasked.intersection_update(after.up)
        shown = expected.difference(unshown) | self._unasked, found.difference(unshown)
        move = Move(card, situation, before, after, *shown, self._has_fault, crash)
        self.moves.append(move)
        if move.is_dud and face:
            unshown[card] = face
        elif not move.is_dud:
            self._unasked |= after.up.keys() - before.up.keys() - expected
        self._has_fault |= bool(crash) or after.up.keys() | unshown.keys() != expected

    def _situation(self, loose: int) -> Situation:
        if loose:
            return "one up" if loose == 1 else "two unequal up" if loose == 2 else "other"
        if self._found.difference(self.opening.up):
            return "only pairs up"
        return "other" if self.moves else "opening"


def listed(cards: Collection[int], sight: Sight | None = None) -> str:
    """Such as `cards 1 (7) and 4 (2)`. They are counted from 1, in reading order."""
    names = [
        f"{card + 1} ({name_of(sight.up[card])})" if sight and card in sight.up else str(card + 1)
        for card in sorted(cards)
    ]
    if len(names) < 2:
        return f"card {names[0]}" if names else "no card"
    return f"cards {', '.join(names[:-1])} and {names[-1]}"
