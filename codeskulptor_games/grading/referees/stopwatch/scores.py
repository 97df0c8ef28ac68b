"""Finds the numbers that keep the score, by how they change from stop to stop."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from ...seeing.readouts import Place, quoted, slots
from ...seeing.screen import Screen
from ...seeing.text import values_in

_MOST_WORDS = 6  # a 0 in a longer sentence is not a score
_NAMES_MISSES = re.compile(r"(?i)miss|fail|los[est]|wrong|bad|unsucc|error|incorrect")
_RECORD = re.compile(r"(?i)\b(best|record|high|top)[^0-9]{0,20}[0-9]+( */ *[0-9]+)?")
_DASH = re.compile(r"(?<=\w)( +-)(?=[0-9])")  # as in "0 -1", where it is no minus sign
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"
_GROUP = re.compile(
    rf"(?:\b([^\W\d]+)[ :=]*)?(-?{_NUMBER}(?: *(?:[-/:|\\]+|of|out of) *{_NUMBER})*)"
)


class Standing(NamedTuple):
    hits: int
    stops: int
    texts: dict[Place, str]
    screen: Screen

    def __str__(self) -> str:
        return f"{self.hits} on a whole second, out of {self.stops}"


class Shown(NamedTuple):
    """A number, and the text that it stands in."""

    value: float
    text: str


type Naming = Callable[[Mapping[Place, str]], dict[Hashable, Shown]]


def _by_place(texts: Mapping[Place, str]) -> dict[Hashable, Shown]:
    """For a score that stays where it is, whatever words come and go around it."""
    numbers = slots({place: _DASH.sub(r"\1 ", text) for place, text in texts.items()})
    return {slot: Shown(value, texts[slot[0]]) for slot, value in numbers.items()}


def _by_form(texts: Mapping[Place, str]) -> dict[Hashable, Shown]:
    """For one that moves, or that other numbers join: "2/5" is a pair, "Hits: 2" has its word."""
    found: dict[Hashable, Shown] = {}
    seen: Counter[Hashable] = Counter()
    for _, text in sorted(texts.items()):
        for word, group in _GROUP.findall(text):
            values = values_in(_DASH.sub(r"\1 ", group))
            form = len(values) if len(values) > 1 else word[:3].lower()  # "stop" or "stops"
            seen[form] += 1
            found |= {(form, seen[form], at): Shown(each, text) for at, each in enumerate(values)}
    return found


def _without_records(naming: Naming) -> Naming:
    """A best score rises with the hits, but it may outlive Reset."""
    return lambda texts: naming({at: _RECORD.sub("", text).strip() for at, text in texts.items()})


def _percentage(standing: Standing, value: float) -> bool:
    share = standing.hits / standing.stops
    return abs(value - 100 * share) < 1 or abs(value - share) < 0.06


_MEANINGS: dict[str, Callable[[Standing, float], bool]] = {
    "hits": lambda standing, value: value == standing.hits,
    "stops": lambda standing, value: value == standing.stops,
    "misses": lambda standing, value: value == standing.stops - standing.hits,
    "percentage": _percentage,
}
_COUNTS = {"hits", "stops", "misses"}
_ABSENT = Shown(0, "")  # a counter that is not shown yet


class Scoreboard:
    """`meanings` gives, for each meaning, a counter that was right after every stop."""

    def __init__(self, naming: Naming, opening: Standing, standings: Sequence[Standing]) -> None:
        self._naming, self._standings = naming, standings
        self.last = standings[-1] if standings else opening
        self._history = [naming(each.texts) for each in standings or [opening]]
        self.counters = self._counters(naming(opening.texts))
        # A count of misses that is not called one is a count of something else, gone wrong.
        names_misses = any(map(_NAMES_MISSES.search, self.last.texts.values()))
        self._possible = [name for name in _MEANINGS if name != "misses" or names_misses]
        self.meanings = {
            name: counter
            for counter in self.counters
            for name in self._possible
            if standings and self._right_for(counter, name) == len(standings)
        }
        # Beside a right score, other counters are the student's own additions.
        is_right = len(_COUNTS & self.meanings.keys()) > 1
        self._judged = [c for c in self.counters if c in self.meanings.values() or not is_right]

    @property
    def shows_both(self) -> bool:
        """Two counts that are wrong, or that could not be tried, are shown all the same."""
        counts = len(self.counters) - ("percentage" in self.meanings)
        is_untold = self.first_wrong or not self._standings
        return {"hits", "stops"} <= self.meanings.keys() or bool(counts > 1 and is_untold)

    @property
    def first_wrong(self) -> Standing | None:
        """The stop at which a counter's last possible meaning gave out."""
        ends = [
            max(self._right_for(counter, name) for name in self._possible)
            for counter in self._judged
            if counter not in self.meanings.values()
        ]
        if wrong := [end for end in ends if end < len(self._standings)]:
            return self._standings[min(wrong)]
        is_doubled = ends and "percentage" not in self.meanings  # which any miss gives away
        misses = [each for each in self._standings if each.hits < each.stops]
        return misses[0] if is_doubled and misses else None

    def values(self, standing: Standing) -> list[float]:
        return [each.value for each in self._read(standing)]

    def shown(self, standing: Standing) -> str:
        return quoted(each.text for each in self._read(standing))

    def _read(self, standing: Standing) -> list[Shown]:
        numbers = self._naming(standing.texts)
        return [numbers.get(counter, _ABSENT) for counter in self._judged]

    def _counters(self, opening: Mapping[Hashable, Shown]) -> list[Hashable]:
        """The numbers that change with the stops. Those that stay at 0 may be broken ones."""
        found = []
        for name, last in self._history[-1].items():
            values = {numbers[name].value for numbers in self._history if name in numbers}
            values.add(opening.get(name, _ABSENT).value)
            is_brief = len(re.findall(r"[^\W\d]+", last.text)) <= _MOST_WORDS
            if len(values) > 1 or (values == {0} and is_brief):
                found.append(name)
        return found

    def _right_for(self, counter: Hashable, meaning: str) -> int:
        verdicts = [
            _MEANINGS[meaning](standing, numbers.get(counter, _ABSENT).value)
            for standing, numbers in zip(self._standings, self._history, strict=False)
        ]
        return [*verdicts, False].index(False)


def find_score(opening: Standing, standings: Sequence[Standing]) -> Scoreboard:
    """Read in the way that makes most sense of it."""
    namings = _without_records(_by_place), _without_records(_by_form), _by_place
    boards = (Scoreboard(naming, opening, standings) for naming in namings)
    return max(boards, key=lambda board: len(board.meanings))
