"""The teacher's own marks, in one small spreadsheet."""

import difflib
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ...errors import SkulptorError
from ..items import Item
from .hand_ins import plain_name
from .nodes import DiskNode
from .store import OVERRIDES, Store
from .tables import Line, as_text, figure, number_in, read_table

FORMAT = 1
TOTAL = "total"  # in place of an item
HEADINGS = ("student", "item", "score", "comment", "out of", "why", f"format {FORMAT}")
_COLUMNS = ("student|name", "item|item id", "score|points?|mark", "comments?|notes?|feedback")


class Override(NamedTuple):
    score: float
    comment: str
    work: str  # a digest of the hand-in that it was written for; empty if none was marked yet


type Overrides = dict[str, dict[str | None, Override]]  # by student, then item; None is the total


def read_overrides(store: Store, items: Iterable[Item], students: Iterable[str]) -> Overrides:
    """Refuses the whole file over any doubtful line, since a skipped one would be a wrong mark."""
    path = store.folder / OVERRIDES
    lines = read_table(DiskNode(str(path), follow=True), _header_fit) if path.exists() else []
    if not lines:
        return {}
    header = next((line for line in lines if _header_fit([line])), None)
    if not header:
        raise SkulptorError(f"{path} needs a line of headings: student,item,score,comment.")
    if any(re.fullmatch(rf"format (?!{FORMAT}\Z)\d+", each) for each in header.headings):
        raise SkulptorError(f"{path} needs a later release of codeskulptor-games.")
    reader = _Reader(store, items, students)
    columns = [header.column(pattern) for pattern in _COLUMNS]
    for line in lines:
        student, item, score, comment = map(line.cell, columns)
        try:
            if line.number > header.number and line.headings != header.headings:
                _check_split(line, header, comment)
                if score:
                    reader.add(student, item, score, comment)
        except ValueError as problem:
            raise SkulptorError(f"{path}, line {line.number}: {problem}.") from None
    store.set_fact("overridden work", reader.written_for)
    return dict(reader.overrides)


def _header_fit(lines: list[Line]) -> bool:
    return any(None not in map(line.column, _COLUMNS[:3]) for line in lines)


def _check_split(line: Line, header: Line, comment: str) -> None:
    if comment.isdecimal():
        raise ValueError(f"the comment is just {comment}: if the score has a comma, use a point")
    if len(line.cells) == 1 and re.search(r"[,;\t].*[,;\t]", line.cells[0]):
        raise ValueError(f"its cells are not separated as those of line {header.number} are")


class _Reader:
    def __init__(self, store: Store, items: Iterable[Item], students: Iterable[str]) -> None:
        self._store = store
        self._points = {item.id: item.points for item in items}
        self._items = _Names("item", [*self._points, *[TOTAL] * (TOTAL not in self._points)])
        self._current = set(students)
        # An earlier run's student may be absent from this one, unless they now have a namesake.
        shared = {name.rpartition(" (")[0] for name in self._current}
        self._students = _Names("student", self._current | (store.students_ever() - shared))
        self._known: dict[str, str] = store.fact("overridden work") or {}
        self.written_for: dict[str, str] = {}
        self.overrides: Overrides = defaultdict(dict)

    def add(self, student: str, item: str, written: str, comment: str) -> None:
        student, item = self._students.find(student), self._items.find(item)
        most = self._points.get(item, sum(self._points.values()))
        score = number_in(written)
        if score is None or score > round(most, 2):
            raise ValueError(f'"{written}" is not a score from 0 to {figure(most)}')
        score = most if score == round(most, 2) else score
        key = json.dumps([student, item, score, comment])
        record = self._store.record(student)
        self.written_for[key] = self._known.get(key) or (record.work if record else "")
        slot = item if item in self._points else None
        earlier = self.overrides[student].get(slot)
        if earlier and earlier.score != score:
            raise ValueError(f"an earlier line gives {student} another score for {item}")
        self.overrides[student][slot] = Override(score, comment, self.written_for[key])


class _Names:
    """Finds a name again after a person or a spreadsheet has respelt it."""

    def __init__(self, kind: str, names: Iterable[str]) -> None:
        self._kind, self._names = kind, set(names)
        self._respelt = defaultdict(set)
        for name in self._names:
            for spelling in (name, as_text(name)):
                self._respelt[self._loosely(spelling)].add(name)

    def find(self, written: str) -> str:
        if written in self._names:
            return written
        found = self._respelt.get(self._loosely(written), set())
        if len(found) == 1:
            return min(found)
        longer = [name for name in self._names if name.startswith(f"{written} (")]
        close = sorted(found or longer) or difflib.get_close_matches(written, self._names, 1)
        guess = f" (did you mean {' or '.join(close[:3])}?)" if close else ""
        raise ValueError(f'there is no {self._kind} "{written}"{guess}')

    @staticmethod
    def _loosely(name: str) -> str:
        name = plain_name(name).casefold()
        return name.lstrip("0") if name.isdecimal() else name
