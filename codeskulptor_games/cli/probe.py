"""`skulptor probe`."""

import io
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import SkulptorError, printable
from .options import add_download, add_python

EXAMPLE = """\
skulptor probe pong.py --out pong-probe.py
skulptor compare pong.py pasted-from-the-site.txt"""


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    add("--events", metavar="FILE", help="play these (default: a short play from the explorer)")
    add("--seed", type=int, metavar="N", help="default: the recording's, or 1")
    add("--out", type=Path, metavar="FILE", help="a new file for the script (default: print it)")
    add_download(parser)
    add_python(parser)


def run(arguments: Namespace) -> int:
    from ..compare.probe import SITES, probe, python_for
    from ..engine.events import read_recording
    from ..engine.program import Program

    program = Program.load(arguments.program)
    recording = read_recording(arguments.events) if arguments.events else None
    python = arguments.python or python_for(program, recording)
    script = probe(program, python, recording, arguments.seed, arguments.download)
    if arguments.out:
        try:
            with arguments.out.open("x", encoding="utf-8") as file:
                file.write(script)
        except FileExistsError:
            raise SkulptorError(f"{arguments.out} is already there: choose a new name.") from None
        advice = f"Paste {arguments.out} into {SITES[python]}, run it, and save all of its output."
        print(printable(advice))
    elif sys.stdout.isatty():
        print(printable(script), end="")
    else:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        print(script, end="")
    return 0
