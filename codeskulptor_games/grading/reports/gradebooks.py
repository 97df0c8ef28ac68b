"""Final marks, in the files that Canvas and Moodle import. Nobody is matched by a guess."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...errors import SkulptorError
from ..classroom.hand_ins import Person, System, plain_name
from ..classroom.nodes import Node
from ..classroom.standings import Standing
from ..classroom.tables import Line, as_text, csv_line, figure, number_in, read_table, safe_line

_CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_POINTS_POSSIBLE = "Points Possible"
_PARTICIPANT = re.compile(r"[^\W\d_]+(?:[ /*:·-]\D{0,20})?(\d+)")  # in any language


class Total(NamedTuple):
    student: str
    person: Person
    score: float | None  # None while it is under review


class Gradebook:
    def __init__(self, max_score: float) -> None:
        self.max_score = self.out_of = max_score
        self.lines: list[str] = []
        self.column, self.exported = "", 0
        self.left_out: dict[str, str] = {}  # with the reason

    def grade(self, total: Total) -> str:
        """Scaled to the gradebook's own maximum. Empty if it is not final."""
        if total.score is None:
            self.left_out[total.student] = "still under review"
            return ""
        self.exported += 1
        return figure(total.score * self.out_of / self.max_score if self.max_score else 0)

    def matched(
        self, totals: list[Total], system: System, rows: list[Line], id_of: Callable[[Line], str]
    ) -> dict[int, Total]:
        """By line number. The system's own id decides; without one, an email, login or name."""
        by_id, by_cell = defaultdict(set), defaultdict(set)
        for row in rows:
            by_id[id_of(row)].add(row.number)
            # The cells that name a person come first. A number there could be anything.
            for cell in row.cells[:5]:
                if _loosely(cell) != id_of(row) and (len(cell) > 3 or not cell.strip().isdecimal()):
                    by_cell[_loosely(cell)].add(row.number)
        found: dict[str, int] = {}
        for student, (name, own_system, identifier, email), _ in totals:
            clues = (
                by_cell[_loosely(clue)]
                for clue in (email, identifier * (own_system not in ("canvas", "moodle")), name)
                if _loosely(clue)
            )
            lines = by_id[identifier] if own_system == system else next(filter(None, clues), set())
            if len(lines) == 1:
                found[student] = min(lines)
            else:
                self.left_out[student] = "fits several rows" if lines else "not in the gradebook"
        claims = Counter(found.values())
        for student in [student for student, line in found.items() if claims[line] > 1]:
            self.left_out[student] = "shares a row with another hand-in"
            del found[student]
        return {found[total.student]: total for total in totals if total.student in found}


def totals_of(standings: Iterable[Standing]) -> list[Total]:
    return [
        Total(s.record.student, s.record.person, s.score if s.is_final else None) for s in standings
    ]


def canvas(totals: list[Total], max_score: float, title: str, download: Node | None) -> Gradebook:
    """A student with no final mark gets no row, as an empty cell would clear their grade."""
    book = Gradebook(max_score)
    if download:
        header, rows = _canvas_table(download)
        column = _canvas_column(download, header, title)
        title = header.cell(column) or title
        possible = (row for row in rows if row.headings[0] == _POINTS_POSSIBLE.lower())
        book.out_of = next((number_in(row.cell(column)) for row in possible), None) or max_score
        columns = [header.column(each.lower()) for each in _CANVAS_COLUMNS]
        rows = [Line(row.number, list(map(row.cell, columns))) for row in rows]
        rows = [row for row in rows if row.cell(1).isdecimal()]
    else:
        people = {p.id: p.name for _, p, _ in totals if p.system == "canvas" and p.id.isdecimal()}
        rows = [Line(n, [name, key, "", "", ""]) for n, (key, name) in enumerate(people.items())]
        if not rows:
            raise SkulptorError("These hand-ins carry no Canvas ids: add the exported gradebook.")
    matches = book.matched(totals, "canvas", rows, lambda row: row.cell(1))
    book.column = title
    book.lines += [safe_line([*_CANVAS_COLUMNS, title])]
    book.lines += [safe_line([_POINTS_POSSIBLE, "", "", "", "", book.out_of])]
    for row in rows:
        if row.number in matches and (grade := book.grade(matches[row.number])):
            book.lines.append(safe_line([*row.cells, grade]))
    return book


