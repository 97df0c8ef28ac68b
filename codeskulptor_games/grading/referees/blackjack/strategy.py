"""How to play Blackjack so that the situations which show a fault come up."""

from collections.abc import Iterator

from .rounds import MOST_SHOWN, Round
from .seats import Hand

# Faults with two aces show once in hundreds of rounds. These seeds make the first shuffle deal
# all four, then a ten (first seed) or two cards that make soft hands of 17 and more (second).
# There is a pair for each usual deck: suit by suit or rank by rank, dealt from the end or front.
FOUR_ACES = ((25540, 6044962), (1954632, 9149942), (14655, 2551400), (1011789, 1786740))
# For the same decks: 20 each, and then an ace, which wins the round only if it counts as 1.
ACE_ON_TWENTY = (5139, 2837, 2148, 1159)

STANDS_ON = (17, 12, 21, 0, 19, 15)  # round by round

RARE = (
    "tie",
    "21 by hitting",
    "player has 22",
    "dealer has 22",
    "dealer draws to 21",
    "player's ace drops",
    "dealer's ace drops",
    "soft 17",
    "an ace dealt first wins as 11",
    "a later ace wins as 11",
)


def would_hit(this: Round, stands_on: int) -> bool:
    hand = this.player
    if hand.total is None:
        return len(this.hits) < stands_on // 7
    if len(hand.cards) >= MOST_SHOWN:
        return False
    return hand.total < stands_on or (stands_on > 17 and hand.is_soft and hand.total < 21)


def rare_situations(this: Round) -> Iterator[str]:
    player, dealer = this.player, this.dealer
    decides = this.winner and not this.bust
    wins_soft = player.is_soft and "player" in (decides and this.winner, this.natural_winner)
    found = (
        decides and player.total == dealer.total,
        decides and player.total == 21,
        player.total == 22,
        dealer.total == 22,
        decides and dealer.total == 21,
        decides and this.dealt.player.is_soft and not player.is_soft,
        decides and Hand(dealer.cards[:2]).is_soft and not dealer.is_soft,
        decides and dealer.total == 17 and dealer.is_soft,
        wins_soft and Hand(player.cards[:1]).aces,
        wins_soft and not Hand(player.cards[:1]).aces,
    )
    return (name for name, holds in zip(RARE, found, strict=True) if holds)
