"""Fills in Moodle's offline grading worksheet, whose headings are in the site's language."""

import re

from ...errors import SkulptorError
from ..classroom.nodes import Node
from ..classroom.tables import Line, as_text, csv_line, number_in, read_table
from .gradebooks import Gradebook, Total

_PARTICIPANT = re.compile(r"[^\W\d_]\D{0,30}(\d+)")


def moodle(totals: list[Total], max_score: float, worksheet: Node, heading: str) -> Gradebook:
    lines = read_table(worksheet, lambda lines: len(_parts(lines)[1]))
    header, rows = _parts(lines)
    if not header or not rows:
        raise SkulptorError(f"{worksheet.where} is no Moodle grading worksheet, or lists no one.")
    column = _grade_column(worksheet, header, rows, heading)
    maximum = header.column("maximum grade")
    if not (out_of := _shared_number(rows, column + 1 if maximum is None else maximum)):
        raise SkulptorError(f"{worksheet.where} has no maximum grade that all its rows share.")
    book = Gradebook("moodle", header.cell(column), {key: row.cells for key, row in rows.items()})
    book.enter(totals, max_score, out_of)
    for key, row in [("", header), *rows.items()]:
        cells = row.cells + [""] * (len(header.cells) - len(row.cells))
        cells[column] = book.grades.get(key, cells[column])
        # The last cell is the teacher's own feedback, which Moodle must get back as it was.
        book.lines.append(csv_line([*map(as_text, cells[:-1]), cells[-1]]))
    return book


def _parts(lines: list[Line]) -> tuple[Line | None, dict[str, Line]]:
    """The headings, and the rows by participant id."""
    full = [line for line in lines if sum(map(bool, line.cells)) > 2]
    if not full:
        return None, {}
    header, *others = full
    column = header.column("identifier") or 0
    matches = ((_PARTICIPANT.fullmatch(line.cell(column)), line) for line in others)
    return header, {match[1]: line for match, line in matches if match}


def _grade_column(worksheet: Node, header: Line, rows: dict[str, Line], heading: str) -> int:
    column = header.column(re.escape(Line(0, [heading or "Grade"]).headings[0]))
    if column is not None:
        return column
    # In any language, the grade stands before the maximum grade, which is the same in every row.
    maxima = [place for place in range(2, len(header.cells)) if _shared_number(rows, place)]
    if heading or len(maxima) != 1:
        raise SkulptorError(f"Say which column of {worksheet.where} is the grade, with --column.")
    return maxima[0] - 1


def _shared_number(rows: dict[str, Line], column: int) -> float | None:
    numbers = {number_in(row.cell(column)) for row in rows.values()}
    return numbers.pop() if len(numbers) == 1 else None
