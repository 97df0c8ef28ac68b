"""The rounds that each item is judged by, and what to do when a fault leaves none."""

import re
from functools import cached_property
from typing import NoReturn

from ....engine.shapes import Shape, Text
from ...reading.prompts import asks_to_deal, asks_to_play
from ...reading.words import apart_from, wording
from ...submission import Submission
from ...verdicts import blocked, fail, review
from .game import FULL_ROUNDS, Crash, Game
from .rounds import Round
from .scoreboard import Score, find_score
from .seats import Action
from .speaker import with_speaker
from .view import View

_DEALS_IN_A_DECK = 5  # at least
_NO_CARD_LEFT = re.compile("IndexError|empty|NoneType")


class Evening(Game):
    def __init__(self, submission: Submission) -> None:
        super().__init__(submission)
        self.rounds, self._knows_speaker = with_speaker(self.rounds, self.table.runs)

    @cached_property
    def ordinary(self) -> list[Round]:
        return [each for each in self.rounds if not each.has_natural]

    @cached_property
    def score(self) -> Score | None:
        return find_score(self.rounds, self.table.runs)

    @cached_property
    def answered(self) -> list[Round]:
        """Without those left open, by a Stand that stops working or a bust that waits for one."""
        is_broken = any(each.ignores_stand for each in self.rounds)
        is_late = any(map(self._is_settled_late, self.rounds))
        return [
            each
            for each in self.rounds
            if not (is_broken and each.is_stuck) and not (is_late and each.bust == "player")
        ]

    def _is_settled_late(self, this: Round) -> bool:
        if not (self.score and this.bust == "player" and this.afterwards):
            return False
        is_open = this.end.dealer.face_down == this.dealt.dealer.face_down
        is_unscored = not self.score.change(this.dealt, this.end)
        return (
            is_open and is_unscored and (self.score.change(this.end, this.afterwards[0]) or 0) < 0
        )

    @property
    def stood(self) -> list[Round]:
        return [each for each in self.rounds if each.stood]

    @property
    def in_play(self) -> list[View]:
        """Tables just dealt. After a forfeit, word of it may stand where the prompt does."""
        fresh = [each for each in self.ordinary if each.follows_result]
        return [each.dealt for each in fresh or self.ordinary][:FULL_ROUNDS]

    @property
    def between_rounds(self) -> list[View]:
        ended = [
            x for x in self.answered[:FULL_ROUNDS] if (x.stood or x.bust) and not x.has_natural
        ]
        told = [each for each in ended if each.announced and not each.is_stuck]
        return [each.end for each in told or ended]

    def need[Seen](self, seen: list[Seen], what: str) -> list[Seen]:
        """End the item if there is nothing to judge it by."""
        if not seen:
            self._do_without(what)
        return seen

    def _do_without(self, what: str) -> NoReturn:
        if self.crashes:
            raise self.crashes[0].error
        self.check_readable()
        if self.rounds[0].winner and not self.shuffles:
            review(f"every deal is the same, so {what} never shows", at=self.rounds[0].end.screen)
        unseen = not any(
            each.dealt.dealer.cards and each.player.total and each.dealer.total
            for each in self.stood
        )
        if unseen and len({each.announced for each in self.rounds} - {None}) > 1:
            why = f"rounds are won and lost, but this needs {what}, which cannot be seen"
            review(why, at=self.rounds[0].end.screen)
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
        is_late = all(each.deals >= _DEALS_IN_A_DECK for each in self.crashes)
        if is_late and _NO_CARD_LEFT.search(crash.error.seen):
            return "deck"
        busts = {each.bust for each in self.rounds}
        if crash.action == "hit" and any(each.hits for each in self.rounds):
            return "hit" if "player" in busts else "bust"
        if crash.action == "stand" and any(len(each.dealer.cards) > 2 for each in self.stood):
            leads = {
                (each.player.total or 0) - (each.dealer.total or 0)
                for each in self.stood
                if not each.bust
            }
            is_complete = 0 in leads and min(leads) < 0 < max(leads)
            return "bust" if "rival" not in busts else "stand" if is_complete else "winner"
        return crash.action

    def check_readable(self) -> None:
        """Leave the item to a person if the cards are pictures or drawings of the student's own."""
        deals = [each.dealt for each in self.rounds[:6]]
        looks = {tuple(s for s in v.screen.shapes if not _is_sentence(s)) for v in deals}
        is_read = self.table.partly_drawn or any(v.player.cards or v.dealer.cards for v in deals)
        if len(looks) > 3 and not is_read:
            review("the cards are not those of the course's sheet", at=deals[0].screen)

    def check_speaker(self) -> None:
        if not self._knows_speaker:
            review('it is not clear whether "I" is the player or the dealer')

    def check_wording(self, this: Round) -> None:
        """Leave the item to a person if this result has its own message, in unknown words."""
        opposite = [each for each in self.rounds if each.winner not in (None, this.winner)]
        others = {wording(text) for each in opposite for text in each.end.shown}
        own = [text for text in apart_from(this.said, others) if not asks_to_deal([text])]
        if own and opposite and not this.announced and not asks_to_play(own):
            review(f'it is not clear who "{own[0]}" says has won', at=this.end.screen)


def _is_sentence(shape: Shape) -> bool:
    return isinstance(shape, Text) and len(shape.text) > 3
