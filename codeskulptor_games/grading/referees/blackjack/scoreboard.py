"""Finds the number on a Blackjack table that follows wins and losses."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from ...reading.tallies import Caption
from .rounds import Round
from .table import View

_ROUNDS_READ = 48
_FOLLOWS = 0.75  # a score may be wrong in some rounds, and still be the score


class Score(NamedTuple):
    """One number, or a count of wins beside a count of losses or of all rounds."""

    gains: Caption
    losses: Caption | None
    weight: int = 1  # of a win: 2 if `losses` counts the wins as well

    def change(self, before: View, after: View) -> float | None:
        old, new = before.numbers, after.numbers
        parts = [(key, sign) for key, sign in ((self.gains, self.weight), (self.losses, -1)) if key]
        if any(key not in old or key not in new for key, _ in parts):
            return None
        return sum(sign * (new[key] - old[key]) for key, sign in parts)

    def over(self, this: Round) -> float | None:
        """From deal to deal, which allows for a stake that is taken first and paid back."""
        return self.change(this.dealt, this.next_deal) if this.next_deal else None

    def over_forfeit(self, this: Round) -> float:
        return self.change(this.dealt, this.left_at) or 0

    def is_charged_twice(self, this: Round, rounds: Sequence[Round]) -> bool:
        """Whether it moves at the round's end and again at Deal, which takes no stake."""
        at_deal = [self._at_deal(each) for each in rounds]
        return bool(self.change(this.dealt, this.end) and self._at_deal(this) and 0 in at_deal)

    def _at_deal(self, this: Round) -> float | None:
        return self.change(this.end, this.next_deal) if this.next_deal else None

    def follows(self, this: Round) -> bool:
        """Either the cards or the message will do: which of them is right is another matter."""
        change = self.over(this)
        if change is None:
            return False
        result = "player" if change > 0 else "rival" if change < 0 else "tie"
        return result in (this.announced, this.winner)


def settled(rounds: Sequence[Round]) -> list[Round]:
    """Those that the score must reflect."""
    ended = [
        each for each in rounds[:_ROUNDS_READ] if each.is_scored_alone and not each.is_abandoned
    ]
    known = [each for each in ended if each.announced or (each.winner and each.looks_over)]
    return known or [each for each in ended if each.winner]


def find_score(rounds: Sequence[Round]) -> Score | None:
    """The best fit, if it is good enough to be meant as a score."""
    rounds = [each for each in settled(rounds) if not each.afterwards]
    if not rounds:
        return None
    captions = [each for each in rounds[-1].dealt.numbers if not _is_total(each, rounds)][:12]
    singles = [Score(caption, None) for caption in captions]
    rising = [each.gains for each in singles if all((each.over(this) or 0) >= 0 for this in rounds)]
    pairs = [Score(*pair, weight) for weight in (1, 2) for pair in permutations(rising, 2)]
    best = max(singles + pairs, key=lambda score: _fit(score, rounds), default=None)
    # One that follows only the wins, or only the losses, is a score at fault.
    sides = [
        [each for each in rounds if (each.announced or each.winner) == side]
        for side in ("player", "rival")
    ]
    halves = [score for score in singles if any(_fit(score, side) >= _FOLLOWS for side in sides)]
    if best and _fit(best, rounds) >= _FOLLOWS:
        # Counts of wins and losses beside it do not excuse it.
        named = [
            score for score in halves if score.gains == ("score", 0) and score.gains not in best
        ]
        return named[0] if named else best
    return max(halves, key=lambda score: _fit(score, rounds), default=None)


def _is_total(caption: Caption, rounds: Sequence[Round]) -> bool:
    """Whether it is what a hand is worth."""
    views = [each.dealt for each in rounds]
    totals = [v for v in views if v.numbers.get(caption, 0) in (v.player.total, v.dealer.total)]
    return len(totals) >= _FOLLOWS * len(views)


def _fit(score: Score, rounds: Sequence[Round]) -> float:
    return sum(map(score.follows, rounds)) / len(rounds) if len(rounds) > 2 else 0
