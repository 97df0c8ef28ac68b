"""`skulptor export`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import SkulptorError, printable
from ..grading.classroom.nodes import DiskNode
from ..grading.classroom.overrides import read_overrides
from ..grading.classroom.store import CANVAS, MOODLE, Store, opened_store
from ..grading.reports.canvas import canvas
from ..grading.reports.gradebooks import Gradebook, Total, totals_of
from ..grading.reports.moodle import moodle
from ..grading.reports.pages import title_of
from ..grading.reports.progress import counted
from ..grading.reports.publishing import Publisher

EXAMPLE = """\
skulptor export canvas memory-marks
skulptor export moodle memory-marks worksheet.csv"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("system", choices=("canvas", "moodle"), type=str.lower)
    add("folder", type=Path, metavar="DIR", help="the folder that grade wrote")
    add("sheet", nargs="?", metavar="CSV", help="Moodle's grading worksheet, or Canvas's gradebook")
    add("--column", metavar="TITLE", help="the column to fill (default: the assignment, or Grade)")


def run(arguments: Namespace) -> int:
    with opened_store(arguments.folder) as store:
        if not store.fact("is_finished"):
            raise SkulptorError(f"The run in {store.folder} did not finish: run grade again.")
        publisher = Publisher(store, read_overrides(store, store.items, store.roster()))
        name, book = _gradebook(arguments, store, totals_of(publisher.standings()))
        for record in store.records():  # the overrides may be newer than the reports
            publisher.write_page(record)
        publisher.write_class_reports()
        path = store.write(name, book.lines)
    lines = [f'Wrote {counted(len(book.grades), "mark")} under "{book.column}" in {path}']
    if book.scale != 1:
        lines.append(f"They are scaled by {book.scale:.4g}, to the gradebook's own maximum.")
    lines += (f"Left out {student}: {why}." for student, why in book.left_out.items())
    lines += (f"Your edited copy is kept as {path}." for path in store.set_aside)
    print(printable("\n".join(lines)))
    return 0


def _gradebook(arguments: Namespace, store: Store, totals: list[Total]) -> tuple[str, Gradebook]:
    sheet = DiskNode(arguments.sheet, follow=True) if arguments.sheet else None
    max_score = sum(item.points for item in store.items)
    if arguments.system == "canvas":
        title = arguments.column or title_of(store.assignment)
        return CANVAS, canvas(totals, max_score, title, sheet)
    if not sheet:
        raise SkulptorError("Download the assignment's grading worksheet from Moodle, and name it.")
    return MOODLE, moodle(totals, max_score, sheet, arguments.column or "")
