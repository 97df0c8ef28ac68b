"""Finds the number on a Blackjack table that follows wins and losses."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

from ...reading.tallies import Caption, tallies
from ...reading.words import numbers
from .rounds import Round
from .view import View

type Reading = Callable[[View], dict[Caption, float]]

_FOLLOWS = 0.75  # a score may be wrong in some rounds, and still be the score
_MOST_CAPTIONS = 12
_SCORE_WORD = re.compile(r"(?i)score|points|wins:|losses|money|cash|chips|balance")
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


class Score(NamedTuple):
    """One number, or a count of wins beside a count of losses or of all rounds."""

    read: Reading
    gains: Caption
    losses: Caption | None = None
    weight: int = 1  # of a win: 2 if `losses` counts the wins as well
    stops_at_zero: bool = False
    is_always_shown: bool = True

    def change(self, before: View, after: View) -> float | None:
        old, new = self.read(before), self.read(after)
        parts = [(key, sign) for key, sign in ((self.gains, self.weight), (self.losses, -1)) if key]
        if any(key not in old or key not in new for key, _ in parts):
            return None
        return sum(sign * (new[key] - old[key]) for key, sign in parts)

    def over(self, this: Round) -> float | None:
        """From deal to deal, which allows for a stake that is taken first and paid back."""
        return self.change(this.dealt, this.next_deal) if this.next_deal else None

    def over_forfeit(self, this: Round) -> float:
        return self.change(this.dealt, this.left_at) or 0

    def cannot_fall(self, this: Round) -> bool:
        return self.stops_at_zero and self.read(this.dealt).get(self.gains) == 0

    def would_show_forfeit(self, this: Round, rounds: Sequence[Round]) -> bool:
        falls = any((self.over(each) or 0) < 0 for each in settled(rounds))
        return falls and self.is_always_shown and not self.cannot_fall(this)

    def is_charged_twice(self, this: Round, rounds: Sequence[Round]) -> bool:
        """Whether it moves at the round's end and again at Deal, which takes no stake."""
        at_deal = map(self._at_deal, rounds)
        return bool(self.change(this.dealt, this.end) and self._at_deal(this) and 0 in at_deal)

    def _at_deal(self, this: Round) -> float | None:
        return self.change(this.end, this.next_deal) if this.next_deal else None

    def follows(self, this: Round) -> bool:
        """Either the cards or the message will do: which of them is right is another matter."""
        change = self.over(this)
        if change is None:  # a score may wait for the first result before it shows
            return not self.is_always_shown and self.gains not in self.read(this.dealt)
        is_loss = change < 0 or (change == 0 and self.cannot_fall(this))
        result = "player" if change > 0 else "rival" if is_loss else "tie"
        return result in (this.announced, this.winner)


def settled(rounds: Sequence[Round]) -> list[Round]:
    """Those that the score must reflect."""
    ended = [each for each in rounds if each.is_scored_alone and not each.is_abandoned]
    return [each for each in ended if each.is_finished] or [each for each in ended if each.winner]


def find_score(rounds: Sequence[Round], runs: Sequence[Sequence[View]]) -> Score | None:
    """The best fit, if it is good enough to be meant as a score."""
    dealt = [each.dealt for each in rounds]
    rounds = [each for each in settled(rounds) if not each.afterwards]
    if not rounds:
        return None
    scores = list(_scores(attrgetter("numbers"), rounds))
    best = _best(scores, rounds)
    if not best or _fit(best, rounds) < 1:
        best = _best([*scores, *_signed_in_words(dealt), *_remembered(rounds, runs)], rounds)
    # One that follows only the wins, or only the losses, is a score at fault.
    wins, losses = (
        [each for each in rounds if (each.announced or each.winner) == side]
        for side in ("player", "rival")
    )
    halves = [
        score
        for score in scores
        if _fit(score, wins) >= _FOLLOWS or (not score.losses and _fit(score, losses) >= _FOLLOWS)
    ]
    if best and _fit(best, rounds) >= _FOLLOWS:
        # Counts of wins and losses beside it do not excuse it.
        named = [x for x in halves if x.gains == ("score", 0) and x.gains not in best]
        return named[0] if named else best
    return _best(halves, rounds)


def _scores(read: Reading, rounds: Sequence[Round]) -> Iterator[Score]:
    """Each number that is not what a hand is worth, and then each pair of counters."""
    common = Counter(caption for each in rounds for caption in read(each.dealt))
    captions = [each for each, _ in common.most_common() if not _is_total(read, each, rounds)]
    rising = []
    for caption in captions[:_MOST_CAPTIONS]:
        score = Score(read, caption)
        falls = {change for each in rounds if (change := score.over(each) or 0) < 0}
        lowest = min(read(each.dealt).get(caption, 1) for each in rounds)
        yield score._replace(stops_at_zero=lowest == 0 and len(falls) == 1)
        if not falls:
            rising.append(caption)
    for weight in (1, 2):
        yield from (Score(read, *pair, weight) for pair in permutations(rising, 2))


def _remembered(rounds: Sequence[Round], runs: Sequence[Sequence[View]]) -> Iterator[Score]:
    """A score that is printed, or shown now and then, holds until it is next told."""
    if all(any(map(_tells_score, each.dealt.shown)) for each in rounds):
        return
    known: dict[View, dict[Caption, float]] = {}
    for run in runs:
        last: dict[Caption, float] = {}
        for view in run:
            known[view] = last = last | tallies(filter(_tells_score, view.printed + view.shown))
    for score in _scores(known.__getitem__, rounds):
        if sum(score.over(each) is not None for each in rounds) > len(rounds) / 2:
            yield score._replace(is_always_shown=False)


def _tells_score(text: str) -> bool:
    return bool(_SCORE_WORD.search(text) and numbers(text))


def _signed_in_words(dealt: Sequence[View]) -> Iterator[Score]:
    """Two texts that take turns, as "Up 3" and "Down 2" do. With neither, the score is level."""
    tables = [_amounts(view) for view in dealt]
    counts = Counter(form for table in tables for form in table)
    forms = [form for form, _ in counts.most_common(_MOST_CAPTIONS)]
    for up, down in permutations([*forms, ""], 2):  # it may never be up
        # A score that is upside down takes a minus sign instead, or is always there.
        is_plain = counts[down] == len(tables) or down.replace("#", "-#") in counts
        if down and not is_plain and not any(up in each and down in each for each in tables):

            def read(view: View, up: str = up, down: str = down) -> dict[Caption, float]:
                amounts = _amounts(view)
                return {("", 0): amounts.get(up, 0) - amounts.get(down, 0)}

            yield Score(read, ("", 0))


def _amounts(view: View) -> dict[str, float]:
    """The size of the number in each text that has just one, by the rest of that text."""
    found = ((text, numbers(text)) for text in view.shown)
    return {_DIGITS.sub("#", text): abs(each[0]) for text, each in found if len(each) == 1}


def _is_total(read: Reading, caption: Caption, rounds: Sequence[Round]) -> bool:
    views = [each.dealt for each in rounds]
    totals = [v for v in views if read(v).get(caption, 0) in (v.player.total, v.dealer.total)]
    return len(totals) >= _FOLLOWS * len(views)


def _best(scores: Sequence[Score], rounds: Sequence[Round]) -> Score | None:
    return max(scores, key=lambda score: _fit(score, rounds), default=None)


def _fit(score: Score, rounds: Sequence[Round]) -> float:
    return sum(map(score.follows, rounds)) / len(rounds) if len(rounds) > 2 else 0
