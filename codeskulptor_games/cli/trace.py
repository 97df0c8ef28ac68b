"""`skulptor trace`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from ..engine.process import Child, spawned_child
from .options import add_python

EXAMPLE = "skulptor trace memory.py --events clicks.jsonl --seed 7"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("program", metavar="PROGRAM", help="a file or a CodeSkulptor link")
    parser.add_argument("--events", metavar="FILE", help="JSON Lines (default: no events)")
    parser.add_argument("--seed", type=int, metavar="N", help="default: the recording's, or 1")
    add_python(parser)


def run(arguments: Namespace) -> int:
    with closing(spawned_child()) as child:  # it starts up while we import the rest
        _trace(arguments, child)
    return 0


def _trace(arguments: Namespace, child: Child) -> None:
    from itertools import chain

    from ..api.clock import DEFAULT_EPOCH
    from ..engine.events import Recording, read_recording
    from ..engine.explain import dialect_note, error_text
    from ..engine.host import Host
    from ..engine.program import Program
    from ..engine.session import Session

    program = Program.load(arguments.program)
    recording = read_recording(arguments.events) if arguments.events else Recording([])
    seed = next(each for each in (arguments.seed, recording.seed, 1) if each is not None)
    with Session(
        program,
        seed=seed,
        python=arguments.python or recording.python,
        epoch=recording.epoch or DEFAULT_EPOCH,
        host=Host(program, recording.answers),
        child=child,
    ) as session:
        if note := dialect_note(session.dialect, program.name):
            print(note, file=sys.stderr)
        for row in chain([session.first], session.stream_unchecked(recording.events)):
            sys.stdout.write(json.dumps(row.as_trace()) + "\n")
    if session.last.error:
        print(error_text(session.last.error), file=sys.stderr)
