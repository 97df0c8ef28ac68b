"""Rounds of rock, paper, scissors, lizard, Spock, read from the console."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...dialect import tokens
from ...engine.rows import Row
from ..player import Player
from ..reading.verdicts import OTHER, Side, Verdict, side_named, verdict
from ..reading.words import is_number, lines, respelt, words
from ..submission import Submission
from ..verdicts import Crashed

NAMES = ("rock", "spock", "paper", "lizard", "scissors")

_FIRST_SEED = 4  # seeds 1 to 3 all open with the same pick
_RUNS = 3
_MOST_RUNS = 24  # when `rpsls` cannot be called, each run gives only five rounds
_MOST_CALLS = 40  # for one name
_DIGITS = ("0", "1", "2", "3", "4")


class Round(NamedTuple):
    lines: tuple[str, ...]
    player: str | None  # the pick as it was printed: a name or a digit
    computer: str | None
    announced: Verdict | None
    row: Row
    asked: str | None = None  # the name that `rpsls` was called with

    @property
    def picks(self) -> tuple[int | None, int | None]:
        return _number(self.asked or self.player), _number(self.computer)

    @property
    def winner(self) -> Verdict | None:
        player, computer = self.picks
        if player is None or computer is None:
            return None
        lead = (player - computer) % len(NAMES)
        return "tie" if lead == 0 else "player" if lead <= 2 else "rival"

    @property
    def wording(self) -> tuple[str, ...]:
        """The round with its picks left out."""
        return tuple(" ".join(_masked(line)) for line in self.lines if line)

    @property
    def ends_with_blank(self) -> bool:
        """Whether an empty line follows the last line that tells of this round."""
        told = [at for at, line in enumerate(self.lines) if _tells_pick(line) or verdict([line])]
        return "" in self.lines[max(told, default=0) :]

    def __str__(self) -> str:
        return " / ".join(filter(None, self.lines)) or "nothing"


class Match(NamedTuple):
    runs: list[list[Round]]  # what the program plays by itself, from several starts
    rounds: list[Round]  # as many as it takes to see each pick meet each other
    crash: Crashed | None


def play_match(submission: Submission) -> Match:
    names = _spellings(submission.source)
    runs: list[list[Round]] = []
    called: list[Round] = []
    crashes: list[Crashed] = []
    for seed in range(_FIRST_SEED, _FIRST_SEED + _MOST_RUNS):
        with submission.start(seed) as player:
            run = _split(player.output, player.rows[0])
            try:
                if player.has("rpsls") and _takes_one(submission.source):
                    if not run:  # the five calls were left out
                        _call(player, names)
                        run = _split(player.output, player.rows[-1])
                    called = called or _every_pairing(player, names)
            except Crashed as crash:
                crashes.append(crash)
            runs.append(run)
        if len(runs) >= _RUNS and (called or not any(runs)):
            break
    played = [each for run in runs for each in run]
    return Match(runs, called or played, crashes[0] if crashes else None)


def _call(player: Player, names: list[str]) -> list[Round]:
    rounds = []
    for name in names:
        player.call("rpsls", name)
        rounds.append(_round(lines(player.rows[-1].stdout), player.rows[-1], name))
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


def _takes_one(source: str) -> bool:
    return bool(re.search(r"def +rpsls *\( *\w+ *(?:[):=]|, *\w+ *=)", source))


def _spellings(source: str) -> list[str]:
    """The five names, in the letter case of the last place where the program writes each."""
    quoted = (token.strip("\"'") for token in tokens.split(source) if tokens.is_string(token))
    found = {"spock": "Spock"} | {text.lower(): text for text in quoted}
    return [found.get(name, name) for name in NAMES]


def _split(output: str, row: Row) -> list[Round]:
    """A round begins at each line that opens as the first line with a pick does."""
    printed = lines(output)
    openings = {at: _opening(line) for at, line in enumerate(printed) if _tells_pick(line)}
    found = list(openings.values())
    first = next((each for each in found if found.count(each) > 1), found[0] if found else None)
    starts = [at for at, opening in openings.items() if opening == first]
    if not starts:
        starts = [at for at, line in enumerate(printed) if verdict([line])]
    return [_round(printed[start:end], row) for start, end in pairwise([*starts, len(printed)])]


def _round(printed: list[str], row: Row, asked: str | None = None) -> Round:
    said = tuple(printed)
    return Round(said, *_read(said), row, asked and asked.lower())


@lru_cache(maxsize=256)
def _read(printed: tuple[str, ...]) -> tuple[str | None, str | None, Verdict | None]:
    picks: dict[Side, str] = {}
    unowned = []
    for side, pick in (found for line in printed for found in _picks(line)):
        if not side:
            unowned.append(pick)
        elif side not in picks or (picks[side] in _DIGITS and pick in NAMES):
            picks[side] = pick
    if not picks and len(unowned) >= 2:  # as in "rock vs. paper"
        picks = {"player": unowned[0], "rival": unowned[1]}
    elif len(picks) == 1 and unowned:  # as in "rock against the computer's paper"
        others = [pick for pick in unowned if pick not in picks.values()]
        picks[OTHER[next(iter(picks))]] = (others or unowned)[0]
    aliases = {pick: side for side, pick in picks.items() if pick in NAMES}
    return picks.get("player"), picks.get("rival"), verdict(printed, aliases)


def _picks(line: str) -> Iterator[tuple[Side | None, str]]:
    """Each name with the side that was mentioned just before it."""
    said = _names_respelt(line)
    if len(set(said) & set(NAMES)) > 2:  # the game's title, or its rules
        return
    is_result = verdict([line]) is not None
    is_count = is_result or bool({"score", "total", "difference", "round"} & set(said))
    side = None
    for at, word in enumerate(said):
        is_last = at + 1 == len(said) or bool(side_named(said[at + 1])) or said[at + 1] == "and"
        if word in NAMES or (side and word in _DIGITS and is_last and not is_count):
            yield side, word
            side = None
        elif word in ("wins", "win", "won", "loses", "lose", "tie", "beats"):
            side = None
        else:
            side = side_named(word) or side


def _tells_pick(line: str) -> bool:
    return any(_picks(line))


def _opening(line: str) -> tuple[str, ...]:
    masked = _masked(line)
    return masked[: masked.index("*")] or masked


def _masked(line: str) -> tuple[str, ...]:
    said = _names_respelt(line)
    return tuple("*" if word in NAMES or is_number(word) else word for word in said)


def _names_respelt(line: str) -> list[str]:
    return [respelt(word, NAMES) for word in words(line)]


def _number(pick: str | None) -> int | None:
    return NAMES.index(pick) if pick in NAMES else int(pick) if pick else None
