"""Runs the program, and calls its `rpsls` until every pick has met every other."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from ....dialect import tokens
from ...player import Player
from ...reading.words import lines
from ...submission import Submission
from ...verdicts import Crashed, review
from .rounds import NAMES, Round, read_round, rounds_in

_FIRST_SEED = 4  # seeds 1 to 3 all open with the same pick
_RUNS = 3
_MOST_RUNS = 24  # when `rpsls` cannot be called, each run gives only five rounds
_MOST_CALLS = 40  # for one name
_DEDUCING_CALLS = 16


class Match(NamedTuple):
    runs: list[list[Round]]  # what the program plays by itself, from several starts
    rounds: list[Round]  # as many as it takes to see each pick meet each other
    crash: Crashed | None
    asks: bool  # for something to be typed

    def check_unattended(self) -> None:
        """Its questions are answered with picks. If that goes badly, it may want something else."""
        if self.asks and (self.crash or not self.rounds):
            at = self.crash.at if self.crash else None
            review("the program waits for something to be typed, and not just a pick", at=at)


def play_match(submission: Submission) -> Match:
    names = _spellings(submission.source)
    runs: list[list[Round]] = []
    called: list[Round] = []
    crashes: list[Crashed] = []
    asks = False
    for seed in range(_FIRST_SEED, _FIRST_SEED + _MOST_RUNS):
        first = seed % len(names)  # a program may ask only once
        with submission.start(seed, answers=names[first:] + names[:first]) as player:
            run = rounds_in(player.output, player.rows[0])
            try:
                if player.has("rpsls") and _takes_one(submission.source):
                    if len(run) < 2:  # the five calls were left out
                        _call(player, names)
                        run = rounds_in(player.output, player.rows[-1])
                    called = called or _every_pairing(player, names)
            except Crashed as crash:
                crashes.append(crash)
            runs.append(run)
            asks = asks or bool(player.host.answered)
        if len(runs) >= _RUNS and (called or not any(runs)):
            break
    if called and not crashes and not any(each.computer for each in called):
        with suppress(Crashed):
            called = _with_picks_deduced(submission, names)
    played = [each for run in runs for each in run]
    if asks and not _shows_picks_taken(runs):
        played = []
    return Match(runs, called or played, crashes[0] if crashes else None, asks)


def _shows_picks_taken(runs: list[list[Round]]) -> bool:
    """Whether each of the five answers was played out, in runs long enough to be judged."""
    picks = {each.player for run in runs for each in run if each.announced and len(run) > 1}
    return picks >= set(NAMES)


def _call(player: Player, names: list[str]) -> list[Round]:
    rounds = []
    for name in names:
        player.call("rpsls", name)
        rounds.append(read_round(lines(player.rows[-1].stdout), player.rows[-1], name))
    return rounds


def _every_pairing(player: Player, names: list[str]) -> list[Round]:
    """Empty if `rpsls` tells of no pick, as when it returns its text."""
    rounds = _call(player, names)
    if not any(each.player or each.computer for each in rounds):
        return []
    for _ in range(_MOST_CALLS):
        met = Counter(asked for asked, _ in {(each.asked, each.computer) for each in rounds})
        rounds += _call(player, [name for name in names if met[name.lower()] < len(NAMES)])
    return rounds


def _with_picks_deduced(submission: Submission, names: list[str]) -> list[Round]:
    """Each name meets the same luck in a run of its own. The computer picked the one that ties."""
    runs = []
    for name in names:
        with submission.start(_FIRST_SEED, answers=names) as player:
            runs.append(_call(player, [name] * _DEDUCING_CALLS))
    rounds: list[Round] = []
    for alike in zip(*runs, strict=True):
        tied = [each.asked for each in alike if each.announced == "tie"]
        rounds += (each._replace(deduced=tied[0] if len(tied) == 1 else None) for each in alike)
    return rounds


def _takes_one(source: str) -> bool:
    return bool(re.search(r"def +rpsls *\( *\w+ *(?:[):=]|, *\w+ *=)", source))


def _spellings(source: str) -> list[str]:
    """The five names, in the letter case that the program calls `rpsls` with, or else last uses."""
    quoted = [token.strip("\"'") for token in tokens.split(source) if tokens.is_string(token)]
    labels = re.findall(r"add_button *\( *.(\w+)", source)
    passed = re.findall(r"rpsls *\( *['\"](\w+)", source)
    spellings = ["Spock", *labels, *(text for text in quoted if text not in labels), *passed]
    found = {text.lower(): text for text in spellings}
    return [found.get(name, name) for name in NAMES]
