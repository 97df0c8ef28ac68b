"""`skulptor new`."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import SkulptorError, printable
from ..grading.assignment import BRIEF, TEMPLATE, find_folder
from .options import add_assignment

EXAMPLE = "skulptor new memory\nskulptor new stopwatch week3"


def add_arguments(parser: ArgumentParser) -> None:
    add_assignment(parser)
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", help="default: a new one named for the assignment"
    )


def run(arguments: Namespace) -> int:
    source = find_folder(arguments.assignment)
    folder = Path(arguments.folder or source.name)
    brief, program = folder / BRIEF, folder / f"{source.name}.py"
    if folder.resolve() == source:
        raise SkulptorError(f"{folder} is the assignment itself: name another folder to work in.")
    copies = {brief: (source / BRIEF).read_bytes(), program: (source / TEMPLATE).read_bytes()}
    for path, content in copies.items():
        if path.exists() and path.read_bytes() != content:
            raise SkulptorError(f"{path} exists already, and is left alone: name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in copies.items():
        path.write_bytes(content)
    run, check = ["run", str(program)], ["check", arguments.assignment, str(program)]
    print(printable(f"Read {brief}, and write your program in {program}."))
    print(printable(f"To play it:       skulptor {shlex.join(run)}"))
    print(printable(f"To see its marks: skulptor {shlex.join(check)}"))
    return 0
