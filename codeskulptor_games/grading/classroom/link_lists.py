"""A spreadsheet of students and their CodeSkulptor links, such as a form's responses."""

import re
from collections import Counter

from ...errors import SkulptorError
from .choosing import version_of
from .hand_ins import Attempt, Person, plain_name
from .links import linked_files
from .nodes import Node
from .tables import Line, read_table
from .times import moments

_WHOSE = r"(?:(?:what is )?your |student s |student )?"
_NAME = rf"{_WHOSE}(?:full )?name|student"
_FIRST, _LAST = rf"{_WHOSE}(?:first|given) ?name", rf"{_WHOSE}(?:last|family|sur) ?name"
_ID = rf"{_WHOSE}(?:id|id number|number|no|sid|user ?id|user ?name|login)"
_EMAIL = rf"{_WHOSE}e ?mail(?: address)?"
_TIME = r"time ?stamp|time|date|submitted(?: at| on)?|completion time"


def listed_attempts(file: Node, assignment: str) -> list[Attempt]:
    """Empty if the file is no list of links."""
    lines = read_table(file, _fit)
    counts = Counter(column for line in lines for column in _link_columns(line))
    if not counts:
        return []
    first = next(place for place, line in enumerate(lines) if _link_columns(line))
    header = _header(lines[:first], counts.most_common(1)[0][0])
    column = _chosen_column(file, header, counts, assignment)
    rows = [line for line in lines if line.number > header.number]
    rows = [line for line in rows if any(line.headings) and line.headings != header.headings]
    columns = _Columns(header, column)
    attempts = [columns.attempt(line, f"{file.where}, line {line.number}") for line in rows]
    if times := moments([line.cell(columns.time) for line in rows]):
        return [each._replace(order=time) for each, time in zip(attempts, times, strict=True)]
    return attempts


def _link_columns(line: Line) -> list[int]:
    return [column for column, cell in enumerate(line.cells) if linked_files(cell)]


def _fit(lines: list[Line]) -> float:
    """With the right separator, a link has a cell to itself."""
    cells = (cell.strip() for line in lines[:200] for cell in line.cells)
    return sum(1 + (not re.search("[,;\t|]", cell)) for cell in cells if linked_files(cell))


def _header(above: list[Line], link_column: int) -> Line:
    person = "|".join([_NAME, _FIRST, _ID, _EMAIL])
    known = [line for line in above if line.column(person) is not None and line.cell(link_column)]
    return next(iter(known or [each for each in above if each.cell(link_column)]), Line(0, []))


def _chosen_column(file: Node, header: Line, counts: Counter[int], assignment: str) -> int:
    named = [n for n in counts if assignment.casefold() in header.cell(n).casefold()]
    # A link in a comment here and there does not make a column of links.
    full = [column for column, count in counts.items() if 2 * count > max(counts.values())]
    for columns in (named, full):
        if len(columns) == 1:
            return columns[0]
    raise SkulptorError(f'{file.where} has several columns of links: head one "{assignment}".')


class _Columns:
    def __init__(self, header: Line, link: int) -> None:
        self.link, self.time = link, header.column(_TIME)
        self.id, self.email = header.column(_ID), header.column(_EMAIL)
        names = [header.column(_FIRST), header.column(_LAST)]
        self.names = [header.column(_NAME), *names[1:]] if None in names else names
        self.is_known = any(each is not None for each in (self.id, self.email, *self.names))

    def attempt(self, line: Line, where: str) -> Attempt:
        others = [n for n in range(len(line.cells)) if n not in (self.link, self.time)]
        name = plain_name(" ".join(map(line.cell, self.names if self.is_known else others)))
        identifier, email = line.cell(self.id), line.cell(self.email)
        files = linked_files(line.cell(self.link))
        project, version = version_of(files[0]) if files else ("", 0)
        # A name alone may be two people's. With saves of one CodeSkulptor file, it is one's.
        person = Person(name or email or identifier or project or where, "list", "", email)
        person = person._replace(id=identifier or email.casefold() or project)
        order = line.number if identifier or email else version
        return Attempt(person, where, text=line.cell(self.link), order=order)
