"""`skulptor probe`."""

import io
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import SkulptorError, printable
from .options import add_python

EXAMPLE = """\
skulptor probe pong.py --out pong-probe.py
skulptor compare pong.py pasted-from-the-site.txt"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    add("--events", metavar="FILE", help="play these (default: a short play from the explorer)")
    add("--seed", type=int, metavar="N", help="default: the recording's, or 1")
    add("--out", type=Path, metavar="FILE", help="a new file for the script (default: print it)")
    add("--offline", action="store_true", help="take links and the site's modules from the cache")
    add_python(parser)


def run(arguments: Namespace) -> int:
    from ..compare.probe import probe
    from ..engine.events import read_recording
    from ..engine.program import Program

    program = Program.load(arguments.program, offline=arguments.offline)
    recording = read_recording(arguments.events) if arguments.events else None
    script = probe(program, recording, arguments.seed, arguments.python, arguments.offline)
    if arguments.out:
        try:
            with arguments.out.open("x", encoding="utf-8") as file:
                file.write(script)
        except FileExistsError:
            raise SkulptorError(f"{arguments.out} is already there: choose a new name.") from None
        print(
            printable(f"Paste {arguments.out} into the site, run it, and save all of its output.")
        )
    elif sys.stdout.isatty():
        print(printable(script), end="")
    else:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        print(script, end="")
    return 0
