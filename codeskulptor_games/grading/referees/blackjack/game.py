"""Plays Blackjack until the rare situations have come up, and reads how each round ended."""

from collections import Counter
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from ...reading.words import fixed_wordings
from ...submission import Submission
from ...verdicts import Crashed
from .rounds import MOST_SHOWN, Round
from .seats import Action
from .strategy import ACE_ON_TWENTY, FOUR_ACES, RARE, STANDS_ON, rare_situations, would_hit
from .table import Table, View

FULL_ROUNDS = 48  # after these, only a deal with an ace is played out
_BLIND_ROUNDS = 12  # when no card can be seen
_MOST_DEALS = 260
_MOST_RUNS = 24
_MOST_CRASHES = 12
_ABANDONED = range(2, FULL_ROUNDS, 7)  # rounds left by pressing Deal
_PRESSED_AGAIN = (2, 4)  # of the rounds that end in each way, those with presses after the end


class Crash(NamedTuple):
    action: Action
    error: Crashed
    deals: int  # in that run


class Game:
    """Many rounds, over as many runs as it takes."""

    def __init__(self, submission: Submission) -> None:
        self.table = Table(submission)
        self.rounds: list[Round] = []
        self.crashes: list[Crash] = []
        self.fixed: set[str] = set()
        self._action = "deal"
        self._deals = 0
        self._wanted = set(RARE)
        self._endings: Counter[object] = Counter()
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
                self._play_rare_aces()
        self.fixed |= fixed_wordings([v.shown for each in self.rounds[:24] for v in each.views])

    @property
    def _is_done(self) -> bool:
        if self._deals >= _MOST_DEALS or len(self.crashes) >= _MOST_CRASHES:
            return True
        if not any(each.player.cards or each.dealer.cards for each in self.rounds):
            return self._deals >= _BLIND_ROUNDS
        can_steer = self._wanted and any(each.winner and not each.bust for each in self.rounds)
        return self._deals >= FULL_ROUNDS and not can_steer

    @property
    def shuffles(self) -> bool:
        return len({(each.dealt.player, each.dealt.dealer) for each in self.rounds[:6]}) > 1

    def _press(self, action: Action) -> View:
        self._action = action
        return self.table.press(action)

    def _play_run(self) -> None:
        """Until Deal stops working, or either side is out of money."""
        self.table.restart()
        can_deal = self.table.buttons["deal"] is not None
        self._action = "deal"
        before, last = self.table.look(), None
        is_live = bool(before.player.cards or before.dealer.cards)
        purses = [caption for caption, number in before.numbers.items() if number > 1]
        while not self._is_done and not before.has_run_out(purses):
            dealt = self._deal(before, last, is_live) if can_deal else before
            if can_deal and _is_same_deal(before, dealt) and self.shuffles:
                return
            this = Round(dealt, fixed=self.fixed)
            if last:
                last.next_deal, this.follows_result = dealt, not last.is_abandoned
            self._deals += 1
            if dealt.has_run_out(purses):
                return
            if self._deals > FULL_ROUNDS and not dealt.player.aces + dealt.dealer.aces:
                self._action = "stand"
                self.table.pass_over()
                before, last, is_live = dealt, None, False
                continue
            self.rounds.append(last := this)
            self._play_out(this, len(self.rounds))
            before = [this.end, *this.afterwards][-1]
            is_live = this.is_abandoned or bool(this.bust and not this.looks_over)
            self._wanted -= set(rare_situations(this))
            if not can_deal:
                return

    def _deal(self, before: View, last: Round | None, is_live: bool) -> View:
        """In the middle of a round, Deal may or may not begin another. So that one is not used."""
        dealt = self._press("deal")
        if last and last.is_abandoned:
            last.afterwards.append(dealt)
        if is_live or _is_same_deal(before, dealt):
            self._press("stand")
            if _is_same_deal(dealt, dealt := self._press("deal")):  # Stand did not end it
                return self._press("deal")
        return dealt

    def _play_rare_aces(self) -> None:
        for four_aces, ace_on_twenty in zip(FOUR_ACES, ACE_ON_TWENTY, strict=True):
            for seed, stands_on in (*product(four_aces, (0, 13)), (ace_on_twenty, 21)):
                self.table.restart(seed)
                if not (dealt := self.table.look()).player.cards:
                    dealt = self.table.press("deal")
                if seed in four_aces and dealt.player.aces < 2:  # the deck is in another order
                    break
                if self.rounds[0].dealt.dealer.face_down > dealt.dealer.face_down:  # not in play
                    return
                self.rounds.append(this := Round(dealt, fixed=self.fixed))
                self._play_hand(this, stands_on, most_hits=1)
            else:
                return

    def _play_out(self, this: Round, number: int) -> None:
        if number in _ABANDONED and (this.dealt.player.total or 0) < 21:
            this.is_abandoned = True
            return
        stands_on = STANDS_ON[number % len(STANDS_ON)] if number <= FULL_ROUNDS else 17
        self._play_hand(this, stands_on)
        self._endings[ending := (this.bust, this.winner)] += 1
        if self._endings[ending] in _PRESSED_AGAIN and not this.is_abandoned:
            this.afterwards += map(self._press, ("stand", "hit", "hit"))

    def _play_hand(self, this: Round, stands_on: int, most_hits: int = MOST_SHOWN) -> None:
        while len(this.hits) < most_hits and would_hit(this, stands_on):
            before = this.end
            this.hits.append(self._press("hit"))
            if this.player == before.player or this.is_over_at(before, this.end):
                break
        if this.ends_at_21 and not this.was_cut_short:
            this.stood = this.end
        elif this.bust != "player" and self.table.buttons["stand"] is None:
            this.is_abandoned = True
        elif this.bust != "player":
            this.stood = self._press("stand")


def _is_same_deal(before: View, after: View) -> bool:
    old, new = ((view.player.cards, view.dealer.cards) for view in (before, after))
    is_one_card = len({*new[0], *new[1]} - {None}) < 2  # which may well come twice running
    return not is_one_card and old[0] == new[0] and bool(new[0] or old[1] == new[1])
