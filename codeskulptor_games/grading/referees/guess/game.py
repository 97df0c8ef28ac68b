"""Plays Guess the number. A seed fixes the secret, so a round can be replayed with it known."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count

from ...reading.words import wording
from ...submission import Submission
from ...verdicts import Crashed, Lost, fail
from .sitting import LARGE, SMALL, Ending, Game, Manner, Presses, Turn, names_range

# The first seven random numbers of each lie well apart, between 0.55 and 0.95. So each new
# secret differs from the last, and its size tells the range that it was drawn from.
HIGH_SEEDS = (916, 2720, 3649)
SEED = HIGH_SEEDS[0]

_MOST_REPLAYS = 12
_MOST_BUTTONS = 8


class Referee:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self.secret = cache(self._secret)
        self.lost_game = cache(self._lost_game)

        first = self.literal_game(SEED)
        self.buttons = {top: self._button(top, first.player.buttons) for top in (SMALL, LARGE)}
        by_button = {top: (at,) for top, at in self.buttons.items() if at is not None}
        manner = _manner_of(first)
        if not manner and SMALL in by_button:
            with suppress(Lost):
                manner = _manner_of(self.literal_game(SEED, by_button[SMALL]))
        self.manner = manner or Manner()

        # How to get into a round of each range, leaving out a large range that is not reached.
        ways = [by_button[SMALL], ()] if SMALL in by_button else [()]
        working = next((way for way in ways if self._reaches(way, SMALL)), None)
        self._can_be_won = working is not None
        self.openings: dict[int, Presses] = {SMALL: ways[0] if working is None else working}
        if LARGE in by_button and (self._reaches(by_button[LARGE], LARGE) or working is None):
            self.openings[LARGE] = by_button[LARGE]
        for top in self.openings:  # now, so that the items can share them as evidence
            with suppress(Lost):
                self.lost_game(SEED, top)

    def game(self, seed: int, presses: Presses = ()) -> Game:
        return Game(self._submission.start(seed), presses, self.manner)

    def literal_game(self, seed: int, presses: Presses = ()) -> Game:
        return Game(self._submission.start(seed), presses, Manner())

    def search(self, seed: int, presses: Presses) -> Iterator[Turn]:
        """Halve the range until the hints leave nothing. If the guesses run out, replay."""
        low, high = 0, LARGE
        for _ in range(_MOST_REPLAYS):
            game = self.game(seed, presses)
            with game.player:
                for made in count():
                    if low > high:
                        return
                    # Some programs refuse a guess outside their range, so try the small one first.
                    is_small = low < SMALL - 1 and high == LARGE
                    try:
                        turn = game.guess(SMALL - 1 if is_small else (low + high) // 2)
                    except Crashed:
                        if not made:
                            raise
                        break  # it may lie in running out of guesses
                    yield turn
                    hint, is_over = turn.reply.hint, turn.reply.ends_round
                    if hint == "correct" or not (hint or made):
                        return
                    if not hint or (is_over and made):  # a hint may be about the next secret
                        break
                    low, high = (
                        (turn.guess + 1, high) if hint == "higher" else (low, turn.guess - 1)
                    )
                    if is_over:
                        break

    def guesses_allowed(self, top: int) -> tuple[int, Turn]:
        """The latest guess of a round that can still win it, and the turn that shows so."""
        secret, ending = self.secret(SEED, self.openings[top]), self.lost_game(SEED, top)[1]
        allowed, proof = len(ending.turns), ending.turns[-1]
        if not ending.has_ended:  # then go by the count that it shows
            first = ending.turns[0]
            return int(max(set(first.reply.numbers) - {first.guess}, default=0)) + 1, first
        while secret is not None and allowed > 1:
            game = self.game(SEED, self.openings[top])
            with game.player:
                game.waste(secret, most=allowed - 1)
                if (turn := game.guess(secret)).reply.hint == "correct":
                    break
            allowed, proof = allowed - 1, turn
        return allowed, proof

    def expect_range(self, game: Game, top: int, when: str) -> None:
        """On a high seed, the secret lies in the upper half. It takes two guesses to see so."""
        for guess, hint in ((top // 2, "higher"), (top - 1, "lower")):
            turn = game.guess(guess)
            if self._can_be_won and turn.reply.hint not in (hint, "correct"):
                fail(f"a new secret from [0, {top}) {when}", str(turn), at=turn.row)

    def expect_new_round(self, game: Game, seed: int, top: int, when: str) -> None:
        """Another secret from the same range, and all the guesses again."""
        turn = game.guess(self.secret(seed, self.openings[top]) or 1)
        if turn.reply.hint == "correct" or turn.reply.ends_round:
            fail(f"a new round with a new secret {when}", str(turn), at=turn.row)
        self.expect_range(game, top, when)
        made = 3
        if (length := self.lost_game(seed, top)[1].length or 0) > made:
            rest = game.waste(None)
            if (
                not rest.crash and abs(made + len(rest.turns) - length) > 1
            ):  # one is a slip in the count, not in this
                seen = f"{made + len(rest.turns)} guesses" if rest.has_ended else "no limit"
                fail(f"all {length} guesses again {when}", seen, at=rest.turns[-1].row)

    def _secret(self, seed: int, presses: Presses) -> int | None:
        try:
            *_, last = self.search(seed, presses)
        except Crashed:
            return None
        return last.guess if last.reply.hint == "correct" else None

    def _lost_game(self, seed: int, top: int) -> tuple[Game, Ending]:
        game = self.game(seed, self.openings[top])
        return game, game.waste(self.secret(seed, self.openings[top]))

    def _reaches(self, presses: Presses, top: int) -> bool:
        with suppress(Lost):
            return top // 10 < (self.secret(SEED, presses) or 0) <= top
        return False

    def _button(self, top: int, labels: list[str]) -> int | None:
        """By its label, or else by what it prints."""
        other = SMALL + LARGE - top
        unclaimed = [at for at, label in enumerate(labels) if not names_range([label], other)]
        named = [at for at in unclaimed if names_range([labels[at]], top)]
        for at in () if named else unclaimed[:_MOST_BUTTONS]:
            with suppress(Lost):
                if names_range(self.literal_game(SEED, (at,)).announcement, top):
                    named.append(at)
        # "New game" also prints the range in use, but it does not choose one.
        return min(named, key=lambda at: bool(re.search("(?i)new|res", labels[at])), default=None)


def _manner_of(game: Game) -> Manner | None:
    """From a guess that is surely too low and one that is surely too high."""
    try:
        with game.player:
            low, high = (game.guess(number).reply for number in (1, SMALL - 1))
    except Lost:
        return None
    first, second = (frozenset(map(wording, each.lines)) for each in (low, high))
    if {low.hint, high.hint} == {"higher", "lower"}:
        return Manner(is_reversed=low.hint == "lower", routine=first & second)
    is_unknown = first - second and second - first and not (low.hint and high.hint)
    return Manner(is_unknown=True) if is_unknown else None
