"""Plays Blackjack until the rare situations have come up, and reads how each round ended."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import NamedTuple, NoReturn

from ....engine.shapes import Shape, Text
from ...reading.prompts import asks_to_deal, asks_to_play
from ...reading.words import apart_from, fixed_wordings, wording
from ...submission import Submission
from ...verdicts import Crashed, blocked, fail, review
from .rounds import MOST_SHOWN, Round
from .seats import Action, Hand
from .table import Table, View

# Faults with two aces show once in hundreds of rounds. These seeds make the first shuffle deal
# all four, then a ten (first seed) or two cards that make soft hands of 17 and more (second).
# There is a pair for each usual deck: suit by suit or rank by rank, dealt from the end or front.
FOUR_ACES = ((25540, 6044962), (1954632, 9149942), (14655, 2551400), (1011789, 1786740))

_FULL_ROUNDS = 48  # after these, only a deal with an ace is played out
_BLIND_ROUNDS = 12  # when no card can be seen
_MOST_DEALS = 260
_MOST_RUNS = 24
_MOST_CRASHES = 12
_DEALS_IN_A_DECK = range(5, 15)
_STANDS_ON = (17, 12, 21, 0, 19, 15)
_ABANDONED = (2, 9, 16)  # rounds left by pressing Deal
_PRESSED_AGAIN = (5, 6, 7, 12, 13, 14, 20, 26)  # rounds with more presses after their end


class Crash(NamedTuple):
    action: Action
    error: Crashed
    deals: int  # in that run


class Evening:
    """Many rounds, over as many runs as it takes."""

    def __init__(self, submission: Submission) -> None:
        self.table = Table(submission)
        self.rounds: list[Round] = []
        self.crashes: list[Crash] = []
        self.fixed: set[str] = set()
        self._action = "deal"
        self._deals = 0
        self._wanted = set(_RARE)
        for _ in range(_MOST_RUNS):
            begun = self._deals
            try:
                self._play_run()
            except Crashed as error:
                self.crashes.append(Crash(self._action, error, self._deals - begun))
            if self._is_done:
                break
        if any(each.winner for each in self.rounds):
            with suppress(Crashed):
                self._play_four_aces()
        self.fixed |= fixed_wordings([v.shown for each in self.rounds[:24] for v in each.views])

    @cached_property
    def ordinary(self) -> list[Round]:
        return [each for each in self.rounds if not each.has_natural]

    def need[Seen](self, seen: list[Seen], what: str) -> list[Seen]:
        """End the item if there is nothing to judge it by."""
        if not seen:
            self._do_without(what)
        return seen

    def _do_without(self, what: str) -> NoReturn:
        if self.crashes:
            raise self.crashes[0].error
        self.check_readable()
        if self.rounds[0].winner and not self._shuffles:
            review(f"every deal is the same, so {what} never shows", at=self.rounds[0].end.screen)
        blocked(f"this needs {what}, which never showed", at=self.rounds[-1].end.screen)

    def check_button(self, action: Action) -> None:
        if self.table.buttons[action] is None:
            fail(f"a button for {action.title()}", "none", at=self.table.opening)
        self.check_crashes(action)

    def check_crashes(self, topic: str) -> None:
        """End the item if the program had an error in a press of this button, or at this result."""
        for crash in self.crashes:
            if self._cause(crash) == topic:
                raise crash.error

    def _cause(self, crash: Crash) -> str:
        """If a button often works, an error in it lies in the result that is never reached."""
        if len(self.crashes) > 3 and all(each.deals in _DEALS_IN_A_DECK for each in self.crashes):
            return "deck"
        busts = {each.bust for each in self.rounds}
        if crash.action == "hit" and any(each.hits for each in self.rounds):
            return "hit" if "player" in busts else "bust"
        stood = [each for each in self.rounds if each.stood]
        if crash.action == "stand" and any(len(each.dealer.cards) > 2 for each in stood):
            leads = {
                (each.player.total or 0) - (each.dealer.total or 0)
                for each in stood
                if not each.bust
            }
            is_complete = 0 in leads and min(leads) < 0 < max(leads)
            return "bust" if "rival" not in busts else "stand" if is_complete else "winner"
        return crash.action

    def check_readable(self) -> None:
        """Leave the item to a person if the cards are pictures or drawings of the student's own."""
        deals = [each.dealt for each in self.rounds[:6]]
        looks = {tuple(s for s in v.screen.shapes if not _is_sentence(s)) for v in deals}
        if len(looks) > 3 and not any(v.player.cards or v.dealer.cards for v in deals):
            review("the cards are not those of the course's sheet", at=deals[0].screen)

    def check_wording(self, this: Round) -> None:
        """Leave the item to a person if this result has its own message, in unknown words."""
        opposite = [each for each in self.rounds if each.winner not in (None, this.winner)]
        others = {wording(text) for each in opposite for text in each.end.shown}
        own = [text for text in apart_from(this.said, others) if not asks_to_deal([text])]
        if own and opposite and not this.announced and not asks_to_play(own):
            review(f'it is not clear who "{own[0]}" says has won', at=this.end.screen)

    @property
    def _is_done(self) -> bool:
        if self._deals >= _MOST_DEALS or len(self.crashes) >= _MOST_CRASHES:
            return True
        if not any(each.player.cards or each.dealer.cards for each in self.rounds):
            return self._deals >= _BLIND_ROUNDS
        can_steer = self._wanted and any(each.winner and not each.bust for each in self.rounds)
        return self._deals >= _FULL_ROUNDS and not can_steer

    @property
    def _shuffles(self) -> bool:
        return len({(each.dealt.player, each.dealt.dealer) for each in self.rounds[:6]}) > 1

    def _press(self, action: Action) -> View:
        self._action = action
        return self.table.press(action)

    def _play_run(self) -> None:
        """Until Deal stops working, as when the player is out of money."""
        self.table.restart()
        can_deal = self.table.buttons["deal"] is not None
        self._action = "deal"
        before, last = self.table.look(), None
        while not self._is_done:
            dealt = self._deal(before, last) if can_deal else before
            if can_deal and _is_same_deal(before, dealt) and self._shuffles:
                return
            this = Round(dealt, fixed=self.fixed)
            if last:
                last.next_deal, this.follows_result = dealt, not last.is_abandoned
            self._deals += 1
            if self._deals > _FULL_ROUNDS and not dealt.player.aces + dealt.dealer.aces:
                self._action = "stand"
                self.table.pass_over()
                before, last = dealt, None
                continue
            self.rounds.append(last := this)
            self._play_out(this, len(self.rounds))
            before = this.end
            self._wanted -= set(_situations(this))
            if not can_deal:
                return

    def _deal(self, before: View, last: Round | None) -> View:
        """In the middle of a round, the first press may only give that round up."""
        dealt = self._press("deal")
        if not _is_same_deal(before, dealt):
            return dealt
        if last and last.is_abandoned:
            last.afterwards.append(dealt)
        return self._press("deal")

    def _play_four_aces(self) -> None:
        for seeds in FOUR_ACES:
            for seed, stands_on in product(seeds, (0, 13)):
                self.table.restart(seed)
                if not (dealt := self.table.look()).player.cards:
                    dealt = self.table.press("deal")
                if dealt.player.aces < 2 or not dealt.dealer.face_down:
                    break
                self.rounds.append(this := Round(dealt, fixed=self.fixed))
                self._play_hand(this, stands_on, most_hits=1)
            else:
                return

    def _play_out(self, this: Round, number: int) -> None:
        if number in _ABANDONED and (this.dealt.player.total or 0) < 21:
            this.is_abandoned = True
            return
        stands_on = _STANDS_ON[number % len(_STANDS_ON)] if number <= _FULL_ROUNDS else 17
        self._play_hand(this, stands_on)
        if number in _PRESSED_AGAIN:
            this.afterwards += [self._press("stand"), self._press("hit")]

    def _play_hand(self, this: Round, stands_on: int, most_hits: int = MOST_SHOWN) -> None:
        while len(this.hits) < most_hits and _would_hit(this, stands_on):
            before = this.end
            this.hits.append(self._press("hit"))
            if this.player == before.player or this.is_over_at(before, this.end):
                break
        if this.bust != "player":
            this.stood = self._press("stand")


