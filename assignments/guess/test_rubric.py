"""Guess the number: 11 points."""

from contextlib import suppress

import pytest

from codeskulptor_games.grading import Crashed, blocked, expect, fail, item, review
from codeskulptor_games.grading.reading.words import numbers
from codeskulptor_games.grading.referees.guess.game import (
    GUESSES,
    LARGE,
    SMALL,
    names_range,
    true_hint,
)
from codeskulptor_games.grading.referees.guess.referee import SEED, Referee, on_some_seed, probes
from codeskulptor_games.grading.referees.guess.rounds import Sequels, allowances


@pytest.fixture(scope="module")
def referee(submission):
    """Knows the program's buttons and its way of speaking, and can find any secret."""
    return Referee(submission)


@pytest.fixture(scope="module")
def sequels(referee):
    """The rounds that follow a win and a loss."""
    return Sequels(referee)


@item(points=1, hint="Call new_game() once, at the end of the program.")
def test_starts(referee):
    """A round is under way as soon as the program starts."""

    def check(seed):
        with referee.game(seed) as game:
            if not referee.manner.gives_hints and names_range(game.announcement, SMALL, LARGE):
                return  # with no hints to go by, its word is taken
            turn = game.guess(1)
        hint = turn.reply.hint
        is_live = hint == "higher" if referee.manner.gives_hints else hint
        if referee.manner.is_reversed and hint == "lower":  # perhaps only later rounds are
            with referee.game(seed) as game:
                is_live = game.guess(SMALL - 1).reply.hint == "higher"
        expected = "a round with a random secret and guesses left"
        expect(is_live and not turn.reply.ends_round, expected, str(turn), at=turn.row)

    on_some_seed(check)


@item(points=1, hint="Call new_game() when a round is won or lost, and keep the range in a global.")
def test_restarts(sequels):
    """When a round ends, the next begins at once in the same range."""
    if sequels.faults:
        raise sequels.faults[0]
    if not sequels.any_round_ends:
        blocked("no round ever ends")


@item(points=1, hint="Print the guess before the hint.")
def test_echoes(referee):
    """The guess is printed."""
    with referee.game(SEED, referee.openings[SMALL]) as game:
        try:
            turn = game.guess(37)
        except Crashed:
            if 37 in numbers(game.player.rows[-1].stdout):
                return  # the error came afterwards
            raise
        expect(37 in turn.reply.numbers, "37 printed", str(turn))
        with suppress(Crashed):
            turn = game.guess(98)
            expect(98 in turn.reply.numbers or turn.reply.ends_round, "98 printed", str(turn))


@item(points=3, hint='Turn the text into a number with int(). "Higher" means "guess higher".')
@pytest.mark.parametrize("seed", [SEED, 1, 5])
def test_plays(referee, seed):
    """Three rounds in [0, 100) give true hints and recognise the right guess."""
    presses = referee.openings[SMALL]
    if (secret := referee.secret(seed, presses)) is None:
        turns = list(referee.search(seed, presses))[-3:]
        told = "; ".join(map(str, turns))
        fail("hints that lead to the secret, and then say so", told, at=turns[-1].row)
    # As text, "9" comes after "50". And a near miss is still a miss.
    near = [guess for guess in (secret - 1, secret + 1) if 0 <= guess < SMALL]
    misses = [guess for guess in (9, *near) if guess != secret]
    room = referee.lost_round(SEED, presses).length or GUESSES[SMALL]
    # The secret is the same however many guesses come before it.
    for before in (misses[: max(room - 2, 1)], misses[:1]):
        with referee.game(seed, presses) as game:
            for turn in game.guesses([*before, secret]):
                hint = true_hint(turn.guess, secret)
                said = turn.reply.hint or ("correct" if referee.manner.is_unknown else None)
                is_true = said == hint and not referee.manner.is_reversed
                expect(is_true, f'"{hint}", as the secret was {secret}', str(turn), at=turn.row)
    if referee.manner.is_unknown:
        low, high = referee.lost_round(SEED, presses).turns[:2]
        why = f"the hints are consistent, but in unknown words. Too low: {low}. Too high: {high}"
        review(why, at=high.row)


@item(points=2, hint="Each button sets the range, then starts a round that prints it.")
@pytest.mark.parametrize(("top", "other"), [(SMALL, LARGE), (LARGE, SMALL)])
def test_ranges(referee, top, other):
    """A button for [0, 100) and one for [0, 1000) each switch to that range and say so."""
    expect(top in referee.buttons, f"a button for [0, {top})", "none")
    presses = referee.openings.get(other, ()) + referee.buttons[top]

    def check(seed):
        for guess in probes(top):  # each in a round of its own, as there may be few guesses
            with referee.game(seed, presses) as game:
                said = " / ".join(filter(None, game.announcement))
                seen = f'"{said}"' if said else "nothing"
                expect(names_range(game.announcement, top), f"the range [0, {top}) printed", seen)
                if referee.manner.gives_hints:
                    referee.expect_range(game.guess(guess), top, "after the button was pressed")

    on_some_seed(check)


@item(points=2, hint="Count the guesses down in input_guess, and end the round at 0.")
def test_limit(referee):
    """The round ends when the guesses run out."""
    endings = [referee.lost_round(SEED, presses) for presses in referee.openings.values()]
    earns = int(any(each.has_ended or each.countdown is not None for each in endings))
    for ending in endings:
        if ending.crash:
            fail("the round ends", ending.crash.seen, earns=earns, at=ending.crash.at)
        last = ending.turns[-1]
        seen = f"still going after {len(ending.turns)} wrong guesses: {last}"
        expect(ending.has_ended, "the round ends", seen, earns=earns, at=last.row)


@item(points=1, needs="limit", hint="Take one off, test for a win, and call new_game() last.")
def test_limit_size(referee, sequels):
    """There are 7 guesses in the small range, and 10 in the large."""
    for top, when, guesses, proof in allowances(referee, sequels):
        expected = f"{GUESSES[top]} guesses in [0, {top}) {when}"
        expect(guesses == GUESSES[top], expected, f"{guesses} guesses: {proof}", at=proof.row)
