"""Rounds of rock, paper, scissors, lizard, Spock, read from the console."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....engine.rows import Row
from ...reading.verdicts import OTHER, Side, Verdict, side_named, verdict
from ...reading.words import is_number, lines, respelt, words

NAMES = ("rock", "spock", "paper", "lizard", "scissors")
_DIGITS = ("0", "1", "2", "3", "4")


class Round(NamedTuple):
    lines: tuple[str, ...]
    player: str | None  # the pick as it was printed: a name or a digit
    computer: str | None
    announced: Verdict | None
    row: Row
    asked: str | None = None  # the name that `rpsls` was called with
    deduced: str | None = None  # the computer's pick, where it is not printed

    @property
    def picks(self) -> tuple[int | None, int | None]:
        return _number(self.asked or self.player), _number(self.computer or self.deduced)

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
        results = [at for at, line in enumerate(self.lines) if verdict([line])]
        return "" in self.lines[max([0, *results[:1], *_pick_lines(self.lines)]) :]

    @property
    def call(self) -> str:
        """What was done, if it was more than running the program."""
        return f'called rpsls("{self.asked.replace("spock", "Spock")}")' if self.asked else ""

    def __str__(self) -> str:
        return " / ".join(filter(None, self.lines)) or "nothing"


def rounds_in(output: str, row: Row) -> list[Round]:
    """A round begins at each line that opens as the first line with a pick does."""
    printed = lines(output)
    openings = {at: _opening(printed[at]) for at in _pick_lines(printed)}
    found = list(openings.values())
    first = next((each for each in found if found.count(each) > 1), found[0] if found else None)
    starts = [at for at, opening in openings.items() if opening == first]
    if not starts:
        starts = [at for at, line in enumerate(printed) if verdict([line])]
    return [read_round(printed[start:end], row) for start, end in pairwise([*starts, len(printed)])]


def read_round(printed: list[str], row: Row, asked: str | None = None) -> Round:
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


def _pick_lines(printed: Sequence[str]) -> list[int]:
    """The lines that tell of a pick most plainly. The others are rules, tests or debugging."""
    ranks = {
        at: max((bool(side), pick in NAMES, len(words(line)) > 1) for side, pick in picks)
        for at, line in enumerate(printed)
        if (picks := list(_picks(line)))
    }
    plainest = max(ranks.values(), default=None)
    return [at for at, rank in ranks.items() if rank == plainest]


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