def _is_sentence(shape: Shape) -> bool:
    return isinstance(shape, Text) and len(shape.text) > 3


def _would_hit(this: Round, stands_on: int) -> bool:
    hand = this.player
    if hand.total is None:
        return len(this.hits) < stands_on // 7
    if len(hand.cards) >= MOST_SHOWN:
        return False
    return hand.total < stands_on or (stands_on > 17 and hand.is_soft and hand.total < 21)


def _is_same_deal(before: View, after: View) -> bool:
    old, new = ((view.player.cards, view.dealer.cards) for view in (before, after))
    is_one_card = len({*new[0], *new[1]} - {None}) < 2  # which may well come twice running
    return not is_one_card and old[0] == new[0] and bool(new[0] or old[1] == new[1])


_RARE = (
    "tie",
    "21 by hitting",
    "player's ace drops",
    "dealer's ace drops",
    "soft 17",
    "player's soft hand wins",
)


def _situations(this: Round) -> Iterator[str]:
    player, dealer = this.player, this.dealer
    decides = this.winner and not this.bust
    found = (
        decides and player.total == dealer.total,
        decides and player.total == 21,
        decides and this.dealt.player.is_soft and not player.is_soft,
        decides and Hand(dealer.cards[:2]).is_soft and not dealer.is_soft,
        decides and dealer.total == 17 and dealer.is_soft,
        decides and this.winner == "player" and player.is_soft,
    )
    return (name for name, holds in zip(_RARE, found, strict=True) if holds)
