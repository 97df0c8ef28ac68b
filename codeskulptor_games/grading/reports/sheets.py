"""The marks as CSV and as JSON, a student at a time."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ..classroom.overrides import HEADINGS
from ..classroom.standings import Standing
from ..classroom.tables import safe_line
from ..items import Item
from .student_page import page_name

FORMAT = 1
BOM = "\ufeff"  # without it, Excel misreads names outside ASCII
_ITEM_KEYS = ("id", "score", "max_score", "status", "message")


def summary_of(standing: Standing) -> dict[str, Any]:
    """A line of `grade --json`."""
    return {
        "student": standing.record.student,
        "file": standing.record.file,
        "score": standing.score,
        "max_score": standing.max_score,
        "items": [{key: getattr(item, key) for key in _ITEM_KEYS} for item in standing.items],
    }


def remarks(standing: Standing) -> list[str]:
    record = standing.record
    overridden = ", ".join(item or "the total" for item in standing.overrides)
    said = [record.marks.problem, record.doubt, *record.notes, "Late." * record.is_late]
    return [*filter(None, said), *[f"Overridden: {overridden}."] * bool(overridden)]


def marks_json(assignment: str, standings: Iterable[Standing]) -> Iterator[str]:
    yield f'{{"format": {FORMAT}, "assignment": {json.dumps(assignment)}, "submissions": ['
    for number, standing in enumerate(standings):
        record = standing.record
        more = {
            "final": standing.is_final,
            "person": record.person._asdict(),
            "late": record.is_late,
            "python": record.marks.python,
            "remarks": remarks(standing),
            "page": page_name(record.student),
        }
        yield ",\n"[not number :] + json.dumps(summary_of(standing) | more)
    yield "\n]}\n"


def marks_csv(items: list[Item], standings: Iterable[Standing]) -> Iterator[str]:
    """What is under review has no figure, so that it cannot be copied as a mark."""
    ids = [item.id for item in items]
    yield BOM + safe_line(["student", "total", "out of", "status", *ids, "remarks", "file"])
    for standing in standings:
        record, is_final = standing.record, standing.is_final
        yield safe_line(
            [
                record.student,
                standing.score if is_final else "",
                standing.max_score,
                "final" if is_final else "review",
                *("review" if item.status == "review" else item.score for item in standing.items),
                " ".join(remarks(standing)),
                record.file,
            ]
        )


def blank_overrides(standings: Iterable[Standing]) -> Iterator[str]:
    """A line to fill in for each question."""
    yield BOM + safe_line(HEADINGS)
    for standing in standings:
        for item, out_of, why in standing.questions:
            yield safe_line(
                [standing.record.student, item, "", "", out_of, " ".join(why.split()), ""]
            )