def _canvas_table(download: Node) -> tuple[Line, list[Line]]:
    def is_header(line: Line) -> bool:
        return {"student", "id"} <= set(line.headings)

    lines = read_table(download, lambda lines: any(map(is_header, lines[:20])))
    if not (header := next(filter(is_header, lines), None)):
        raise SkulptorError(f"{download.where} is no Canvas gradebook: it lacks Student and ID.")
    return header, [line for line in lines if line.number > header.number]


def _canvas_column(download: Node, header: Line, title: str) -> int | None:
    """Canvas heads an assignment's column with its title and its id, as in `Pong (412)`."""
    wanted = _loosely(title)
    headings = {
        n: m for n, c in enumerate(header.cells) if (m := re.fullmatch(r"(.*)\(\d+\)\s*", c))
    }
    exact = [n for n, match in headings.items() if wanted in map(_loosely, match.group(0, 1))]
    near = [
        n for n, match in headings.items() if set(wanted.split()) <= set(_loosely(match[1]).split())
    ]
    if len(exact) == 1 or not near:
        return next(iter(exact), None)
    choices = " or ".join(f'"{header.cell(n)}"' for n in exact or near)
    raise SkulptorError(f"Say which column of {download.where} to fill: --column {choices}.")


def moodle(totals: list[Total], max_score: float, worksheet: Node, heading: str) -> Gradebook:
    """The teacher's worksheet, with grades filled in. Its headings are in the site's language."""
    lines = read_table(worksheet, lambda lines: sum(map(bool, map(_participant, lines))))
    first = next((place for place, line in enumerate(lines) if _participant(line)), 0)
    if not first:
        raise SkulptorError(f"{worksheet.where} is no Moodle grading worksheet.")
    header, rows = lines[first - 1], list(filter(_participant, lines[first:]))
    column = _moodle_column(worksheet, header, rows, heading)
    book = Gradebook(max_score)
    if not (out_of := _shared_number(rows, column + 1)):
        raise SkulptorError(f"{worksheet.where} has no maximum grade beside {header.cell(column)}.")
    book.column, book.out_of = header.cell(column), out_of
    matches = book.matched(totals, "moodle", rows, _participant)
    for row in [header, *rows]:
        cells = row.cells + [""] * (len(header.cells) - len(row.cells))
        if row.number in matches:
            cells[column] = book.grade(matches[row.number]) or cells[column]
        # The last cell is the teacher's own feedback, which Moodle must get back as it was.
        book.lines.append(csv_line([*map(as_text, cells[:-1]), cells[-1]]))
    return book


def _participant(line: Line) -> str:
    match = _PARTICIPANT.fullmatch(line.cell(0))
    return match[1] if match and len(line.cells) > 2 else ""


def _moodle_column(worksheet: Node, header: Line, rows: list[Line], heading: str) -> int:
    column = header.column(re.escape(Line(0, [heading or "Grade"]).headings[0]))
    if column is not None:
        return column
    # In any language, the grade stands before the maximum grade, which is the same in every row.
    maxima = [n for n in range(2, len(header.cells)) if _shared_number(rows, n)]
    if heading or len(maxima) != 1:
        raise SkulptorError(f"Say which column of {worksheet.where} is the grade, with --column.")
    return maxima[0] - 1


def _shared_number(rows: list[Line], column: int) -> float | None:
    numbers = {number_in(row.cell(column)) for row in rows}
    return numbers.pop() if len(numbers) == 1 else None


def _loosely(name: str) -> str:
    """`Lee, Ann`, `ann_lee` and `Ann Lee` are alike."""
    last, comma, first = plain_name(name).casefold().partition(",")
    text = f"{first} {last}" if comma else last
    return text.strip() if "@" in text else " ".join(re.findall(r"[^\W_]+", text))
