"""One run of Guess the number: a guess goes in, and a reply comes out."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from ....engine.rows import Row
from ...player import Player
from ...reading.hints import OPPOSITE, Hint, Reply, reply
from ...reading.words import lines, numbers, wording
from ...verdicts import Crashed, fail

SMALL, LARGE = 100, 1000

_MOST_GUESSES = 24

type Presses = tuple[int, ...]  # the buttons to press before the first guess


class Manner(NamedTuple):
    """How a program speaks."""

    is_reversed: bool = False  # its hints are all the wrong way round
    is_unknown: bool = False  # its hints are in words that we cannot read
    routine: frozenset[str] = frozenset()  # the wordings that it prints after every guess


class Turn(NamedTuple):
    guess: int
    reply: Reply
    row: Row

    def __str__(self) -> str:
        return f'to {self.guess} it said "{self.reply}"'


class Ending(NamedTuple):
    """A round of wrong guesses."""

    turns: list[Turn]
    has_ended: bool
    crash: Crashed | None = None

    @property
    def length(self) -> int | None:
        """How many guesses it took, if the program said that it was over."""
        return len(self.turns) if self.turns[-1].reply.ends_round else None

    @property
    def counts_down(self) -> bool:
        """Whether some number beside the guess steps by one with each guess."""
        shown = [set(turn.reply.numbers) - {turn.guess} for turn in self.turns[:4]]
        return len(shown) > 2 and any(
            all(start + step * at in found for at, found in enumerate(shown))
            for start in shown[0]
            for step in (-1, 1)
        )


class Game:
    """Hints that are all the wrong way round are turned back, so that play can go on."""

    def __init__(self, player: Player, presses: Presses, manner: Manner) -> None:
        self.player, self._manner = player, manner
        player.check_alive()
        rows = [player.press(button) for button in presses] or player.rows
        self.announcement = self._said(rows[-1])

    def guess(self, number: int) -> Turn:
        self.player.check_alive()
        try:
            row = self.player.enter(number, self._guess_box())
        except Crashed:
            # An error after the round's last word is a fault of the next round.
            row = self.player.rows[-1]
            read = reply(lines(row.stdout), self.announcement)
            if read.hint == "correct" or read.ends_round:
                return Turn(number, read, row)
            raise
        said = self._said(row)
        if not row.stdout.strip():  # what was in the frame before is no answer
            said = [text for text in said if text not in self.announcement]
        news = [text for text in said if wording(text) not in self._manner.routine]
        read = reply(news, self.announcement)._replace(lines=tuple(said))
        if self._manner.is_reversed and read.hint:
            read = read._replace(hint=OPPOSITE[read.hint])
        return Turn(number, read, row)

    def waste(self, secret: int | None, most: int = _MOST_GUESSES) -> Ending:
        """Guess wrongly on either side of the secret, so that a silent change of it shows."""
        turns: list[Turn] = []
        for number in islice(_near_misses(secret), most):
            try:
                turns.append(turn := self.guess(number))
            except Crashed as crash:
                if not turns:
                    raise
                return Ending(turns, has_ended=False, crash=crash)
            is_untrue = secret is not None and turn.reply.hint != true_hint(number, secret)
            if turn.reply.ends_round or is_untrue or (turns[0].reply.hint and not turn.reply.hint):
                return Ending(turns, has_ended=True)
        return Ending(turns, has_ended=False)

    def _guess_box(self) -> int:
        if not (captions := self.player.inputs):
            fail("an input box for the guess", "none")
        return next((at for at, text in enumerate(captions) if "guess" in text.lower()), 0)

    def _said(self, row: Row) -> list[str]:
        """The console is the place for it. A program that is silent there may use its frame."""
        if row.stdout.strip() or not row.frame:
            return lines(row.stdout)
        drawn = self.player.look().texts if "draw" in row.frame.handlers else []
        return [*self.player.labels, *(each.text for each in drawn)]


def true_hint(guess: int, secret: int) -> Hint:
    return "correct" if guess == secret else "higher" if guess < secret else "lower"


def names_range(said: list[str], top: int) -> bool:
    found = {number for line in said for number in numbers(line)}
    return bool(found & {top, top - 1})


def _near_misses(secret: int | None) -> Iterator[int]:
    """Every other number, so that their echo is not taken for a count of guesses."""
    if secret is None:
        return count(13, 2)
    top = SMALL if secret <= SMALL else LARGE
    around = (secret + side * gap for gap in count(2, 2) for side in (-1, 1))
    return (number for number in islice(around, 4 * _MOST_GUESSES) if 0 < number < top)
