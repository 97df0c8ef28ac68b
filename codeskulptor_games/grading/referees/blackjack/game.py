"""Plays Blackjack until the rare situations have come up, and reads how each round ended."""

from collections import Counter
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from ...reading.prompts import says_game_is_over
from ...reading.verdicts import verdict
from ...reading.words import fixed_wordings
from ...submission import Submission
from ...verdicts import Crashed
from .rounds import MOST_SHOWN, Round
from .seats import Action
from .strategy import ACE_ON_TWENTY, FOUR_ACES, RARE, STANDS_ON, rare_situations, would_hit
from .table import Table
from .view import View

FULL_ROUNDS = 48  # after these, only a deal with an ace is played out
_BLIND_ROUNDS = 12  # when no card can be seen
_SHORTEST_GAME = 3  # sooner than this, "game over" speaks of one round
_MOST_DEALS = 260
_MOST_RUNS = 24
_FIRST_SEED = 73  # any would do, but with the usual decks this one soon brings all that is rare
_MOST_CRASHES = 12
_ABANDONED = range(2, FULL_ROUNDS, 7)  # rounds left by pressing Deal
_PRESSED_AGAIN = (2, 4, 7)  # of the rounds that end in each way, those with presses after the end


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
        for seed in range(_FIRST_SEED, _FIRST_SEED + _MOST_RUNS):
            begun = self._deals
            try:
                self._play_run(seed)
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
        is_seen = any(each.player.cards or each.dealer.cards for each in self.rounds)
        if not (is_seen or self.table.partly_drawn):
            return self._deals >= _BLIND_ROUNDS
        can_steer = self._wanted and any(each.winner and not each.bust for each in self.rounds)
        return self._deals >= FULL_ROUNDS and not can_steer

    @property
    def shuffles(self) -> bool:
        return len({(each.dealt.player, each.dealt.dealer) for each in self.rounds[:6]}) > 1

    def _press(self, action: Action) -> View:
        self._action = action
        return self.table.press(action)

    def _play_run(self, seed: int) -> None:
        """Until the game is over, or a button stops working. A new run then puts that right."""
        self.table.restart(seed)
        self._action, begun = "deal", self._deals
        opening = self.table.look()
        purses = opening.purses
        can_deal = self.table.buttons["deal"] is not None

        def is_game_over(views: list[View]) -> bool:
            new = (text for view in views for text in view.shown if text not in opening.shown)
            is_told = self._deals - begun > _SHORTEST_GAME and says_game_is_over(new)
            return is_told or any(view.has_run_out(purses) for view in views)

        dealt: View | None = opening
        if can_deal and not self.table.opens_in_play:
            has_cards = opening.player.cards or opening.dealer.cards or self.table.partly_drawn
            dealt = self._deal(opening, None, bool(has_cards))
        follows_result = False
        while dealt:
            self._deals += 1
            this = self._play_round(Round(dealt, follows_result=follows_result, fixed=self.fixed))
            if this and is_game_over(this.views):
                if not verdict(this.news(this.dealt, this.end)[0]):  # it was called off
                    self.rounds.pop()
                return
            if (this and not self._can_go_on(this)) or self._is_done or not can_deal:
                return
            before, seen = self.table.runs[-1][-1], len(self.table.runs[-1])
            is_live = bool(this and (this.is_abandoned or (this.bust and not this.looks_over)))
            dealt = self._deal(before, this, is_live)
            if this and is_game_over([before, *self.table.runs[-1][seen:]]):
                return
            if this:
                this.next_deal = dealt
            follows_result = bool(this and not this.is_abandoned)

    def _play_round(self, this: Round) -> Round | None:
        """None for one that is passed over."""
        if self._deals > FULL_ROUNDS and not this.player.aces + this.dealer.aces:
            self._action = "stand"
            self.table.pass_over()
            return None
        self.rounds.append(this)
        number = len(self.rounds)
        if number in _ABANDONED and (this.player.total or 0) < 21:
            this.is_abandoned = True
        elif number > FULL_ROUNDS:
            self._play_hand(this, 17)
        elif number % 3 and self._is_bust_due:
            self._play_hand(this, 21)
        else:
            self._play_hand(this, STANDS_ON[number % len(STANDS_ON)])
        self._wanted -= set(rare_situations(this))
        return this

    @property
    def _is_bust_due(self) -> bool:
        """None has come by itself, or nothing else ends a round."""
        is_ever_stood = any(each.stood and not each.is_stuck for each in self.rounds)
        is_late = len(self.rounds) > _BLIND_ROUNDS
        return is_late and not (is_ever_stood and self._has_player_bust)

    @property
    def _has_player_bust(self) -> bool:
        return any(each.bust == "player" for each in self.rounds)

    def _can_go_on(self, this: Round) -> bool:
        if this.is_abandoned:
            return True
        if not (this.bust or this.stood) or this.is_stuck:
            return False
        if this.hits and this.player == this.dealt.player and not self._has_player_bust:
            has_worked = any(each.player != each.dealt.player for each in self.rounds)
            if has_worked or self.table.opens_in_play:
                return False
        return self._press_again(this)

    def _deal(self, before: View, last: Round | None, is_live: bool) -> View | None:
        """In the middle of a round, Deal may or may not begin another. So that one is not used.

        None if Deal has stopped working.
        """
        dealt = self._forfeit(last) if last and last.is_abandoned else self._press("deal")
        if is_live or _is_same_deal(before, dealt):
            self._press("stand")
            if _is_same_deal(dealt, dealt := self._press("deal")):  # Stand did not end it
                dealt = self._press("deal")
        return None if _is_same_deal(before, dealt) and self.shuffles else dealt

    def _forfeit(self, this: Round) -> View:
        """A program may ask for a second press, to be sure."""
        self._action = "forfeit"
        after = self.table.press("deal")
        is_unmoved = (after.player, after.dealer) == (this.player, this.dealer)
        if is_unmoved and after.numbers == this.dealt.numbers and not this.says_lost(after):
            after = self.table.press("deal")
        this.afterwards.append(after)
        return after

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

    def _press_again(self, this: Round) -> bool:
        """Now and then, try Stand and Hit after the end. False if they begin another round."""
        self._endings[ending := (this.bust, this.winner)] += 1
        if self._endings[ending] in _PRESSED_AGAIN:
            for view in map(self._press, ("stand", "hit", "hit")):
                if view.player.cards and not view.has_deal_of(this.dealt):
                    return False
                this.afterwards.append(view)
        return True

    def _play_hand(self, this: Round, stands_on: int, most_hits: int = MOST_SHOWN) -> None:
        while len(this.hits) < most_hits and would_hit(this, stands_on):
            before = this.end
            this.hits.append(self._press("hit"))
            if this.player == before.player or this.is_over_at(before, this.end):
                break
        if this.ends_at_21 and not this.was_cut_short:
            this.stood = this.end
        elif this.bust != "player" and self.table.buttons["stand"] is not None:
            this.stood = self._press("stand")


def _is_same_deal(before: View, after: View) -> bool:
    old, new = ((view.player.cards, view.dealer.cards) for view in (before, after))
    is_one_card = len({*new[0], *new[1]} - {None}) < 2  # which may well come twice running
    if is_one_card or after.dealer.face_down > before.dealer.face_down:
        return False
    return old[0] == new[0] and bool(new[0] or old[1] == new[1])
