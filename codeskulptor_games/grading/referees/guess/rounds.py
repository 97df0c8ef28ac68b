"""Follows a round into the next one, and counts the guesses that each allows."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...reading.words import numbers
from ...verdicts import Lost, fail
from .game import LARGE, MANY_GUESSES, SMALL, Game, Turn
from .referee import SEED, Referee, on_some_seed, probes

_PROBES = 2  # the guesses that it takes to see that a round is new, and in which range
_BOUNDS = {SMALL: (1, SMALL - 1), LARGE: (SMALL, LARGE - 1)}


class Allowance(NamedTuple):
    """How many guesses one round gave."""

    top: int
    when: str
    guesses: int
    proof: Turn


class Sequels:
    """What follows a win and a loss in each range: a fault, or a round with its allowance."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.any_round_ends = False
        self.faults: list[Lost] = []
        self.allowances: list[Allowance] = []
        for top in referee.openings:
            self._follow(partial(self._after_win, top))
            self._follow(partial(self._after_loss, top))
        self._follow(partial(self._after_win, SMALL, is_last=True))

    def _follow(self, check: Callable[[int], None]) -> None:
        try:
            on_some_seed(check)
        except Lost as fault:
            self.faults.append(fault)

    def _after_win(self, top: int, seed: int, *, is_last: bool = False) -> None:
        referee, presses = self._referee, self._referee.openings[top]
        if (secret := referee.secret(seed, presses)) is None:
            return
        self.any_round_ends = True
        length = referee.lost_round(SEED, presses).length or 0
        used = max(length if is_last else length // 2, 2)
        when = "after a round was won" + " with its last guess" * is_last
        with referee.game(seed, presses) as game:
            game.waste(secret, most=used - 1)
            if game.guess(secret).reply.hint == "correct" or not is_last:
                self._expect_new_round(game, top, secret, when, used)

    def _after_loss(self, top: int, seed: int) -> None:
        referee, presses = self._referee, self._referee.openings[top]
        secret, first = referee.secret(seed, presses), referee.lost_round(SEED, presses)
        if not first.has_ended:
            return
        with referee.game(seed, presses) as game:
            most = max(len(first.turns), MANY_GUESSES)
            if game.waste(secret, most, at_once=first.length or 1).has_ended:
                self.any_round_ends = True
                self._expect_new_round(game, top, secret, "after a round was lost")

    def _expect_new_round(
        self, game: Game, top: int, old_secret: int | None, when: str, used: int = 0
    ) -> None:
        """Another secret from the same range, and a count that begins again."""
        turn = game.guess(old_secret or top // 2)
        hint, gives_hints = turn.reply.hint, self._referee.manner.gives_hints
        if hint == "correct" or turn.reply.ends_round or (gives_hints and not hint):
            fail(f"a new round with a new secret {when}", str(turn), at=turn.row)
        low, high = _BOUNDS[top]
        turn = game.guess(low if hint == "lower" else high)  # the side that is still open
        if gives_hints and turn.reply.hint in (hint, None) and not turn.reply.ends_round:
            seen = f"{turn}. With this seed, such a secret is between {low} and {high}"
            fail(f"a new secret from [0, {top}) {when}", seen, at=turn.row)
        length = self._referee.lost_round(SEED, self._referee.openings[top]).length or 0
        if turn.reply.ends_round or not length or (rest := game.waste(None)).crash:
            return
        if gives_hints and not (rest.turns[0].reply.hint or rest.has_ended):
            return  # it refuses guesses that its hints have ruled out, so they cannot be counted
        guesses, last = _PROBES + len(rest.turns), rest.turns[-1]
        is_carried_over = guesses < length - 1 and length - guesses in (used, used - 1)
        if (is_carried_over or not rest.has_ended) and self._always_lasts(top, length):
            seen = f"only {guesses}" if rest.has_ended else "no limit"
            fail(f"all {length} guesses again {when}", f"{seen}: {last}", at=last.row)
        if rest.length:
            self.allowances.append(Allowance(top, when, guesses, last))

    def _always_lasts(self, top: int, length: int) -> bool:
        """If a first round's length depends on the guesses, a later one proves nothing."""
        with self._referee.game(SEED, self._referee.openings[top]) as game:
            return game.waste(None).length == length


def allowances(referee: Referee, sequels: Sequels) -> Iterator[Allowance]:
    """For each way that a round can begin. Those after the first are measured against it."""
    for top, presses in referee.openings.items():
        yield (first := _first_allowance(referee, top))
        if length := referee.lost_round(SEED, presses).length:
            for later in [*sequels.allowances, *_other_beginnings(referee, top)]:
                if later.top == top:
                    yield later._replace(guesses=first.guesses + later.guesses - length)


def _first_allowance(referee: Referee, top: int) -> Allowance:
    """The latest guess that can still win. In a round that never ends, the count that it shows."""
    presses = referee.openings[top]
    secret, ending = referee.secret(SEED, presses), referee.lost_round(SEED, presses)
    if not ending.has_ended:
        left = ending.countdown or 0
        with referee.game(SEED, presses) as game:
            is_announced = any(left in numbers(text) for text in game.announcement)
        return Allowance(top, "by the count shown", left + (not is_announced), ending.turns[0])

    def right_guess_at(place: int, secret: int) -> Turn:
        with referee.game(SEED, presses) as game:
            game.waste(secret, most=place - 1)
            return game.guess(secret)

    found = plain = Allowance(top, "in the first round", len(ending.turns), ending.turns[-1])
    while secret is not None and 0 < found.guesses <= MANY_GUESSES:
        if (turn := right_guess_at(found.guesses, secret)).reply.hint == "correct":
            return found
        found = Allowance(top, "with the last one still able to win", found.guesses - 1, turn)
    return plain


def _other_beginnings(referee: Referee, top: int) -> Iterator[Allowance]:
    """At launch, and from the middle of a round in the other range."""
    if referee.openings[top] and top == SMALL:
        with suppress(Lost), referee.game(SEED) as game:
            yield from _whole_round(referee, game, top, "at launch")
    other = referee.openings.get(SMALL + LARGE - top)
    if other is not None and referee.openings[top]:
        with suppress(Lost), referee.game(SEED, other) as game:
            game.waste(None, most=4)  # which leaves fewer than either range should give
            game.press(referee.openings[top][-1])
            yield from _whole_round(referee, game, top, "after a change of range")


def _whole_round(referee: Referee, game: Game, top: int, when: str) -> Iterator[Allowance]:
    for turn in game.guesses(probes(top)):
        referee.expect_range(turn, top, when)
    rest = game.waste(None)
    if rest.length and rest.length > 1:  # a round that is over so soon had never begun
        yield Allowance(top, when, _PROBES + rest.length, rest.turns[-1])
