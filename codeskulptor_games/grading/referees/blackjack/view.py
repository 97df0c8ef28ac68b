"""What is on a Blackjack table after one press."""

from collections.abc import Sequence
from functools import cached_property

from ...reading.tallies import Caption, tallies
from ...reading.verdicts import Side
from ...reading.words import lines, words
from ...seeing.screen import Screen
from .seats import Hand, Seats


class View:
    """`screens` are glances at the same cards, for text that blinks or is soon taken away."""

    def __init__(
        self, screens: Sequence[Screen], printed: str, hands: dict[Side, Hand], seats: Seats
    ) -> None:
        self.screen, self.printed = screens[-1], [line for line in lines(printed) if line]
        self.player, self.dealer = hands["player"], hands["rival"]
        self._earlier = [each for each in screens[:-1] if each.shapes != self.screen.shapes]
        self._seats = seats

    @cached_property
    def shown(self) -> list[str]:
        """The text on the canvas and in the labels."""
        texts = self._texts(self.screen)
        for screen in self._earlier:
            texts += [text for text in self._texts(screen) if text not in texts]
        return texts

    @cached_property
    def numbers(self) -> dict[Caption, float]:
        """A counter is taken before a longer message with the same word in it."""
        return tallies(sorted(self.shown, key=lambda text: len(words(text))))

    @property
    def purses(self) -> list[Caption]:
        """As a run opens, the numbers that may be money."""
        totals = (self.player.total, self.dealer.total)
        return [key for key, number in self.numbers.items() if number > 1 and number not in totals]

    def has_run_out(self, purses: list[Caption]) -> bool:
        return any(self.numbers.get(caption, 1) <= 0 for caption in purses)

    def has_deal_of(self, before: View) -> bool:
        """Whether the player holds the cards that were there before, and perhaps more."""
        return set(before.player.cards) - {None} <= set(self.player.cards)

    def adds_to(self, before: View) -> bool:
        """Whether the player holds those cards and one more."""
        return self.has_deal_of(before) and len(self.player.cards) == len(before.player.cards) + 1

    def repeats(self, before: View) -> bool:
        """Whether the press had no effect that a player would notice."""
        is_same = (self.player, self.dealer) == (before.player, before.dealer)
        return is_same and not self.printed and self.shown == before.shown

    def _texts(self, screen: Screen) -> list[str]:
        return [*self._seats.addressed(screen.texts), *filter(None, screen.labels)]

    def __str__(self) -> str:
        return f"the player has {self.player} and the dealer {self.dealer}"
