"""Marks as lines of text, for a terminal."""

from ..errors import printable
from .results import ItemResult, Marks

_LABEL_WIDTH = 10


def reasons(result: ItemResult) -> list[str]:
    """What was done, what was expected and what was seen."""
    if result.status == "failed" and result.expected:
        parts = {"did": result.done, "expected": result.expected, "saw": result.seen}
    elif result.status == "blocked":
        parts = {"why": result.message}
    else:
        parts = {"did": result.done, "why": result.message}
    return [
        printable(f"{'' if number else label + ':':{_LABEL_WIDTH}}{line}")
        for label, text in (parts | {"hint": result.hint}).items()
        for number, line in enumerate(text.splitlines())
    ]


def total(marks: Marks) -> str:
    open_points = sum(i.max_score - i.score for i in marks.items if i.status == "review")
    waiting = f", and {open_points:g} more for a person to decide" if open_points else ""
    return f"{marks.score:g} of {marks.max_score:g} points{waiting}"
