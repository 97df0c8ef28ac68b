"""`skulptor gradescope`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import printable
from ..grading.assignment import Assignment
from ..grading.reports.autograder import write_autograder
from .options import add_assignment

EXAMPLE = "skulptor gradescope memory --out autograder.zip"


def add_arguments(parser: ArgumentParser) -> None:
    add_assignment(parser)
    add = parser.add_argument
    add("--out", type=Path, metavar="ZIP", help="default: ASSIGNMENT-autograder.zip")
    add("--unconfined", action="store_true", help="mark even where programs cannot be confined")


def run(arguments: Namespace) -> int:
    assignment = Assignment.load(arguments.assignment)
    path = arguments.out or Path(f"{assignment.name}-autograder.zip")
    write_autograder(assignment, path, must_confine=not arguments.unconfined)
    print(printable(f"Wrote {path}. On Gradescope, give it {assignment.max_score:g} points."))
    return 0
