"""Plays Guess the number. A seed fixes the secret, so a round can be replayed with it known."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import product

from ...reading.hints import Reply
from ...submission import Submission
from ...verdicts import Crashed, Lost, fail
from .game import (
    LARGE,
    MANY_GUESSES,
    SMALL,
    Ending,
    Game,
    Presses,
    Turn,
    counts_afresh,
    names_range,
)
from .manner import Manner, manner_of

# The first seven random numbers of each lie well apart, between 0.55 and 0.95. So each new
# secret differs from the last, and its size tells the range that it was drawn from.
HIGH_SEEDS = (916, 2720, 3649)
SEED = HIGH_SEEDS[0]

_MOST_REPLAYS = 12
_MOST_BUTTONS = 8
_LONG_ROUND = 90  # guesses. The small range has few more wrong ones to offer.


def on_some_seed[T](check: Callable[[int], T]) -> T:
    """One unlucky secret is no fault."""
    losses = []
    for seed in HIGH_SEEDS:
        try:
            return check(seed)
        except Lost as lost:
            losses.append(lost)
    raise losses[0]


def probes(top: int) -> tuple[int, int]:
    """The two guesses that show which range a secret is from."""
    return top // 2, top - 1


class Referee:
    """`buttons` are the presses that should choose each range, and `openings` those that do."""

    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._found: dict[tuple[int, Presses], Turn] = {}  # where each search ended
        self.secret = cache(self._secret)
        self.lost_round = cache(self._lost_round)
        self.manner = Manner(uses_frame=True)
        self.buttons = self._range_buttons()
        self.manner = self._learn_manner()
        self.openings = self._openings()
        self._learn_win()
        for top in self.openings:  # now, so that the items can share them as evidence
            with suppress(Lost):
                self.lost_round(SEED, self.openings[top])

    def game(self, seed: int, presses: Presses = ()) -> Game:
        return Game(self._submission.start(seed), presses, self.manner)

    def search(self, seed: int, presses: Presses) -> Iterator[Turn]:
        """Halve the range until the hints leave nothing. If the guesses run out, replay."""
        low, high = 0, LARGE
        for _ in range(_MOST_REPLAYS):
            with self.game(seed, presses) as game:
                made: list[Turn] = []
                while low <= high:
                    # Some programs refuse a guess outside their range, so try the small one first.
                    is_small = low < SMALL - 1 and high == LARGE
                    try:
                        turn = game.guess(SMALL - 1 if is_small else (low + high) // 2)
                    except Crashed:
                        if not made:
                            raise
                        break  # it may lie in running out of guesses
                    if counts_afresh(made, turn):
                        break
                    yield turn
                    hint, is_over = turn.reply.hint, turn.reply.ends_round
                    if hint == "correct" or not (hint or made):
                        return
                    if not hint or (is_over and made):  # a hint may be about the next secret
                        break
                    if hint == "higher":
                        low = turn.guess + 1
                    else:
                        high = turn.guess - 1
                    if is_over:
                        break
                    made.append(turn)
                else:
                    return

    def expect_range(self, turn: Turn, top: int, when: str) -> None:
        """On a high seed, the secret lies between the two `probes`."""
        hint = "higher" if turn.guess == probes(top)[0] else "lower"
        if self.manner.gives_hints and turn.reply.hint not in (hint, "correct"):
            seen = f"{turn}. With this seed, such a secret is {hint} than {turn.guess}"
            fail(f"a new secret from [0, {top}) {when}", seen, at=turn.row)

    def _secret(self, seed: int, presses: Presses) -> int | None:
        """The guess that is called correct, or else the one between the two hints."""
        try:
            *earlier, last = self.search(seed, presses)
        except Lost:
            return None
        self._found[seed, presses] = last
        is_between = not last.reply.hint and {"higher", "lower"} <= {t.reply.hint for t in earlier}
        return last.guess if last.reply.hint == "correct" or is_between else None

    def _lost_round(self, seed: int, presses: Presses) -> Ending:
        """One that outlasts the usual guesses is played again, as far as its countdown goes."""
        secret = self.secret(seed, presses)
        with self.game(seed, presses) as game:
            ending = game.waste(secret)
        if ending.has_ended or ending.crash:
            return ending
        most = max(_LONG_ROUND, min((ending.countdown or 0) + 2, LARGE + 2))
        with self.game(seed, presses) as game:
            return game.waste(secret, most, at_once=MANY_GUESSES)

    def _first_reply(self, presses: Presses, guess: int) -> Reply:
        with self.game(SEED, presses) as game:
            return game.guess(guess).reply

    def _learn_manner(self) -> Manner:
        """The console is the place for hints. A program that gives none there may use its frame."""
        trials = [(self.buttons.get(SMALL, ()), SMALL), ((), SMALL), ((), LARGE)]
        is_silent = True
        for uses_frame, (presses, top) in product((False, True), dict.fromkeys(trials)):
            self.manner = Manner(uses_frame)
            with suppress(Lost):
                low, high = self._first_reply(presses, 1), self._first_reply(presses, top - 1)
                if manner := manner_of(low, high, uses_frame=uses_frame):
                    return manner
                is_silent = is_silent and (uses_frame or not any(low.lines))
        return Manner(uses_frame=is_silent)

    def _learn_win(self) -> None:
        presses = self.openings[SMALL]
        if self.secret(SEED, presses) is not None:
            answer = self._found[SEED, presses].reply
            if not answer.hint:
                with self.game(SEED, presses) as game:
                    self.manner = self.manner.with_win(answer.lines, game.announcement)

    def _openings(self) -> dict[int, Presses]:
        """A large range that is not reached is left out."""
        ways = [self.buttons.get(SMALL, ()), ()]
        found = {SMALL: next((way for way in ways if self._reaches(way, SMALL)), ways[0])}
        if LARGE in self.buttons and self._reaches(self.buttons[LARGE], LARGE):
            found[LARGE] = self.buttons[LARGE]
        return found

    def _reaches(self, presses: Presses, top: int) -> bool:
        if self.manner.gives_hints and (secret := self.secret(SEED, presses)) is not None:
            return top // 10 < secret < top
        with suppress(Lost), self.game(SEED, presses) as game:
            hints = [turn.reply.hint for turn in game.guesses((top // 10, top - 1))]
            return hints == ["higher", "lower"] or not self.manner.gives_hints
        return False

    def _range_buttons(self, way_in: Presses = ()) -> dict[int, Presses]:
        """By their labels, or else by what they say. They may lie behind another button."""
        with self.game(SEED, way_in) as game:
            labels = game.player.buttons[:_MOST_BUTTONS]
        says = dict(enumerate([label] for label in labels))
        if not all(names_range(labels, top) for top in (SMALL, LARGE)):
            for at in [at for at in says if not names_range(says[at], SMALL, LARGE)]:
                with suppress(Lost), self.game(SEED, (*way_in, at)) as pressed:
                    if not way_in and len(pressed.player.buttons) > len(game.player.buttons):
                        return self._range_buttons((at,))
                    says[at] = pressed.printed or pressed.announcement

        def merit(at: int) -> tuple[bool, bool]:
            """A button for a new game also prints the range in use, but it does not choose one."""
            return says[at] == [labels[at]], not re.search("(?i)new|res", labels[at])

        found = {}
        for top, other in ((SMALL, LARGE), (LARGE, SMALL)):
            named = [at for at in says if names_range(says[at], top)]
            if named := [at for at in named if not names_range(says[at], other)] or named:
                found[top] = (*way_in, max(named, key=merit))
        return found
