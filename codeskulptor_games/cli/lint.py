"""`skulptor lint`."""

import json
from argparse import ArgumentParser, Namespace

from ..errors import printable
from .options import add_python

EXAMPLE = "skulptor lint pong.py\nskulptor lint pong.py --for shim"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    add(
        "--for",
        dest="targets",
        action="append",
        choices=("2", "3", "shim"),
        help="only for CodeSkulptor 2, Python 3 or the shim; may be repeated (default: all)",
    )
    add("--json", action="store_true", help="print one JSON object for each finding")
    add_python(parser)


def run(arguments: Namespace) -> int:
    from ..compare.lint.findings import lint
    from ..compare.lint.source import TARGETS
    from ..compare.wording import counted
    from ..engine.program import Program

    program = Program.load(arguments.program)
    targets = [each for each in TARGETS if each in (arguments.targets or TARGETS)]
    findings = lint(program, targets, arguments.python)
    if arguments.json:
        for finding in findings:
            print(json.dumps({"file": program.name} | finding._asdict()))
        return 1 if findings else 0
    lines = program.source.split("\n")
    for line, affected, problem, fix in findings:
        places = ", ".join(TARGETS[each] for each in affected)
        shown = "".join(lines[line - 1 : line]).strip()[:120]
        print(printable(f"{program.name}, line {line} ({places})\n    {shown}\n{problem} {fix}\n"))
    counts = {each: sum(each in finding.targets for finding in findings) for each in targets}
    totals = [f"{counted(count, 'finding')} for {TARGETS[each]}" for each, count in counts.items()]
    print(printable(f"{program.name}: {', '.join(totals)}."))
    return 1 if findings else 0
