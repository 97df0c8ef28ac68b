"""`skulptor run`."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from ..engine.process import spawned_child
from ..errors import SkulptorError
from .options import add_python

EXAMPLE = """\
skulptor run pong.py --watch
skulptor run 'https://py2.codeskulptor.org/#user38_abc_6.py'"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    parser.add_argument("--watch", action="store_true", help="restart whenever it is saved")
    add_python(parser)
    add_window_arguments(parser)


def add_window_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="the same seed gives the same game (default: new)")
    add("--record", type=Path, metavar="FILE", help="write all that you do to an events file")
    add("--replay", type=Path, metavar="FILE", help="play an events file back")
    add("--offline", action="store_true", help="download nothing: use the cache and local files")
    add("--shim", action="store_true", help="run on SimpleGUICS2Pygame instead, unconfined")


def run(arguments: Namespace) -> int:
    location, seed, python = arguments.program, arguments.seed, arguments.python
    extras = arguments.watch, arguments.record, arguments.replay
    if arguments.shim:
        if any(extras):
            raise SkulptorError("--watch, --record and --replay do not work with --shim.")
        from ..view.shim import run_on_shim

        run_on_shim(location, seed, python, arguments.offline)
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    with closing(spawned_child()) as child:  # it starts up while we import the rest
        from ..view.app import App
        from ..view.launch import Launch

        return App(Launch(location, seed, python, arguments.offline, *extras), child).run()
