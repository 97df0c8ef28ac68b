"""Follows a round into the next one, and counts the guesses that each allows."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...reading.words import numbers
from ...verdicts import Lost, fail
from .game import LARGE, SMALL, Game, Turn
from .referee import SEED, Referee, on_some_seed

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
            for follow in (self._after_win, self._after_loss):
                try:
                    on_some_seed(partial(follow, top))
                except Lost as fault:
                    self.faults.append(fault)

    def _after_win(self, top: int, seed: int) -> None:
        referee, presses = self._referee, self._referee.openings[top]
        if (secret := referee.secret(seed, presses)) is None:
            return
        self.any_round_ends = True
        used = max((referee.lost_round(SEED, presses).length or 0) // 2, 2)
        with referee.game(seed, presses) as game:
            game.waste(secret, most=used - 1)
            game.guess(secret)
            self._expect_new_round(game, top, secret, "after a round was won", used)

    def _after_loss(self, top: int, seed: int) -> None:
        referee, presses = self._referee, self._referee.openings[top]
        secret = referee.secret(seed, presses)
        with referee.game(seed, presses) as game:
            length = referee.lost_round(SEED, presses).length
            if game.waste(secret, at_once=length or 1).has_ended:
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
        if is_carried_over or not rest.has_ended:
            seen = f"only {guesses}" if rest.has_ended else "no limit"
            fail(f"all {length} guesses again {when}", f"{seen}: {last}", at=last.row)
        if rest.length:
            self.allowances.append(Allowance(top, when, guesses, last))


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
    while secret is not None and found.guesses:
        if (turn := right_guess_at(found.guesses, secret)).reply.hint == "correct":
            return found
        found = Allowance(top, "with the last one still able to win", found.guesses - 1, turn)
    return plain


def _other_beginnings(referee: Referee, top: int) -> Iterator[Allowance]:
    """At launch, and from the middle of a round in the other range."""
    if referee.openings[top] and top == SMALL:
        with suppress(Lost), referee.game(SEED) as game:
            referee.expect_range(game, top, "at launch")
            yield from _rest_of(game, top, "at launch", made=2)
    other = referee.openings.get(SMALL + LARGE - top)
    if other is not None and referee.openings[top]:
        with suppress(Lost), referee.game(SEED, other) as game:
            game.guess(1)
            game.press(referee.openings[top][-1])
            referee.expect_range(game, top, "after a change of range")
            yield from _rest_of(game, top, "after a change of range", made=2)


def _rest_of(game: Game, top: int, when: str, made: int) -> Iterator[Allowance]:
    rest = game.waste(None)
    if rest.length and rest.length > 1:  # a round that is over so soon had never begun
        yield Allowance(top, when, made + rest.length, rest.turns[-1])
