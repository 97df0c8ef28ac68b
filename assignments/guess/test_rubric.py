"""Guess the number: 11 points."""

from functools import partial

import pytest

from codeskulptor_games.grading import Lost, blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.guess.game import HIGH_SEEDS, SEED, Referee
from codeskulptor_games.grading.referees.guess.sitting import LARGE, SMALL, names_range, true_hint

GUESSES = {SMALL: 7, LARGE: 10}


@pytest.fixture(scope="module")
def referee(submission):
    return Referee(submission)


def on_some_seed(check):
    """One unlucky secret is no fault."""
    losses = []
    for seed in HIGH_SEEDS:
        try:
            return check(seed)
        except Lost as lost:
            losses.append(lost)
    raise losses[0]


@item(points=1, hint="Call new_game() once, at the end of the program.")
def test_starts(referee):
    """A round is under way as soon as the program starts."""

    def check(seed):
        game = referee.game(seed)
        turn = game.guess(1)
        is_live = turn.reply.lines and not turn.reply.ends_round
        if referee.secret(SEED, referee.openings[SMALL]) is not None:
            is_live = is_live and turn.reply.hint == "higher"
        expect(is_live, "a round with a random secret and guesses left", str(turn), at=turn.row)

    on_some_seed(check)


@item(points=1, hint="Call new_game() when a round is won or lost, and keep the range in a global.")
def test_restarts(referee):
    """When a round ends, the next begins at once in the same range."""

    def after_win(top, seed):
        if secret := referee.secret(seed, referee.openings[top]):
            game = referee.game(seed, referee.openings[top])
            game.guess(secret + 2)
            game.guess(secret)
            referee.expect_new_round(game, seed, top, "after a round was won")
        return secret

    def after_loss(top, seed):
        game, ending = referee.lost_game(seed, top)
        if ending.has_ended:
            referee.expect_new_round(game, seed, top, "after a round was lost")
        return ending.has_ended

    checks = [partial(check, top) for top in referee.openings for check in (after_win, after_loss)]
    has_ended = [on_some_seed(check) for check in checks]
    if not any(has_ended):
        blocked("no round ever ends")


@item(points=1, hint="Print the guess before the hint.")
def test_echoes(referee):
    """The guess is printed."""
    _, ending = referee.lost_game(SEED, SMALL)
    for turn in ending.turns[:2]:
        expect(turn.guess in turn.reply.numbers, f"{turn.guess} printed", str(turn), at=turn.row)


@item(points=3, hint='Turn the text into a number with int(). "Higher" means "guess higher".')
@pytest.mark.parametrize("seed", [SEED, 1, 5])
def test_plays(referee, seed):
    """Three rounds in [0, 100) give true hints and recognise the right guess."""
    presses = referee.openings[SMALL]
    if (secret := referee.secret(seed, presses)) is None:
        *earlier, last = referee.search(seed, presses)
        if referee.manner.is_unknown:
            review(f"the hints are in words that are not known: {last}", at=last.row)
        told = "; ".join(str(turn) for turn in [*earlier[-2:], last])
        fail("hints that lead to the secret, and then say so", told, at=last.row)
    game = referee.literal_game(seed, presses)
    # As text, "9" comes after "50". And a near miss is still a miss.
    for guess in (9, secret - 1, secret + 1, secret):
        turn, hint = game.guess(guess), true_hint(guess, secret)
        if turn.reply.ends_round and turn.reply.hint != "correct" and guess != 9:
            return  # limit_size will have more to say
        expect(turn.reply.hint == hint, f'"{hint}", as the secret was {secret}', str(turn))
        if hint == "correct":
            return


@item(points=2, hint="Each button sets the range, then starts a round that prints it.")
@pytest.mark.parametrize(("top", "other"), [(SMALL, LARGE), (LARGE, SMALL)])
def test_ranges(referee, top, other):
    """A button for [0, 100) and one for [0, 1000) each switch to that range and say so."""
    expect(referee.buttons[top] is not None, f"a button for [0, {top})", "none")

    def check(seed):
        first = referee.openings.get(other, ())
        game = referee.game(seed, (*first, referee.buttons[top]))
        said = " / ".join(filter(None, game.announcement))
        expect(names_range(game.announcement, top), f"the range [0, {top}) printed", f'"{said}"')
        referee.expect_range(game, top, "after the button was pressed")

    on_some_seed(check)


@item(points=2, hint="Count the guesses down in input_guess, and end the round at 0.")
def test_limit(referee):
    """The round ends when the guesses run out."""
    _, ending = referee.lost_game(SEED, SMALL)
    last = ending.turns[-1]
    if not ending.has_ended and referee.manner.is_unknown:
        review(f"the messages are in words that are not known: {last}", at=last.row)
    if ending.crash:
        fail("the round ends", ending.crash.seen, earns=int(ending.counts_down), at=ending.crash.at)
    seen = f"still going after {len(ending.turns)} wrong guesses: {last}"
    expect(ending.has_ended, "the round ends", seen, earns=int(ending.counts_down), at=last.row)


@item(points=1, needs="limit", hint="A right guess wins even if it is the last one allowed.")
def test_limit_size(referee):
    """There are 7 guesses in the small range, and 10 in the large."""
    for top in referee.openings:
        allowed, turn = referee.guesses_allowed(top)
        expected = f"{GUESSES[top]} guesses in [0, {top})"
        expect(allowed == GUESSES[top], expected, f"{allowed}: {turn}", at=turn.row)
