"""Matches final marks to the rows of a course system's gradebook, never by a guess."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..classroom.hand_ins import Person, System, plain_name
from ..classroom.standings import Standing
from ..classroom.tables import figure


class Total(NamedTuple):
    student: str
    person: Person
    score: float | None  # None while it is under review


class Gradebook:
    """A file to upload. `people` has the cells that describe each, by their id in the system."""

    def __init__(self, system: System, column: str, people: dict[str, list[str]]) -> None:
        self.column, self._system, self._people = column, system, people
        self.lines: list[str] = []
        self.grades: dict[str, str] = {}  # by id
        self.left_out: dict[str, str] = {}  # students, with the reason
        self.scale = 1.0
        self._by_cell = defaultdict(set)
        for identifier, cells in people.items():
            for cell in cells:
                if len(cell) > 3 or not cell.isdecimal():  # a small number could be anything
                    self._by_cell[loosely(cell)].add(identifier)

    def enter(self, totals: list[Total], max_score: float, out_of: float) -> None:
        self.scale = out_of / max_score if max_score else 1
        fits = [self._ids_for(total.person) for total in totals]
        claims = Counter(min(ids) for ids in fits if len(ids) == 1)
        for (student, _, score), ids in zip(totals, fits, strict=True):
            if len(ids) != 1:
                self.left_out[student] = "fits several rows" if ids else "not in the gradebook"
            elif claims[min(ids)] > 1:
                self.left_out[student] = "shares a row with another hand-in"
            elif score is None:
                self.left_out[student] = "still under review"
            else:
                self.grades[min(ids)] = figure(score * self.scale)

    def _ids_for(self, person: Person) -> set[str]:
        """The system's own id decides. Without one: an email, a student number, or a name."""
        if person.system == self._system:
            return {person.id} if person.id in self._people else set()
        number = "" if person.system in ("canvas", "moodle") else person.id
        clues = filter(None, map(loosely, (person.email, number, person.name)))
        return next((self._by_cell[clue] for clue in clues if clue in self._by_cell), set())


def totals_of(standings: Iterable[Standing]) -> list[Total]:
    return [
        Total(each.record.student, each.record.person, each.score if each.is_final else None)
        for each in standings
    ]


def loosely(name: str) -> str:
    """`Lee, Ann`, `ann_lee` and `Ann Lee` are alike."""
    last, comma, first = plain_name(name).casefold().partition(",")
    text = f"{first} {last}" if comma else last
    return text.strip() if "@" in text else " ".join(re.findall(r"[^\W_]+", text))
