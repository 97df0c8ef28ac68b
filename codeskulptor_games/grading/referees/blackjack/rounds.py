"""One round of Blackjack: the cards after each press, and what the program said of them."""

from dataclasses import dataclass, field
from functools import cached_property

from ...reading.prompts import asks_to_deal, asks_to_play
from ...reading.verdicts import OTHER, Side, Verdict, busted, verdict
from ...reading.words import apart_from, wording
from .seats import Hand
from .view import View

MOST_SHOWN = 5  # the course lets a program draw only a hand's first five cards


@dataclass
class Round:
    dealt: View
    hits: list[View] = field(default_factory=list)
    stood: View | None = None
    afterwards: list[View] = field(default_factory=list)
    next_deal: View | None = None
    is_abandoned: bool = False
    follows_result: bool = False  # the round before it was played to its end
    fixed: set[str] = field(default_factory=set)  # wordings that are always on the table
    speaker: Side = "rival"  # whom the program means by "I"

    @property
    def views(self) -> list[View]:
        return [self.dealt, *self.hits, *filter(None, [self.stood])]

    @property
    def end(self) -> View:
        return self.views[-1]

    @property
    def player(self) -> Hand:
        return self.end.player

    @property
    def dealer(self) -> Hand:
        """The first two cards come first."""
        cards = self.end.dealer.cards
        first = self.dealt.dealer.cards
        if len(cards) == MOST_SHOWN and not {*first} <= {*cards, None}:  # only the last five show
            return self.end.dealer._replace(cards=(None, *cards))
        is_moved = None not in first and cards[: len(first)] != first
        order = sorted(cards, key=lambda card: card not in first) if is_moved else cards
        return self.end.dealer._replace(cards=tuple(order))

    @property
    def has_natural(self) -> bool:
        """21 at the deal, for which many programs have a rule of their own."""
        is_dealers = len(self.dealer.cards) == 2 and self.dealer.total == 21
        return is_dealers or (self.dealt.player.total or 0) >= 21

    @property
    def leaves_hole_out(self) -> bool:
        """Whether the dealer seems to be dealt one card only because the other is not shown."""
        dealt = self.dealt.dealer
        if len(dealt.cards) != 1 or dealt.face_down:
            return False
        return not (dealt.is_pictured and self.stood and self.end.dealer.cards[:1] == dealt.cards)

    @property
    def is_scored_alone(self) -> bool:
        """Whether no natural, which may be settled as it is dealt, blurs the change of score."""
        after = self.next_deal and (self.left_at if self.is_abandoned else self.next_deal)
        return bool(
            after and not self.has_natural and 21 not in (after.player.total, after.dealer.total)
        )

    @property
    def left_at(self) -> View:
        """What follows the Deal that was pressed in the middle of this round."""
        return self.afterwards[0]

    def says_lost(self, after: View) -> bool:
        return any(self._is_loss(texts) for texts in self.news(self.dealt, after))

    def _is_loss(self, texts: list[str]) -> bool:
        return verdict(texts, speaker=self.speaker) == "rival"

    def _busted(self, texts: list[str], unnamed: Side = "player") -> set[Side]:
        return busted(texts, unnamed, self.speaker)

    @cached_property
    def is_stuck(self) -> bool:
        """Whether Stand had no effect."""
        before = [self.dealt, *self.hits][-1]
        return bool(self.stood and self.stood is not before and self.stood.repeats(before))

    @property
    def ignores_stand(self) -> bool:
        """Whether it had none although the dealer, whatever the hole card, is under 17."""
        seen = Hand(tuple(filter(None, self.dealer.cards))).total
        return self.is_stuck and (self.dealer.total or (seen or 17) + 11) < 17

    @property
    def keeps_order(self) -> bool:
        """Whether the dealer's cards lie as they came, the first two first."""
        dealt, cards = self.dealt.dealer.cards, self.end.dealer.cards
        return {*dealt} - {None} <= {*cards[: max(len(dealt), 2)]}

    def drew_on(self, is_in_order: bool) -> Hand | None:
        """A hand of 17 or more on which the dealer took a card, in any order if that is unknown."""
        cards, held = self.dealer.cards, self.dealer_waited_with.cards
        first = max(len(held), 2)
        if is_in_order or len(cards) <= first:
            hands = [Hand(cards[:size]) for size in range(first, len(cards))]
        else:
            drawn = [at for at, card in enumerate(cards) if cards.count(card) > held.count(card)]
            rests = [Hand(cards[:at] + cards[at + 1 :]) for at in drawn]
            hands = sorted(rests, key=lambda hand: hand.total or 0)[:1]
            hands += [Hand(held)] * (len(held) == 2)
        return next((hand for hand in hands if (hand.total or 0) >= 17), None)

    @property
    def bust(self) -> Side | None:
        if self.hits and (self.player.total or 0) > 21:
            return "player"
        if None in self.player.cards and self.was_cut_short:  # the last card was not printed
            return "player"
        return "rival" if self.stood and (self.dealer.total or 0) > 21 else None

    @cached_property
    def winner(self) -> Side | None:
        """By the cards. None if they do not tell."""
        player, dealer = self.player.total, self.dealer.total
        if self.bust:
            return "rival" if self.bust == "player" else "player"
        if not self.stood or not player or not dealer or self.has_natural:
            return None
        is_cut_short = len(self.dealer.cards) == MOST_SHOWN and dealer < 17
        if is_cut_short or len(self.player.cards) >= MOST_SHOWN:
            return None
        return "player" if player > dealer else "rival"

    @property
    def natural_winner(self) -> Side | None:
        """Under any house rule, 21 at the deal does not lose to a lower hand."""
        player, dealer = self.player.total, self.dealer.total
        if not (self.has_natural and self.stood and player and dealer) or self.called_bust:
            return None
        if max(player, dealer) != 21 or player == dealer:
            return None
        return "player" if player > dealer else "rival"

    def news(self, before: View, after: View) -> list[list[str]]:
        """What may tell of a press, the surest first: new text, text that stays, the console."""
        shown = apart_from(after.shown, self.fixed)
        return [apart_from(shown, set(map(wording, before.shown))), shown, after.printed]

    @cached_property
    def said(self) -> list[str]:
        """The messages that close the round."""
        sources = self.news(self.dealt, self.end)
        sources[-1] = next((view.printed for view in self.views[:0:-1] if view.printed), [])
        return next((texts for texts in sources if verdict(texts)), sources[1])

    @property
    def announced(self) -> Verdict | None:
        # "Dealer wins: 19" would pass for a counter, but a counter is always on the table.
        plain = [text.replace(":", " ") for text in self.said]
        told = verdict(self.said, bust=self.bust or "player", speaker=self.speaker)
        return told or verdict(plain, speaker=self.speaker)

    @property
    def names_bust(self) -> bool:
        """Whether the side that went bust is said to have."""
        return bool(self.bust and self.bust in self._busted(self.said, self.bust))

    def is_over_at(self, before: View, after: View) -> bool:
        """Whether the program takes the round to have ended with this press."""
        new = self.news(before, after)[0]
        return bool(verdict(new) or asks_to_deal(new) or busted(after.printed))

    @property
    def called_bust(self) -> Side | None:
        """The side that is newly said to have lost by going bust."""
        new, staying, _ = self.news(self.dealt, self.end)
        is_stale = self.said == staying != new and not self.was_cut_short
        sides = set() if is_stale else self._busted(self.said)
        return next((side for side in sides if self.announced == OTHER[side]), None)

    @property
    def was_cut_short(self) -> bool:
        """Whether the program called a Hit the end of the round, and the player the loser."""
        if not self.hits:
            return False
        before, after = [self.dealt, *self.hits][-2:]
        new, staying, _ = self.news(before, after)
        if before.dealer.face_down > after.dealer.face_down and not verdict(new):
            new = staying  # the last round ended in the same words
        is_lost = self._is_loss(new) or "player" in self._busted(new + after.printed)
        may_be_tie = after.player.total == 21 and after.dealer.total in (21, None)
        return is_lost and (not may_be_tie or "player" in self._busted(new))

    @property
    def reaches_dealer(self) -> bool:
        """Whether the dealer had a turn. A five-card hand may have ended the round unseen."""
        return bool(self.stood) and len(self.player.cards) < MOST_SHOWN and not self.was_cut_short

    @property
    def ends_at_21(self) -> bool:
        """Whether hitting to 21 ended the round, which is a common house rule."""
        if self.player.total != 21 or not self.hits:
            return False
        last = self.hits[-1]
        is_uncovered = self._is_uncovered(last) and not asks_to_play(last.shown)
        return is_uncovered or self.is_over_at(self.dealt, last)

    @property
    def looks_over(self) -> bool:
        return self._is_uncovered(self.end) or self.is_over_at(self.dealt, self.end)

    @property
    def is_finished(self) -> bool:
        return not self.is_abandoned and bool(self.announced or (self.winner and self.looks_over))

    def _is_uncovered(self, view: View) -> bool:
        return self.dealt.dealer.face_down > view.dealer.face_down

    @property
    def dealer_waited_with(self) -> Hand:
        """As the player stood."""
        return [self.dealt, *self.hits][-1].dealer

    def __str__(self) -> str:
        said = " / ".join(self.said)
        return f"{self.end}, and " + (f'the table says "{said}"' if said else "nothing is said")
