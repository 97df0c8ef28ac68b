"""The file that Canvas's gradebook imports."""

import re

from ...errors import SkulptorError
from ..classroom.nodes import Node
from ..classroom.tables import Line, number_in, read_table, safe_line
from .gradebooks import Gradebook, Total, loosely

_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_POINTS_POSSIBLE = "Points Possible"
_ASSIGNMENT = re.compile(r"(.*)[(\uff08]\d+[)\uff09]\s*")  # its title and its id: Pong (412)


def canvas(totals: list[Total], max_score: float, title: str, download: Node | None) -> Gradebook:
    """A student with no final mark gets no row, as an empty cell would clear their grade."""
    out_of = max_score
    if download:
        header, rows = _table(download)
        if (column := _column(download, header, title)) is not None:
            title, out_of = header.cell(column), _points_possible(download, rows, column)
        people = _people(header, rows)
    else:
        known = (total.person for total in totals if total.person.system == "canvas")
        people = {each.id: [each.name, "", "", ""] for each in known if each.id.isdecimal()}
        if not people:
            raise SkulptorError("These hand-ins carry no Canvas ids: add the exported gradebook.")
    book = Gradebook("canvas", title, people)
    book.enter(totals, max_score, out_of)
    book.lines = [safe_line([*_COLUMNS, title]), safe_line([_POINTS_POSSIBLE, *[""] * 4, out_of])]
    for identifier, (name, *others) in people.items():
        if identifier in book.grades:
            book.lines.append(safe_line([name, identifier, *others, book.grades[identifier]]))
    return book


def _table(download: Node) -> tuple[Line, list[Line]]:
    def is_header(line: Line) -> bool:
        return {"student", "id"} <= set(line.headings)

    lines = read_table(download, lambda lines: any(map(is_header, lines[:20])))
    if not (header := next(filter(is_header, lines), None)):
        raise SkulptorError(f"{download.where} is no Canvas gradebook: it lacks Student and ID.")
    return header, [line for line in lines if line.number > header.number]


def _people(header: Line, rows: list[Line]) -> dict[str, list[str]]:
    name, identifier, *others = (header.column(each.lower()) for each in _COLUMNS)
    people = {
        row.cell(identifier).removesuffix(".0"): list(map(row.cell, [name, *others]))
        for row in rows
    }
    return {key: cells for key, cells in people.items() if key.isdecimal()}


def _column(download: Node, header: Line, title: str) -> int | None:
    """None if nothing is like the title, in which case Canvas makes a new assignment."""
    exact, near = [], []
    for column, heading in enumerate(header.cells):
        if match := _ASSIGNMENT.fullmatch(heading):
            exact += [column] * (loosely(title) in (loosely(heading), loosely(match[1])))
            near += [column] * (set(loosely(title).split()) <= set(loosely(heading).split()))
    if len(exact) == 1 or not near:
        return next(iter(exact), None)
    choices = " or ".join(f'"{header.cell(column)}"' for column in exact or near)
    raise SkulptorError(f"Say which column of {download.where} to fill: --column {choices}.")


def _points_possible(download: Node, rows: list[Line], column: int) -> float:
    for row in rows:
        if _POINTS_POSSIBLE.lower() in row.headings and (points := number_in(row.cell(column))):
            return points
    raise SkulptorError(f"{download.where} gives no {_POINTS_POSSIBLE} for the assignment.")
