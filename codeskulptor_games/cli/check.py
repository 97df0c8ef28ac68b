"""`skulptor check`."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from .options import add_assignment

if TYPE_CHECKING:
    from ..grading.results import Marks

EXAMPLE = "skulptor check memory my_memory.py\nskulptor check pong my_pong.py --replays replays"
_SIGNS = {"passed": "ok", "failed": "LOST", "blocked": "LOST", "review": "?"}


def add_arguments(parser: ArgumentParser) -> None:
    add_assignment(parser)
    parser.add_argument("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    parser.add_argument(
        "--replays", metavar="FOLDER", help="save an events file there for each lost point"
    )


def run(arguments: Namespace) -> int:
    """The status is 0 for full marks, and 1 otherwise."""
    from ..grading.marking import Assignment, mark
    from ..grading.sealed import load_program
    from ..grading.wording import reasons, total

    assignment = Assignment.load(arguments.assignment)
    marks = mark(assignment, load_program(arguments.program), must_confine=False)
    shown = marks._replace(items=tuple(item for item in marks.items if not item.hidden))
    width = max((len(item.id) for item in shown.items), default=0)
    told: dict[tuple[str, ...], str] = {}
    for item in shown.items:
        points = f"{item.score:g}/{item.max_score:g}"
        print(f"{_SIGNS[item.status]:4} {points:>5}  {item.id:{width}}  {item.title}")
        lines = reasons(item) if item.status != "passed" else []
        first = told.setdefault((item.message, *lines[:1]), item.id)
        for line in lines if first == item.id or not lines else [f"for the same reason as {first}"]:
            print(f"{'':12}{line}")
    print(f"\n{total(shown)}.")
    if len(shown.items) < len(marks.items):
        print(f"Hidden items are worth {marks.max_score - shown.max_score:g} more.")
    if arguments.replays:
        _save_replays(shown, arguments)
    return int(shown.score < shown.max_score)


def _save_replays(marks: Marks, arguments: Namespace) -> None:
    import re
    import shlex
    from pathlib import Path

    from ..engine.events import as_lines
    from ..errors import printable

    for item in marks.items:
        if item.events:
            path = Path(arguments.replays, re.sub(r"[^\w-]", "_", item.id) + ".jsonl")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(as_lines(item.events), encoding="utf-8")
            command = shlex.join(["skulptor", "run", arguments.program, "--replay", str(path)])
            print(printable(f"To watch {item.id}: {command}"))
