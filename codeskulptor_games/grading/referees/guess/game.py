"""One run of Guess the number: a guess goes in, and a reply comes out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import batched
from typing import NamedTuple, Self

from ....engine.rows import Row
from ...player import Player
from ...reading.hints import Hint, Reply
from ...reading.words import lines, numbers, wording, words
from ...verdicts import Crashed, fail
from .manner import Manner

SMALL, LARGE = 100, 1000
GUESSES = {SMALL: 7, LARGE: 10}

MANY_GUESSES = 24  # enough to end all but an odd round
_IN_WORDS = {SMALL: "hundred", LARGE: "thousand"}
_SETTING = re.compile(r"range|max|min|limit|bound|name|guesses")

type Presses = tuple[int, ...]  # the buttons to press before the first guess


class Turn(NamedTuple):
    guess: int
    reply: Reply
    row: Row

    @property
    def counts(self) -> list[float]:
        """The numbers in the reply, apart from the guess."""
        return [number for number in self.reply.numbers if number != self.guess]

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
    def countdown(self) -> int | None:
        """The first of a row of numbers that fall by one with each guess. "1 of 7" counts as 6."""
        shown = []
        for turn in self.turns[:4]:
            found = set(turn.counts)
            shown.append(found | {most - n for most in found & {*GUESSES.values()} for n in found})
        starts = [n for n in shown[0] if all(n - at in found for at, found in enumerate(shown))]
        return int(max(starts)) if starts and len(shown) > 2 else None


class Game:
    def __init__(self, player: Player, presses: Presses, manner: Manner) -> None:
        self.player, self._manner = player, manner
        player.check_alive()
        self._shown: list[str] = []
        self._announce(player.rows[0])
        for button in presses:
            self.press(button)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.player.close()

    def press(self, button: int) -> None:
        self._announce(self.player.press(button))

    def guess(self, number: int) -> Turn:
        return next(self.guesses([number]))

    def guesses(self, numbers: Sequence[int], at_once: int = MANY_GUESSES) -> Iterator[Turn]:
        """Typing several at once is quicker, but all of them are typed, even if few are read."""
        for batch in batched(numbers, 1 if self._manner.uses_frame else at_once, strict=False):
            self.player.check_alive()
            box, begun = self._guess_box(), len(self.player.rows)
            with suppress(Crashed):  # raised below, in its turn
                self.player.play({"do": "input", "index": box, "text": str(n)} for n in batch)
            for number, row in zip(batch, self.player.rows[begun:], strict=False):
                yield self._turn(number, row)
            if len(self.player.rows) - begun < len(batch):
                self.player.check_alive()

    def waste(self, secret: int | None, most: int = MANY_GUESSES, at_once: int = 10) -> Ending:
        """Guess wrongly until the round ends. To play on afterwards, type no more than it takes."""
        turns: list[Turn] = []
        try:
            for turn in self.guesses(_misses(secret, max(most, MANY_GUESSES))[:most], at_once):
                if counts_afresh(turns, turn):
                    return Ending(turns, has_ended=True)
                turns.append(turn)
                hint = turn.reply.hint
                is_untrue = secret is not None and hint != true_hint(turn.guess, secret)
                if turn.reply.ends_round or is_untrue or (turns[0].reply.hint and not hint):
                    return Ending(turns, has_ended=True)
        except Crashed as crash:
            if not turns:
                raise
            return Ending(turns, has_ended=False, crash=crash)
        return Ending(turns, has_ended=False)

    def _turn(self, number: int, row: Row) -> Turn:
        printed, before = lines(row.stdout), self._shown
        if row.error:  # one after the round's last word is a fault of the next round
            read = self._read(printed)
            if read.hint != "correct" and not read.ends_round:
                self.player.check_alive()
            return Turn(number, read, row)
        shown = self._look()
        read = self._read(printed + [text for text in shown if text not in before])
        if shown and not read.hint and not read.ends_round:  # the last hint may stand, unchanged
            whole = self._read(printed + [text for text in shown if text not in self.announcement])
            read = whole._replace(ends_round=False)
        return Turn(number, read, self.player.rows[-1] if shown else row)

    def _announce(self, row: Row) -> None:
        self.printed = lines(row.stdout)
        self.announcement = self.printed + self._look()
        self._openers = {
            text
            for text in self.printed
            if names_range([text], SMALL, LARGE) and wording(text) not in self._manner.routine
        }

    def _read(self, said: Sequence[str]) -> Reply:
        """To announce the range again is to begin another round, in any language."""
        read = self._manner.read(said, self.announcement)
        is_repeated = self._manner.gives_hints and not self._openers.isdisjoint(said)
        return read._replace(ends_round=True) if is_repeated else read

    def _guess_box(self) -> int:
        if not (captions := self.player.inputs):
            fail("an input box for the guess", "none")
        merits = [("guess" in text, not _SETTING.search(text)) for text in map(str.lower, captions)]
        return merits.index(max(merits))

    def _look(self) -> list[str]:
        if self._manner.uses_frame and (frame := self.player.rows[-1].frame):
            drawn = self.player.look().lines if "draw" in frame.handlers else []
            self._shown = [*self.player.labels, *(each.text for each in drawn)]
        return self._shown


def true_hint(guess: int, secret: int) -> Hint:
    return "correct" if guess == secret else "higher" if guess < secret else "lower"


def names_range(said: Iterable[str], *tops: int) -> bool:
    found = {word for line in said for word in (*numbers(line), *words(line))}
    return any(found & {top, top - 1, _IN_WORDS[top]} for top in tops)


def counts_afresh(earlier: list[Turn], turn: Turn) -> bool:
    """A countdown that is back at its start shows that a round ended without a word."""
    is_back = len(earlier) > 2 and earlier[-1].counts != turn.counts == earlier[0].counts
    return is_back and Ending(earlier, has_ended=True).countdown is not None


def _misses(secret: int | None, count: int) -> list[int]:
    """They close in from both sides, as a person's would. So a silent change of secret shows."""
    if secret is None:
        return [11 + 2 * (at % MANY_GUESSES) for at in range(count)]
    top = SMALL if secret <= SMALL else LARGE
    around = [secret + side * gap for gap in range(count + 1, 1, -1) for side in (-1, 1)]
    misses = [number for number in around if 0 < number < top][-count:]
    return misses[:1] * (count - len(misses)) + misses
