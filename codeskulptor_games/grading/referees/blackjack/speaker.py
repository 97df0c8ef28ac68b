"""Whom a Blackjack program means by "I": mostly the dealer, but sometimes the player."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...reading.verdicts import FIRST_PERSON, OTHER, busted
from ...reading.words import words
from .rounds import Round
from .scoreboard import find_score, settled
from .view import View


class Agreement(NamedTuple):
    """How many of the announced results fit each thing, the surest first."""

    busts: int
    score: int  # which follows the message even where the hands are compared wrongly
    cards: int


def with_speaker(rounds: list[Round], runs: Sequence[Sequence[View]]) -> tuple[list[Round], bool]:
    """The rounds read in the way that fits the play best, and whether that leaves no doubt."""
    said = {word for each in rounds for text in each.said for word in words(text)}
    if said.isdisjoint(FIRST_PERSON):
        return rounds, True
    others = [replace(each, speaker="player") for each in rounds]
    if all(one.announced == other.announced for one, other in zip(rounds, others, strict=True)):
        return rounds, True
    as_dealer, as_player = _agreement(rounds, runs), _agreement(others, runs)
    if as_player <= as_dealer:
        return rounds, as_player != as_dealer
    # If only the cards speak for it, and the player is "you" too, the results may be swapped.
    return others, as_player[:2] != as_dealer[:2] or "you" not in said


def _agreement(rounds: list[Round], runs: Sequence[Sequence[View]]) -> Agreement:
    score = find_score(rounds, runs)
    changes = [(each.announced, score.over(each) or 0) for each in settled(rounds) if score]
    return Agreement(
        sum(each.announced == OTHER[each.bust] for each in rounds if each.bust and _is_noted(each)),
        sum(told == ("player" if change > 0 else "rival") for told, change in changes if change),
        sum(each.announced == each.winner for each in rounds if each.winner),
    )


def _is_noted(this: Round) -> bool:
    """Whether the program saw the bust. One that it missed says nothing of who is speaking."""
    return this.looks_over and (this.bust == "player" or bool(busted(this.said)))
