"""`skulptor compare`."""

import json
import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ..errors import SkulptorError, printable
from .options import add_download

EXAMPLE = """\
skulptor compare pong.py pong3.py
skulptor compare pong.py --shim
skulptor compare pong.py pasted-from-the-site.txt"""

_STATUSES = {"alike": 0, "differ": 1, "unplayable": 2}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("original", metavar="ORIGINAL", help="a file, a CodeSkulptor link or a trace")
    add("other", metavar="OTHER", nargs="?", help="likewise")
    add("--shim", action="store_true", help="compare ORIGINAL with itself on SimpleGUICS2Pygame")
    add("--events", metavar="FILE", help="play these (default: explore)")
    add("--seed", type=int, metavar="N", help="the first seed (default: the recording's, or 1)")
    add("--strict", action="store_true", help="compare the calls, not what a person would notice")
    add("--effort", type=_effort, default=1, metavar="X", help="explore X times as long")
    add("--out", type=Path, default=Path(), metavar="DIR", help="for the page and the events file")
    add("--json", action="store_true", help="print the result as one JSON object")
    add_download(parser)
    for side in ("original", "other"):
        about = f"the Python of {side.upper()} (default: chosen from the source)"
        add(f"--python-{side}", type=int, choices=(2, 3), help=about)


def _effort(text: str) -> float:
    try:
        effort = float(text)
    except ValueError:
        effort = math.nan
    if not 0 < effort <= 10_000:
        raise ArgumentTypeError("give a number above 0 and up to 10000")
    return effort


def run(arguments: Namespace) -> int:
    from ..compare.comparison import compare
    from ..compare.saving import save
    from ..compare.telling import as_json, as_text

    if arguments.shim == (arguments.other is not None):
        raise SkulptorError("Give two things to compare, or one program and --shim.")
    result = compare(
        arguments.original,
        arguments.other,
        events=arguments.events,
        seed=arguments.seed,
        strict=arguments.strict,
        effort=arguments.effort,
        pythons=(arguments.python_original, arguments.python_other),
        download=arguments.download,
    )
    saved: dict[str, Path] = {}
    try:
        saved = save(result, result.difference, arguments.out) if result.difference else {}
    except OSError as error:  # the verdict stands all the same
        reason = (error.strerror or str(error)).lower()
        result.notes.append(f"Nothing was saved in {arguments.out}: {reason}. See --out.")
    if arguments.json:
        print(json.dumps(as_json(result) | {"saved": {k: str(v) for k, v in saved.items()}}))
    else:
        print(as_text(result), file=sys.stderr if result.verdict == "unplayable" else sys.stdout)
        if saved:
            print(printable("".join(f"\nThe {kind}: {path}" for kind, path in saved.items())))
    return _STATUSES[result.verdict]
