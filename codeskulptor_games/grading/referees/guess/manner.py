"""How one program speaks, learnt from its answers to guesses whose truth is known."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...reading.hints import OPPOSITE, Hint, Reply, is_bad_news, is_two_faced, reply
from ...reading.words import wording

_SIGN = re.compile(r"[^\W\d_]+|[<>+↑↓]")


class Manner(NamedTuple):
    """Hints that are all the wrong way round are turned back, so that play can go on."""

    uses_frame: bool = False  # it answers in labels or on the canvas
    gives_hints: bool = False
    is_reversed: bool = False
    is_unknown: bool = False  # its hints differ, but in words that we cannot read
    routine: frozenset[str] = frozenset()  # the wordings that it prints after every guess
    hinting: frozenset[str] = frozenset()  # its hints' wordings: "lost a life" ends nothing
    learnt: tuple[tuple[Hint, frozenset[str]], ...] = ()  # the words that mark each hint

    def read(self, said: Sequence[str], announcement: Sequence[str]) -> Reply:
        news = [text for text in said if wording(text) not in self.routine]
        # Test calls left in the program print hints at launch, which are no help text.
        announcement = [text for text in announcement if wording(text) not in self.hinting]
        _, hint, ends_round = reply(news, announcement)
        if ends_round:
            rest = [text for text in news if wording(text) not in self.hinting]
            ends_round = reply(rest, announcement).ends_round
        if hint and self.is_reversed:
            hint = OPPOSITE[hint]
        if self.learnt and hint != "correct":
            signs = _signs(said)
            hint = next((meant for meant, marks in self.learnt if marks <= signs), hint)
        return Reply(tuple(said), hint, ends_round)

    def with_win(self, said: Sequence[str], announcement: Sequence[str]) -> Manner:
        """Whatever it says to the secret alone means "correct", unless that is bad news."""
        usual = self.routine | set(map(wording, announcement))
        news = [text for text in said if wording(text) not in usual]
        marks = _signs(news) - _signs(usual)
        if not marks or any(map(is_bad_news, news)):
            return self
        return self._replace(learnt=(("correct", marks), *self.learnt))


def manner_of(low: Reply, high: Reply, *, uses_frame: bool) -> Manner | None:
    """From its answers to a guess that is too low and one that is too high, if they differ."""
    routine = frozenset(map(wording, low.lines)) & frozenset(map(wording, high.lines))
    hinting = frozenset(wording(text) for text in low.lines + high.lines if reply([text]).hint)
    manner = Manner(uses_frame, gives_hints=True, routine=routine, hinting=hinting)
    hints = manner.read(low.lines, ()).hint, manner.read(high.lines, ()).hint
    if hints == ("higher", "lower"):
        return manner
    up, down = _signs(low.lines) - _signs(high.lines), _signs(high.lines) - _signs(low.lines)
    learnt = manner._replace(learnt=(("higher", up), ("lower", down)))
    if hints == ("lower", "higher"):
        is_fair = up and down and any(map(is_two_faced, low.lines))
        return learnt if is_fair else manner._replace(is_reversed=True)
    is_unknown = up and down and None in hints and not (low.ends_round or high.ends_round)
    return learnt._replace(is_unknown=True) if is_unknown else None


def _signs(said: Iterable[str]) -> frozenset[str]:
    return frozenset(sign for text in said for sign in _SIGN.findall(text.lower()))
