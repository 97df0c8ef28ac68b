"""Words for the user: a program's error, and the choice of its Python."""

from itertools import groupby
from typing import Literal, NamedTuple

from ..errors import printable
from .rows import Location, ProgramError


class Dialect(NamedTuple):
    python: Literal[2, 3]
    reason: str  # the sign that decided; empty if there was none, or if the user chose
    is_doubtful: bool  # nothing firm decided, and the other Python might behave otherwise


def dialect_note(dialect: Dialect, name: str) -> str:
    """A line to show when the choice could matter, or else an empty string."""
    if not dialect.is_doubtful:
        return ""
    why = f"it has {dialect.reason}" if dialect.reason else "nothing in it says otherwise"
    other = 5 - dialect.python
    return printable(
        f"Running {name} as Python {dialect.python}, since {why}. Use --python {other} to change."
    )


def place_text(where: Location) -> str:
    inside = f", in {where.function}" if where.function else ""
    return printable(f"{where.file}, line {where.line}{inside}")


def error_text(error: ProgramError) -> str:
    """The student's own lines, then what went wrong and what to try. Safe for a terminal."""
    lines = []
    for where, run in groupby(error.stack):
        lines.append(place_text(where))
        lines += ["    " + line for line in where.text.split("\n") if line]
        if len(list(run)) > 1:
            lines.append("    (and again, many times)")
    message = f"{error.type}: {error.message}" if error.message else error.type
    if error.hint:
        message = f"{message.rstrip('.')}. {error.hint}"
    return printable("\n".join([*lines, message]))
